"""Writes Crossword Compiler's XML, as its schema rectangular-puzzle.xsd has it."""

import io
import zipfile
from collections import defaultdict
from collections.abc import Iterator, Sequence
from xml.sax.saxutils import escape, quoteattr

from cwkit import Cell, Direction, Emphasis, Entry, ExportOptions, Puzzle
from cwkit.plugin import shows_enumerations, text_runs, to_html

from . import EXTRA, METADATA

_NAMESPACE = "http://crossword.info/xml"
_TITLES = {Direction.ACROSS: "Across", Direction.DOWN: "Down", Direction.OTHER: "Clues"}
_COLOURS = dict.fromkeys(
    ("grid_line_color", "block_color", "font_color", "number_color"), "#000000"
)
_MOST_LISTS = 2


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one XML file for each puzzle."""
    for puzzle in puzzles:
        yield "".join(f"{line}\n" for line in _document(puzzle)).encode()


def write_zipped(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one zip for each puzzle. It has no date, so that it repeats byte for byte."""
    for content in write(puzzles, options):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr(zipfile.ZipInfo("puzzle.xml"), content, zipfile.ZIP_DEFLATED)
        yield packed.getvalue()


def _tag(name: str, content: str = "", /, **attributes: object) -> str:
    """Return an element, leaving out the attributes that are empty or false."""
    pairs = "".join(
        f" {key.replace('_', '-')}={quoteattr('true' if value is True else str(value))}"
        for key, value in attributes.items()
        if value
    )
    return f"<{name}{pairs}>{content}</{name}>" if content else f"<{name}{pairs}/>"


def _extras(**attributes: object) -> str:
    """Return what stands, within an element, for attributes that the schema lacks."""
    return "".join(
        f"<?{EXTRA} {key.replace('_', '-')} {'true' if value is True else escape(str(value))}?>"
        for key, value in attributes.items()
        if value
    )


def _document(puzzle: Puzzle) -> Iterator[str]:
    grid = puzzle.grid
    explanation = puzzle.metadata.get("explanation")
    root = "crossword-compiler-applet" if explanation else "crossword-compiler"
    yield '<?xml version="1.0" encoding="UTF-8"?>'
    yield f'<{root} xmlns="{_NAMESPACE}/crossword-compiler">'
    if explanation:
        yield _tag("applet-settings", _tag("completion", _plain(explanation), only_if_correct=True))
    yield f'<rectangular-puzzle xmlns="{_NAMESPACE}/rectangular-puzzle">'
    yield "<metadata>"
    own = {"title": puzzle.title, "creator": puzzle.author, "copyright": puzzle.copyright}
    others = {name: puzzle.metadata.get(key, "") for key, name in METADATA.items()}
    for name, text in {**own, **others, "rights": "", "description": puzzle.notes}.items():
        yield _tag(name, _plain(text))
    yield "</metadata>"
    yield "<crossword>"
    yield f'<grid width="{grid.width}" height="{grid.height}">'
    yield _tag("grid-look", numbering_scheme="normal", **_COLOURS)
    yield from (_cell(puzzle, (r, c)) for r in range(grid.height) for c in range(grid.width))
    yield "</grid>"
    yield from list(_words_and_clues(puzzle)) or [_tag("word", id=1)]  # there must be one
    yield from ("</crossword>", "</rectangular-puzzle>", f"</{root}>")


def _plain(text: str) -> str:
    return _extras(literal="<" in text and ">" in text) + escape(text)


def _marked(text: str, emphasis: Sequence[Emphasis], heading: str = "") -> str:
    """The schema allows text or elements in a clue, but not both side by side.

    Readers take tags in bare text for HTML, but not those within a span.
    """
    if not (emphasis or heading or "\n" in text or ("<" in text and ">" in text)):
        return escape(text)
    spans = "".join(
        to_html(run, [Emphasis(0, len(run), mark) for mark in marks])
        if marks
        else _tag("span", to_html(run))
        for run, marks in text_runs(text, emphasis)
    )
    if heading:
        spans = _extras(heading=True) + _tag("span", escape(f"{heading}: ")) + spans
    return spans.replace("<s>", f"<span>{_extras(tag='s')}").replace("</s>", "</span>")


def _cell(puzzle: Puzzle, cell: Cell) -> str:
    grid, (row, col) = puzzle.grid, cell
    given = grid.givens.get(cell)
    return _tag(
        "cell",
        _extras(
            right_bar=col + 1 == grid.width and cell in grid.bars_right,
            bottom_bar=row + 1 == grid.height and cell in grid.bars_below,
        ),
        x=col + 1,
        y=row + 1,
        type="void" if cell in grid.voids else "block" * (cell in grid.blocks),
        solution=puzzle.letters.get(cell),
        number=puzzle.numbers.get(cell),
        solve_state=given,
        hint=bool(given),
        background_shape="circle" * (cell in puzzle.circles),
        background_color=puzzle.shading.get(cell, "").upper(),
        left_bar=(row, col - 1) in grid.bars_right,
        top_bar=(row - 1, col) in grid.bars_below,
    )


def _words_and_clues(puzzle: Puzzle) -> Iterator[str]:
    """A linked clue is one word of several runs, to which its other entries' clues point."""
    entries = puzzle.entries
    slots = {slot.cells for slot in puzzle.grid.slots}
    chains = [[entry, *(entries[part] for part in entry.continued)] for entry in entries]
    in_slots = [all(part.cells in slots for part in chain) for chain in chains]
    heads = {
        part: (place, run)
        for place, entry in enumerate(entries)
        for run, part in enumerate(entry.continued, 1)
        if in_slots[place] and _can_point(puzzle, entries[part], chains[place])
    }
    # In a puzzle of spirals or bands, the unclued rows and columns are no words.
    usual = all(entry.cells in slots for entry in entries if entry.cells)
    shown = shows_enumerations(puzzle)
    lists: dict[str, list[str]] = defaultdict(list)
    for place, entry in enumerate(entries):
        told = entry.clue or entry.enumeration or entry.annotation or entry.continued
        if place not in heads and (told or entry.theme or (usual and entry.cells)):
            yield _word(place + 1, chains[place], in_slots[place])
        if told:
            title = entry.heading or _TITLES[entry.direction]
            home = title if title in lists or len(lists) < _MOST_LISTS else list(lists)[-1]
            head, run = heads.get(place, (place, 0))
            clue = _tag(
                "clue",
                _extras(format=entry.enumeration * (not shown))
                + _marked(entry.clue, entry.emphasis, title * (home != title)),
                word=head + 1,
                number=entry.number,
                format=entry.enumeration * shown,
                is_link=run,
                citation=entry.annotation,
            )
            lists[home].append(clue)
    for title, clues in lists.items():
        yield '<clues ordering="normal">'
        yield _tag("title", _tag("b", escape(title)))
        yield from clues
        yield "</clues>"


def _can_point(puzzle: Puzzle, entry: Entry, chain: list[Entry]) -> bool:
    """Whether the clue's number and list tell a reader which run of the word it stands at."""
    named = [
        part
        for part in chain
        if puzzle.numbers.get(part.cells[0]) == entry.number
        and (entry.heading or part.direction is entry.direction)
    ]
    return not entry.continued and named == [entry]


def _word(number: int, chain: list[Entry], in_slots: bool) -> str:
    cells = (_tag("cells", x=col + 1, y=row + 1) for entry in chain for row, col in entry.cells)
    parts = " ".join(str(len(entry.cells)) for entry in chain) if chain[1:] and not in_slots else ""
    theme = any(entry.theme for entry in chain)
    return _tag("word", _extras(parts=parts) + "".join(cells), id=number, is_theme=theme)
