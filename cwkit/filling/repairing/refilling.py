"""For repairs too big for the exact search: the solver refills ever wider patches."""

from array import array
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from math import inf

from cwkit.extension.control import Effort
from cwkit.extension.problems import FillProblem
from cwkit.filling import word_groups
from cwkit.filling.patches import Patch, rings, without, word_in
from cwkit.filling.repairing.conflicts import Conflicts
from cwkit.filling.repairing.goal import Goal
from cwkit.filling.solving import Solving, Verdict
from cwkit.model.words import WordGroup, WordList

_SECONDS = {Effort.QUICK: 0.2, Effort.NORMAL: 2, Effort.THOROUGH: 30}
"""For the widest patch, at the solver's stated pace. No clock is read, so results repeat."""
_INNER_SHARE = 20
"""A smaller patch gets this fraction of that, since a wider one is often easier."""
_MOST_TRIES = 20
"""At one patch, whose fills may break rules that the solver does not know."""


class Refilling:
    """Repairs one fill with a solver. The result is small, but not proved to be the smallest."""

    def __init__(self, solving: Solving, conflicts: Conflicts, floor: int | None) -> None:
        self._solving, self._conflicts = solving, conflicts
        self._seconds = _SECONDS[solving.control.effort]
        groups = solving.problem.words.groups.items()
        good = {n: x for n, group in groups if (x := word_groups.scoring(group, floor))}
        self._words = replace(solving.problem.words, groups=good)

    def repair(self, goal: Goal) -> Verdict:
        """Return a repaired fill, false if there is none, or `None` if the effort did not tell."""
        whole = self._solving.problem
        held = {cell: goal.fill[cell] for cell in sorted(goal.held)}
        problem = without(
            replace(whole, givens=held, words=self._words, max_shared=None), goal.banned
        )
        cells = {cell for slot in goal.targets for cell in whole.slots[slot]}
        patches = [ring - goal.held for ring in rings(problem, cells)]
        everything = set(range(whole.cell_count)) - goal.held
        start, chosen = list(goal.fill), {}
        for slot, word in goal.wanted.items():
            for cell, letter in zip(whole.slots[slot], word, strict=True):
                start[cell] = chosen[cell] = letter
        problem = replace(problem, givens=held | chosen)
        verdict: Verdict = None
        for cleared in [*(x for x in patches if x != everything), everything]:
            share = 1 if len(cleared) >= len(patches[-1]) else _INNER_SHARE
            verdict = self._refill(problem, goal, "".join(start), cleared, self._seconds / share)
            if isinstance(verdict, str):
                return self._with_better_words(problem, goal, verdict)
        return verdict

    def _refill(
        self, problem: FillProblem, goal: Goal, fill: str, cleared: set[int], seconds: float
    ) -> Verdict:
        """To the solver, the words that are there now are the only good ones."""
        patch = Patch(problem, fill, cleared)
        old = [
            word_in(fill if slot in goal.wanted else goal.fill, cells)
            for slot, cells in enumerate(problem.slots)
            if not cleared.isdisjoint(cells) and (slot not in goal.targets or slot in goal.wanted)
        ]
        favouring = replace(patch.problem, words=_favouring(patch.problem.words, old))
        return self._solve(patch, favouring, goal, seconds)

    def _with_better_words(self, problem: FillProblem, goal: Goal, fill: str) -> str:
        """Refill just the slots that changed, this time by the words' own scores."""
        kept = [x for x in problem.slots if word_in(fill, x) == word_in(goal.fill, x)]
        changed = {cell for cells in problem.slots if cells not in kept for cell in cells}
        patch = Patch(problem, fill, changed.difference(problem.givens, *kept))
        seconds = self._seconds / _INNER_SHARE
        better = patch.problem.slots and self._solve(patch, patch.problem, goal, seconds)
        fills = [fill, better] if isinstance(better, str) else [fill]
        return max(fills, key=lambda each: self._quality(goal, each))

    def _solve(self, patch: Patch, problem: FillProblem, goal: Goal, seconds: float) -> Verdict:
        """After a faulty word, try again with it kept where it was before, or else without it."""
        variants = [problem]
        for tries in range(_MOST_TRIES):
            if not variants:
                return False if tries == 1 else None
            variant = variants.pop()
            found = self._solving.try_patch(variant, self._solving.control, seconds, good=True)
            if found is None:
                return None
            if isinstance(found, str):
                if (word := self._faulty_word(goal, fill := patch.merged(found))) is None:
                    return fill
                variants.append(without(variant, [word]))
                if (
                    givens := self._at_home(patch, goal, word) | dict(variant.givens)
                ) != variant.givens:
                    variants.append(replace(variant, givens=givens))
        return None

    def _at_home(self, patch: Patch, goal: Goal, word: str) -> dict[int, str]:
        """Return the patch's givens that keep an old word in its slots."""
        slots = enumerate(self._solving.problem.slots)
        homes = [x for n, x in slots if n not in goal.targets and word_in(goal.fill, x) == word]
        return {patch.places[x]: goal.fill[x] for home in homes for x in home if x in patch.places}

    def _new_words(self, goal: Goal, fill: str) -> dict[int, str]:
        pairs = zip(*map(self._solving.verifier.words, (goal.fill, fill)), strict=True)
        return {n: new for n, (old, new) in enumerate(pairs) if new != old or n in goal.targets}

    def _quality(self, goal: Goal, fill: str) -> tuple[int, int, int]:
        scores = list(map(self._conflicts.index.score, self._new_words(goal, fill).values()))
        return -len(scores), min(scores), sum(scores)

    def _faulty_word(self, goal: Goal, fill: str) -> str | None:
        """Return a new word that breaks a rule, such as an unlisted one that has only moved."""
        conflicts, floor = self._conflicts, -inf if goal.floor is None else goal.floor
        words = dict(enumerate(self._solving.verifier.words(fill)))
        for slot, word in self._new_words(goal, fill).items():
            others = {n: other for n, other in words.items() if n != slot}
            if not conflicts.allows(word):
                return word
            if rivals := conflicts.rivals(word, others):
                return others[rivals[0]] if slot in goal.wanted else word
            if slot not in goal.wanted and (
                word in goal.banned or conflicts.index.score(word) < floor
            ):
                return word
        return None


def _favouring(words: WordList, old: Collection[str]) -> WordList:
    """Add the old words with a score of 1, and give all others 0."""
    groups = {}
    for length in sorted({*words.groups, *map(len, old)}):
        uses = Counter(word for word in old if len(word) == length)
        listed = words.groups.get(length) or WordGroup(length, "", array("i"), array("H"))
        places = map(listed.find, uses)
        copies = [0 if at is None else listed.copies[at] for at in places]
        rest = word_groups.without(listed, uses)
        groups[length] = WordGroup(
            length,
            "".join(uses) + rest.text,
            array("i", [1]) * len(uses) + array("i", [0]) * len(rest),
            array("H", map(max, copies, uses.values())) + rest.copies,
        )
    return replace(words, groups=groups, scored=True)
