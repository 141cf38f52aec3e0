"""The words for one slot: at once by score, and then with what is proved about each."""

import time
from collections.abc import Iterable
from contextlib import closing, suppress

from msgspec import Struct

from cwkit import Candidate, Cell, Effort, GaveUp, Impossible, Puzzle, Slot

from ..documents import GridDocument
from ..job import Job
from ..studio import Studio
from .board import Board, name_of
from .editing import spread

_MOST_SHOWN = 60
_LOOK_AHEAD = 1000
"""How many of the best words are at hand to take the places of those that are refuted."""
_SECONDS = 30
_SECONDS_BETWEEN_SENDS = 0.15
_REPLACEMENTS = (3, 20)
"""How many are looked for in a finished grid: a few at once, and then more."""


class Words(Struct):
    """A request about the slot that has these cells."""

    document: GridDocument
    cells: tuple[Cell, ...]


def words(request: Words, studio: Studio, job: Job) -> None:
    """Send the slot's words, again and again, each with the letters that would put it in."""
    board = Board(request.document, studio)
    slot = board.slot_at(request.cells)
    with suppress(GaveUp):
        try:
            if board.puzzle.is_finished:
                _replacements(board, slot, job)
            else:
                _candidates(board, slot, job)
        except Impossible:
            job.send(words=[])
    job.notices.clear()


def _candidates(board: Board, slot: Slot, job: Job) -> None:
    """In a slot that has its word, the letters that complete no crossing word may change."""
    puzzle = board.puzzle
    if board.is_full(slot.cells):
        others = (x.cells for x in puzzle.grid.slots if x != slot and board.is_full(x.cells))
        puzzle = board.cleared(set(slot.cells).difference(*others))
    search = board.search(puzzle)
    if slot not in search.slots:
        job.send(words=[])
        return
    untried = {x.word: x for x in search.candidates(name_of(slot), limit=_LOOK_AHEAD)}
    tried: list[Candidate] = []

    def send() -> float:
        job.send(words=_listed([*tried, *untried.values()][:_MOST_SHOWN], slot, puzzle))
        return time.monotonic() + _SECONDS_BETWEEN_SENDS

    due = send()
    control = job.control(effort=Effort.QUICK, seconds=_SECONDS)
    with suppress(GaveUp), closing(search.try_candidates(name_of(slot), control=control)) as trials:
        for candidate in trials:
            untried.pop(candidate.word, None)
            tried += [candidate] if candidate.fillable is not False else []
            if len(tried) == _MOST_SHOWN:
                break
            if time.monotonic() > due:
                due = send()
    send()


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
