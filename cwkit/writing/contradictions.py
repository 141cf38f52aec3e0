"""Refuses a puzzle whose parts do not fit each other, before an exporter sees it."""

from collections.abc import Iterable, Iterator

from cwkit.errors import InputError
from cwkit.model.grid import Cell, cell_name
from cwkit.model.puzzle import Puzzle, letters_in
from cwkit.writing.losses.inventory import entry_name

_HINT = "change a puzzle with its methods with_grid and with_letters, which keep the rest in step"


def refuse_contradictions(puzzle: Puzzle) -> None:
    """Raise `InputError` with the first contradiction, if there is one."""
    for cause in _contradictions(puzzle):
        raise InputError(f"the puzzle contradicts itself: {cause}", hint=_HINT)


def _contradictions(puzzle: Puzzle) -> Iterator[str]:
    grid = puzzle.grid
    open_cells = set(grid.open_cells)
    placed: dict[str, Iterable[Cell]] = {
        "letter": puzzle.letters,
        "given letter": grid.givens,
        "block": grid.blocks,
        "void": grid.voids,
        "bar": grid.bars_right | grid.bars_below,
        "circle": puzzle.circles,
        "shaded cell": puzzle.shading,
        "number": puzzle.labels or (),
    }
    size = f"{grid.height} rows and {grid.width} columns"
    for what, cells in placed.items():
        for cell in () if open_cells.issuperset(cells) else sorted(cells):
            if not grid.contains(cell):
                yield f"it has a {what} at {cell_name(cell)}, outside its grid of {size}"
    for entry in puzzle.entries:
        if not open_cells.issuperset(entry.cells):
            yield f"{entry_name(entry)} runs through {_first_closed(entry.cells, open_cells)}"
        if entry.cells and entry.answer != letters_in(puzzle.letters, entry.cells):
            yield f"the answer of {entry_name(entry)} is not what its cells hold"
        if entry.continued and not all(0 <= at < len(puzzle.entries) for at in entry.continued):
            yield f"{entry_name(entry)} goes on in an entry that the puzzle does not have"
    for word in puzzle.phrase.words if puzzle.phrase else ():
        if not open_cells.issuperset(word):
            yield f"the solution phrase uses {_first_closed(word, open_cells)}"


def _first_closed(cells: Iterable[Cell], open_cells: set[Cell]) -> str:
    closed = next(cell for cell in cells if cell not in open_cells)
    return f"{cell_name(closed)}, which is no open cell of the grid"
