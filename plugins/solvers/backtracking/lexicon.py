"""The words of one length, indexed so that a set of them is the bits of an integer."""

from bisect import bisect_right
from collections import defaultdict

from cwkit import Control, WordGroup


class Lexicon:
    """Bit 0 stands for the word with the best score, bit 1 for the next, and so on."""

    def __init__(self, group: WordGroup, control: Control) -> None:
        order = sorted(range(len(group)), key=group.scores.__getitem__, reverse=True)
        self.everything = (1 << len(order)) - 1
        self.copies = [group.copies[word] for word in order]
        self._costs = [-group.scores[word] for word in order]
        self.columns: list[dict[str, int]] = []
        """For each position, the words that have each letter there."""
        for at in range(group.length):
            control.check()
            letters = group.text[at :: group.length]
            bits: dict[str, bytearray] = defaultdict(lambda: bytearray(len(order) // 8 + 1))
            for rank, word in enumerate(order):
                bits[letters[word]][rank >> 3] |= 1 << (rank & 7)
            self.columns.append({x: int.from_bytes(bits[x], "little") for x in sorted(bits)})

    def having(self, at: int, letters: str) -> int:
        """Return the words with any of `letters` at a position."""
        column, words = self.columns[at], 0
        for letter in letters:
            words |= column.get(letter, 0)
        return words

    def containing(self, run: str) -> int:
        """Return the words that have `run` anywhere."""
        words = 0
        for start in range(len(self.columns) - len(run) + 1):
            here = self.everything
            for at, letter in enumerate(run, start):
                here &= self.columns[at].get(letter, 0)
            words |= here
        return words

    def best_of(self, words: int) -> int:
        """Return those of `words` that share the highest score among them."""
        first = (words & -words).bit_length() - 1
        return words & ((1 << bisect_right(self._costs, self._costs[first])) - 1)
