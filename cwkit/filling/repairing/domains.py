"""The words that the changing slots can still have, as a search decides cell after cell."""

from copy import copy
from typing import NamedTuple, Self

from cwkit.extension.problems import FillProblem
from cwkit.filling.bitsets import Bitsets, union
from cwkit.filling.patches import word_in
from cwkit.filling.repairing.goal import Goal


class Crossing(NamedTuple):
    """A cell of a slot that another slot has too."""

    cell: int
    at: int
    other: int
    other_at: int


class Domains:
    """One node of the search. A method that returns false has found it a dead end."""

    def __init__(self, problem: FillProblem, bitsets: Bitsets, goal: Goal) -> None:
        self._slots, self._bitsets, self._goal = problem.slots, bitsets, goal
        self._crossings = _crossings(problem, goal.held)
        self._new_words: dict[int, int] = {}
        self.words: dict[int, int] = {}
        """For each slot that changes, the set of its possible words."""
        self._same: frozenset[int] = frozenset()
        """The cells that were decided to keep their letters."""
        self._letters: dict[int, list[str]] = {}
        """What is still possible in the cells where two changing slots cross."""

    def branch(self) -> Self:
        """Return a copy to be narrowed."""
        other = copy(self)
        other.words, other._letters = self.words.copy(), self._letters.copy()
        return other

    def change(self, slot: int) -> bool:
        """Decide that a slot gets a new word."""
        words = self._possible(slot)
        for crossing in self._crossings[slot]:
            if crossing.cell in self._same:
                words &= self.old_letter(slot, crossing.at)
        self.words[slot] = words
        return bool(words) and self._propagate(slot)

    def keep_cell(self, slot: int, crossing: Crossing) -> bool:
        """Decide that a changing slot leaves a crossing's letter as it is."""
        self._same |= {crossing.cell}
        return self.narrow(slot, self.old_letter(slot, crossing.at))

    def change_cell(self, slot: int, crossing: Crossing) -> bool:
        """Decide that it does not, so that the other slot changes too."""
        self.words[slot] &= ~self.old_letter(slot, crossing.at)
        return self.change(crossing.other) and self._propagate(slot)

    def narrow(self, slot: int, words: int) -> bool:
        """Leave a slot only the words of a set."""
        left = self.words[slot] & words
        if left == self.words[slot]:
            return True
        self.words[slot] = left
        return bool(left) and self._propagate(slot)

    def undecided(self, slot: int) -> list[Crossing]:
        """Return a changing slot's crossings at which it may yet make another slot change."""
        words = self.words[slot]
        return [
            crossing
            for crossing in self._crossings[slot]
            if crossing.other not in self.words
            and crossing.cell not in self._same
            and words & self.old_letter(slot, crossing.at) != words
        ]

    def old_letter(self, slot: int, at: int) -> int:
        """Return the words that have the letter that a slot has now in one position."""
        cells = self._slots[slot]
        return self._bitsets.by_letter(len(cells), at).get(self._goal.fill[cells[at]], 0)

    def _possible(self, slot: int) -> int:
        if slot not in self._new_words:
            goal, cells, bitsets = self._goal, self._slots[slot], self._bitsets
            if slot in goal.wanted:
                words = bitsets.word(goal.wanted[slot])
            else:
                words = bitsets.scoring(len(cells), goal.floor)
                for word in {word_in(goal.fill, cells), *goal.banned}:
                    words &= ~bitsets.word(word) if len(word) == len(cells) else words
            for at, cell in enumerate(cells):
                words &= self.old_letter(slot, at) if cell in goal.held else words
            self._new_words[slot] = words
        return self._new_words[slot]

    def _propagate(self, start: int) -> bool:
        """Make the changing slots agree on the letters of the cells that they share."""
        words, queue = self.words, [start]
        while queue:
            slot = queue.pop()
            for cell, at, other, other_at in self._crossings[slot]:
                if other not in words:
                    continue
                mine = self._bitsets.by_letter(len(self._slots[slot]), at)
                theirs = self._bitsets.by_letter(len(self._slots[other]), other_at)
                before = self._letters.get(cell)
                letters = [x for x in before or mine if words[slot] & mine[x]]
                if letters == before:
                    continue
                letters = self._letters[cell] = [
                    x for x in letters if words[other] & theirs.get(x, 0)
                ]
                if not letters:
                    return False
                for each, column in (slot, mine), (other, theirs):
                    left = words[each] & union(column[x] for x in letters)
                    if not left:
                        return False
                    if left != words[each]:
                        words[each] = left
                        queue += [each] if each not in queue else []
        return True


def _crossings(problem: FillProblem, held: frozenset[int]) -> list[list[Crossing]]:
    """Return each slot's crossings in cells that may change."""
    crossings: list[list[Crossing]] = [[] for _ in problem.slots]
    first: dict[int, tuple[int, int]] = {}
    for slot, cells in enumerate(problem.slots):
        for at, cell in enumerate(cells):
            other, other_at = first.setdefault(cell, (slot, at))
            if other != slot and cell not in held:
                crossings[slot].append(Crossing(cell, at, other, other_at))
                crossings[other].append(Crossing(cell, other_at, slot, at))
    return crossings
