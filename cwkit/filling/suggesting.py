"""Finds the words for one slot that lead to a complete fill."""

import re
import time
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from itertools import islice
from math import inf
from typing import NamedTuple

from cwkit.control import Control, Effort
from cwkit.errors import InputError
from cwkit.filling import groups
from cwkit.filling.filler import Filler
from cwkit.filling.reasons import no_fill
from cwkit.filling.rules import Repeats, Rules
from cwkit.filling.task import Task, Words
from cwkit.longsearch.job import Job
from cwkit.longsearch.workers import POLL_SECONDS, start_threads
from cwkit.model.grid import Direction, Grid
from cwkit.model.puzzle import Puzzle
from cwkit.notices import excerpt
from cwkit.problems import Part

_SLOT_NAME = re.compile(
    r"(?P<number>\w+?)[\W_]*(?P<way>a|d|ac|dn|across|down)\.?", flags=re.IGNORECASE
)
# For one word, in seconds at the solver's stated pace. No clock is read, so results repeat.
_EFFORT = {Effort.QUICK: 0.1, Effort.NORMAL: 1, Effort.THOROUGH: 20}
_FEWEST_STEPS = 2_000
_GLANCE_SHARE, _NEARBY_SHARE = 500, 20
_NEARBY_RINGS = 3
_LOOK_AHEAD = 2


class Suggestion(NamedTuple):
    """A word that a slot can have."""

    word: str
    score: int
    proven: bool
    """Whether a complete fill has it. If not, the effort ran out before that was decided."""


def suggest(
    grid: Grid | Puzzle,
    slot: str,
    words: Words = None,
    *,
    limit: int | None = None,
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> Iterator[Suggestion]:
    """Yield words for a slot such as `"17-across"` by falling score, until `limit` are proven.

    A word is left out only if it is proved to lead to no fill. If none does, this raises
    `Impossible`, with the reason. The other arguments are those of `fill`.
    """
    task = Task(grid, words, Rules(repeats, min_score, exclude, max_shared, language))
    return Suggester(Filler(task, solver, control), slot).suggestions(limit)


class Suggester:
    """Tries each candidate in a part of its own, which has the slot's letters fixed."""

    def __init__(self, filler: Filler, name: str) -> None:
        self._filler, self._problem = filler, filler.problem
        self._cells = filler.problem.slots[_find_slot(filler.task, name)]
        self._job = Job(filler.problem, filler.solver, filler.stage(), filler.verifier)
        self._steps = max(int(_EFFORT[filler.control.effort] * filler.solver.pace), _FEWEST_STEPS)
        self._surroundings: list[tuple[tuple[int, str], ...]] = []
        self.candidates = self._candidates()
        """The words that fit the slot's own letters, best first, with their scores."""
        self.tried = 0

    def suggestions(self, limit: int | None) -> Generator[Suggestion, None, None]:
        """Yield the candidates that are not refuted, in their order whatever the thread count."""
        if limit == 0:
            return
        control, start = self._filler.control, time.monotonic()
        anything = self._search(Part(), self._steps) if self.candidates else False
        control.check()
        if anything is False:
            raise no_fill(self._filler, time.monotonic() - start)
        if isinstance(anything, str):
            self._surroundings = list(self._far_from_the_slot(anything))
        proven = refuted = 0
        with closing(self._verdicts()) as verdicts:
            for (word, score), verdict in zip(self.candidates, verdicts, strict=True):
                self.tried += 1
                proven += bool(verdict)
                refuted += verdict is False
                control.progress(max(self.tried / len(self.candidates), proven / (limit or inf)))
                if verdict is not False:
                    text = "".join(self._filler.task.alphabet.decode(word))
                    yield Suggestion(text, score, bool(verdict))
                if proven == limit:
                    return
        if refuted == len(self.candidates):
            raise no_fill(self._filler, time.monotonic() - start)

    def _candidates(self) -> list[tuple[str, int]]:
        if self._filler.lacks_words:
            return []
        group = self._problem.words.groups[len(self._cells)]
        places = groups.matching(group, [self._problem.givens.get(cell) for cell in self._cells])
        scored = ((groups.word_at(group, place), group.scores[place]) for place in places)
        return sorted(scored, key=lambda candidate: (-candidate[1], candidate[0]))

    def _verdicts(self) -> Generator[str | bool | None, None, None]:
        control = self._filler.control
        queue = enumerate(word for word, _ in self.candidates)
        early: dict[int, str | bool | None] = {}
        with start_threads(self._decide, self._job.control) as workers:
            for ticket, word in islice(queue, workers.capacity() * _LOOK_AHEAD):
                workers.submit(ticket, word)
            for wanted in range(len(self.candidates)):
                while wanted not in early:
                    finished = workers.collect(POLL_SECONDS)
                    control.check()
                    if finished:
                        early[finished[0]] = finished[1]
                        for ticket, word in islice(queue, 1):
                            workers.submit(ticket, word)
                yield early.pop(wanted)

    def _decide(self, word: str) -> str | bool | None:
        """Most words fail at a glance, or fit a known fill after a change close to the slot."""
        fixed = tuple(zip(self._cells, word, strict=True))
        verdict = self._search(Part(fixed), self._steps // _GLANCE_SHARE)
        if verdict is not None:
            return verdict
        for surroundings in self._surroundings:
            if fill := self._search(Part(fixed + surroundings), self._steps // _NEARBY_SHARE):
                return fill
        return self._search(Part(fixed), self._steps)

    def _search(self, part: Part, steps: int) -> str | bool | None:
        """Return a fill, false if the part has none, or `None` if the steps did not tell."""
        stack = [part]
        for _ in range(steps):
            if not stack or self._job.control.stopped:
                break
            result = self._job.run(stack.pop(), steps, first_only=True)
            if result.fills:
                return result.fills[0]
            if result.remaining and not self._filler.drops_fills:
                return None
            stack += result.remaining  # the run may have ended at a fill that the core dropped
        return None if stack else False

    def _far_from_the_slot(self, fill: str) -> Iterator[tuple[tuple[int, str], ...]]:
        """Yield what is left of a fill as ever more crossings round the slot are cleared."""
        near = set(self._cells)
        for _ in range(_NEARBY_RINGS):
            crossing = [
                slot
                for slot in self._problem.slots
                if any(cell in near and cell not in self._problem.givens for cell in slot)
            ]
            near = near.union(*crossing)
            if far := tuple(item for item in enumerate(fill) if item[0] not in near):
                yield far


def _find_slot(task: Task, name: str) -> int:
    parts = _SLOT_NAME.fullmatch(name.strip())
    if parts is None:
        hint = "give the grid, then a slot such as 17-across or 4-down, then the word lists"
        raise InputError(f"{excerpt(name)} is not the name of a slot", hint=hint)
    direction = Direction.ACROSS if parts["way"][0] in "aA" else Direction.DOWN
    wanted = f"{parts['number']}-{direction}"
    slots = {task.name(slot).lower(): slot for slot in task.grid.slots}
    slot = slots.get(wanted.lower())
    if slot is None:
        numbers = [name.split("-")[0] for name in slots if name.endswith(direction)]
        hint = f"its {direction} slots are {', '.join(numbers) or 'none'}"
        raise InputError(f"the grid has no {wanted}", hint=hint)
    if slot not in task.slots:
        later = not task.grid.deferred.isdisjoint(slot.cells)
        cause = "is left for later" if later else f"is already filled, with {task.pattern(slot)}"
        raise InputError(f"{wanted} {cause}", hint="write . in the cells that may change")
    return task.slots.index(slot)
