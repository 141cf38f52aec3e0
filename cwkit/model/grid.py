"""The shape of a puzzle. Slots and numbering are derived here and nowhere else."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from itertools import filterfalse, product
from operator import itemgetter
from typing import NamedTuple

Cell = tuple[int, int]
"""A row and a column, counted from 0."""


def cell_name(cell: Cell) -> str:
    """Return a cell's place as a message gives it, counted from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"


class Direction(StrEnum):
    """Which way an entry runs. `OTHER` is for diagonals and clues with no direction."""

    ACROSS = "across"
    DOWN = "down"
    OTHER = "other"


class Slot(NamedTuple):
    """A run of open cells from one block, wall or edge to the next."""

    number: int
    direction: Direction
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Grid:
    """A rectangle of cells, some of them closed, with walls and given letters."""

    height: int
    width: int
    blocks: frozenset[Cell] = frozenset()
    voids: frozenset[Cell] = frozenset()
    """Cells that are not part of the grid at all."""
    bars_right: frozenset[Cell] = frozenset()
    bars_below: frozenset[Cell] = frozenset()
    givens: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """Letters that stand in the grid from the start."""
    deferred: frozenset[Cell] = frozenset()
    """Cells whose slots a fill leaves for later."""
    one_cell_slots: bool = False
    """Whether a run of one cell is a slot, as it is in a wall matrix."""

    def contains(self, cell: Cell) -> bool:
        """Whether `cell` is inside the grid's rectangle."""
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def is_open(self, cell: Cell) -> bool:
        """Whether `cell` is inside the grid and takes a letter."""
        return self.contains(cell) and cell not in self.blocks and cell not in self.voids

    @cached_property
    def open_cells(self) -> tuple[Cell, ...]:
        """The cells that take a letter, in reading order."""
        closed = self.blocks | self.voids
        cells = product(range(self.height), range(self.width))
        return tuple(filterfalse(closed.__contains__, cells))

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """All slots with their standard numbers: across first, each direction by number."""
        across = self._runs(self.open_cells, 0, self.bars_right)
        down = self._runs(sorted(self.open_cells, key=itemgetter(1)), 1, self.bars_below)
        starts = sorted({run[0] for run in across + down})
        numbers = {cell: number for number, cell in enumerate(starts, 1)}
        return (
            *(Slot(numbers[run[0]], Direction.ACROSS, run) for run in across),
            *(Slot(numbers[run[0]], Direction.DOWN, run) for run in down),
        )

    @cached_property
    def numbers(self) -> Mapping[Cell, str]:
        """The standard number of each cell in which a slot starts."""
        return {slot.cells[0]: str(slot.number) for slot in self.slots}

    def _runs(
        self, cells: Iterable[Cell], down: int, bars: frozenset[Cell]
    ) -> list[tuple[Cell, ...]]:
        """Cut the open cells, which come line by line, wherever the next is not a step further."""
        runs: list[list[Cell]] = []
        following = None
        for cell in cells:
            if cell == following:
                runs[-1].append(cell)
            else:
                runs.append([cell])
            following = None if cell in bars else (cell[0] + down, cell[1] + 1 - down)
        return sorted([tuple(run) for run in runs if len(run) > 1 or self.one_cell_slots])
