"""Finds the words for one slot that lead to a complete fill."""

import re
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from math import inf
from typing import NamedTuple

from cwkit.errors import InputError
from cwkit.extension.control import Control
from cwkit.filling import word_groups
from cwkit.filling.reasons import no_fill
from cwkit.filling.rules import Repeats, Rules
from cwkit.filling.solving import Filler
from cwkit.filling.task import Task, Words
from cwkit.filling.trials import PartTrials, WholeTrials
from cwkit.model.grid import Direction, Grid
from cwkit.model.puzzle import Puzzle
from cwkit.notices import excerpt

_WAY = "(?P<way>a|d|ac|dn|across|down)"
_NUMBER_FIRST = re.compile(rf"(?P<number>\w+?)[\W_]*{_WAY}\.?", flags=re.IGNORECASE)
_WAY_FIRST = re.compile(rf"{_WAY}[\W_]*(?P<number>\d+)\.?", flags=re.IGNORECASE)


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
    """Puts each word that fits a slot on trial."""

    def __init__(self, filler: Filler, name: str) -> None:
        self._filler, self._problem = filler, filler.problem
        cells = filler.problem.slots[_find_slot(filler.task, name)]
        self._trials = (PartTrials if filler.solver.prepare else WholeTrials)(filler, cells)
        self.candidates = self._candidates(cells)
        """The words that fit the slot's own letters, best first, with their scores."""
        self.tried = 0

    def suggestions(self, limit: int | None) -> Generator[Suggestion, None, None]:
        """Yield the candidates that are not refuted, in their order whatever the thread count."""
        if limit == 0:
            return
        control, start = self._filler.control, time.monotonic()
        if not self.candidates or self._trials.try_grid() is False:
            raise no_fill(self._filler, time.monotonic() - start)
        proven = refuted = 0
        with closing(self._trials.try_words([word for word, _ in self.candidates])) as verdicts:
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

    def _candidates(self, cells: Sequence[int]) -> list[tuple[str, int]]:
        if self._filler.lacks_words:
            return []
        group = self._problem.words.groups[len(cells)]
        places = word_groups.matching(group, [self._problem.givens.get(cell) for cell in cells])
        scored = ((word_groups.word_at(group, place), group.scores[place]) for place in places)
        return sorted(scored, key=lambda candidate: (-candidate[1], candidate[0]))


def standard_name(name: str) -> str:
    """Return `17-across` for `17a`, `A17` and the like."""
    parts = _NUMBER_FIRST.fullmatch(name.strip()) or _WAY_FIRST.fullmatch(name.strip())
    if parts is None:
        hint = "give the grid, then a slot such as 17-across or 4-down, then the word lists"
        raise InputError(f"{excerpt(name)} is not the name of a slot", hint=hint)
    return f"{parts['number']}-{Direction.ACROSS if parts['way'][0] in 'aA' else Direction.DOWN}"


def _find_slot(task: Task, name: str) -> int:
    wanted = standard_name(name)
    direction = wanted.rpartition("-")[2]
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
