"""Gives letters to the cells that no word covers."""

from collections.abc import Iterable, Iterator
from random import Random

from cwkit import Cell
from cwkit.plugin import SearchProblem

from .board import EMPTY, Board
from .strays import Strays

DRAWS = 8
"""How many letters are drawn by their frequency for a cell, before each is tried in turn."""


def filled(
    problem: SearchProblem, board: Board, strays: Strays, random: Random
) -> dict[Cell, str] | None:
    """Return every cell's letter, or None if the phrase or any choice would spell a stray word."""
    unused = [cell for cell in board.cells if not board.owners[cell]]
    if len(unused) < len(problem.phrase):
        return None
    text = "".join(problem.words)
    alphabet = "".join(dict.fromkeys(text + problem.spare_letters))

    def write(cell: int, choices: Iterable[str]) -> bool:
        for letter in choices:
            board.letters[cell] = letter
            if not strays.through(board, [cell]):
                return True
        board.letters[cell] = EMPTY
        return False

    def draws() -> Iterator[str]:
        yield from (text[int(random.random() * len(text))] for _ in range(DRAWS))
        yield from alphabet

    try:
        if not all(map(write, unused, problem.phrase)):
            return None
        rest = unused[len(problem.phrase) :]
        rest = [c for c in rest if not write(c, problem.kept_letters.get(board.cell(c), ""))]
        if not all(write(cell, draws()) for cell in rest):
            return None
        return {board.cell(cell): board.letters[cell] for cell in board.cells}
    finally:
        for cell in unused:
            board.letters[cell] = EMPTY
