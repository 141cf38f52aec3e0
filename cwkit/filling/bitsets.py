"""Sets of words as integers, in which each bit is a place in a group."""

import re
from collections.abc import Iterable, Iterator

from cwkit.model.words import WordGroup, WordList

_DIGITS = bytes.maketrans(b"\0\1", b"01")


class Bitsets:
    """An index of a list. A repair touches few slots, so each part is made on first use."""

    def __init__(self, words: WordList) -> None:
        self._groups = words.groups
        self._columns: dict[tuple[int, int], dict[str, int]] = {}
        self._scoring: dict[tuple[int, int], int] = {}

    def by_letter(self, length: int, at: int) -> dict[str, int]:
        """Return the words that have each letter in one position, in the letters' order."""
        if (length, at) not in self._columns:
            group = self._groups.get(length)
            self._columns[length, at] = _by_letter(group.text[at::length]) if group else {}
        return self._columns[length, at]

    def scoring(self, length: int, least: int | None) -> int:
        """Return the words that score at least so much."""
        group = self._groups.get(length)
        if not group or least is None or min(group.scores) >= least:
            return (1 << len(group or ())) - 1
        if (length, least) not in self._scoring:
            flags = bytes(map(least.__le__, group.scores))
            self._scoring[length, least] = int(flags.translate(_DIGITS)[::-1], 2)
        return self._scoring[length, least]

    def word(self, word: str) -> int:
        """Return the set of one word, which is empty if it is not listed."""
        group = self._groups.get(len(word))
        place = group.find(word) if group else None
        return 0 if place is None else 1 << place


def union(sets: Iterable[int]) -> int:
    """Return the words that are in any of the sets."""
    total = 0
    for words in sets:
        total |= words
    return total


def best_first(group: WordGroup, words: int) -> list[int]:
    """Return the places of a set's words by falling score."""
    return sorted(_places(words), key=group.scores.__getitem__, reverse=True)


def _places(words: int) -> Iterator[int]:
    return (found.start() for found in re.finditer("1", f"{words:b}"[::-1]))


def _by_letter(column: str) -> dict[str, int]:
    """Read the column once for each bit of a letter's rank, rather than once for each letter."""
    letters, backwards = sorted(set(column)), column[::-1]
    sets = [(1 << len(column)) - 1]
    for bit in range((len(letters) - 1).bit_length()):
        digits = {ord(letter): "01"[rank >> bit & 1] for rank, letter in enumerate(letters)}
        plane = int(backwards.translate(digits), 2)
        with_bit = [words & plane for words in sets]
        sets = [words ^ part for words, part in zip(sets, with_bit, strict=True)] + with_bit
    return dict(zip(letters, sets, strict=False))
