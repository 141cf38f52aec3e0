"""Finds the words for one slot that lead to a complete fill."""

import re
import time
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from math import inf
from operator import itemgetter

from cwkit.errors import InputError
from cwkit.filling import word_groups
from cwkit.filling.reasons import no_fill
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task, name_of
from cwkit.filling.trials import PartTrials, WholeTrials
from cwkit.model.grid import Cell, Direction, Grid, Slot
from cwkit.notices import excerpt

_WAY = "(?P<way>a|d|ac|dn|across|down)"
_NUMBER_FIRST = re.compile(rf"(?P<number>\w+?)[\W_]*{_WAY}\.?", flags=re.IGNORECASE)
_WAY_FIRST = re.compile(rf"{_WAY}[\W_]*(?P<number>\d+)\.?", flags=re.IGNORECASE)


@dataclass(frozen=True, kw_only=True)
class Candidate:
    """A word that fits a slot's own letters."""

    word: str
    score: int
    fillable: bool | None = None
    """Whether a complete fill has it, or `None` if that is not decided."""


def candidates(task: Task, name: str, limit: int | None) -> list[Candidate]:
    """Return the words that fit a slot, best first."""
    scored = _scored_words(task, task.problem.slots[_find_slot(task, name)])
    return [Candidate(word=task.spelt(word), score=score) for word, score in scored[:limit]]


def try_candidates(
    solving: Solving, name: str, limit: int | None
) -> Generator[Candidate, None, None]:
    """Decide the candidates in their order, whatever the thread count. The name is checked now."""
    return _try(solving, solving.problem.slots[_find_slot(solving.task, name)], limit)


def _try(
    solving: Solving, cells: Sequence[int], limit: int | None
) -> Generator[Candidate, None, None]:
    if limit == 0:
        return
    start, scored = time.monotonic(), _scored_words(solving.task, cells)
    trials = (PartTrials if solving.solver.prepare else WholeTrials)(solving, cells)
    if not scored or solving.lacks_words or trials.try_grid() is False:
        raise no_fill(solving, time.monotonic() - start)
    proven = refuted = 0
    with closing(trials.try_words([word for word, _ in scored])) as verdicts:
        for tried, ((word, score), verdict) in enumerate(zip(scored, verdicts, strict=True), 1):
            proven += bool(verdict)
            refuted += verdict is False
            solving.control.progress(max(tried / len(scored), proven / (limit or inf)))
            fillable = None if verdict is None else bool(verdict)
            yield Candidate(word=solving.task.spelt(word), score=score, fillable=fillable)
            if proven == limit:
                return
    if refuted == len(scored):
        raise no_fill(solving, time.monotonic() - start)


def _scored_words(task: Task, cells: Sequence[int]) -> list[tuple[str, int]]:
    group = task.problem.words.groups.get(len(cells))
    if group is None:
        return []
    letters = [task.problem.givens.get(cell) for cell in cells]
    if any(letters):
        places = word_groups.matching(group, letters)
        scored = [(word_groups.word_at(group, place), group.scores[place]) for place in places]
    else:
        scored = list(zip(word_groups.split(group), group.scores, strict=True))
    scored.sort(key=itemgetter(0))
    return sorted(scored, key=itemgetter(1), reverse=True)


def slot_name(name: str) -> str:
    """Return `17-across` for `17a`, `A17` and the like."""
    parts = _NUMBER_FIRST.fullmatch(name.strip()) or _WAY_FIRST.fullmatch(name.strip())
    if parts is None:
        hint = "give the grid, then a slot such as 17-across or 4-down, then the word lists"
        raise InputError(f"{excerpt(name)} is not the name of a slot", hint=hint)
    return f"{parts['number']}-{Direction.ACROSS if parts['way'][0] in 'aA' else Direction.DOWN}"


def is_slot_name(name: str) -> bool:
    """Whether `slot_name` takes it."""
    return any(form.fullmatch(name.strip()) for form in (_NUMBER_FIRST, _WAY_FIRST))


def named_slot(grid: Grid, numbers: Mapping[Cell, str], name: str) -> Slot:
    """Return the slot with a name such as `17a`, by the numbers that the user sees."""
    wanted = slot_name(name)
    direction = wanted.rpartition("-")[2]
    slots = {name_of(slot, numbers).lower(): slot for slot in grid.slots}
    if wanted.lower() not in slots:
        known = [name.split("-")[0] for name in slots if name.endswith(direction)]
        hint = f"its {direction} slots are {', '.join(known) or 'none'}"
        raise InputError(f"the grid has no {wanted}", hint=hint)
    return slots[wanted.lower()]


def _find_slot(task: Task, name: str) -> int:
    slot = named_slot(task.grid, task.source.numbers, name)
    if slot not in task.slots:
        later = not task.grid.deferred.isdisjoint(slot.cells)
        cause = "is left for later" if later else f"is already filled, with {task.pattern(slot)}"
        raise InputError(f"{slot_name(name)} {cause}", hint="write . in the cells that may change")
    return task.slots.index(slot)
