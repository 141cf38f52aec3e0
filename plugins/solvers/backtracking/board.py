"""What is still possible in each slot and cell, and the forward checking that narrows it."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from cwkit import Control
from cwkit.plugin import FillProblem

from .lexicon import Lexicon


class Board:
    """A slot's words always agree with its cells' letters. Every change can be undone."""

    def __init__(self, problem: FillProblem, lexicons: Mapping[int, Lexicon]) -> None:
        self.slots = problem.slots
        self.lexicons = [lexicons[len(cells)] for cells in self.slots]
        self.words = [lexicon.everything for lexicon in self.lexicons]
        alphabet = {x for each in lexicons.values() for column in each.columns for x in column}
        self.letters = ["".join(sorted(alphabet))] * problem.cell_count
        self.places: list[list[tuple[int, int]]] = [[] for _ in self.letters]
        """For each cell, its slots and its position in them."""
        self.failures = [1] * len(self.slots)
        """How often each slot ran out of words. Hard slots are worth filling early."""
        self.trail: list[tuple[list[Any], int, object]] = []
        self._max_shared = problem.max_shared
        self._slots_by_length = defaultdict(list)
        for slot, cells in enumerate(self.slots):
            self._slots_by_length[len(cells)].append(slot)
            for at, cell in enumerate(cells):
                self.places[cell].append((slot, at))
        self._changed = dict.fromkeys(range(len(self.slots)))

    def undo(self, mark: int) -> None:
        """Go back to when the trail was `mark` long."""
        while len(self.trail) > mark:
            values, place, value = self.trail.pop()
            values[place] = value

    def keep_letters(self, cell: int, letters: str, checked: int = -1) -> None:
        """Narrow a cell to `letters`, and its slots to match, but for one `checked` already."""
        self.trail.append((self.letters, cell, self.letters[cell]))
        self.letters[cell] = letters
        for slot, at in self.places[cell]:
            if slot != checked:
                self._keep_words(slot, self.lexicons[slot].having(at, letters))

    def check_forward(self, control: Control) -> bool:
        """Pass each change on to the crossing slots. Return whether a fill is still possible."""
        while self._changed:
            control.check()
            slot = next(iter(self._changed))
            del self._changed[slot]
            words = self.words[slot]
            if not words:
                self.failures[slot] += 1
                self._changed.clear()
                return False
            for cell, column in zip(self.slots[slot], self.lexicons[slot].columns, strict=True):
                before = self.letters[cell]
                letters = "".join([x for x in before if words & column.get(x, 0)])
                if letters != before:
                    self.keep_letters(cell, letters, slot)
            if words.bit_count() == 1:
                self._use_up(slot, words)
                self._forbid_shared_runs(slot)
        return True

    def _keep_words(self, slot: int, allowed: int) -> None:
        words = self.words[slot] & allowed
        if words != self.words[slot]:
            self.trail.append((self.words, slot, self.words[slot]))
            self.words[slot] = words
            self._changed[slot] = None

    def _use_up(self, slot: int, word: int) -> None:
        """Once a word's copies are all placed, take it from the other slots."""
        same_length = self._slots_by_length[len(self.slots[slot])]
        copies = self.lexicons[slot].copies[word.bit_length() - 1]
        users = [other for other in same_length if self.words[other] == word]
        if len(users) >= copies:
            for other in sorted(set(same_length).difference(users[:copies])):
                self._keep_words(other, ~word)

    def _forbid_shared_runs(self, slot: int) -> None:
        if self._max_shared is None:
            return
        word, size = "".join(self.letters[cell] for cell in self.slots[slot]), self._max_shared + 1
        for start in range(len(word) - size + 1):
            for same_length in self._slots_by_length.values():
                allowed = ~self.lexicons[same_length[0]].containing(word[start : start + size])
                for other in same_length:
                    if other != slot:
                        self._keep_words(other, allowed)
