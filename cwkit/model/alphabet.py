"""Gives every cell's text one character, so that searches can work on plain strings."""

from collections.abc import Iterable, Mapping

from cwkit import limits

_PRIVATE_USE = 0xF0000


class Alphabet:
    """Stands a private-use character in for each grapheme or rebus of several code points."""

    def __init__(self, clusters: Mapping[str, str] | None = None) -> None:
        self.clusters = dict(clusters or {})
        """The text that each stand-in character stands for."""
        self._stand_ins = {text: letter for letter, text in self.clusters.items()}

    def encode(self, cells: Iterable[str]) -> str:
        """Return one character for each cell."""
        return "".join([self._letter(cell) for cell in cells])

    def decode(self, letters: str) -> list[str]:
        """Return the cells that `encode` was given."""
        return [self.clusters.get(letter, letter) for letter in letters]

    def _letter(self, cell: str) -> str:
        if len(cell) == 1 and ord(cell) < _PRIVATE_USE:
            return cell
        if cell not in self._stand_ins:
            limits.ALPHABET.check(len(self.clusters) + 1)
            letter = chr(_PRIVATE_USE + len(self.clusters))
            self._stand_ins[cell], self.clusters[letter] = letter, cell
        return self._stand_ins[cell]
