"""Chooses the letters that a worksheet gives away."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from cwkit.errors import InputError
from cwkit.generating.shuffling import shuffled
from cwkit.model.grid import Cell
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import excerpt

_AMOUNT = re.compile(
    r"(?P<first>first( letters?)?)|(?P<count>[0-9]{1,9})|(?P<percent>100|[0-9]{1,2})\s*%|none|"
)


class Amount(NamedTuple):
    """How many letters to give away."""

    first: bool
    cells: int
    percent: int


def parse_amount(quiz: Quiz) -> Amount:
    """Read the quiz's `given` option."""
    match = _AMOUNT.fullmatch(quiz.given.strip().lower())
    if not match:
        raise InputError(
            f"{excerpt(quiz.given)} is no amount of given letters",
            path=quiz.path,
            line=quiz.option_lines.get("given"),
            hint="write a number such as 5, a share such as 20%, or first",
        )
    return Amount(bool(match["first"]), int(match["count"] or 0), int(match["percent"] or 0))


def give_letters(puzzle: Puzzle, amount: Amount, rng: Random) -> Puzzle:
    """Give away the first letters, or a number or share of all, spread over the answers."""
    if amount.first:
        cells = [cell for entry in puzzle.entries for cell in entry.cells[:1]]
    else:
        count = amount.cells or round(len(puzzle.letters) * amount.percent / 100)
        cells = _spread(puzzle, count, rng) if count else []
    return with_givens(puzzle, {*puzzle.grid.givens, *filter(puzzle.letters.get, cells)})


def phrase_cells(puzzle: Puzzle) -> set[Cell]:
    """Return the cells of the solution phrase, which are the last to be given away."""
    return {cell for word in puzzle.phrase.words for cell in word} if puzzle.phrase else set()


def _spread(puzzle: Puzzle, count: int, rng: Random) -> list[Cell]:
    """Pick cells so that every answer is given away about as far, and the phrase's come last."""
    # Each cell is due when its entries have been given so large a share of their letters.
    due: dict[Cell, float] = defaultdict(float)
    for entry in puzzle.entries:
        offset = rng.random()
        for rank, cell in enumerate(shuffled(entry.cells, rng)):
            due[cell] = max(due[cell], (rank + offset) / len(entry.cells))
    in_phrase = phrase_cells(puzzle)
    known = filter(puzzle.letters.get, due)
    return sorted(known, key=lambda cell: (cell in in_phrase, due[cell]))[:count]


def with_givens(puzzle: Puzzle, cells: Iterable[Cell]) -> Puzzle:
    """Return the puzzle with the letters of just these cells given."""
    known = {**puzzle.letters, **puzzle.grid.givens}
    givens = {cell: known[cell] for cell in sorted(cells)}
    return replace(puzzle, grid=replace(puzzle.grid, givens=givens))
