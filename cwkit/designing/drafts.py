"""Fills a pattern within a bound on the work, and improves the fill a patch at a time."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random

from cwkit.designing.merit import Scale, Word, cost
from cwkit.designing.patterns import Pattern
from cwkit.errors import GaveUp
from cwkit.extension.control import Control, Effort, within
from cwkit.extension.problems import FillProblem
from cwkit.extension.records import Solver
from cwkit.filling.distinct import mend
from cwkit.filling.patches import Patch
from cwkit.filling.results import Results
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary
from cwkit.model.puzzle import Entry, Puzzle

_SMALLEST_PATCH, _LARGEST_PATCH = 45, 105
"""In cells: from a corner of a daily grid to half. A solver's local search is enough for less."""
_PATCH_SECONDS = 0.02
"""For a patch's first fill, at the solver's pace."""
_CLOCK_SECONDS = 30
"""The clock ends a search after so long, which matters for a solver that counts no steps."""


@dataclass(frozen=True)
class Draft:
    """A filled pattern."""

    pattern: Pattern
    solving: Solving
    fill: str
    words: Sequence[Word]
    """Those of the task's slots, and then any that the given letters spell."""
    cost: float

    def puzzle(self) -> Puzzle:
        """Return it with all that the start had."""
        return Results(self.solving.task).puzzle(self.fill)


@dataclass(frozen=True)
class Drafter:
    """A solver with its words, for any thread. When the time is up, it returns what it has."""

    start: Puzzle
    vocabulary: Vocabulary
    solver: Solver
    scale: Scale
    longest_across: int

    def draft(self, pattern: Pattern, seconds: float, control: Control) -> Draft | None:
        """Return a good fill, if a first one takes no more than `seconds` at the solver's pace."""
        task = Task(self._unfilled(pattern), self.vocabulary, pattern.grid.givens)
        spelt = []
        for slot in task.grid.slots:
            if slot not in task.slots and slot.cells not in pattern.seating.answers:
                if (score := self.scale.score(task.pattern(slot))) is None:
                    return None
                spelt.append(Word(slot.cells, task.pattern(slot), score))
        stage = within(control, effort=Effort.QUICK, seconds=_CLOCK_SECONDS)
        solving = Solving(task, self.solver, stage)
        with suppress(GaveUp):
            fill = solving.try_patch(task.problem, stage, seconds, good=True) if task.slots else ""
            if isinstance(fill, str) and (fill := _distinct(solving, fill, stage)) is not None:
                return self._judged(pattern, solving, fill, spelt)
        return None

    def improve(self, draft: Draft, refills: int, control: Control) -> Draft:
        """Fill patches round poor words afresh, and keep each that is better."""
        random = Random(control.seed)
        for _ in range(refills):
            if control.stopped or not (cells := self._patch(draft, random)):
                break
            seed = int(random.random() * 2**32)
            stage = within(control, seed=seed, effort=Effort.NORMAL, seconds=_CLOCK_SECONDS)
            with suppress(GaveUp):
                draft = self._refilled(draft, cells, stage)
        return draft

    def _unfilled(self, pattern: Pattern) -> Puzzle:
        def marked(entry: Entry) -> Entry:
            if answer := pattern.seating.answers.get(entry.cells):
                enumeration = entry.enumeration or answer.enumeration
                return replace(entry, theme=answer.is_theme, enumeration=enumeration)
            return entry

        grid = replace(pattern.grid, givens=self.start.grid.givens)
        puzzle = self.start.with_grid(grid).with_letters(pattern.grid.givens)
        return replace(puzzle, entries=tuple(map(marked, puzzle.entries)))

    def _refilled(self, draft: Draft, cells: set[int], control: Control) -> Draft:
        solving = draft.solving
        judged = partial(
            self._judged, draft.pattern, solving, spelt=draft.words[len(solving.task.slots) :]
        )
        patch = Patch(solving.problem, draft.fill, cells)
        found = solving.try_patch(patch.problem, control, _PATCH_SECONDS, good=True)
        if not isinstance(found, str) or judged(patch.merged(found)).cost >= draft.cost:
            return draft
        fill = _distinct(solving, patch.merged(found), control)
        return draft if fill is None else min(draft, judged(fill), key=lambda each: each.cost)

    def _patch(self, draft: Draft, random: Random) -> set[int]:
        """Return the cells nearest to a word, which is the likelier chosen the poorer it is."""
        problem = draft.solving.problem
        needs = [
            (self.scale.shortfall(word.score) / (1 - random.random()), slot)
            for word, slot in zip(draft.words, problem.slots, strict=False)
        ]
        need, slot = max(needs, default=(0, ()))
        return _grown(problem, slot, random) if need > 0 else set()

    def _judged(
        self, pattern: Pattern, solving: Solving, fill: str, spelt: Sequence[Word]
    ) -> Draft:
        task, verifier = solving.task, solving.verifier
        words = [
            Word(slot.cells, task.spelt(word), verifier.index.score(word))
            for slot, word in zip(task.slots, verifier.words(fill), strict=True)
        ]
        words += spelt
        return Draft(pattern, solving, fill, words, cost(self.scale, words, self.longest_across))


def _distinct(solving: Solving, fill: str, control: Control) -> str | None:
    """Return the fill, mended if the rules ask for distinct stems."""
    if clashes := solving.task.clashes:
        refill = partial(solving.refill, control=control, good=True)
        return mend(solving.problem, clashes, fill, refill)
    return fill


def _grown(problem: FillProblem, cells: Sequence[int], random: Random) -> set[int]:
    """Return open cells that are a few steps from these, along the slots."""
    neighbours = defaultdict(list)
    for one, other in (step for slot in problem.slots for step in pairwise(slot)):
        neighbours[one].append(other)
        neighbours[other].append(one)
    size = _SMALLEST_PATCH + int(random.random() * (_LARGEST_PATCH - _SMALLEST_PATCH))
    patch: set[int] = set()
    ring = set(cells).difference(problem.givens)
    while ring and len(patch) < size:
        shuffled = sorted(sorted(ring), key=lambda _: random.random())
        patch.update(shuffled[: size - len(patch)])
        ring = {near for cell in ring for near in neighbours[cell] if near not in problem.givens}
        ring -= patch
    return patch
