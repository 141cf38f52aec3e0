"""The rectangles that a search tries: nearly square, upright, and within the limits."""

from random import Random
from typing import NamedTuple

from cwkit import Cell
from cwkit.plugin import SearchProblem

LEAST_SIDE = 3
"""A narrower grid has no room for a diagonal."""
MOST_CELLS_PER_LETTER = 2
"""A grid whose height one long word sets is widened towards a good shape, up to this area."""


class Box(NamedTuple):
    """A rectangle of cells."""

    top: int
    left: int
    rows: int
    cols: int

    @property
    def area(self) -> int:
        """The number of cells."""
        return self.rows * self.cols

    def holds(self, cell: Cell) -> bool:
        """Whether the cell is inside."""
        return 0 <= cell[0] - self.top < self.rows and 0 <= cell[1] - self.left < self.cols

    def resized(self, rows: int, cols: int, random: Random) -> "Box":
        """Return a box of that size, with the lines added or taken at random sides."""
        down = int(random.random() * (abs(rows - self.rows) + 1))
        right = int(random.random() * (abs(cols - self.cols) + 1))
        top = self.top + (down if rows < self.rows else -down)
        return Box(top, self.left + (right if cols < self.cols else -right), rows, cols)


def around(cells: list[Cell]) -> Box:
    """Return the smallest box that has the cells."""
    if not cells:
        return Box(0, 0, 1, 1)
    rows, cols = zip(*cells, strict=True)
    return Box(min(rows), min(cols), max(rows) - min(rows) + 1, max(cols) - min(cols) + 1)


def sizes(problem: SearchProblem, held: Box) -> list[tuple[int, int]]:
    """Return rows and columns from the least that `held` and the words need up to the limits.

    Each size has one row or column more than the one before.
    """
    most_rows, most_cols = problem.max_rows, problem.max_cols
    longest, letters = max(map(len, problem.words)), sum(map(len, problem.words))
    width = min((2 * longest + 2) // 3, MOST_CELLS_PER_LETTER * letters // longest)
    rows, cols = longest, max(width, LEAST_SIDE)
    if rows > most_rows or (held.cols > held.rows and rows <= most_cols):
        rows, cols = cols, rows
    if problem.kept_letters and max(held.rows, held.cols) >= longest:
        rows = cols = 1
    rows, cols = min(max(rows, held.rows), most_rows), min(max(cols, held.cols), most_cols)
    found = [(rows, cols)]
    while (rows, cols) != (most_rows, most_cols):
        if cols == most_cols or rows <= min(cols, most_rows - 1):
            rows += 1
        else:
            cols += 1
        found.append((rows, cols))
    return found
