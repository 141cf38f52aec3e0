"""The words that the cursor moves along, whatever the puzzle's entries leave out."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cwkit import Cell, Direction, Entry, Grid, Puzzle
from cwkit.plugin import ClueLine, ClueList, translations


class Path(NamedTuple):
    """One answer's cells, in typing order."""

    parts: tuple[Entry, ...]
    """Several for a linked clue."""
    name: str
    """Such as "4 Down"."""
    clue: int | None = None
    """Its line, counted through all clue lists."""


def hides_blocks(puzzle: Puzzle, solved: bool) -> bool:
    """Whether finding the blocks is part of the game."""
    return puzzle.diagramless and not solved


def leads_to_grid(puzzle: Puzzle, line: ClueLine, solved: bool) -> bool:
    """Whether choosing this clue may take the cursor to its cells."""
    return not hides_blocks(puzzle, solved) and any(entry.cells for entry in line.entries)


def paths(puzzle: Puzzle, lists: Sequence[ClueList], solved: bool) -> list[Path]:
    """Return the clued words in the order of the lists, then the rest. They cover every cell."""
    grid = puzzle.grid
    if hides_blocks(puzzle, solved):
        grid = Grid(grid.height, grid.width, voids=grid.voids)
        found, entries = [], []
    else:
        found, entries = list(_clued(puzzle, lists)), list(puzzle.entries)
    entries += [Entry(slot.cells, (), direction=slot.direction) for slot in grid.slots]
    covered = {step for path in found for part in path.parts for step in _steps(part)}
    for entry in entries:
        if not covered.issuperset(_steps(entry)):
            covered.update(_steps(entry))
            found.append(_unclued(puzzle, entry))
    reached = {cell for cell, _ in covered}
    lone = (Entry((cell,), ()) for cell in grid.open_cells if cell not in reached)
    return found + [_unclued(puzzle, entry) for entry in lone]


def _clued(puzzle: Puzzle, lists: Sequence[ClueList]) -> Iterator[Path]:
    lines = ((heading, line) for heading, lines in lists for line in lines)
    for place, (heading, line) in enumerate(lines):
        # A line whose entry has no clue only points at a linked clue, whose path covers it.
        if leads_to_grid(puzzle, line, solved=True) and line.entries[0].clue:
            yield Path(line.entries, f"{line.label} {heading}".strip(), place)


def _unclued(puzzle: Puzzle, entry: Entry) -> Path:
    number = "" if puzzle.sheet.fill_in else entry.number
    heading = translations(puzzle.language).get(entry.direction, "")
    return Path((entry,), f"{number} {entry.heading or heading}".strip())


def _steps(entry: Entry) -> list[tuple[Cell, Direction]]:
    return [(cell, entry.direction) for cell in entry.cells]
