"""The words that the cursor moves along, whatever the puzzle's entries leave out."""

import re
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from cwkit import Cell, Direction, Entry, Grid, Puzzle
from cwkit.plugin import ClueLine, PageView

_TRAILING_LENGTHS = re.compile(r"\(([\d ,.'’-]+)\)\s*$")
_POINTER = re.compile(r"\W*[^\W\d]+\.? ?(\d+)(?:[ -]?[^\W\d]+)?\W*")
"""Such as "See 5", "see 1d" or "Voir 12 vertical."."""


class Path(NamedTuple):
    """One answer's cells, in typing order."""

    parts: tuple[Entry, ...]
    """Several for a linked clue."""
    name: str
    """Such as "4 Down"."""
    clue: int | None = None
    """Its line, counted through all clue lists."""

    @property
    def breaks(self) -> list[int]:
        """The places in the answer at which its enumeration starts another word."""
        first = self.parts[0]
        in_clue = _TRAILING_LENGTHS.search(first.clue)
        lengths = first.enumeration or (in_clue[1] if in_clue else "")
        return list(accumulate(map(int, re.findall(r"\d{1,4}", lengths))))[:-1]


def hides_blocks(puzzle: Puzzle, solved: bool) -> bool:
    """Whether finding the blocks is part of the game."""
    return puzzle.diagramless and not solved


def leads_to_grid(puzzle: Puzzle, line: ClueLine, solved: bool) -> bool:
    """Whether choosing this clue may take the cursor to its cells."""
    return not hides_blocks(puzzle, solved) and any(entry.cells for entry in line.entries)


def paths(puzzle: Puzzle, page: PageView) -> list[Path]:
    """Return the clued words in the order of the lists, then the rest. They cover every cell."""
    grid = puzzle.grid
    if hides_blocks(puzzle, page.solved):
        grid = Grid(grid.height, grid.width, voids=grid.voids)
        found, entries = [], []
    else:
        found, entries = list(_clued(puzzle, page)), list(puzzle.entries)
    entries += [Entry(slot.cells, (), direction=slot.direction) for slot in grid.slots]
    covered = {step for path in found for part in path.parts for step in _steps(part)}
    for entry in entries:
        if not covered.issuperset(_steps(entry)):
            covered.update(_steps(entry))
            found.append(_unclued(puzzle, page, entry))
    reached = {cell for cell, _ in covered}
    lone = (Entry((cell,), ()) for cell in grid.open_cells if cell not in reached)
    return found + [_unclued(puzzle, page, entry) for entry in lone]


def _clued(puzzle: Puzzle, page: PageView) -> Iterator[Path]:
    lines = ((heading, line) for heading, lines in page.lists for line in lines)
    links = {(puzzle.entries[x], head.number) for head in puzzle.entries for x in head.continued}
    for place, (heading, line) in enumerate(lines):
        if leads_to_grid(puzzle, line, solved=True) and not _only_points(line.entries[0], links):
            yield Path(line.entries, f"{line.label} {heading}".strip(), place)


def _only_points(entry: Entry, links: set[tuple[Entry, str]]) -> bool:
    """Whether an entry has no clue but the linked one that goes on in it, whose path covers it."""
    pointer = _POINTER.fullmatch(entry.clue)
    return not entry.clue or bool(pointer and (entry, pointer[1]) in links and not entry.continued)


def _unclued(puzzle: Puzzle, page: PageView, entry: Entry) -> Path:
    number = "" if puzzle.sheet.fill_in else entry.number
    heading = entry.heading or page.words.get(entry.direction, "")
    return Path((entry,), f"{number} {heading}".strip())


def _steps(entry: Entry) -> list[tuple[Cell, Direction]]:
    return [(cell, entry.direction) for cell in entry.cells]
