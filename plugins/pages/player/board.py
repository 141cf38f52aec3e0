"""The grid and the boxes of the solution phrase."""

import re
from collections import defaultdict

from cwkit import Cell, Direction, Kind, Puzzle
from cwkit.plugin import Edge, GridView, PageView, Square

from .tags import Content, Markup, classes, direction, own_language, tag

_TINTS = 6  # as many as theme.css has
_COLOUR = re.compile(r"#[0-9a-f]{6}", re.IGNORECASE)
_DARKEST_FOR_BLACK_TEXT = 0.18  # the luminance at which black and white have equal contrast


def kind_name(page: PageView) -> str:
    """Return "Crossword" or "Word search" in the page's language."""
    return page.words["word_search" if page.is_search else "crossword"]


def grid(puzzle: Puzzle, page: PageView) -> Markup:
    """Return the grid as a table whose columns run from the left of the screen."""
    name, view, overlays = kind_name(page), page.grid, _overlays(page)
    is_search = page.is_search
    rows = (
        tag("tr", (_grid_cell(view, row, col, overlays[row, col]) for col in range(len(squares))))
        for row, squares in enumerate(view.squares)
    )
    table = tag(
        "table",
        tag("tbody", rows),
        class_=classes(mirrored=view.right_to_left),
        dir="ltr",
        aria_label=name,
        lang=own_language(puzzle.language),
        role="grid" if is_search else None,
        tabindex=0 if is_search else None,
        aria_describedby="speech" if is_search else None,
    )
    field = None if is_search else _field(name)
    return tag("div", field, table, id="grid", dir=direction(view.right_to_left), translate="no")


def phrase(puzzle: Puzzle, page: PageView) -> Markup | None:
    """Return a row of boxes for each word of the solution phrase, if there is one."""
    if not any(page.grid.phrase):
        return None
    name = page.words["solution_phrase"]
    is_anagram = puzzle.kind is Kind.CROSSWORD and not puzzle.sheet.numbered_solution
    rows = (
        tag(
            "div",
            tag("div", (_open_square("span", box) for box in boxes), class_="boxes"),
            tag("p", class_="found", data_word=word) if is_anagram else None,
        )
        for word, boxes in enumerate(page.grid.phrase)
    )
    return tag(
        "section",
        tag("h2", name),
        tag("p", page.phrase_help, class_="hint"),
        tag(
            "div",
            _field(name),
            rows,
            id="phrase",
            dir=direction(page.grid.right_to_left),
            lang=own_language(puzzle.language),
            translate="no",
        ),
    )


def _field(name: str) -> Markup:
    """Return the invisible field that receives typing, and opens a phone's keyboard."""
    return tag(
        "input",
        class_="field",
        aria_label=name,
        aria_describedby="speech",
        autocapitalize="characters",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="next",
    )


def _overlays(page: PageView) -> dict[Cell, list[Markup]]:
    """Return the word breaks and rings, by the square that each starts from."""
    overlays: dict[Cell, list[Markup]] = defaultdict(list)
    for gap in page.word_breaks:
        shape = classes("break", above=gap.direction is Direction.DOWN, hyphen=gap.hyphen)
        overlays[gap.cell].append(tag("u", class_=shape))
    for index, ring in enumerate(page.rings):
        reach = f"--down:{ring.end[0] - ring.start[0]};--right:{ring.end[1] - ring.start[1]}"
        overlays[ring.start].append(tag("u", class_=classes("ring", _tint(index)), style=reach))
    return overlays


def _grid_cell(view: GridView, row: int, col: int, overlays: Content) -> Markup:
    square = view.squares[row][col]
    if not square.open and not square.solid:
        return tag("td", class_=classes(void=not square.unused, enclosed=square.enclosed))
    edges = {
        "top": view.horizontal[row][col],
        "bottom": view.horizontal[row + 1][col],
        "left": view.vertical[row][col],
        "right": view.vertical[row][col + 1],
    }
    heavy = [
        f"{side}-wall" if edge is Edge.WALL else side
        for side, edge in edges.items()
        if edge > Edge.THIN
    ]
    if square.solid:
        return tag("td", class_=classes("block", *heavy), style=_shade(square))
    return _open_square("td", square, *heavy, overlays=overlays)


def _open_square(element: str, square: Square, *edges: str, overlays: Content = None) -> Markup:
    shade = _shade(square)
    return tag(
        element,
        tag("small", square.label) if square.label else None,
        tag("b", square.letter),
        _phrase_mark(square),
        overlays,
        class_=classes("square", *edges, given=square.given, circled=square.circled, shaded=shade),
        style=shade,
        data_word=square.word,
        data_place=square.place,
    )


def _phrase_mark(square: Square) -> Markup | None:
    """Return a tint with a number, or with the word's symbol, so that colour is not needed."""
    if square.word is None:
        return None
    return tag("i", str(square.place or square.symbol), class_=_tint(square.word))


def _tint(index: int) -> str:
    return f"tint-{index % _TINTS + 1}"


def _shade(square: Square) -> str:
    """Return the style of a shaded square, with a text colour that is legible on it."""
    if not _COLOUR.fullmatch(square.shade):
        return ""
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(square.shade[1:]))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    ink = "#000" if luminance > _DARKEST_FOR_BLACK_TEXT else "#fff"
    return f"--shade:{square.shade};--shade-ink:{ink}"
