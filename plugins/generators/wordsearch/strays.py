"""Finds where letters spell an answer, or a banned word, that was not put there."""

from collections import defaultdict
from collections.abc import Iterable

from .board import Board


class Strays:
    """The words that may be read only within one hidden word, forwards or backwards."""

    def __init__(self, words: Iterable[str]) -> None:
        both_ways = {text for word in words for text in (word, word[::-1])}
        self._around: defaultdict[str, list[tuple[str, int]]] = defaultdict(list)
        """By three letters in a row, or a word of two: each word that has them, and where."""
        for text in sorted(both_ways):
            for at in range(max(1, len(text) - 2)):
                self._around[text[at : at + 3]].append((text, at))
        self._around.default_factory = None
        self._has_pairs = any(len(text) == 2 for text in both_ways)

    def through(self, board: Board, cells: Iterable[int]) -> bool:
        """Whether a stray word runs through one of the cells."""
        letters, around = board.letters, self._around
        for cell in cells:
            for axis in board.axes:
                before = min(2, cell // axis)
                first = cell - before * axis
                near = "".join(letters[first : cell + 2 * axis + 1 : axis])
                for at in range(before + 1):
                    key = near[at : at + 3]
                    if key in around and self._spelt(board, key, first + at * axis, axis):
                        return True
                    if self._has_pairs and (pair := key[:2]) in around and at >= before - 1:  # noqa: SIM102
                        if self._spelt(board, pair, first + at * axis, axis):
                            return True
        return False

    def _spelt(self, board: Board, key: str, cell: int, axis: int) -> bool:
        """Whether the letters `key`, which start at a cell, are part of a stray word."""
        for text, at in self._around[key]:
            first = cell - at * axis
            last = first + (len(text) - 1) * axis
            if first >= 0 and "".join(board.letters[first : last + 1 : axis]) == text:  # noqa: SIM102
                if set(board.owners[first]).isdisjoint(board.owners[last]):
                    return True
        return False
