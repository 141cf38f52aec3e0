"""Counts the words that have some letters."""

from collections import defaultdict
from collections.abc import Sequence

from cwkit import WordList

_POOR_WEIGHT = 0.05
"""What a word below the middle of the scale counts for."""


class Lexicon:
    """A word list with a bitset for each letter in each position, made when it is first needed."""

    def __init__(self, words: WordList, least_good: float) -> None:
        self._groups = words.groups
        self._good = {
            length: int("".join(["01"[score >= least_good] for score in group.scores]), 2)
            for length, group in words.groups.items()
        }
        self._having: dict[tuple[int, int, str], int] = {}

    def weight(self, letters: Sequence[str]) -> float:
        """Return how many words fit, where `""` is any letter and a poor word counts for little."""
        length = len(letters)
        if length not in self._groups:
            return 0
        fitting = (1 << len(self._groups[length])) - 1
        for position, letter in enumerate(letters):
            if letter:
                fitting &= self._words_with(length, position, letter)
        return (fitting & self._good[length]).bit_count() + _POOR_WEIGHT * fitting.bit_count()

    def _words_with(self, length: int, position: int, letter: str) -> int:
        key = length, position, letter
        if key not in self._having:
            digits = defaultdict(lambda: "0", {ord(letter): "1"})
            self._having[key] = int(
                self._groups[length].text[position::length].translate(digits), 2
            )
        return self._having[key]
