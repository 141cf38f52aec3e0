"""Paper, margins and the sizes that a sheet may use, in points."""

from typing import NamedTuple, Self

from cwkit import Paper, Sheet

MM = 72 / 25.4
GUTTER = 6 * MM
"""The space between columns."""
GAP = 3.5 * MM
"""The space between the parts of a sheet."""
ANCHOR = 1.0
"""The height of a paragraph that is only there because Word needs one."""

_PAPER_MM = {
    Paper.A3: (297, 420),
    Paper.A4: (210, 297),
    Paper.A5: (148, 210),
    Paper.LETTER: (215.9, 279.4),
}


class Page(NamedTuple):
    """A page's size, and its margin on all sides."""

    width: float
    height: float
    margin: float

    @classmethod
    def of(cls, paper: Paper) -> Self:
        """Return the upright page."""
        width, height = _PAPER_MM[paper]
        return cls(width * MM, height * MM, (12 if paper is Paper.A5 else 14) * MM)

    @property
    def sideways(self) -> Self:
        """The same paper, turned."""
        return self._replace(width=self.height, height=self.width)

    @property
    def inner_width(self) -> float:
        """The width between the margins."""
        return self.width - 2 * self.margin

    @property
    def inner_height(self) -> float:
        """The height between the margins."""
        return self.height - 2 * self.margin

    def column_width(self, columns: int) -> float:
        """Return the width of each of so many columns."""
        return (self.inner_width + GUTTER) / columns - GUTTER


class Scale(NamedTuple):
    """The type and the squares for one kind of sheet."""

    title: float
    remarks: float
    clues: tuple[float, ...]
    """From the largest down."""
    flowing_clues: float
    """Their size when they need more than one page."""
    squares: tuple[float, float, float]
    """The largest side, the least that is comfortable to write in, and the least of all."""
    picture: float
    """The height of a picture or an emoji."""

    @classmethod
    def of(cls, sheet: Sheet) -> Self:
        """Return the sizes for a sheet's paper and print."""
        if sheet.large_print:
            return cls(24, 14, (18, 16, 15, 14), 14, (16 * MM, 10 * MM, 9 * MM), 28 * MM)
        if sheet.paper is Paper.A3:
            return cls(26, 12, (14, 13, 12, 11, 10, 9), 11, (16 * MM, 7 * MM, 6 * MM), 28 * MM)
        if sheet.paper is Paper.A5:
            return cls(15, 8.5, (11, 10, 9, 8.5, 8), 9, (11 * MM, 7 * MM, 6 * MM), 20 * MM)
        return cls(19, 10, (12, 11, 10, 9.5, 9, 8.5, 8), 10, (13 * MM, 7 * MM, 6 * MM), 22 * MM)
