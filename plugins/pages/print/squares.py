"""Turns the grid and the phrase's boxes into what squares.typ draws.

Typst needs some kilobytes for each thing that it places, so lines and colours are joined into
runs, and each distinct square is sent once, as a "stamp", with all its positions.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from typing import Any

from cwkit import Direction, Gaps
from cwkit.plugin import Edge, Square

from .content import Content, is_tall
from .geometry import Piece
from .paragraphs import clean

WORD_SPACING = 0.5
"""Between the phrase's words, in boxes."""

Line = tuple[float, float, float, float]
PhraseRow = list[tuple[float, list[Square]]]
"""Words, each with its distance from the row's start, in boxes."""


def grid_piece(content: Content, cell: float) -> Piece:
    """Return the grid."""
    view = content.page.grid
    squares = [(x, y, square) for y, row in enumerate(view.squares) for x, square in enumerate(row)]
    lines: dict[str, list[Line]] = defaultdict(list)
    for y, row in enumerate(view.horizontal):
        for edge, start, end in _runs(row):
            lines[edge.name.lower()].append((start, y, end, y))
    for x, column in enumerate(zip(*view.vertical, strict=True)):
        for edge, start, end in _runs(column):
            lines[edge.name.lower()].append((x, start, x, end))
    for each in content.page.word_breaks:
        (y, x), is_down = each.cell, each.direction is Direction.DOWN
        lines["hyphens" if each.hyphen else "spaces"].append((x, y, x + is_down, y + (not is_down)))
    for ring in content.page.rings:
        (y1, x1), (y2, x2) = ring.start, ring.end
        lines["rings"].append((x1 + 0.5, y1 + 0.5, x2 + 0.5, y2 + 0.5))
    piece = _piece(content, cell, len(view.horizontal[0]), len(view.squares), squares, lines)
    return piece._replace(kind="grid")


def phrase_rows(words: list[list[Square]], room: float) -> list[PhraseRow]:
    """Break the phrase into rows of `room` boxes. Only a word longer than a row is cut."""
    rows: list[PhraseRow] = []
    most, end = max(1, int(room)), room
    for word in words:
        for part in (word[start : start + most] for start in range(0, len(word), most)):
            start = end + WORD_SPACING
            if start + len(part) > room:
                rows.append([])
                start = 0
            rows[-1].append((start, part))
            end = start + len(part)
    return rows


def phrase_piece(content: Content, row: PhraseRow, box: float) -> Piece:
    """Return one row of the phrase's boxes."""
    length = row[-1][0] + len(row[-1][1])
    mirrored = content.page.grid.right_to_left
    squares: list[tuple[float, float, Square]] = []
    lines: dict[str, list[Line]] = defaultdict(list)
    for start, word in row:
        left = length - start - len(word) if mirrored else start
        right = left + len(word)
        squares += [(left + n, 0, box) for n, box in enumerate(word[::-1] if mirrored else word)]
        lines["thin"] += [(left + n, 0, left + n, 1) for n in range(1, len(word))]
        lines["outline"] += [(left, y, right, y) for y in (0, 1)]
        lines["outline"] += [(x, 0, x, 1) for x in (left, right)]
    return _piece(content, box, length, 1, squares, lines)


def _runs(values: Iterable[Edge]) -> Iterator[tuple[Edge, int, int]]:
    """Yield each stretch of one kind of line, with its start and its end."""
    start = 0
    for value, run in groupby(values):
        end = start + len(list(run))
        if value:
            yield value, start, end
        start = end


def _piece(
    content: Content,
    cell: float,
    cols: float,
    rows: float,
    squares: Sequence[tuple[float, float, Square]],
    lines: dict[str, list[Line]],
) -> Piece:
    marks: dict[Square, list[tuple[float, float]]] = defaultdict(list)
    letters: dict[Square, list[tuple[float, float]]] = defaultdict(list)
    for x, y, square in squares:
        if square.label or square.circled or square.word is not None:
            marks[square._replace(letter="", given=False)].append((x, y))
        if square.letter:
            letters[Square(letter=square.letter, given=square.given)].append((x, y))
    data = {
        "cell": cell,
        "stamps": [
            (_fields(stamp, content.sheet.gaps), at)
            for stamp, at in chain(marks.items(), letters.items())
        ],
        "fills": _fills(squares, content.sheet.gaps),
        "lines": lines,
        "look": {
            "mirrored": content.page.grid.right_to_left,
            "large": content.sheet.large_print,
            "centred": content.page.is_search,
            "tall": is_tall("".join(stamp.letter for stamp in letters)),
        },
    }
    return Piece("squares", 0, 0, cols * cell, rows * cell, data)


def _fills(squares: Sequence[tuple[float, float, Square]], gaps: Gaps) -> dict[str, list[Line]]:
    """Return each colour's rectangles, by their corners. Neighbours in a row make one."""
    fills: dict[str, list[Line]] = defaultdict(list)
    for x, y, square in squares:
        if colour := square.background(gaps):
            own = fills[colour]
            left = own.pop()[0] if own and own[-1][2:] == (x, y + 1) else x
            own.append((left, y, x + 1, y + 1))
    return fills


def _fields(square: Square, gaps: Gaps) -> dict[str, Any]:
    """Return the fields that differ from their defaults, any symbol, and a circle's fill."""
    square = square._replace(letter=clean(square.letter), label=clean(square.label))
    defaults = Square._field_defaults
    fields = {name: value for name, value in square._asdict().items() if value != defaults[name]}
    fields |= {"fill": square.background(gaps) or "#ffffff"} if square.circled else {}
    return {**fields, "symbol": square.symbol} if square.symbol else fields
