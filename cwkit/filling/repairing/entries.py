"""Finds the entries that a user names, and the cells that a repair should leave alone."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from cwkit.errors import InputError
from cwkit.filling.suggesting import is_slot_name, named_slot
from cwkit.model.grid import Cell, Grid, Slot
from cwkit.model.linked import linked_entries
from cwkit.model.puzzle import Kind, Puzzle, letters_in
from cwkit.model.spelling import graphemes, spell
from cwkit.notices import counted, excerpt

LONG_ENTRY = 9
"""Cells. Nearly all theme answers are so long, and few others are outside a themeless."""


class Presumed(NamedTuple):
    """Cells that look like the theme, although the puzzle does not say so."""

    name: str
    cells: frozenset[Cell]
    is_entry: bool = False


def finished_puzzle(source: Grid | Puzzle) -> Puzzle:
    """Return the puzzle, or raise if it lacks letters. A grid's letters are no hints."""
    grid = replace(source if isinstance(source, Grid) else source.grid, deferred=frozenset())
    if isinstance(source, Grid):
        puzzle = Puzzle.from_grid(replace(grid, givens={}), source.givens)
    else:
        puzzle = replace(source, grid=grid)
    if puzzle.kind is not Kind.CROSSWORD:
        raise InputError(f"a {puzzle.kind} cannot be repaired", hint="generate it again")
    if empty := sum(not puzzle.letters.get(cell) for cell in grid.open_cells):
        cause = (
            f"only a finished puzzle can be repaired, and this has {counted(empty, 'empty cell')}"
        )
        raise InputError(cause, hint="fill it first; --exclude keeps a word out of the fill")
    return puzzle


def text_in(puzzle: Puzzle, cells: Iterable[Cell]) -> str:
    """Return what some cells spell."""
    return "".join(letters_in(puzzle.letters, cells)).upper()


def spelt(word: str, language: str) -> list[str]:
    """Return a typed word as a grid's cells."""
    return [cell for part in spell(word, language) for cell in part]


def slots_named(puzzle: Puzzle, name: str, language: str) -> list[Slot]:
    """Return the slots that have a word, or else the one with a name such as `17a`."""
    texts = {"".join(spelt(name, language)), name.strip().upper()}
    slots = [slot for slot in puzzle.grid.slots if text_in(puzzle, slot.cells) in texts]
    for parts in linked_entries(puzzle):
        cells = [cell for part in parts for cell in part.cells]
        if text_in(puzzle, cells) in texts:
            slots += [x for x in _slots_within(puzzle, cells) if x not in slots]
    if slots:
        return slots
    if any(map(str.isdigit, name)) and is_slot_name(name):
        return [named_slot(puzzle.grid, puzzle.numbers, name)]
    hint = "name one of its answers, or a slot such as 17-across or 4d"
    raise InputError(f"the puzzle has no entry {excerpt(name)}", hint=hint)


def theme_slots(puzzle: Puzzle) -> list[Slot]:
    """Return the slots of the entries that are marked as the theme, or linked to such."""
    marked = (parts for parts in linked_entries(puzzle) if any(part.theme for part in parts))
    return [
        slot for parts in marked for part in parts for slot in _slots_within(puzzle, part.cells)
    ]


def fixed_cells(puzzle: Puzzle) -> set[Cell]:
    """Return the rebuses, and the cells of no slot or of an entry that is none, as a diagonal."""
    grid = puzzle.grid
    fixed = set(grid.open_cells).difference(*(slot.cells for slot in grid.slots))
    fixed.update(cell for cell in grid.open_cells if graphemes(puzzle.letters[cell])[1:])
    runs = {slot.cells for slot in grid.slots}
    for cells in (entry.cells for entry in puzzle.entries if entry.cells not in runs):
        if set(cells).difference(*(slot.cells for slot in _slots_within(puzzle, cells))):
            fixed.update(filter(grid.is_open, cells))
    return fixed


def presumed_theme(puzzle: Puzzle) -> Iterator[Presumed]:
    """Yield the marked cells, and the long answers if no entry is marked as the theme."""
    phrase = [cell for word in puzzle.phrase.words for cell in word] if puzzle.phrase else []
    marks = {
        "the solution phrase": phrase,
        "the circled letters": puzzle.circles,
        "the shaded letters": puzzle.shading,
    }
    yield from (Presumed(name, frozenset(cells)) for name, cells in marks.items() if cells)
    for parts in () if any(entry.theme for entry in puzzle.entries) else linked_entries(puzzle):
        cells = [cell for part in parts for cell in part.cells]
        if len(cells) >= LONG_ENTRY:
            yield Presumed(
                f"the long entry {text_in(puzzle, cells)}", frozenset(cells), is_entry=True
            )


def _slots_within(puzzle: Puzzle, cells: Iterable[Cell]) -> list[Slot]:
    within = set(cells)
    return [slot for slot in puzzle.grid.slots if within.issuperset(slot.cells)]
