"""The words for one slot: at once by score, and then with what is proved about each."""

import time
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from itertools import chain, islice

from msgspec import Struct

from cwkit import Candidate, Cell, Effort, GaveUp, Impossible, Puzzle, Slot
from cwkit.plugin import spell

from ..documents import GridDocument
from ..job import Job
from ..studio import Studio
from .board import Board, name_of
from .editing import spread

_MOST_SHOWN = 60
_LOOK_AHEAD = 1000
"""How many of the best words are at hand to take the places of those that are refuted."""
_SECONDS, _SECONDS_FOR_ONE = 30, 0.3
_SECONDS_BETWEEN_SENDS = 0.15
_REPLACEMENTS = (3, 20)
"""How many are looked for in a finished grid: a few at once, and then more."""


class Words(Struct):
    """A request about the slot that has these cells."""

    document: GridDocument
    cells: tuple[Cell, ...]
    having: str = ""
    """Letters that the words must have side by side, in a grid that is not finished."""


def words(request: Words, studio: Studio, job: Job) -> None:
    """Send the slot's words, again and again, each with the letters that would put it in."""
    board = Board(request.document, studio)
    slot = board.slot_at(request.cells)
    with suppress(GaveUp, Impossible):
        if board.puzzle.is_finished:
            _replacements(board, slot, job)
        else:
            having = spell(request.having, board.puzzle.language)
            _candidates(board, slot, "".join(chain(*having)), job)
    job.notices.clear()


def _candidates(board: Board, slot: Slot, having: str, job: Job) -> None:
    """In a slot that has its word, the letters that complete no crossing word may change.

    If the grid has no fill whatever the word, as while it lacks blocks, none drops out.
    """
    puzzle = board.puzzle
    if board.is_full(slot.cells):
        others = (x.cells for x in puzzle.grid.slots if x != slot and board.is_full(x.cells))
        puzzle = board.cleared(set(slot.cells).difference(*others))
    search, name = board.search(puzzle), name_of(slot)
    if slot not in search.slots:
        return
    fitting = search.candidates(name, limit=None if having else _LOOK_AHEAD)
    untried = {x.word: x for x in fitting if having in x.word}
    tried: list[Candidate] = []

    def send() -> float:
        job.send(words=_listed(islice(chain(tried, untried.values()), _MOST_SHOWN), slot, puzzle))
        return time.monotonic() + _SECONDS_BETWEEN_SENDS

    due = send()
    control = job.control(effort=Effort.QUICK, seconds=_SECONDS)
    if having:
        trials = _one_by_one(list(untried.values()), board, puzzle, slot, job)
    else:
        trials = search.try_candidates(name, control=control)
    with suppress(GaveUp, Impossible), closing(trials):
        for candidate in trials:
            untried.pop(candidate.word, None)
            tried += [candidate] if candidate.fillable is not False else []
            if len(tried) == _MOST_SHOWN:
                break
            if time.monotonic() > due:
                due = send()
    send()


def _one_by_one(
    candidates: list[Candidate], board: Board, puzzle: Puzzle, slot: Slot, job: Job
) -> Generator[Candidate, None, None]:
    """Try words that the user has looked for. They stay in the list even if they are refuted."""
    for candidate in candidates:
        search = board.search(puzzle.with_letters(dict(spread(candidate.word, slot.cells, puzzle))))
        control, fillable = job.control(effort=Effort.QUICK, seconds=_SECONDS_FOR_ONE), None
        with suppress(GaveUp, Impossible):
            letters = search.possible_letters(control=control)
            if not search.finished and all(letters.values()):
                fillable = bool(next(search.best(control=control)))
        yield replace(candidate, fillable=fillable)


def _listed(candidates: Iterable[Candidate], slot: Slot, puzzle: Puzzle) -> list[object]:
    return [
        {
            "word": each.word,
            "score": each.score,
            "proved": bool(each.fillable),
            "letters": spread(each.word, slot.cells, puzzle),
        }
        for each in candidates
    ]


def _replacements(board: Board, slot: Slot, job: Job) -> None:
    search, old = board.search(board.puzzle), board.puzzle.letters
    for limit in _REPLACEMENTS:
        control = job.control(effort=Effort.QUICK, seconds=_SECONDS)
        repairs = search.replacements(
            name_of(slot), lock=board.locked_names(), limit=limit, control=control
        )
        job.send(
            words=[
                {
                    "word": repair.changes[0].new,
                    "score": repair.changes[0].score,
                    "proved": True,
                    "others": [change.new for change in repair.changes[1:]],
                    "letters": [x for x in repair.puzzle.letters.items() if old[x[0]] != x[1]],
                }
                for repair in repairs
            ]
        )
        if len(repairs) < limit:
            return
