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
_SHRINKING_SHARE = 200
"""Likewise for each try at a smaller repair, of which there are dozens."""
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
        problem = self._problem(goal)
        held = replace(problem, givens=dict.fromkeys(goal.held, ""))
        cells = {cell for slot in goal.targets for cell in problem.slots[slot]}
        patches = [ring - goal.held for ring in rings(held, cells)]
        everything = set(range(problem.cell_count)) - goal.held
        verdict: Verdict = None
        for cleared in [*(x for x in patches if x != everything), everything]:
            share = 1 if len(cleared) >= len(patches[-1]) else _INNER_SHARE
            verdict = self._refill(problem, goal, cleared, self._seconds / share, good=True)
            if isinstance(verdict, str):
                fills = verdict, self._shrunk(problem, goal, cleared, verdict)
                fill = max(fills, key=lambda each: self._quality(goal, each))
                return self._with_better_words(problem, goal, fill)
        return verdict

    def finds_any(self, goal: Goal) -> bool:
        """Whether a short search finds a repair, however big."""
        problem = self._problem(goal)
        everything = set(range(problem.cell_count)) - goal.held
        return bool(self._refill(problem, goal, everything, self._seconds / _INNER_SHARE))

    def _problem(self, goal: Goal) -> FillProblem:
        whole = self._solving.problem
        givens = {cell: goal.fill[cell] for cell in sorted(goal.held)}
        for slot, word in goal.wanted.items():
            givens.update(zip(whole.slots[slot], word, strict=True))
        problem = replace(whole, givens=givens, words=self._words, max_shared=None)
        return without(problem, goal.banned)

    def _refill(
        self,
        problem: FillProblem,
        goal: Goal,
        cleared: set[int],
        seconds: float,
        *,
        good: bool = False,
    ) -> Verdict:
        """To the solver, the words that are there now are the only good ones."""
        start = "".join([problem.givens.get(cell, x) for cell, x in enumerate(goal.fill)])
        patch = Patch(problem, start, cleared)
        old = [
            goal.wanted.get(slot) or word_in(goal.fill, cells)
            for slot, cells in enumerate(problem.slots)
            if not cleared.isdisjoint(cells) and (slot not in goal.targets or slot in goal.wanted)
        ]
        favouring = replace(patch.problem, words=_favouring(patch.problem.words, old))
        return self._solve(patch, favouring, goal, seconds, good=good)

    def _shrunk(self, problem: FillProblem, goal: Goal, cleared: set[int], fill: str) -> str:
        """Give slots their old words back while the rest can be filled, the far ones first."""
        cells = {cell for slot in goal.targets for cell in problem.slots[slot]}
        circles = [cells, *rings(problem, cells)]
        slots = [x for n, x in enumerate(problem.slots) if n not in goal.targets]
        slots.sort(key=lambda x: -sum(cell not in ring for ring in circles for cell in x) / len(x))
        for slot in slots:
            if any(problem.givens.get(cell, goal.fill[cell]) != goal.fill[cell] for cell in slot):
                continue  # it crosses a word that the user has chosen
            fewer = cleared.difference(slot)
            found: Verdict = fill
            if word_in(fill, slot) != word_in(goal.fill, slot):
                found = self._refill(problem, goal, fewer, self._seconds / _SHRINKING_SHARE)
            if isinstance(found, str):
                cleared, fill = fewer, found
        return fill

    def _with_better_words(self, problem: FillProblem, goal: Goal, fill: str) -> str:
        """Refill just the slots that changed, this time by the words' own scores."""
        kept = [x for x in problem.slots if word_in(fill, x) == word_in(goal.fill, x)]
        changed = {cell for cells in problem.slots if cells not in kept for cell in cells}
        patch = Patch(problem, fill, changed.difference(problem.givens, *kept))
        seconds = self._seconds / _INNER_SHARE
        better = patch.problem.slots and self._solve(patch, patch.problem, goal, seconds, good=True)
        fills = [fill, better] if isinstance(better, str) else [fill]
        return max(fills, key=lambda each: self._quality(goal, each))

    def _solve(
        self, patch: Patch, problem: FillProblem, goal: Goal, seconds: float, *, good: bool
    ) -> Verdict:
        """After a faulty word, try again with it kept where it was before, or else without it."""
        variants = [problem]
        for tries in range(_MOST_TRIES):
            if not variants:
                return False if tries == 1 else None
            variant = variants.pop()
            found = self._solving.try_patch(variant, self._solving.control, seconds, good=good)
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
