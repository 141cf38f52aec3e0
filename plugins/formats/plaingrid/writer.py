"""Writes puzzles as bare rows."""

from collections.abc import Iterator, Sequence

from cwkit import Cell, ExportOptions, Puzzle
from cwkit.plugin import printable

from .lines import BLOCK, DEFERRED, EMPTY


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Make one file, with a blank line between puzzles."""
    yield "\n".join(map(_rows, puzzles)).encode()


def _rows(puzzle: Puzzle) -> str:
    return "".join(
        printable("".join(_cell(puzzle, (row, col)) for col in range(puzzle.grid.width))) + "\n"
        for row in range(puzzle.grid.height)
    )


def _cell(puzzle: Puzzle, cell: Cell) -> str:
    grid = puzzle.grid
    if not grid.is_open(cell):
        return BLOCK
    unknown = DEFERRED if cell in grid.deferred else EMPTY
    return puzzle.letters.get(cell) or grid.givens.get(cell) or unknown
