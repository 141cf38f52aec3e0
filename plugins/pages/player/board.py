"""The grid and the boxes of the solution phrase."""

import re

from cwkit import Puzzle
from cwkit.plugin import Edge, GridView, Square, translations

from .tags import Markup, classes, direction, own_language, tag

_TINTS = 6  # as many as theme.css has
_COLOUR = re.compile(r"#[0-9a-f]{6}", re.IGNORECASE)
_DARKEST_FOR_BLACK_TEXT = 0.18  # the luminance at which black and white have equal contrast


def grid(puzzle: Puzzle, view: GridView) -> Markup:
    """Return the grid as a table whose columns run from the left of the screen."""
    name = translations(puzzle.language)["crossword"]
    rows = (
        tag("tr", (_grid_cell(view, row, col) for col in range(len(squares))))
        for row, squares in enumerate(view.squares)
    )
    table = tag(
        "table",
        tag("tbody", rows),
        class_=classes(mirrored=view.right_to_left),
        dir="ltr",
        aria_label=name,
        lang=own_language(puzzle.language),
    )
    return tag(
        "div", _input(name), table, id="grid", dir=direction(view.right_to_left), translate="no"
    )


def phrase(puzzle: Puzzle, view: GridView) -> Markup | None:
    """Return a row of boxes for each word of the solution phrase, if there is one."""
    if not any(view.phrase):
        return None
    words = translations(puzzle.language)
    numbered = puzzle.sheet.numbered_solution
    rows = (
        tag(
            "div",
            tag("div", (_open_square("span", box) for box in boxes), class_="boxes"),
            None if numbered else tag("p", class_="found", data_word=word),
        )
        for word, boxes in enumerate(view.phrase)
    )
    return tag(
        "section",
        tag("h2", words["solution_phrase"]),
        tag("p", words["numbered_help" if numbered else "anagram_help"], class_="hint"),
        tag(
            "div",
            _input(words["solution_phrase"]),
            rows,
            id="phrase",
            dir=direction(view.right_to_left),
            translate="no",
        ),
    )


def _input(name: str) -> Markup:
    """Return the invisible field that receives typing, and opens a phone's keyboard."""
    return tag(
        "input",
        aria_label=name,
        aria_describedby="speech",
        autocapitalize="characters",
        autocomplete="off",
        autocorrect="off",
        spellcheck="false",
        enterkeyhint="next",
    )


def _grid_cell(view: GridView, row: int, col: int) -> Markup:
    square = view.squares[row][col]
    if not square.open and not square.solid:
        return tag("td", class_=classes(enclosed=square.enclosed))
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
    return _open_square("td", square, *heavy)


def _open_square(element: str, square: Square, *edges: str) -> Markup:
    shade = _shade(square)
    return tag(
        element,
        tag("small", square.label) if square.label else None,
        tag("b", square.letter),
        _phrase_mark(square),
        class_=classes("square", *edges, given=square.given, circled=square.circled, shaded=shade),
        style=shade,
        data_word=square.word,
        data_place=square.place,
    )


def _phrase_mark(square: Square) -> Markup | None:
    """Return a tint with a number, or with the word's symbol, so that colour is not needed."""
    if square.word is None:
        return None
    return tag("i", str(square.place or square.symbol), class_=f"tint-{square.word % _TINTS + 1}")


def _shade(square: Square) -> str:
    """Return the style of a shaded square, with a text colour that is legible on it."""
    if not _COLOUR.fullmatch(square.shade):
        return ""
    red, green, blue = ((level / 255) ** 2.2 for level in bytes.fromhex(square.shade[1:]))
    luminance = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    ink = "#000" if luminance > _DARKEST_FOR_BLACK_TEXT else "#fff"
    return f"--shade:{square.shade};--shade-ink:{ink}"
