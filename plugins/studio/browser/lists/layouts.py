"""Lays a list out, as far as its faults allow, and keeps the words where they were."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import cwkit
from cwkit import Effort, Entry, GaveUp, Impossible, InputError, Notice, Pin, Puzzle, Quiz

from ..documents import Layout, ListDocument, Place, digest, puzzle_json, read_puzzle
from ..job import Job
from ..studio import Studio
from .quizzes import QUIZ_SETTINGS, SETTING_LINES, quiz_of

_ABOUT_KEEPING = "the puzzle to keep"
"""In warnings for one who has chosen that puzzle, as nobody has here."""


@dataclass
class LaidOut:
    """A list's puzzle, and what had to be left out of it."""

    quiz: Quiz
    puzzle: Puzzle | None
    faults: list[Notice]
    pins: list[Place]
    is_fresh: bool = False
    """Whether it was laid out just as `cwkit generate` would."""


def lay_out(document: ListDocument, studio: Studio, job: Job) -> LaidOut:
    """Return the first version. Each faulty row or setting is left out, so that the rest shows."""
    quiz = replace(quiz_of(document, studio), skip_bad=False)
    layout, faults = document.layout, list[Notice]()
    keep = read_puzzle(layout.puzzle) if layout and layout.shape == shape_of(quiz) else None
    while quiz.questions:
        try:
            result = _pinned(quiz, keep, document, job)
        except (InputError, Impossible, GaveUp) as error:
            faults += error.faults
            smaller = _without(quiz, {fault.line for fault in error.faults})
            if smaller == quiz:
                break
            quiz = smaller
        else:
            return replace(result, faults=faults + result.faults)
    return LaidOut(quiz, None, faults, document.pins)


def _without(quiz: Quiz, lines: set[int | None]) -> Quiz:
    defaults = {x: QUIZ_SETTINGS[x].default for x in QUIZ_SETTINGS if SETTING_LINES[x] in lines}
    questions = tuple(question for question in quiz.questions if question.line not in lines)
    return replace(quiz, questions=questions, **defaults)


def _pinned(quiz: Quiz, keep: Puzzle | None, document: ListDocument, job: Job) -> LaidOut:
    """Pins whose answers are gone go too. If the rest contradict each other, no word moves."""

    def generate(pins: Sequence[Place]) -> Puzzle:
        warnings: list[Notice] = []
        effort = Effort.QUICK if keep else document.effort
        with cwkit.handle_warnings(warnings.append):
            puzzle = cwkit.generate(
                quiz,
                keep=keep,
                pins=[Pin(pin.answer, pin.cell, pin.step) for pin in pins],
                control=job.control(seed=document.seed, effort=effort),
            )
        job.notices += (x for x in warnings if _ABOUT_KEEPING not in x.cause)
        return puzzle

    pins, faults, told = document.pins, list[Notice](), len(job.notices)
    try:
        puzzle = generate(pins)
    except (InputError, Impossible):
        if not pins:
            raise
        puzzle = generate(())
        places = {(x.answer, x.cell, x.step) for x in places_in(puzzle)}
        answers = {answer for answer, _, _ in places}
        pins = [pin for pin in pins if pin.answer in answers]
        unpinned = job.take_notices()
        job.notices += unpinned[:told]
        try:
            puzzle = generate(pins)
        except (InputError, Impossible) as error:
            faults += error.faults
            job.notices += unpinned[told:]
            pins = [pin for pin in pins if (pin.answer, pin.cell, pin.step) in places]
    now = {place.answer: place for place in places_in(puzzle)}
    pins = [now[pin.answer] for pin in pins if pin.answer in now]
    is_fresh = document.effort is Effort.NORMAL and not (keep or pins or document.seed)
    return LaidOut(quiz, puzzle, faults, pins, is_fresh)


def all_versions(result: LaidOut, seed: int, job: Job) -> list[Puzzle]:
    """Return the puzzle that the page shows, and as many other versions as the quiz asks for."""
    if result.puzzle is None:
        InputError.raise_all(result.faults)
        raise InputError("there are no answers yet", hint="type some, or drop a file on the page")
    if result.quiz.versions == 1:
        return [result.puzzle]
    made = cwkit.generate_versions(result.quiz, control=job.control(seed=seed))
    shown = result.puzzle.letters
    others = sorted(made, key=lambda puzzle: puzzle.letters == shown)[:-1]
    return [
        replace(puzzle, variant=number, sheet=made[0].sheet)
        for number, puzzle in enumerate([result.puzzle, *others], 1)
    ]


def places_in(puzzle: Puzzle) -> list[Place]:
    """Return where each entry is."""
    return [_place(entry) for entry in puzzle.entries]


def _place(entry: Entry) -> Place:
    (row, col), (next_row, next_col) = entry.cells[:2]
    return Place("".join(entry.answer), (row, col), (next_row - row, next_col - col))


def shape_of(quiz: Quiz) -> str:
    """Return the settings that a layout cannot outlast."""
    return f"{quiz.style} {quiz.level}" if quiz.style is cwkit.Style.SEARCH else quiz.style


def origin_of(quiz: Quiz, puzzle: Puzzle) -> str:
    """Return a digest of a grid, and of all that decides which grid the quiz gets."""
    answers = sorted(question.answer for question in quiz.questions)
    return digest([answers, quiz.solution, quiz.pick, quiz.versions, puzzle.rows])


def layout_of(quiz: Quiz, puzzle: Puzzle, origin: str) -> Layout:
    """Return what is needed to keep the puzzle's grid."""
    entries = tuple(replace(entry, pictures=()) for entry in puzzle.entries)
    return Layout(puzzle_json(replace(puzzle, entries=entries)), shape_of(quiz), origin)
