"""What is drawn over a grid's squares. Places are as they are seen, with column 0 on the left."""

import re
from dataclasses import dataclass
from itertools import accumulate

from cwkit.model.grid import Cell, Direction
from cwkit.model.puzzle import Kind, Puzzle


@dataclass(frozen=True, kw_only=True)
class WordBreak:
    """A space or hyphen within an answer."""

    cell: Cell
    direction: Direction
    """The break is on the cell's left edge for `ACROSS`, and on its top edge for `DOWN`."""
    hyphen: bool


@dataclass(frozen=True, kw_only=True)
class Ring:
    """The line around an answer of a word search."""

    cells: tuple[Cell, ...]

    @property
    def start(self) -> Cell:
        """The cell of its first letter."""
        return self.cells[0]

    @property
    def end(self) -> Cell:
        """The cell of its last letter."""
        return self.cells[-1]


def word_breaks(puzzle: Puzzle, mirrored: bool) -> list[WordBreak]:
    """Return the breaks in a worksheet's answers. A newspaper's grid has none, by custom."""
    if puzzle.solid_blocks or puzzle.sheet.fill_in or puzzle.kind is not Kind.CROSSWORD:
        return []
    breaks = []
    for entry in puzzle.entries:
        words = re.findall(r"([1-9]\d{0,3})(\D*)", entry.enumeration)
        ends = list(accumulate(int(length) for length, _ in words))
        if entry.direction is Direction.OTHER or ends[-1:] != [len(entry.cells)]:
            continue
        for end, (_, sign) in zip(ends[:-1], words, strict=False):
            cell = max(_as_seen(puzzle, entry.cells[at], mirrored) for at in (end - 1, end))
            if sign not in "'’":
                breaks.append(WordBreak(cell=cell, direction=entry.direction, hyphen="-" in sign))
    return breaks


def rings(puzzle: Puzzle, mirrored: bool) -> list[Ring]:
    """Return what a solved word search has around its answers."""
    runs = [entry.cells for entry in puzzle.entries if puzzle.kind is Kind.WORD_SEARCH]
    return [
        Ring(cells=tuple(_as_seen(puzzle, cell, mirrored) for cell in run)) for run in runs if run
    ]


def _as_seen(puzzle: Puzzle, cell: Cell, mirrored: bool) -> Cell:
    return (cell[0], puzzle.grid.width - 1 - cell[1]) if mirrored else cell
