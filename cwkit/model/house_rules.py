"""What a publisher asks of a grid. Designers and the editor's check read the same values."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from itertools import pairwise

from cwkit.model.grid import Cell
from cwkit.model.quiz import Style


class Symmetry(StrEnum):
    """How the pattern of blocks or bars repeats itself."""

    ROTATIONAL = "rotational"
    """It looks the same upside down."""
    MIRROR = "mirror"
    """Its right half mirrors its left."""
    NONE = "none"

    def opposite(self, cell: Cell, height: int, width: int) -> Cell:
        """Return the cell that must be like this one."""
        row, col = cell
        if self is Symmetry.NONE:
            return cell
        return (height - 1 - row if self is Symmetry.ROTATIONAL else row), width - 1 - col


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    """The rules for a grid and its words. Under all of them, a grid is in one piece.

    The limits on words and blocks are given by the side of a square grid. Other sizes get a
    limit in proportion to their area, and with no size there is no limit.
    """

    name: str = ""
    style: Style = Style.BLOCKS
    """Whether blocks or bars part the words. A grid has only the one or the other."""
    symmetry: Symmetry = Symmetry.ROTATIONAL
    lattice: bool = False
    """Whether words run only in every other row and column."""
    shortest_word: int = 3
    unchecked_share: float = 0
    """The share of a word's cells, rounded to the nearest cell, that no other word need cross."""
    unchecked_in_a_row: int = 1
    """How many of those may be side by side."""
    one_cell_joins: bool = False
    """Whether a part of the grid with a whole word in it may hang on a single cell."""
    max_words: Mapping[int, int] = field(default_factory=dict, hash=False)
    max_themeless_words: Mapping[int, int] = field(default_factory=dict, hash=False)
    """A lower limit for designs without a theme. A check cannot tell that, and ignores it."""
    max_blocks: Mapping[int, int] = field(default_factory=dict, hash=False)
    distinct_stems: bool = True
    """Whether two forms of one word, such as EAT and EATING, are a fault."""
    weak_below: int = 50
    """An entry that scores less than this is weak."""
    enumerations: bool = False
    """Whether every clue ends in its answer's lengths."""

    def most_unchecked(self, length: int) -> int:
        """Return how many cells of a word may be unchecked."""
        return int(length * self.unchecked_share + 0.5)

    def word_limit(self, height: int, width: int, *, themeless: bool = False) -> int | None:
        """Return the most words that a grid of this size may have."""
        tables = self.max_words, self.max_themeless_words if themeless else {}
        found = (_for_area(table, height * width) for table in tables)
        return min((limit for limit in found if limit is not None), default=None)

    def block_limit(self, height: int, width: int) -> int | None:
        """Return the most blocks that a grid of this size may have."""
        return _for_area(self.max_blocks, height * width)


def _for_area(by_side: Mapping[int, int], area: int) -> int | None:
    """Interpolate between the nearest sizes, or beyond them scale the last one."""
    points = sorted((side * side, limit) for side, limit in by_side.items())
    if not points:
        return None
    for (small, low), (large, high) in pairwise(points):
        if small <= area <= large:
            return round(low + (high - low) * (area - small) / (large - small))
    known, limit = points[0] if area < points[0][0] else points[-1]
    return round(limit * area / known)
