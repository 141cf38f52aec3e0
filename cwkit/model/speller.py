"""Spells the many words of a list with one character to a cell."""

import re
from collections.abc import Iterable
from itertools import zip_longest

from cwkit import limits
from cwkit.model.alphabet import Alphabet
from cwkit.model.spelling import enumeration, spell

_ASCII = frozenset(map(chr, range(128)))


class Speller:
    """Spells words as `WordList.from_lines` does, with a space or a hyphen at each break.

    Most characters are spelt alike wherever they stand, so one table does for a whole list.
    """

    def __init__(self, characters: Iterable[str], language: str = "") -> None:
        """Prepare for words that have ASCII and these characters."""
        self._language, self._alphabet = language, Alphabet()
        self.clusters = self._alphabet.clusters
        """The list's `clusters`. Spelling a word may add to them."""
        others = set(characters) - _ASCII
        limits.ALPHABET.check(len(others))
        self.table: dict[str, str] = {}
        """The spelling of each character, but for those that join their neighbours."""
        for sign in sorted(others | _ASCII):
            if (cells := self._cells(sign)) * 2 == self._cells(sign * 2):
                self.table[sign] = self._alphabet.encode(cells) or self._breaks(f"A{sign}A")

    def spell(self, written: str) -> str:
        """Spell one word. It is slow, and needed only where the table lacks a character."""
        words = spell(written, self._language)
        breaks = self._breaks(written) if len(words) > 1 else ""
        parts = zip_longest(map(self._alphabet.encode, words), breaks, fillvalue="")
        return "".join(map("".join, parts))

    def text_of(self, letters: str) -> str:
        """Return spelt letters with the clusters written out."""
        return "".join(self._alphabet.decode(letters)) if self.clusters else letters

    def _cells(self, text: str) -> list[str]:
        return [cell for word in spell(text, self._language) for cell in word]

    def _breaks(self, text: str) -> str:
        return re.sub(r"\d", "", enumeration(text, self._language)).replace(",", " ")
