"""Pours the lists into columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cwkit_print.ruler import Block

_LEAST_LINES = 3  # a column with room for fewer is left empty
_PRECISION = 0.5


class Column(NamedTuple):
    """Where a column starts."""

    x: float
    top: float


class Spot(NamedTuple):
    """Where a block goes."""

    x: float
    y: float


class Flow(NamedTuple):
    """Blocks in reading order, and how they follow each other."""

    blocks: Sequence[Block]
    size: float
    spacing: float
    """The space between two clues."""
    apart: bool = False
    """Whether each list starts a column."""

    def pour(self, columns: Sequence[Column], bottom: float) -> list[Spot]:
        """Return the spots of as many blocks as fit. A heading stays with its first line."""
        spots: list[Spot] = []
        blocks = self.blocks
        for x, top in columns:
            if bottom - top < _LEAST_LINES * self.size:
                continue
            y = top
            while (place := len(spots)) < len(blocks):
                paragraph, height = blocks[place]
                needed = height
                if paragraph.heading:
                    if y > top and not blocks[place - 1].paragraph.heading:
                        if self.apart:
                            break
                        y += self.size
                    needed += sum(self.spacing + b.height for b in blocks[place + 1 : place + 2])
                if y + needed > bottom:
                    break
                spots.append(Spot(x, y))
                y += height + self.spacing
        return spots

    def fits(self, columns: Sequence[Column], bottom: float) -> bool:
        """Whether all blocks find room."""
        return len(self.pour(columns, bottom)) == len(self.blocks)

    def level(self, columns: Sequence[Column], bottom: float) -> float:
        """Return the highest bottom that leaves room for all, at which the columns end evenly."""
        too_high = min(column.top for column in columns)
        while bottom - too_high > _PRECISION:
            middle = (too_high + bottom) / 2
            if self.fits(columns, middle):
                bottom = middle
            else:
                too_high = middle
        return bottom
