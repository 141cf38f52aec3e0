from dataclasses import replace

import pytest

from cwkit import Grid, Puzzle


@pytest.fixture
def draw():
    """Makes a puzzle of rows parted by spaces: # is a block, _ a void, and . an empty cell.

    `clues` has, by answer, each clue or the fields of its entry.
    """

    def call(text, clues=None, **rest):
        rows = text.split()
        signs = {(r, c): sign for r, row in enumerate(rows) for c, sign in enumerate(row)}
        blocks, voids = (frozenset(c for c in signs if signs[c] == sign) for sign in "#_")
        letters = {cell: sign for cell, sign in signs.items() if sign not in "#_."}
        puzzle = Puzzle.from_grid(Grid(len(rows), len(rows[0]), blocks, voids), letters, **rest)
        given = ((e, (clues or {}).get("".join(e.answer), "")) for e in puzzle.entries)
        entries = (replace(e, **(x if isinstance(x, dict) else {"clue": x})) for e, x in given)
        return replace(puzzle, entries=tuple(entries))

    return call
