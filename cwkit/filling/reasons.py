"""Says why a grid has no fill: a missing length, a slot, or a corner."""

import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from cwkit.errors import GaveUp, Impossible
from cwkit.extension.control import Control
from cwkit.filling import word_groups
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.model.words import DEFAULT_SCORE, WordList
from cwkit.notices import Notice, counted, in_words

_LEAST_SECONDS, _MOST_SECONDS = 1.0, 3.0
_TRIES = 8
"""One try at a smaller corner may take this share of the time."""
_MOST_NAMED = 12
_THIRDS = (("top", "", "bottom"), ("left", "", "right"))
_MORE_WORDS = "add words, or change the blocks or given letters"


def no_fill(solving: Solving, seconds_spent: float) -> Impossible:
    """Return the error for a search that found nothing, looking for the cause about as long."""
    task = solving.task
    faults, culprits = quick_reasons(task), list(_wordless_slots(task))
    if not faults and task.clashes and (clash := task.clashes.example):
        cause = f"each way to fill the grid has two words with one stem, such as {clash.text}"
        faults = [_as_reason(Notice(cause, hint="add words, or leave out --distinct-stems"))]
    if not faults:
        end = time.monotonic() + min(max(seconds_spent, _LEAST_SECONDS), _MOST_SECONDS)
        corner = _unfillable_slots(solving, end)
        faults = [_as_reason(_describe(task, corner))]
        culprits = [] if _is_whole(task, corner) else corner
    error = Impossible("there is no fill")
    error.faults = tuple(faults)
    error.cells = tuple(sorted({cell for slot in culprits for cell in task.slots[slot].cells}))
    return error


def quick_reasons(task: Task) -> list[Notice]:
    """Return the reasons that need no search."""
    if task.listed and not task.problem.words:
        return [_as_reason(Notice("no word is left", hint=_loosen(task)))]
    found = list(_short_lengths(task)) or islice(_slots_without_a_word(task), _MOST_NAMED)
    return list(map(_as_reason, found))


def _as_reason(notice: Notice) -> Notice:
    return notice._replace(cause=f"there is no fill: {notice.cause}")


def _short_lengths(task: Task) -> Iterator[Notice]:
    for length, slots in sorted(Counter(map(len, task.problem.slots)).items()):
        group = task.problem.words.groups.get(length)
        if group and sum(group.copies[:slots]) >= slots:
            continue
        example = next(
            task.name(slot)
            for slot, cells in zip(task.slots, task.problem.slots, strict=True)
            if len(cells) == length
        )
        listed = task.listed.groups.get(length)
        if group:
            cause = f"{counted(slots, 'slot')} of length {length} cannot share "
            cause += counted(sum(group.copies), "word")
            hint = "add words of that length, or try --repeats any"
        else:
            cause = f"no word of length {length}{' is left' if listed else ''} for {example}"
            hint = _loosen(task) if listed else "add words of that length"
        if length == 1:
            hint = "try -n, which leaves out the slots of one cell"
        yield Notice(cause, hint=hint)


def _slots_without_a_word(task: Task) -> Iterator[Notice]:
    for place in _wordless_slots(task):
        slot = task.slots[place]
        cause = f"no word fits {task.name(slot)}, {task.pattern(slot)}"
        yield Notice(cause, hint=_loosen(task) if _fits(task, task.listed, place) else _MORE_WORDS)


def _wordless_slots(task: Task) -> Iterator[int]:
    return (x for x in range(len(task.slots)) if not _fits(task, task.problem.words, x))


def _fits(task: Task, words: WordList, slot: int) -> bool:
    """Whether any of the words has the slot's length and given letters."""
    letters = [task.problem.givens.get(cell) for cell in task.problem.slots[slot]]
    group = words.groups.get(len(letters))
    return group is not None and next(word_groups.matching(group, letters), None) is not None


def _strict_options(task: Task) -> str:
    used = {
        "--min-score": task.rules.min_score is not None,
        "--exclude": bool(task.rules.exclude),
        "--max-shared": task.rules.max_shared is not None,
    }
    return " or ".join(name for name in used if used[name])


def _loosen(task: Task) -> str:
    if not task.listed.scored and (task.rules.min_score or 0) > DEFAULT_SCORE:
        return f"the list has no scores, so every word has {DEFAULT_SCORE}; leave out --min-score"
    if options := _strict_options(task):
        return f"the words that fit are ruled out; loosen {options}"
    return "the words that fit are given elsewhere in the grid; try --repeats any"


def _unfillable_slots(solving: Solving, end: float) -> list[int]:
    """Drop slots, many at a time at first, for as long as the rest still cannot be filled."""
    slots = [slot.cells for slot in solving.task.slots]
    middles = [cells[len(cells) // 2] for cells in slots]
    corner = list(range(len(slots)))
    seconds = (end - time.monotonic()) / _TRIES
    size = len(corner)
    while size > 1:
        size = (min(size, len(corner)) + 1) // 2
        for axis in (0, 1) if size > 1 else (0,):
            order = sorted(corner, key=lambda slot: middles[slot][axis])
            for start in range(0, len(order), size):
                if solving.control.stopped or time.monotonic() >= end:
                    return corner
                dropped = set(order[start : start + size])
                rest = [slot for slot in corner if slot not in dropped]
                if 0 < len(rest) < len(corner) and _is_refuted(solving, rest, seconds):
                    corner = rest
    return corner


def _is_refuted(solving: Solving, slots: list[int], seconds: float) -> bool:
    whole = solving.problem
    kept = [whole.slots[slot] for slot in slots]
    places = {cell: at for at, cell in enumerate(sorted({cell for slot in kept for cell in slot}))}
    words = {length: whole.words.groups[length] for length in sorted(set(map(len, kept)))}
    problem = replace(
        whole,
        cell_count=len(places),
        slots=tuple(tuple(places[cell] for cell in slot) for slot in kept),
        givens={places[cell]: x for cell, x in whole.givens.items() if cell in places},
        words=replace(whole.words, groups=words),
    )
    if solving.control.deadline is not None:
        seconds = min(seconds, solving.control.deadline - time.monotonic())
    try:
        return solving.any_fill(problem, Control(seconds=seconds, jobs=1)) is None
    except GaveUp:
        return False


def _is_whole(task: Task, corner: list[int]) -> bool:
    return len(corner) == len(task.slots) > 2


def _describe(task: Task, corner: list[int]) -> Notice:
    slots = [task.slots[slot] for slot in corner]
    stems = "--distinct-stems" if task.rules.distinct_stems else ""
    options = " or ".join(filter(None, [_strict_options(task), stems]))
    hint = f"{_MORE_WORDS}, or loosen {options}" if options else _MORE_WORDS
    if _is_whole(task, corner):
        return Notice("the words do not fit together in this grid", hint=hint)
    listed = in_words([task.name(slot) for slot in slots], _MOST_NAMED, "slots")
    cells = {cell for slot in slots for cell in slot.cells if cell in task.cells}
    rows, cols = zip(*cells, strict=True)
    sides = [
        thirds[int(3 * (sum(places) / len(places) + 0.5) / size)]
        for thirds, places, size in zip(
            _THIRDS, (rows, cols), (task.grid.height, task.grid.width), strict=True
        )
    ]
    where = f"at the {' '.join(filter(None, sides))}, " if any(sides) else ""
    if not where and min(rows) and min(cols):  # else they run from edge to edge
        where = "in the middle, "
    return Notice(f"{where}no words fit {listed} together", hint=hint)
