"""Numbers an Exolve grid's slots, which the format calls lights, and finds them by name."""

import re
from collections.abc import Collection, Iterable

from cwkit import Cell, Direction, Grid

from .notation import cell_at

_NAME = re.compile(r"([adbu])?(\d+|\[.*\]) ?([adbu])?[a-z]*", re.IGNORECASE)


def read_label(text: str) -> tuple[str, Direction | None]:
    """Return the label of `5`, `5d`, `D5` or `[X]`, with its brackets, and any direction."""
    match = _NAME.fullmatch(text)
    if not match:
        return "", None
    letter = (match[1] or match[3] or "").lower()
    if not letter:
        return match[2], None
    return match[2], Direction.ACROSS if letter in "ab" else Direction.DOWN


class Lights:
    """The slots as Exolve numbers them: some reversed, and some passed over."""

    def __init__(self, grid: Grid, unnumbered: Collection[Cell], reversals: Iterable[str]) -> None:
        self._grid = grid
        turned = {tuple(map(self.cell, pair.split("-"))) for pair in reversals}
        self.starting_at: dict[tuple[Direction, Cell], tuple[Cell, ...]] = {}
        for _, direction, cells in grid.slots:
            run = cells[::-1] if (cells[0], cells[-1]) in turned else cells
            self.starting_at[direction, run[0]] = run
        starts = sorted({cell for _, cell in self.starting_at if cell not in unnumbered})
        self.numbers = {cell: str(number) for number, cell in enumerate(starts, 1)}
        self._cell_of = {number: cell for cell, number in self.numbers.items()}

    def cell(self, place: str) -> Cell | None:
        """Return the cell at a place such as `a3`."""
        return cell_at(place, self._grid.height, self._grid.width)

    def numbered(self, number: str, direction: Direction) -> tuple[Cell, ...]:
        """Return a light's cells, or none."""
        start = self._cell_of.get(number)
        return self.starting_at.get((direction, start), ()) if start else ()

    def named(self, name: str) -> tuple[Cell, ...]:
        """Return the cells of a place, or of a light such as `5d`, or none."""
        if cell := self.cell(name):
            return (cell,)
        number, direction = read_label(name)
        return self.numbered(number, direction) if direction else ()
