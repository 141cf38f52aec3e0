"""Depth-first search in which every node is a part, so that it can stop anywhere."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from cwkit import Control
from cwkit.plugin import FillProblem, Part

from .board import Board
from .lexicon import Lexicon


class Node(NamedTuple):
    """A part that is yet to be searched."""

    part: Part
    changes: Part
    """What the part adds to the board as it was at `mark`."""
    mark: int


class Search:
    """Each step splits a part in two: a cell has a certain letter, or it has another."""

    def __init__(
        self, problem: FillProblem, lexicons: Mapping[int, Lexicon], part: Part, control: Control
    ) -> None:
        self._board = Board(problem, lexicons)
        self._control = control
        self._random = Random(control.seed)
        start = part._replace(fixed=(*problem.givens.items(), *part.fixed))
        self.pending = [Node(part, start, 0)]

    def step(self) -> str | None:
        """Search the last pending part, and return its fill if it has come down to one.

        If the control stops the step, the part stays pending.
        """
        board = self._board
        part, changes, mark = self.pending[-1]
        self._control.check()
        board.undo(mark)
        for cell, letter in changes.fixed:
            board.keep_letters(cell, letter if letter in board.letters[cell] else "")
        for cell, banned in changes.excluded:
            board.keep_letters(cell, "".join(x for x in board.letters[cell] if x not in banned))
        possible = board.check_forward(self._control)
        self.pending.pop()
        if not possible:
            return None
        slot = self._most_constrained_slot()
        if slot is None:
            return "".join(board.letters)
        self._split(part, *self._least_constraining_letter(slot))
        return None

    def _most_constrained_slot(self) -> int | None:
        board = self._board
        counts = enumerate(words.bit_count() for words in board.words)
        undecided = [(count / board.failures[slot], slot) for slot, count in counts if count > 1]
        return min(undecided)[1] if undecided else None

    def _least_constraining_letter(self, slot: int) -> tuple[int, str]:
        """Of the letters of the slot's best words, pick one that leaves its cell most words."""
        board = self._board
        cells = board.slots[slot]
        undecided = (at for at, cell in enumerate(cells) if len(board.letters[cell]) > 1)
        at = min(undecided, key=lambda at: len(board.letters[cells[at]]))
        lexicon, cell = board.lexicons[slot], cells[at]
        best = lexicon.best_of(board.words[slot])

        def support(letter: str) -> float:
            ways = self._random.uniform(1, 2)
            for owner, place in board.places[cell]:
                having = board.lexicons[owner].columns[place][letter]
                ways *= (board.words[owner] & having).bit_count()
            return ways

        letters = (x for x in board.letters[cell] if best & lexicon.columns[at][x])
        return cell, max(letters, key=support)

    def _split(self, part: Part, cell: int, letter: str) -> None:
        choice, mark = ((cell, letter),), len(self._board.trail)
        share = part.share / len(self._board.letters[cell])
        others = dict(part.excluded)
        banned = others.pop(cell, "") + letter
        without = Part(part.fixed, (*others.items(), (cell, banned)), part.share - share)
        within = Part(part.fixed + choice, tuple(others.items()), share)
        self.pending += Node(without, Part((), choice), mark), Node(within, Part(choice), mark)
