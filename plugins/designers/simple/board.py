"""An outline's cells as the bits of an integer, so that a whole grid is worked on at once."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import combinations, pairwise, product
from operator import and_, or_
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
        self._rules = rules
        self.steps = 1, grid.width + 1
        """From a cell to the next across, and to the next down."""
        self._cells = list(product(range(grid.height), range(grid.width)))
        self._all = self._mask(self._cells)
        self.start = Pattern(*map(self._mask, (grid.blocks, grid.bars_right, grid.bars_below)))
        self.letters = {self.number(cell): text for cell, text in grid.givens.items()}
        self.dividers = dict(self._dividers(outline, rules))
        """Those that may change, by field of `Pattern` and cell: their bit and the opposite one."""
        self._free = reduce(or_, self.dividers.values(), 0)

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
        return self._connects(self.open(pattern), *self.joins(pattern))

    def hangs_on_a_cell(self, pattern: Pattern) -> bool:
        """Whether it breaks the rule against that. With unchecked cells, cwkit must tell."""
        if self._rules.one_cell_joins or self._rules.unchecked_share:
            return False
        (across, down), row = self.joins(pattern), self.steps[1]
        squares = across & across >> row & down & down >> 1
        # Going round a cell, each way out that no open square joins to the one before
        ways = [
            down << row & ~(squares << row + 1),
            across & ~(squares << row),
            down & ~squares,
            across << 1 & ~(squares << 1),
        ]
        narrow = reduce(or_, (one & other for one, other in combinations(ways, 2)))
        while cell := narrow & -narrow:
            narrow ^= cell
            rest = across & ~(cell | cell >> 1), down & ~(cell | cell >> row)
            if not self._connects(self.open(pattern) ^ cell, *rest):
                return True
        return False

    def mended(self, pattern: Pattern) -> Pattern:
        """Where every cell needs two words, cover those that have no room for one, if it may be."""
        shortest = self._rules.shortest_word
        while self._rules.style is Style.BLOCKS and not self._rules.unchecked_share:
            cells = roomy = self.open(pattern)
            for step in self.steps:
                shifts = range(0, shortest * step, step)
                starts = reduce(and_, (cells >> shift for shift in shifts))
                roomy &= reduce(or_, (starts << shift for shift in shifts))
            if not (cramped := cells & ~roomy & self._free):
                break
            pattern = pattern._replace(blocks=pattern.blocks | cramped)
        return pattern

    def as_grid(self, pattern: Pattern) -> Grid:
        """Return the outline's grid with these blocks and bars."""
        blocks, right, below = (
            frozenset(cell for cell in self._cells if mask >> self.number(cell) & 1)
            for mask in pattern
        )
        return replace(self.grid, blocks=blocks, bars_right=right, bars_below=below)

    def _connects(self, nodes: int, across: int, down: int) -> bool:
        reached, before, row = nodes & -nodes, 0, self.steps[1]
        while reached != before:
            before = reached
            reached |= (reached & across) << 1 | reached >> 1 & across
            reached |= (reached & down) << row | reached >> row & down
        return reached == nodes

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
