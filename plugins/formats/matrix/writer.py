"""Writes a grid as a wall matrix."""

from collections.abc import Iterator, Sequence

from cwkit import Cell, ExportOptions, Grid, Puzzle

_SIGNS = {(False, False): "n", (True, False): "r", (False, True): "d", (True, True): "x"}


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Make a file for each puzzle. A block is walled in, so that `fill -n` leaves it out."""
    for puzzle in puzzles:
        grid = puzzle.grid
        rows = (
            "".join(_sign(grid, (row, col)) for col in range(grid.width))
            for row in range(grid.height)
        )
        yield "\n".join([f"{grid.height} {grid.width}", *rows, ""]).encode()


def _sign(grid: Grid, cell: Cell) -> str:
    if not grid.is_open(cell):
        return _SIGNS[True, True]
    row, col = cell
    right = col + 1 < grid.width and (cell in grid.bars_right or not grid.is_open((row, col + 1)))
    below = row + 1 < grid.height and (cell in grid.bars_below or not grid.is_open((row + 1, col)))
    return _SIGNS[right, below]
