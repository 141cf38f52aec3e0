"""Changes by hand: letters, blocks, bars and circles."""

from dataclasses import replace
from typing import Literal

from msgspec import Struct

from cwkit import Cell, Grid, InputError, Puzzle, Symmetry, limits
from cwkit.plugin import graphemes, spell

from ..documents import GridDocument
from ..job import Job
from ..studio import Studio
from .board import Board

Marking = Literal["blocks", "bars_right", "bars_below", "circles"]
_STEPS = {"blocks": (0, 0), "bars_right": (0, 1), "bars_below": (1, 0)}
"""From a marked cell to the one on the other side of its bar."""


class Write(Struct):
    """A request to put texts into cells, where `""` empties one."""

    document: GridDocument
    letters: list[tuple[Cell, str]]


class Toggle(Struct):
    """A request to mark cells, or to unmark them if they all are marked."""

    document: GridDocument
    marking: Marking
    cells: list[Cell]


def write(request: Write, studio: Studio, job: Job) -> None:
    """Send the document with the letters, spelt as in a grid."""
    board = Board(request.document, studio)
    language = board.puzzle.language
    limits.ANSWER_LENGTH.check(max((len(text) for _, text in request.letters), default=0))
    letters = {
        cell: "".join(x for word in spell(text, language) for x in word)
        for cell, text in request.letters
    }
    job.send(document=board.with_letters(letters))


def toggle(request: Toggle, studio: Studio, job: Job) -> None:
    """Send the document with the cells marked. Blocks and bars follow its symmetry."""
    board = Board(request.document, studio)
    puzzle, marking = board.puzzle, request.marking
    grid = puzzle.grid
    cells = set(filter(grid.contains, request.cells)) - grid.voids
    if marking == "circles":
        cells = set(filter(grid.is_open, cells))
        circles = _toggled(puzzle.circles, cells, cells)
        job.send(document=board.with_puzzle(replace(puzzle, circles=circles)))
        return
    step = _STEPS[marking]
    cells = {cell for cell in cells if grid.contains(_moved(cell, step))}
    both = cells | {_opposite(x, step, grid, board.document.symmetry) for x in cells} - grid.voids
    marked = _toggled(getattr(grid, marking), cells, both)
    for run in map(set, board.document.locked):
        if any(_moved(cell, step) in run for cell in run & both):
            raise InputError("that would cut a locked entry", hint="unlock it first")
    job.send(document=board.with_puzzle(_with_marks(puzzle, marking, marked)))


def _toggled(marked: frozenset[Cell], chosen: set[Cell], both: set[Cell]) -> frozenset[Cell]:
    return marked - both if chosen <= marked else marked | both


def _moved(cell: Cell, step: Cell) -> Cell:
    return cell[0] + step[0], cell[1] + step[1]


def _opposite(cell: Cell, step: Cell, grid: Grid, symmetry: Symmetry) -> Cell:
    """A bar belongs to the first of the two cells that it parts."""
    return min(symmetry.opposite(x, grid.height, grid.width) for x in (cell, _moved(cell, step)))


def is_symmetric(grid: Grid, symmetry: Symmetry) -> bool:
    """Whether every block and bar has its partner."""
    return all(
        _opposite(cell, step, grid, symmetry) in getattr(grid, marking)
        for marking, step in _STEPS.items()
        for cell in getattr(grid, marking)
        if grid.contains(_moved(cell, step))
    )


def _with_marks(puzzle: Puzzle, marking: str, marked: frozenset[Cell]) -> Puzzle:
    grid = replace(puzzle.grid, **{marking: marked})  # type: ignore[arg-type]
    givens = {cell: text for cell, text in grid.givens.items() if grid.is_open(cell)}
    return puzzle.with_grid(replace(grid, givens=givens))


def spread(word: str, cells: tuple[Cell, ...], puzzle: Puzzle) -> list[tuple[Cell, str]]:
    """Return a word's part for each of a slot's cells. A rebus takes as many letters as it has."""
    letters, parts = list(graphemes(word)), []
    for cell in cells:
        count = max(1, len(graphemes(puzzle.letters.get(cell, ""))))
        parts.append((cell, "".join(letters[:count])))
        del letters[:count]
    return parts
