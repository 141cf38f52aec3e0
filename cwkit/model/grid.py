"""The shape of a puzzle. Slots and numbering are derived here and nowhere else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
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
        cells = ((row, col) for row in range(self.height) for col in range(self.width))
        return tuple(cell for cell in cells if cell not in closed)

    @cached_property
    def slots(self) -> tuple[Slot, ...]:
        """All slots with their standard numbers: across first, each direction by number."""
        across = list(self._runs(0, 1, self.bars_right))
        down = list(self._runs(1, 0, self.bars_below))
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

    def _runs(self, down: int, right: int, bars: frozenset[Cell]) -> Iterator[tuple[Cell, ...]]:
        unused = set(self.open_cells)
        for cell in self.open_cells:
            run = []
            while cell in unused:
                unused.remove(cell)
                run.append(cell)
                if cell in bars:
                    break
                cell = (cell[0] + down, cell[1] + right)  # noqa: PLW2901
            if len(run) > 1 or (run and self.one_cell_slots):
                yield tuple(run)
