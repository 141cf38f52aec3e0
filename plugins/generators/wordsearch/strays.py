"""Finds where letters spell an answer, or a banned word, that was not put there."""

from collections import defaultdict
from collections.abc import Iterable

from cwkit.plugin import SearchProblem

from .board import Board


class Strays:
    """The words that may be read only within one hidden word or the phrase, either way round."""

    def __init__(self, problem: SearchProblem) -> None:
        both_ways = {x for word in (*problem.words, *problem.banned) for x in (word, word[::-1])}
        self._around: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        """By three letters in a row, or a word of two: each word that has them, and where."""
        for text in sorted(both_ways):
            for at in range(max(1, len(text) - 2)):
                self._around[text[at : at + 3]].append((text, at))
        self._around.default_factory = None
        self._has_pairs = any(len(text) == 2 for text in both_ways)

    def through(self, board: Board, cells: Iterable[int]) -> bool:
        """Whether a stray word runs through one of the cells."""
        letters, around, has_pairs = board.letters, self._around, self._has_pairs
        for cell in cells:
            for axis in board.axes:
                before = min(2, cell // axis)
                first = cell - before * axis
                near = "".join(letters[first : cell + 2 * axis + 1 : axis])
                for at in range(before + 1):
                    key, start = near[at : at + 3], first + at * axis
                    if key in around and self._spelt(board, key, start, axis):
                        return True
                    if has_pairs and key[:2] in around and self._spelt(board, key[:2], start, axis):
                        return True
        return False

    def _spelt(self, board: Board, key: str, cell: int, axis: int) -> bool:
        """Whether the letters `key`, which start at a cell, are part of a stray word."""
        letters, owners = board.letters, board.owners
        for text, at in self._around[key]:
            first = cell - at * axis
            last = first + (len(text) - 1) * axis
            if first < 0 or last >= len(letters) or letters[first] != text[0]:
                continue
            if letters[last] != text[-1] or "".join(letters[first : last + 1 : axis]) != text:
                continue
            in_phrase = axis == 1 and board.phrase_cells.issuperset(range(first, last + 1))
            if not in_phrase and set(owners[first]).isdisjoint(owners[last]):
                return True
        return False
