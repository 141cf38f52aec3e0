"""The places that a caller fixes for some answers."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from cwkit.errors import Impossible, InputError
from cwkit.extension.problems import Run
from cwkit.generating.answers import Answer, Cells, spell_cells
from cwkit.generating.keeping.sketch import Conflict, Sketch
from cwkit.generating.lines import PLAIN_STEPS, STEPS, Room, Step, largest_size, run_from, span
from cwkit.model.answers import tidy_answer
from cwkit.model.grid import Cell, Direction, cell_name
from cwkit.model.quiz import Level, Quiz, Style
from cwkit.notices import counted, excerpt

_FARTHEST = 100_000
"""From the origin, in rows or columns. Far more than any grid has, and safe in any integer."""
MOVE_ONE = "move or turn one of them, or take its pin away"


@dataclass(frozen=True)
class Pin:
    """Fixes where an answer starts and which way it runs, among the other pins and kept words."""

    answer: str
    cell: Cell
    """Its row and column, which may be negative."""
    direction: Direction | Step = Direction.ACROSS
    """Across or down. In a word search, also the rows and columns to its second letter."""


def pinned_answer(quiz: Quiz, pin: Pin) -> Cells:
    """Return a pin's answer as the grid spells it."""
    return spell_cells(quiz, tidy_answer(pin.answer))


def place_pins(
    quiz: Quiz,
    answers: Sequence[Answer],
    pins: Sequence[Pin],
    before: Mapping[int, Run],
    needed: Counter[str],
    room: Room,
) -> Sketch:
    """Return the pinned answers in their places, or raise an error if they contradict each other.

    Where two lie side by side, an answer that crosses both is pinned too, if one does.
    """
    sketch = Sketch(answers, quiz.style)
    for cells, run in dict.fromkeys(_resolved(quiz, pin) for pin in pins):
        same = [word for word, answer in enumerate(answers) if answer.cells == cells]
        free = [
            x for x in (same[:1] if quiz.style is Style.SEARCH else same) if x not in sketch.runs
        ]
        if not free:
            fault = "is pinned to too many places" if same else "is pinned, but is not in the quiz"
            raise InputError(f"the answer {excerpt(''.join(cells))} {fault}", hint="remove a pin")
        sketch.put(min(free, key=lambda word: before.get(word) != run), run)
    while conflict := next(sketch.conflicts(list(sketch.runs)), None):
        if not _bridge(sketch, conflict, before):
            raise InputError(_describe(sketch, conflict), hint=MOVE_ONE)
    size = span(list(sketch.runs.values()))
    for side, most, noun in zip(size, largest_size(room), ("row", "column"), strict=True):
        if side > most:
            cause = (
                f"the pinned answers span {counted(side, noun)}, but the grid has at most {most}"
            )
            raise InputError(cause, hint="move them closer together, or raise the limit")
    if lacking := sketch.overused(needed):
        cause = f"the pinned answers cross on letters that the phrase needs: {', '.join(lacking)}"
        raise Impossible(cause, hint="take a pin away, or change the phrase")
    return sketch


def _resolved(quiz: Quiz, pin: Pin) -> tuple[Cells, Run]:
    name, is_search = excerpt(pin.answer), quiz.style is Style.SEARCH
    step = {way: step for step, way in PLAIN_STEPS.items()}.get(pin.direction, pin.direction)  # type: ignore[arg-type]
    if isinstance(step, str) or step not in STEPS[Level.HARD if is_search else Level.EASY]:
        hint = "pin it across or down" + is_search * ", or give a step such as (-1, 1)"
        raise InputError(f"the answer {name} cannot run in the direction {step}", hint=hint)
    if max(map(abs, pin.cell)) > _FARTHEST:
        raise InputError(f"the answer {name} is pinned far outside any grid", hint="check its cell")
    cells = pinned_answer(quiz, pin)
    return cells, run_from(pin.cell, step, len(cells))


def _bridge(sketch: Sketch, conflict: Conflict, before: Mapping[int, Run]) -> bool:
    """Place an answer through two letters that are side by side: the one that was there, if any."""
    if len(conflict.cells) == 1:
        return False
    free = [word for word in range(len(sketch.answers)) if word not in sketch.runs]
    for word in free:
        if set(conflict.cells) <= set(before.get(word, ())):
            sketch.put(word, before[word])
            if all(len(each.cells) > 1 for each in sketch.conflicts([word])):
                return True
            sketch.remove(word)
    return sketch.join(conflict.cells, conflict.cells, free)


def _describe(sketch: Sketch, conflict: Conflict) -> str:
    one, other = (sketch.answers[word] for word in conflict[:2])
    cell = conflict.cells[0]
    if len(conflict.cells) > 1:
        fault = "touch without crossing"
    elif len({sketch.answers[x].cells[sketch.runs[x].index(cell)] for x in conflict[:2]}) > 1:
        fault = "have different letters"
    else:
        fault = "run into each other"
    names = f"{excerpt(one.question.answer)} and {excerpt(other.question.answer)}"
    return f"the pinned answers {names} {fault} at {cell_name(cell)}"
