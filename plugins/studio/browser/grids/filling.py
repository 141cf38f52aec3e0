"""Searches that change the grid: designing it, filling it, and replacing a word."""

import re
from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice

from msgspec import Struct, structs

import cwkit
from cwkit import Cell, GaveUp, Grid, Impossible, InputError, Puzzle, limits
from cwkit.plugin import excerpt

from ..documents import GridDocument
from ..job import Job
from ..storage.word_lists import BANNED
from ..studio import Studio
from .board import Board, name_of
from .suggesting import Words

_WHOLE_GRID_SECONDS = 2
"""How long a selection's fill may try to leave the rest of the grid fillable too."""
_MOST_TRIED = 30
"""Fills that are looked through for one that differs from what was there."""


class Start(Struct):
    """A request for a grid: an empty one, or one that is designed and filled."""

    document: GridDocument
    designed: bool


class Fill(Struct):
    """A request to fill some cells, or with none named all of them."""

    document: GridDocument
    cells: list[Cell] = []


def start(request: Start, studio: Studio, job: Job) -> None:
    """Send the document with a new grid. Its blocks and letters stay, and its words are locked."""
    document = request.document
    if document.puzzle:
        board = Board(document, studio)
    else:
        blank = Puzzle.from_grid(Grid(*_size(document.size)), language=document.language)
        board = Board(document, studio, blank)
    puzzle = board.puzzle
    if request.designed:
        designs = cwkit.design(
            [] if document.puzzle else filter(None, map(str.strip, document.theme.splitlines())),
            board.lists,
            start=puzzle,
            rules=board.rules,
            min_score=document.min_score,
            exclude=[x for x, score in studio.word_lists.scores().items() if score <= BANNED],
            control=job.control(seed=document.seed),
        )
        puzzle = next(designs)
    changed = board.with_puzzle(puzzle)
    own = (x.cells for x in puzzle.entries if x.theme or (x.cells and board.is_full(x.cells)))
    job.send(document=structs.replace(changed, locked=list(dict.fromkeys([*changed.locked, *own]))))


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([1-9]\d{0,5})\s*(?:[x×X*]\s*([1-9]\d{0,5})\s*)?", text)
    if not found:
        hint = "write a side such as 15, or rows and columns such as 11x13"
        raise InputError(f"{excerpt(text)} is no size", hint=hint)
    rows, cols = int(found[1]), int(found[2] or found[1])
    limits.GRID_SIDE.check(max(rows, cols))
    return rows, cols


def fill(request: Fill, studio: Studio, job: Job) -> None:
    """Send the document with the cells filled. If they all had letters, they get others."""
    board = Board(request.document, studio)
    grid = board.puzzle.grid
    cells = set(filter(grid.is_open, request.cells or grid.open_cells))
    puzzle = board.cleared(cells) if board.is_full(cells) else board.puzzle
    _send_filled(board, _filled(board, puzzle, cells, job), job)


def replace_word(request: Words, studio: Studio, job: Job) -> None:
    """Send the document with another word in a slot, and with few other changes."""
    board = Board(request.document, studio)
    slot = board.slot_at(request.cells)
    if board.puzzle.is_finished:
        search, control = board.search(board.puzzle), job.control(seed=board.document.seed)
        (repair,) = search.repairs([name_of(slot)], lock=board.locked_names(), control=control)
        _send_filled(board, repair.puzzle.letters, job)
        return
    full = [x.cells for x in board.puzzle.grid.slots if x != slot and board.is_full(x.cells)]
    alone = set(slot.cells).difference(*full)
    crossed = set(slot.cells).union(*(x for x in full if not set(x).isdisjoint(slot.cells)))
    with suppress(Impossible):
        letters = _filled(board, board.cleared(alone), alone, job)
        _send_filled(board, letters, job)
        return
    _send_filled(board, _filled(board, board.cleared(crossed), crossed, job, slot.cells), job)


def _send_filled(board: Board, letters: Mapping[Cell, str], job: Job) -> None:
    document = board.with_letters(letters)
    job.send(document=structs.replace(document, seed=document.seed + 1))


def _filled(
    board: Board, puzzle: Puzzle, cells: set[Cell], job: Job, changing: Collection[Cell] = ()
) -> dict[Cell, str]:
    """Return letters for the cells, not all as they were in `changing`, which by default is all."""
    if all(map(puzzle.letters.get, cells)):
        raise Impossible("no letter here is free to change", hint="unlock an entry")
    touching = (x.cells for x in puzzle.grid.slots if not cells.isdisjoint(x.cells))
    far = frozenset(puzzle.grid.open_cells).difference(puzzle.letters, *touching)

    def first_new(deferred: frozenset[Cell], seconds: float | None) -> dict[Cell, str]:
        search = board.search(replace(puzzle, grid=replace(puzzle.grid, deferred=deferred)))
        control = job.control(seed=board.document.seed, seconds=seconds)
        for found in islice(search.best(control=control), _MOST_TRIED):
            new, old = found.puzzle.letters, board.puzzle.letters
            if any(new.get(cell) != old.get(cell) for cell in changing or cells):
                return {cell: new[cell] for cell in cells if cell in new}
        raise Impossible("no other words were found", hint="select more cells, or unlock an entry")

    if far:
        with suppress(GaveUp, Impossible):
            return first_new(frozenset(), _WHOLE_GRID_SECONDS)
    return first_new(far, None)
