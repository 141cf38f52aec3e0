"""The empty grid of a design: its size, its symmetry, and how a slot is closed in it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cwkit.extension.problems import Run
from cwkit.model.grid import Cell, Grid
from cwkit.model.house_rules import HouseRules
from cwkit.model.quiz import Style


def is_across(run: Run) -> bool:
    """Whether a run of two or more cells lies in a row."""
    return run[0][0] == run[1][0]


@dataclass(frozen=True)
class Frame:
    """A size with its rules."""

    height: int
    width: int
    rules: HouseRules

    def __str__(self) -> str:
        return f"{self.height}x{self.width}"

    @property
    def has_bars(self) -> bool:
        """Whether bars part the words, and not blocks."""
        return self.rules.style is Style.BARS

    def opposite(self, cells: Iterable[Cell]) -> Run:
        """Return the cells that must be like these, in reading order."""
        opposite = self.rules.symmetry.opposite
        return tuple(sorted(opposite(cell, self.height, self.width) for cell in cells))

    def runs(self, length: int) -> Iterator[Run]:
        """Yield every place for a word of this length, across and down."""
        for down, right in (0, 1), (1, 0):
            for row in range(self.height - down * (length - 1)):
                for col in range(self.width - right * (length - 1)):
                    yield tuple((row + down * step, col + right * step) for step in range(length))

    def ends(self, run: Run) -> list[tuple[Cell, Cell]]:
        """Return the pairs of cells, in reading order, between which a slot starts and ends."""
        down, right = (0, 1) if is_across(run) else (1, 0)
        before = run[0][0] - down, run[0][1] - right
        after = run[-1][0] + down, run[-1][1] + right
        pairs = (before, run[0]), (run[-1], after)
        return [
            (a, b) for a, b in pairs if min(a) >= 0 and b[0] < self.height and b[1] < self.width
        ]

    def with_bars(self, grid: Grid, pairs: Iterable[Run]) -> Grid:
        """Return the grid with a bar between each pair of cells."""
        right, below = set(grid.bars_right), set(grid.bars_below)
        for pair in pairs:
            (right if is_across(pair) else below).add(pair[0])
        return replace(grid, bars_right=frozenset(right), bars_below=frozenset(below))


def bars_of(grid: Grid) -> list[Run]:
    """Return the pair of cells on both sides of each bar."""
    right = [((row, col), (row, col + 1)) for row, col in grid.bars_right]
    below = [((row, col), (row + 1, col)) for row, col in grid.bars_below]
    return [pair for pair in right + below if grid.contains(pair[1])]
