from dataclasses import replace

import pytest

from cwkit import Direction, Emphasis, Entry, Grid, Mark, Puzzle

ROWS = [["STAR", "T", "S", "#"], ["L", "#", "U", "P"], ["ING", "A", "P", "E"]]
CLUES = ["Begins", "Not down", "Gaping & <more>", "Speckled songbird", "Dine", "“Gym” class"]


@pytest.fixture(scope="session")
def plain():
    """What every format holds: a rebus, a circle and text outside Latin-1."""
    cells = {(r, c): text for r, row in enumerate(ROWS) for c, text in enumerate(row)}
    grid = Grid(3, 4, frozenset(cell for cell, text in cells.items() if text == "#"))
    letters = {cell: cells[cell] for cell in grid.open_cells}
    puzzle = Puzzle.from_grid(
        grid, letters, title="Café", author="Nobody", notes="A note", circles=frozenset({(1, 0)})
    )
    entries = (replace(e, clue=clue) for e, clue in zip(puzzle.entries, CLUES, strict=True))
    return replace(puzzle, entries=tuple(entries))


@pytest.fixture(scope="session")
def rich(plain):
    """The same with most of what only some formats hold."""
    first, *rest = plain.entries
    first = replace(
        first, emphasis=(Emphasis(0, 2, Mark.BOLD),), continued=(4,), annotation="Plain enough"
    )
    diagonal = Entry(
        ((0, 1), (1, 2)), ("T", "U"), "You", "A", Direction.OTHER, "2", heading="Slant"
    )
    return replace(
        plain,
        grid=replace(plain.grid, bars_right=frozenset({(2, 3)}), givens={(0, 1): "T"}),
        entries=(first, *rest, diagonal),
        shading={(2, 2): "#ff8800"},
        language="en",
        metadata={"date": "2024-02-29"},
    )
