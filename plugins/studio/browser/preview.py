"""The sheet as it would be printed, for the page to show."""

import re
from dataclasses import replace
from threading import Lock

from msgspec import Struct, structs

import cwkit
from cwkit import Effort, ExportOptions, InputError, Puzzle
from cwkit.plugin import is_right_to_left

from .documents import Document, GridDocument, ListDocument, read_puzzle
from .job import Job
from .lists.layouts import lay_out, layout_of, origin_of, places_in
from .lists.quizzes import placed
from .studio import Studio

_BOX = re.compile(r'<(svg|view id="grid")[^>]*? viewBox="([^"]*)"')
_drawing = Lock()
"""Drawing cannot be stopped, so a request waits for its turn, and may be outdated by then."""


class Sheet(Struct):
    """A request for the sheet."""

    document: Document
    solved: bool = False


def sheet(request: Sheet, studio: Studio, job: Job) -> None:
    """Send the pages. For a list, also its layout, each word's place and the rows' faults."""
    document = request.document
    if isinstance(document, GridDocument):
        job.send(pages=_pages(read_puzzle(document.puzzle), request.solved, job))
        return
    result = lay_out(document, studio, job)
    parts: dict[str, object] = {"pages": [], "words": []}
    if puzzle := result.puzzle:
        earlier = document.layout.origin if document.layout else ""
        origin = origin_of(result.quiz, puzzle) if result.is_fresh else earlier
        parts |= {
            "layout": layout_of(result.quiz, puzzle, origin),
            "pins": result.pins,
            "words": [
                {"place": place, "letters": entry.answer}
                for place, entry in zip(places_in(puzzle), puzzle.entries, strict=True)
            ],
            "mirrored": is_right_to_left(puzzle),
        }
        if result.quiz.versions > 1:
            puzzle = replace(puzzle, variant=1)
        try:
            parts["pages"] = _pages(puzzle, request.solved, job)
        except InputError as error:
            result.faults += error.faults
    faults = [placed(fault, document) | {"fault": True} for fault in result.faults]
    job.send(**parts, messages=faults + [placed(x, document) for x in job.take_notices()])


def tighter(request: Sheet, studio: Studio, job: Job) -> None:
    """Send the share of the area that a new layout would save. One that has grown is loose."""
    document, saving = request.document, 0.0
    if isinstance(document, ListDocument) and document.layout and not document.settings.get("pick"):
        trial = structs.replace(document, layout=None, effort=Effort.QUICK, seed=document.seed + 1)
        old, new = read_puzzle(document.layout.puzzle).grid, lay_out(trial, studio, job).puzzle
        saving = 1 - new.grid.height * new.grid.width / (old.height * old.width) if new else 0
    job.notices.clear()
    job.send(saving=saving)


def _pages(puzzle: Puzzle, solved: bool, job: Job) -> list[dict[str, object]]:
    with _drawing:
        job.check()
        drawings = cwkit.export(puzzle, "svg", options=ExportOptions(solved=solved))
    pages: list[dict[str, object]] = []
    for svg in map(bytes.decode, drawings):
        boxes = [list(map(float, box.split())) for _, box in _BOX.findall(svg, 0, 1000)]
        pages.append({"svg": svg, "box": boxes[0], "grid": boxes[1] if boxes[1:] else None})
    return pages
