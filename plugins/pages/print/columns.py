"""Distributes the clue lists over columns, from the top of each to its bottom."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple, Self

from .ruler import TextBlock

_LEAST_LINES = 3  # a column with room for fewer is left empty
_LINES_KEPT_WITH_HEADING = 2
_PRECISION = 0.5  # points


class Column(NamedTuple):
    """Where a column starts."""

    x: float
    top: float


class Position(NamedTuple):
    """Where a block goes."""

    x: float
    y: float
    rule: float | None = None
    """If it starts a column below the level of a heading beside it, where that heading ends."""


class Flow(NamedTuple):
    """Blocks in reading order, and how they follow each other."""

    blocks: Sequence[TextBlock]
    size: float
    spacing: float
    """The space between two clues."""
    separate_lists: bool = False
    """Whether a list starts a new column, unless it and those above it stay whole."""

    def positions(self, columns: Sequence[Column], bottom: float) -> list[Position]:
        """Return the positions of as many blocks as fit. A heading stays with its first lines.

        Where a column starts with a heading, those beside it that continue a list start lower,
        level with that heading's first line.
        """
        drops: dict[float, float] = {}
        while True:
            placed = self._positions(columns, bottom, drops)
            starts = [
                (y, block)
                for (x, y, _), block in zip(placed, self.blocks, strict=False)
                if (x, y) in columns
            ]
            continued = {y for y, block in starts if not block.paragraph.heading}
            level = {y: x.height for y, x in starts if x.paragraph.heading and y in continued}
            if not level:
                return placed
            drops |= level

    def _positions(
        self, columns: Sequence[Column], bottom: float, drops: dict[float, float]
    ) -> list[Position]:
        """`drops` has the height of the heading at some of the columns' tops."""
        placed: list[Position] = []
        blocks = self.blocks
        for x, top in columns:
            first = len(placed)
            if bottom - top < _LEAST_LINES * self.size or first == len(blocks):
                continue
            rule = (
                top + drops[top] if top in drops and not blocks[first].paragraph.heading else None
            )
            y = top if rule is None else rule + self.spacing
            while (place := len(placed)) < len(blocks):
                paragraph, height = blocks[place]
                needed = height
                if paragraph.heading:
                    if place > first and not blocks[place - 1].paragraph.heading:
                        y += self.size
                        is_whole = y + self._list_height(place, len(blocks)) <= bottom
                        may_follow = is_whole and blocks[first].paragraph.heading
                        if self.separate_lists and not may_follow:
                            break
                    needed = self._list_height(place, _LINES_KEPT_WITH_HEADING)
                if y + needed > bottom:
                    break
                placed.append(Position(x, y, rule if place == first else None))
                y += height + self.spacing
        return placed

    def fits(self, columns: Sequence[Column], bottom: float) -> bool:
        """Whether all blocks fit above `bottom`."""
        return len(self.positions(columns, bottom)) == len(self.blocks)

    def after(self, count: int) -> Self:
        """Return the rest for the next page, where a list that goes on has its heading again."""
        done, rest = self.blocks[:count], self.blocks[count:]
        goes_on = rest and not rest[0].paragraph.heading
        headings = [block for block in done if block.paragraph.heading] if goes_on else []
        return self._replace(blocks=[*headings[-1:], *rest])

    def balanced_bottom(self, columns: Sequence[Column], bottom: float) -> float:
        """Return the highest bottom that leaves room for all, at which the columns end evenly."""
        too_high = min(column.top for column in columns)
        while bottom - too_high > _PRECISION:
            middle = (too_high + bottom) / 2
            if self.fits(columns, middle):
                bottom = middle
            else:
                too_high = middle
        return bottom

    def _list_height(self, heading: int, most: int) -> float:
        """Return the height of a heading and so many of its lines."""
        following = self.blocks[heading + 1 : heading + 1 + most]
        lines = takewhile(lambda block: not block.paragraph.heading, following)
        return self.blocks[heading].height + sum(self.spacing + line.height for line in lines)
