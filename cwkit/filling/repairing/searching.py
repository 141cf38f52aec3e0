"""Puts the two searches together: the exact one first, and the solver for what it leaves."""

from dataclasses import replace
from typing import NamedTuple

from cwkit.errors import GaveUp
from cwkit.extension.control import Effort
from cwkit.filling.bitsets import Bitsets
from cwkit.filling.patches import word_in
from cwkit.filling.repairing.conflicts import Conflicts
from cwkit.filling.repairing.goal import Goal
from cwkit.filling.repairing.refilling import Refilling
from cwkit.filling.repairing.smallest import Smallest
from cwkit.filling.solving import Solving, Verdict

_STEPS = {Effort.QUICK: 2_000, Effort.NORMAL: 15_000, Effort.THOROUGH: 600_000}
"""Of the exact search, which takes some 30,000 in a second."""
_STEPS_PER_REPAIR = 1_500
"""Added for each further repair that is wanted."""
_MOST_COUNTED = 100
"""Repairs for which steps are added, so that a search for all of them ends within seconds."""
_MOST_REFILLS = 20
"""The solver adds no repairs beyond so many, since each takes it a good part of a second."""


class Found(NamedTuple):
    """The repairs of one goal."""

    fills: dict[str, bool]
    """In order, each with whether it is proved that no later one is smaller."""
    complete: bool
    """Whether it is proved that there are no others."""


class Searching:
    """Finds the repairs of a task's fills, with one index for any number of goals."""

    def __init__(
        self, solving: Solving, conflicts: Conflicts, limit: int, *, by_word: bool
    ) -> None:
        """With `by_word`, each of the `limit` repairs has another word in the first target."""
        self._limit, self._by_word = limit, by_word
        self._solving, self._problem, self._conflicts = solving, solving.problem, conflicts
        self._bitsets = Bitsets(self._problem.words)
        self._refillings: dict[int | None, Refilling] = {}

    def find(self, goal: Goal) -> Found:
        """Return the repairs. If the time runs out after some, they are kept."""
        return self._find(goal, self._limit, by_word=self._by_word)

    def finds_any(self, goal: Goal) -> bool:
        """Whether a short search finds a repair, however big."""
        return self._refilling(goal).finds_any(goal)

    def _find(self, goal: Goal, limit: int, *, by_word: bool = False) -> Found:
        control = self._solving.control
        steps = _STEPS[control.effort] + _STEPS_PER_REPAIR * (min(limit, _MOST_COUNTED) - 1)
        exact = Smallest(self._problem, self._bitsets, self._conflicts, goal)
        fills = dict.fromkeys(exact.repairs(limit, steps, control, by_word=by_word), True)
        complete = exact.exhausted and len(fills) < limit
        larger: list[str] = []
        try:
            while not complete and len(fills) + len(larger) < min(limit, _MOST_REFILLS):
                control.check()
                verdict = self._larger(self._beyond(goal, [*fills, *larger]))
                if not isinstance(verdict, str) or verdict in fills or verdict in larger:
                    complete = verdict is False and (by_word or not (fills or larger))
                    break
                larger.append(verdict)
        except GaveUp:
            if not (fills or larger):
                raise
        if control.cancelled:
            control.check()
        for fill in sorted(larger, key=lambda fill: self._rank(goal, fill)):
            fills[fill] = len(self.changed(goal, fill)) <= exact.size
        return Found(fills, complete)

    def changed(self, goal: Goal, fill: str) -> list[int]:
        """Return the slots in which a fill has other words, the goal's targets first."""
        slots = enumerate(self._problem.slots)
        differing = [n for n, cells in slots if word_in(fill, cells) != word_in(goal.fill, cells)]
        return list(dict.fromkeys([*goal.targets, *differing]))

    def _rank(self, goal: Goal, fill: str) -> tuple[int, int]:
        word = word_in(fill, self._problem.slots[goal.targets[0]])
        return len(self.changed(goal, fill)), -self._conflicts.index.score(word)

    def _beyond(self, goal: Goal, fills: list[str]) -> Goal:
        """Return the goal without the words that some repairs have in its first target."""
        words = (word_in(fill, self._problem.slots[goal.targets[0]]) for fill in fills)
        return replace(goal, banned=goal.banned.union(words))

    def _larger(self, goal: Goal) -> Verdict:
        if goal.targets[1:] and (fill := self._in_turn(goal)):
            return fill
        return self._refilling(goal).repair(goal)

    def _refilling(self, goal: Goal) -> Refilling:
        if goal.floor not in self._refillings:
            self._refillings[goal.floor] = Refilling(self._solving, self._conflicts, goal.floor)
        return self._refillings[goal.floor]

    def _in_turn(self, goal: Goal) -> str | None:
        """Repair one target after another, which is far quicker if they lie apart."""
        fill, held = goal.fill, goal.held
        for target in sorted(goal.targets, key=lambda slot: slot not in goal.wanted):
            cells = self._problem.slots[target]
            wanted = {target: goal.wanted[target]} if target in goal.wanted else {}
            word = word_in(fill, cells)
            if word != wanted[target] if wanted else word == word_in(goal.fill, cells):
                single = replace(goal, fill=fill, targets=(target,), wanted=wanted, held=held)
                fill = next(iter(self._find(single, 1).fills), "")
                if not fill:
                    return None
            held = held.union(cells if wanted else ())
        return fill
