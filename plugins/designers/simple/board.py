"""An outline's cells as the bits of an integer, so that a whole grid is worked on at once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise, product
from typing import NamedTuple

from cwkit import Cell, Grid, HouseRules, Style
from cwkit.plugin import Outline


class Pattern(NamedTuple):
    """The cells that have a block, a bar on their right, and a bar below."""

    blocks: int
    right: int
    below: int


class Board:
    """Numbers the cells row by row, with a gap after each row."""

    def __init__(self, outline: Outline, rules: HouseRules) -> None:
        self.grid = grid = outline.grid
        self.steps = 1, grid.width + 1
        """From a cell to the next across, and to the next down."""
        self._cells = list(product(range(grid.height), range(grid.width)))
        self._all = self._mask(self._cells)
        self.start = Pattern(*map(self._mask, (grid.blocks, grid.bars_right, grid.bars_below)))
        self.letters = {self.number(cell): text for cell, text in grid.givens.items()}
        self.dividers = dict(self._dividers(outline, rules))
        """Those that may change, by field of `Pattern` and cell: their bit and the opposite one."""

    def number(self, cell: Cell) -> int:
        """Return the place of a cell's bit."""
        return cell[0] * self.steps[1] + cell[1]

    def open(self, pattern: Pattern) -> int:
        """Return the cells that take a letter."""
        return self._all & ~pattern.blocks

    def joins(self, pattern: Pattern) -> tuple[int, int]:
        """Return the cells that are in one word with the next across, and with the next down."""
        cells = self.open(pattern)
        return cells & cells >> 1 & ~pattern.right, cells & cells >> self.steps[1] & ~pattern.below

    def is_one_piece(self, pattern: Pattern) -> bool:
        """Whether the words connect all open cells."""
        cells, (across, down), row = self.open(pattern), self.joins(pattern), self.steps[1]
        reached, before = cells & -cells, 0
        while reached != before:
            before = reached
            reached |= (reached & across) << 1 | reached >> 1 & across
            reached |= (reached & down) << row | reached >> row & down
        return reached == cells

    def as_grid(self, pattern: Pattern) -> Grid:
        """Return the outline's grid with these blocks and bars."""
        blocks, right, below = (
            frozenset(cell for cell in self._cells if mask >> self.number(cell) & 1)
            for mask in pattern
        )
        return replace(self.grid, blocks=blocks, bars_right=right, bars_below=below)

    def _mask(self, cells: Iterable[Cell]) -> int:
        return sum({1 << self.number(cell) for cell in cells})

    def _dividers(
        self, outline: Outline, rules: HouseRules
    ) -> Iterator[tuple[tuple[int, int], int]]:
        """A block takes one cell, and a bar lies between two."""
        grid = self.grid
        kept = {(cell,) for cell in (*grid.givens, *(x for run in outline.slots for x in run))}
        joined = {pair for run in outline.slots for pair in pairwise(run)}
        shapes = {0: [(0, 0)]}
        if rules.style is Style.BARS:
            shapes = {1: [(0, 0), (0, 1)], 2: [(0, 0), (1, 0)]}
        for (kind, shape), (row, col) in product(shapes.items(), self._cells):
            own = tuple((row + down, col + right) for down, right in shape)
            far = tuple(sorted(rules.symmetry.opposite(x, grid.height, grid.width) for x in own))
            bits = self._mask([own[0], far[0]]) if grid.contains(own[-1]) else 0
            if bits and not bits & self.start[kind] and not {own, far} & (kept | joined):
                yield (kind, self.number(own[0])), bits
