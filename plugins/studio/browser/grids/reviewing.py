"""What is said about a grid after each change: the editor's check, and whether it can be filled."""

from contextlib import suppress

from msgspec import Struct

import cwkit
from cwkit import Effort, GaveUp, Impossible, InputError, WordList
from cwkit.plugin import graphemes, is_right_to_left

from ..documents import GridDocument
from ..job import Job, shown
from ..studio import Studio
from .board import Board

_FEW_LETTERS = 5
_SECONDS = 10


class Review(Struct):
    """A request about the whole grid."""

    document: GridDocument


def review(request: Review, studio: Studio, job: Job) -> None:
    """Send the findings, the figures and each word's score."""
    board, lists = Board(request.document, studio), list[WordList]()
    puzzle = board.puzzle
    with suppress(InputError):  # the survey tells of a missing list
        lists = board.lists
    report = cwkit.check(puzzle, rules=board.rules, words=lists)
    found = {finding.message for finding in report.findings}
    answers = ("".join(x.answer) for x in puzzle.entries if x.cells and all(x.answer))
    job.send(
        findings=report.findings,
        problems=[shown(problem) for problem in report.problems if problem.cause not in found],
        stats=report.stats,
        scores={word: _score(word, lists) for word in answers},
        mirrored=is_right_to_left(puzzle),
    )


def _score(word: str, lists: list[WordList]) -> int | None:
    for words in sorted(lists, key=lambda words: words.scored)[::-1]:
        stand_ins = {text: sign for sign, text in words.clusters.items()}
        letters = "".join(stand_ins.get(letter, letter) for letter in graphemes(word))
        if (group := words.groups.get(len(letters))) and (at := group.find(letters)) is not None:
            return group.scores[at]
    return None


def survey(request: Review, studio: Studio, job: Job) -> None:
    """Send the cells that have few letters left, and then whether there is a fill."""
    board = Board(request.document, studio)
    search = board.search(board.puzzle)
    if board.puzzle.is_finished:
        return
    letters = search.possible_letters(control=job.control())
    dead = [cell for cell, left in letters.items() if not left]
    tight = [] if dead else [x for x in letters.items() if len(x[1]) <= _FEW_LETTERS]
    job.send(tight=tight, dead=dead)
    try:
        next(search.best(control=job.control(effort=Effort.QUICK, seconds=_SECONDS)))
        job.send(verdict="fillable")
    except GaveUp:
        job.send(verdict="undecided")
    except Impossible as error:
        job.send(verdict="unfillable", dead=error.cells or dead, reason=shown(error.faults[0]))
    job.notices.clear()
