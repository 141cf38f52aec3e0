"""The grid and the phrase's boxes, as tables of square cells.

A cell has one paragraph for its corners and one for its letter. Bare numbers are shares of a side.
"""

from cmath import pi
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from cwkit import Direction, Gaps, Sheet
from cwkit.plugin import Edge, PageView, Square, graphemes

from .document import Block, Document, table, table_cell, table_row
from .drawings import arc, outlines, ring
from .elements import Properties, Xml, element, filled, one_line, twips
from .geometry import ANCHOR
from .measuring import ems
from .paragraphs import BOLD, Paragraph, Part, Span, Style, Tab, spacer
from .scripts import Typeface

MOST_COLUMNS = 63
"""Word's limit for a table."""
BETWEEN_BOX_ROWS = 4.0

_WORD_SPACE = 0.5
_TINTS = "ffefad d6ecff d9f5cc ffdfe9 eee3ff ffe4c9 c9f7f0 f3edd9 e2e6ff eff8bd ffe0da e6f0ee"
"""In a black-and-white copy they are far lighter than the gaps."""
_GAPS = {Gaps.GREY: "d4d4d4", Gaps.WHITE: "", Gaps.BLACK: "1a1a1a"}
_DARKEST_SHADE = 180
"""The least brightness, of 255, on which pencil shows."""
_SYMBOL_FONT = dict.fromkeys(("ascii", "hAnsi", "eastAsia", "cs"), "Segoe UI Symbol")
_LINES = {Edge.THIN: (0.03, 0.5), Edge.OUTLINE: (0.05, 1), Edge.WALL: (0.11, 2.25)}
"""A line's width as a share of the side, and at most in points."""
_INSET, _CORNER_LINE, _LETTER_LINE, _LETTER, _LETTER_ROOM = 0.07, 0.28, 0.6, 0.52, 0.86
_CENTRED_LINE = 0.87
"""The baseline is at four fifths of an exact line, so this centres capitals."""
_LONGEST_ON_ONE_LINE = 4


class _Border(NamedTuple):
    val: str
    sz: int
    """In eighths of a point."""
    color: str = "000000"


Lines = tuple[_Border, _Border, _Border, _Border]
"""A cell's top, left, bottom and right."""
BoxRow = list[Square | None]
"""The boxes of some words, with `None` between the words."""


@dataclass(frozen=True)
class Squares:
    """Makes the tables of one page, with squares of one size."""

    document: Document
    view: PageView
    sheet: Sheet
    face: Typeface
    wanted_side: float
    _cells: dict[object, Xml] = field(default_factory=dict)

    @cached_property
    def side(self) -> float:
        """In whole twips, so that a drawing over the table meets every cell."""
        return int(20 * self.wanted_side) / 20

    def grid(self) -> list[Block]:
        """Return the grid, after the paragraph that holds a word search's rings."""
        grid = self.view.grid
        above = [[self._line(edge) for edge in row] for row in grid.horizontal]
        left = [[self._line(edge) for edge in row] for row in grid.vertical]
        for each in self.view.word_breaks:
            edges = left if each.direction is Direction.ACROSS else above
            edges[each.cell[0]][each.cell[1]] = self._word_break(each.hyphen)
        # A ring would run through a corner, and is centred on its letters.
        corners = not self.view.is_search and _has_corners(list(chain(*grid.squares)))
        rows = []
        for y, squares in enumerate(grid.squares):
            cells = (
                self._cell(
                    square, (above[y][x], left[y][x], above[y + 1][x], left[y][x + 1]), corners
                )
                for x, square in enumerate(squares)
            )
            rows.append(table_row(cells, self.side))
        widths = [self.side] * len(grid.squares[0])
        return [spacer(self.face, ANCHOR, *self._rings()), table(widths, rows)]

    def boxes(self, row: BoxRow) -> Xml:
        """Return one row of the phrase."""
        row = row[::-1] if self.view.grid.right_to_left else row
        none, thin, outline = map(self._line, (Edge.NONE, Edge.THIN, Edge.OUTLINE))
        corners = _has_corners([box for box in row if box])
        widths = [self.side * (1 if box else _WORD_SPACE) for box in row]
        cells = []
        for before, box, after, width in zip(
            [None, *row], row, [*row[1:], None], widths, strict=False
        ):
            start, end = (thin if box and other else outline for other in (before, after))
            lid = outline if box else none
            cells.append(self._cell(box or Square(), (lid, start, lid, end), corners, width))
        return table(widths, [table_row(cells, self.side)])

    def _cell(self, square: Square, lines: Lines, corners: bool, width: float = 0) -> Xml:
        """Most cells repeat. One with a circle cannot, as each drawing has a number of its own."""
        key = square, lines, corners, width
        if square.circled or key not in self._cells:
            self._cells[key] = self._new_cell(*key)
        return self._cells[key]

    def _new_cell(self, square: Square, lines: Lines, corners: bool, width: float) -> Xml:
        sides = zip(("top", "left", "bottom", "right"), lines, strict=True)
        settings: Properties = {
            "tcBorders": Xml("".join(element(x, **line._asdict()) for x, line in sides)),
            "shd": filled(_background(square, self.sheet.gaps)),
        }
        paragraphs = [self._letter(square, corners)]
        if corners and square.open:
            paragraphs.insert(0, self._corners(square))
        return table_cell(self.document.xml(paragraphs), width or self.side, settings)

    def _corners(self, square: Square) -> Paragraph:
        side = self.side
        size = min(0.29 * side, 11 if self.sheet.large_print else 3.5 + 0.13 * side)
        label, mark = Span(one_line(square.label)), Span("")
        if square.place:
            white_on_black: Properties = {"color": "ffffff", "shd": filled("000000")}
            mark = Span(f"\xa0{square.place}\xa0", BOLD, extra=white_on_black)
        elif square.symbol:
            mark = Span(square.symbol, extra={"rFonts": _SYMBOL_FONT})
        width = ems(label.text) + (ems(mark.text) + 0.3 if mark.text else 0)
        if (fitting := (1 - 2.5 * _INSET) * side / (width * self.face.width or 1)) < size:
            label, mark = label._replace(size=fitting), mark._replace(size=fitting)
        first, last = (mark, label) if self.view.grid.right_to_left else (label, mark)
        parts: list[Part] = [*self._circle(square), first]
        parts += [Span("\t"), last] if last.text else []
        style = Style(
            name="Square Number",
            face=self.face,
            size=size,
            line=_CORNER_LINE * side,
            indent=_INSET * side,
            tabs=(Tab((1 - 1.3 * _INSET) * side, "right"),),
            proofed=False,
        )
        return Paragraph(style, parts)

    def _letter(self, square: Square, corners: bool) -> Paragraph:
        side, text = self.side, one_line(square.letter)
        line = (_LETTER_LINE if corners else _CENTRED_LINE) * side
        size = _LETTER * side
        extra: Properties = {}
        if len(letters := graphemes(text)) > _LONGEST_ON_ONE_LINE:
            half = (len(letters) + 1) // 2
            text, size = f"{''.join(letters[:half])}\n{''.join(letters[half:])}", size / 2
            extra = {"spacing": {"line": twips(line / 2), "lineRule": "exact"}}
        width = max(map(ems, text.split("\n"))) * self.face.width * (1.08 if square.given else 1)
        size = min(size, _LETTER_ROOM * side / (width or 1))
        span = Span(
            text, BOLD if square.given else frozenset(), size if size < _LETTER * side else None
        )
        style = Style(
            name="Square Letter",
            face=self.face,
            size=_LETTER * side,
            line=line,
            centred=True,
            proofed=False,
        )
        return Paragraph(style, [span], extra=extra)

    def _circle(self, square: Square) -> list[Xml]:
        """It is anchored in its own cell, and leaves out the quarter that has the number."""
        if not square.circled:
            return []
        radius = 0.45 * self.side
        start = 0 if self.view.grid.right_to_left else -pi / 2
        path = arc(radius * (1 + 1j), radius, start, 3 if square.label else 4)
        number = next(self.document.numbers)
        return [outlines([path], 2 * radius * (1 + 1j), 0.03 * self.side, 0.5, number)]

    def _rings(self) -> list[Xml]:
        def centre(row: int, col: int) -> complex:
            return complex(col + 0.5, row + 0.5) * self.side

        paths = [ring(centre(*x.start), centre(*x.end), 0.39 * self.side) for x in self.view.rings]
        squares = self.view.grid.squares
        size, line = complex(len(squares[0]), len(squares)) * self.side, min(1, 0.04 * self.side)
        return (
            [outlines(paths, size, ANCHOR + 0.5, line, next(self.document.numbers))]
            if paths
            else []
        )

    def _line(self, edge: Edge) -> _Border:
        if edge is Edge.NONE:
            return _Border("nil", 0)
        share, most = _LINES[edge]
        return _border("single", min(share * self.side, most))

    def _word_break(self, hyphen: bool) -> _Border:
        width = min(0.045 * self.side, 1)
        return _border("dashed", 1.5 * width) if hyphen else _border("double", width)


def box_rows(words: Sequence[Sequence[Square]], room: float) -> list[BoxRow]:
    """Break the phrase into rows that are `room` boxes wide. A longer word is cut."""
    most = max(1, min(int(room), MOST_COLUMNS))
    rows: list[BoxRow] = []
    for part in (word[at : at + most] for word in words for at in range(0, len(word), most)):
        longer = [*rows[-1], None, *part] if rows else []
        width = sum(1 if box else _WORD_SPACE for box in longer)
        if longer and width <= room and len(longer) <= MOST_COLUMNS:
            rows[-1] = longer
        else:
            rows.append(list(part))
    return rows


def _has_corners(squares: Sequence[Square]) -> bool:
    return any(square.label or square.symbol or square.circled for square in squares)


def _border(kind: str, points: float) -> _Border:
    return _Border(kind, max(2, round(8 * points)))


def _background(square: Square, gaps: Gaps) -> str:
    shade = square.shade.removeprefix("#")
    if square.solid:
        return shade or _GAPS[Gaps.BLACK]
    if not square.open:  # left white, an enclosed one would pass for a square to write in
        colour = _GAPS[gaps] if square.unused else ""
        return colour or _GAPS[Gaps.GREY] * square.enclosed
    if square.word is not None:
        tints = _TINTS.split()
        return tints[square.word % len(tints)]
    return shade and _lightened(shade)


def _lightened(colour: str) -> str:
    channels = red, green, blue = bytes.fromhex(colour)
    brightness = 0.3 * red + 0.59 * green + 0.11 * blue
    if brightness >= _DARKEST_SHADE:
        return colour
    white = (_DARKEST_SHADE - brightness) / (255 - brightness)
    return bytes(round(value + (255 - value) * white) for value in channels).hex()
