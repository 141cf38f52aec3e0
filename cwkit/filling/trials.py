"""Decides whether a grid can be filled with a certain word in one slot."""

from collections.abc import Generator, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from cwkit.extension.control import Effort
from cwkit.extension.problems import Part
from cwkit.filling.distinct import mend
from cwkit.filling.longsearch.job import Job
from cwkit.filling.patches import rings
from cwkit.filling.solving import Solving, Verdict
from cwkit.filling.threads import in_order
from cwkit.filling.verifying import Verifier

# For one word, in seconds at the solver's stated pace. No clock is read, so results repeat.
_EFFORT = {Effort.QUICK: 0.1, Effort.NORMAL: 1, Effort.THOROUGH: 20}
_FEWEST_STEPS = 2_000
_FIRST_TRY_SHARE, _NEARBY_SHARE = 500, 20
_NEARBY_RINGS = 3
_LOOK_AHEAD = 4
"""Words for each thread."""
_MOST_CLASHES = 200
"""So many fills with a clash of stems leave a word undecided."""


class WholeTrials:
    """For a solver without parts. It counts no steps, so each search runs to its end."""

    def __init__(self, solving: Solving, cells: Sequence[int]) -> None:
        self._solving, self._cells = solving, cells

    def try_grid(self) -> Verdict:
        """Look for any fill at all."""
        return self._search({})

    def try_words(self, words: Sequence[str]) -> Generator[Verdict, None, None]:
        """Yield each word's verdict."""
        for word in words:
            yield self._search(dict(zip(self._cells, word, strict=True)))

    def _search(self, letters: dict[int, str]) -> Verdict:
        solving = self._solving
        problem = replace(solving.problem, givens={**solving.problem.givens, **letters})
        return solving.any_fill(problem, solving.stage()) or False


class PartTrials:
    """Tries each word for a bounded number of steps, in a part that has its letters fixed."""

    def __init__(self, solving: Solving, cells: Sequence[int]) -> None:
        self._solving, self._cells = solving, cells
        self._job = Job(solving.problem, solving.solver, solving.stage(), Verifier(solving.problem))
        self._steps = max(int(_EFFORT[solving.control.effort] * solving.solver.pace), _FEWEST_STEPS)
        self._surroundings: list[tuple[tuple[int, str], ...]] = []

    def try_grid(self) -> Verdict:
        """Look for any fill at all. The words are then tried in its surroundings first."""
        verdict = self._search(Part(), self._steps)
        self._solving.control.check()
        if isinstance(verdict, str):
            self._surroundings = list(self._far_from_the_slot(verdict))
        return verdict

    def try_words(self, words: Sequence[str]) -> Generator[Verdict, None, None]:
        """Yield each word's verdict in order, while the threads work a little ahead."""
        ahead = self._job.control.jobs * _LOOK_AHEAD
        return in_order(self._decide, words, ahead, self._job.control, self._solving.control.check)

    def _decide(self, word: str) -> Verdict:
        """Most words fail in a few steps, or fit a known fill after a change near the slot."""
        if (clashes := self._solving.task.clashes) and clashes.first([word]):
            return False
        fixed = tuple(zip(self._cells, word, strict=True))
        verdict = self._search(Part(fixed), self._steps // _FIRST_TRY_SHARE)
        if verdict is not None:
            return verdict
        for surroundings in self._surroundings:
            if fill := self._search(Part(fixed + surroundings), self._steps // _NEARBY_SHARE):
                return fill
        return self._search(Part(fixed), self._steps)

    def _search(self, part: Part, steps: int) -> Verdict:
        stack, clashed = [part], 0
        for _ in range(steps):
            if not stack or self._job.control.stopped or clashed == _MOST_CLASHES:
                break
            result = self._job.run(stack.pop(), steps, first_only=True)
            for found in result.fills:
                if fill := self._with_distinct_stems(found, part, may_mend=not clashed):
                    return fill
                clashed += 1
            if result.remaining and not (result.fills or self._solving.drops_fills):
                return None
            stack += result.remaining  # the run may have ended at a fill that the core dropped
        return None if stack else False

    def _with_distinct_stems(self, fill: str, part: Part, *, may_mend: bool) -> str | None:
        solving, clashes = self._solving, self._solving.task.clashes
        if not clashes or not clashes.first(solving.verifier.words(fill)):
            return fill
        if not may_mend:
            return None
        word = {cell: letter for cell, letter in part.fixed if cell in self._cells}
        problem = replace(solving.problem, givens={**solving.problem.givens, **word})
        refill = partial(solving.refill, control=self._job.control, good=False)
        return mend(problem, clashes, fill, refill)

    def _far_from_the_slot(self, fill: str) -> Iterator[tuple[tuple[int, str], ...]]:
        """Yield what is left of a fill as ever more crossings round the slot are cleared."""
        for near in islice(rings(self._solving.problem, self._cells), _NEARBY_RINGS):
            if far := tuple(item for item in enumerate(fill) if item[0] not in near):
                yield far
