"""Compares a result with its puzzle."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from cwkit.jobs.marking.forms import Forms
from cwkit.jobs.marking.result import Result, damaged
from cwkit.model.grid import Cell
from cwkit.model.markup import plain_text
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.views.clues import spaced_answer


class Word(NamedTuple):
    """What earns one mark: an entry, with those that its clue goes on in."""

    answer: str
    clue: str
    cells: tuple[Cell, ...]


class Verdict(NamedTuple):
    """How a pupil did on one word."""

    word: Word
    right: bool
    helped: bool
    """Whether any of its letters was revealed."""


class AnswerKey:
    """The words of one version."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._plain = lru_cache(maxsize=4096)(Forms(puzzle).plain)
        self._words = list(_words(puzzle))
        self._indexes = {cell: index for index, cell in enumerate(puzzle.grid.open_cells)}

    def verdicts(self, result: Result) -> list[Verdict]:
        """Judge each word, or raise an `InputError` if the result does not fit the grid."""
        is_search = self.puzzle.kind is Kind.WORD_SEARCH
        highest = max(chain(result.revealed, *result.found), default=0)
        count = len(self._indexes)
        if len(result.letters) != (0 if is_search else count) or highest >= count:
            raise damaged("its squares are not those of the grid")
        judge = self._is_found if is_search else self._is_filled
        return [
            Verdict(
                word,
                judge(word, result),
                any(self._indexes[c] in result.revealed for c in word.cells),
            )
            for word in self._words
        ]

    def has_phrase(self, result: Result) -> bool | None:
        """Whether the phrase is right, or `None` unless both the puzzle and the page had it."""
        cells = list(chain(*self.puzzle.phrase.words)) if self.puzzle.phrase else []
        if not cells or len(cells) != len(result.phrase):
            return None
        return all(map(self._is_right, cells, result.phrase))

    def _is_filled(self, word: Word, result: Result) -> bool:
        own = _to_solve(self.puzzle, word.cells)
        return all(self._is_right(cell, result.letters[self._indexes[cell]]) for cell in own)

    def _is_found(self, word: Word, result: Result) -> bool:
        return {self._indexes[word.cells[0]], self._indexes[word.cells[-1]]} in result.found

    def _is_right(self, cell: Cell, text: str) -> bool:
        letter, plain = self.puzzle.letters.get(cell), self._plain
        return letter == text or bool(letter and plain(letter) == plain(text))


def _words(puzzle: Puzzle) -> Iterator[Word]:
    """A word earns no mark if the puzzle does not know it, or gives all of it away."""
    continuations = {place for entry in puzzle.entries for place in entry.continued}
    for place, entry in enumerate(puzzle.entries):
        parts = [entry, *(puzzle.entries[link] for link in entry.continued)]
        cells = tuple(cell for part in parts for cell in part.cells)
        is_known = all(map(puzzle.letters.get, cells))
        if place not in continuations and is_known and _to_solve(puzzle, cells):
            clue = " ".join(plain_text(entry.clue, entry.emphasis).split())
            yield Word(" ".join(map(spaced_answer, parts)), clue, cells)


def _to_solve(puzzle: Puzzle, cells: Sequence[Cell]) -> list[Cell]:
    is_search = puzzle.kind is Kind.WORD_SEARCH
    return [cell for cell in cells if is_search or cell not in puzzle.grid.givens]
