"""The sheet's measurements. Every length is in points."""

from typing import Any, NamedTuple, Self

from cwkit import Paper, Sheet

MM = 72 / 25.4

_MARGIN, _A5_MARGIN = 13 * MM, 10 * MM
_BOTTOM_MARGIN = 14 * MM
FOOTER_DROP = 3 * MM
"""How far the footer is below the frame."""
GUTTER = 5 * MM
"""The space between columns."""
GAP = 4 * MM
"""The least space between the parts of a sheet."""
TOLERANCE = 1e-6
"""Keeps rounding from deciding whether something fits."""

_PAPERS = {
    Paper.A4: (210 * MM, 297 * MM),
    Paper.LETTER: (612.0, 792.0),
    Paper.A3: (297 * MM, 420 * MM),
    Paper.A5: (148 * MM, 210 * MM),
}


class Frame(NamedTuple):
    """The part of a page that is inside the margins."""

    width: float
    height: float
    margin: float
    """At the top and the sides."""
    bottom_margin: float

    @classmethod
    def of(cls, paper: Paper, landscape: bool = False) -> Self:
        """Return the frame of a paper size."""
        width, height = reversed(_PAPERS[paper]) if landscape else _PAPERS[paper]
        margin = _A5_MARGIN if paper is Paper.A5 else _MARGIN
        return cls(width - 2 * margin, height - margin - _BOTTOM_MARGIN, margin, _BOTTOM_MARGIN)


class Sizes(NamedTuple):
    """The sizes that a sheet may use."""

    title: float
    remarks: float
    """The type of the name line, notes and instructions."""
    clues: tuple[float, ...]
    """The sizes to try for one page."""
    multi_page_clues: float
    """The clues' size when they take several pages."""
    largest_cell: float
    good_cell: float
    """Comfortable to write in. The clues shrink as far as they can before cells go below it."""
    least_cell: float
    """The smallest that can be written in."""

    key_cell: float = 3.7 * MM
    """The smallest that can be read, for keys that share a page."""

    @classmethod
    def of(cls, sheet: Sheet) -> "Sizes":
        """Return the sizes for a sheet's paper and aids."""
        if sheet.large_print:
            return cls(26, 14, (18, 16, 15, 14), 16, 16 * MM, 10 * MM, 9 * MM, 6 * MM)
        if sheet.paper is Paper.A3:
            return cls(28, 12, (14, 13, 12, 11, 10, 9, 8), 11, 16 * MM, 7 * MM, 6 * MM)
        if sheet.paper is Paper.A5:
            return cls(16, 9, (11, 10, 9.5, 9, 8.5, 8), 10, 12 * MM, 6.5 * MM, 5.5 * MM)
        return cls(21, 10, (13, 12, 11, 10, 9.5, 9, 8.5, 8), 11, 14 * MM, 7 * MM, 6 * MM)


class Piece(NamedTuple):
    """Something for the template to draw, and its place in the frame."""

    kind: str
    x: float
    y: float
    width: float
    height: float
    data: dict[str, Any]
    """What the template's function for this kind needs."""

    def moved(self, right: float, down: float) -> Self:
        """Return the piece in another place."""
        return self._replace(x=self.x + right, y=self.y + down)


class Band(NamedTuple):
    """Pieces that stay together on a page, placed from the band's own top."""

    pieces: list[Piece]
    height: float
    gap: float = 0
    """The space above it, unless it starts a page."""


def stack(bands: list[Band]) -> Band:
    """Join bands into one, from the top down."""
    pieces: list[Piece] = []
    y = 0.0
    for place, band in enumerate(bands):
        y += band.gap if place else 0
        pieces += [piece.moved(0, y) for piece in band.pieces]
        y += band.height
    return Band(pieces, y, bands[0].gap if bands else 0)


def side_by_side(bands: list[Band], pitch: float) -> Band:
    """Join bands into one, each `pitch` further from the start than the one before."""
    pieces = [x.moved(place * pitch, 0) for place, band in enumerate(bands) for x in band.pieces]
    return Band(pieces, max(band.height for band in bands), bands[0].gap)
