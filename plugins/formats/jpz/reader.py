"""Reads Crossword Compiler's XML."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import accumulate, islice, pairwise

from cwkit import Cell, Puzzle, ReadOptions, Source, limits
from cwkit.plugin import Clue, Draft

from . import METADATA
from .document import Element, load
from .text import marked_text

_Words = Callable[[str], list[tuple[Cell, ...]]]
"""Gives the runs of the word with an id, or none."""
_Breaks = set[frozenset[Cell]]
"""The neighbours between which one word of an answer ends and the next starts."""

_KEYS = {name: key for key, name in METADATA.items()} | {
    "creator": "author",
    "rights": "copyright",
    "description": "notes",
    "instructions": "notes",
    "completion": "explanation",
}
_OTHER_GAMES = ("acrostic", "coded", "sudoku", "kakuro", "word-search")
_DEFAULT_COMPLETION_MESSAGE = re.compile(
    r"congratulations\W*(the puzzle is solved correctly|you have (comple|solv)\w+ the puzzle)?\W*",
    re.IGNORECASE,
)
_SPAN = re.compile(r"([0-9]{1,9})(?:-([0-9]{1,9}))?")
_CORNERS = ("top-left", "top-right", "bottom-left", "bottom-right")
_SKIPPED_IN_CELLS = {
    "background-picture": "pictures",
    "foreground-picture": "pictures",
    "arrow": "arrows",
}


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle."""
    root = load(source)
    puzzle = (
        root if root.name == "rectangular-puzzle" else _child(source, root, "rectangular-puzzle")
    )
    for game in puzzle.children():
        if game.name in _OTHER_GAMES:
            cause = f'this puzzle is of the kind "{game.name}", not a crossword'
            raise source.error(game.line, cause, "cwkit reads crosswords only")
    crossword = _child(source, puzzle, "crossword")
    grid = _child(source, crossword, "grid")
    size = [grid.get("height"), grid.get("width")]
    if not all(re.fullmatch("[0-9]{1,99}", side) for side in size):
        raise source.error(grid.line, "the grid has no width and height", "give both as numbers")
    draft = Draft(source, int(size[0]), int(size[1]), grid.line)
    _describe(root, puzzle, draft)
    draft.voids.update((r, c) for r in range(draft.height) for c in range(draft.width))
    elements = {word.get("id"): word for word in crossword.children("word")}
    words = cache(lambda name: _runs(elements[name], draft) if name in elements else [])
    themed = (name for name, word in elements.items() if word.flag("is-theme"))
    draft.theme.update(run for name in themed for run in words(name) if run)
    breaks = _take_word_breaks(grid, draft)
    for cell in grid.children("cell"):
        _read_cell(cell, words, breaks, draft)
    for clues in crossword.children("clues"):
        titles = [marked_text(title, draft)[0].strip() for title in clues.children("title")]
        heading = "".join(titles[:1])
        for clue in clues.children("clue"):
            _read_clue(clue, heading, words, breaks, draft)
    return draft.finish(options)


def _child(source: Source, parent: Element, name: str) -> Element:
    for child in parent.children(name):
        return child
    cause = f"this is not Crossword Compiler's XML: <{parent.name[:40]}> has no <{name}>"
    raise source.error(parent.line, cause, "`cwkit plugins` lists the formats that cwkit reads")


def _describe(root: Element, puzzle: Element, draft: Draft) -> None:
    """The applet's own title and copyright count only where the puzzle has none."""
    elements = [field for metadata in puzzle.children("metadata") for field in metadata.children()]
    elements += puzzle.children("instructions")
    known = {element.name for element in elements if element.content}
    for settings in root.children("applet-settings"):
        wanted = {"title", "copyright", "completion"} - known
        elements += (element for element in settings.children() if element.name in wanted)
    for element in elements:
        key = _KEYS.get(element.name, element.name)
        text = draft.plain(marked_text(element, draft, lines=True), element.line).strip()
        if key != "explanation" or not _DEFAULT_COMPLETION_MESSAGE.fullmatch(text):
            draft.describe(key, text)


def _take_word_breaks(grid: Element, draft: Draft) -> _Breaks:
    """Take the bars off the cells, if the file says that they only part an answer's words."""
    breaks: _Breaks = set()
    if any(look.flag("bars-in-collocations") for look in grid.children("grid-look")):
        for element in grid.children("cell"):
            for bar, up, left in (("left-bar", 0, 1), ("top-bar", 1, 0)):
                if element.flag(bar):
                    del element.attributes[bar]
                    cells = islice(_cells(element, draft), 1)
                    breaks.update(frozenset({(r - up, c - left), (r, c)}) for r, c in cells)
    return breaks


def _read_cell(element: Element, words: _Words, breaks: _Breaks, draft: Draft) -> None:
    """A cell that the file does not list stays a void."""
    for cell in _cells(element, draft):
        kind, letters = element.get("type"), element.get("solution")
        if kind != "void":
            draft.voids.discard(cell)
        if kind == "block" or (kind == "clue" and not letters):
            draft.blocks.add(cell)
        draft.letters[cell] = letters
        if kind == "clue" or element.flag("hint"):
            draft.givens[cell] = letters or element.get("solve-state")
        elif element.get("solve-state") and kind not in ("block", "void"):
            draft.skip("the letters that a solver has filled in", element.line)
        if not element.flag("hide-number"):
            draft.labels[cell] = element.get("number")
        _read_cell_style(element, cell, draft)
        break
    for clue in element.children("clue"):  # an arrowword has its clues in cells
        _read_clue(clue, "", words, breaks, draft)


def _read_cell_style(element: Element, cell: Cell, draft: Draft) -> None:
    if element.get("background-shape"):
        draft.circles.add(cell)
    colour = element.get("background-color")
    if colour and not draft.shade(cell, colour):
        draft.shade(cell)
    for side in ("top", "right", "bottom", "left"):
        if element.flag(f"{side}-bar"):
            draft.bar(cell, side)
    if any(element.get(f"{corner}-number") for corner in _CORNERS):
        draft.skip("marks in cells' corners", element.line)
    for child in element.children():
        if child.name in _SKIPPED_IN_CELLS:
            draft.skip(_SKIPPED_IN_CELLS[child.name], child.line)


def _read_clue(
    element: Element, heading: str, words: _Words, breaks: _Breaks, draft: Draft
) -> None:
    if element.flag("heading") and (span := next(element.children(), None)):
        heading = marked_text(span, draft)[0].removesuffix(": ")
        element.content.remove(span)
    text, emphasis = marked_text(element, draft)
    runs = words(element.get("word")) if "word" in element.attributes else [()]
    draft.add(
        Clue(
            text,
            element.get("number"),
            cells=runs[0] if runs else None,
            continued=tuple(Clue(cells=run) for run in runs[1:] if run),
            emphasis=emphasis,
            enumeration=element.get("format") or _enumeration(runs, breaks),
            heading="" if heading in ("Clues", "Clues:") else heading,
            annotation=element.get("citation"),
            line=element.line,
        )
    )


def _enumeration(runs: Sequence[tuple[Cell, ...]], breaks: _Breaks) -> str:
    cells = [cell for run in runs for cell in run] if breaks else []
    ends = [end for end, pair in enumerate(pairwise(cells), 1) if frozenset(pair) in breaks]
    return ",".join(str(b - a) for a, b in pairwise([0, *ends, len(cells)])) if ends else ""


def _runs(word: Element, draft: Draft) -> list[tuple[Cell, ...]]:
    """Return a word's cells, in one run unless cwkit has marked where it splits."""
    elements = (part for part in (word, *word.children("cells")) if "x" in part.attributes)
    found = (cell for element in elements for cell in _cells(element, draft))
    cells = tuple(islice(found, limits.ENTRY_CELLS.most))
    lengths = word.get("parts") or word.get("cwkit:parts")
    ends = [0, *accumulate(map(int, re.findall("[0-9]{1,6}", lengths)))]
    return [cells[a:b] for a, b in pairwise(ends)] if cells and ends[-1] == len(cells) else [cells]


def _cells(element: Element, draft: Draft) -> Iterator[Cell]:
    """Yield the cells of `x` and `y`, of which either may be a range that runs either way."""
    rows, cols = _span(element.get("y"), draft.height), _span(element.get("x"), draft.width)
    if not rows or not cols:
        place = f'x="{element.get("x")[:20]}" y="{element.get("y")[:20]}"'
        hint = f"x runs from 1 to {draft.width}, and y from 1 to {draft.height}"
        draft.fault(element.line, f"<{element.name} {place}> is not in the grid", hint)
    elif len(rows) == len(cols):
        yield from zip(rows, cols, strict=True)
    else:
        yield from ((row, col) for row in rows for col in cols)


def _span(text: str, size: int) -> range:
    match = _SPAN.fullmatch(text)
    first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
    if not (1 <= first <= size and 1 <= last <= size):
        return range(0)
    return range(first - 1, last) if first <= last else range(first - 1, last - 2, -1)
