"""Turns a solver's string of letters into a puzzle, or straight into bare rows."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cwkit.filling.columns import Batch
from cwkit.filling.task import Task
from cwkit.model.grid import Cell, Grid
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.spelling import lower
from cwkit.notices import printable


class Results:
    """The ways to show a task's fills."""

    def __init__(self, task: Task) -> None:
        self._task = task
        self._shown = _Shown(task)

    @cached_property
    def _grid(self) -> Grid:
        """The filled grid.

        A cell in no slot is a block, a constructor's letters are no hints for whoever solves the
        puzzle, and what was left for later is open to the next fill.
        """
        grid, source = self._task.grid, self._task.source
        in_slots = {cell for slot in grid.slots for cell in slot.cells}
        unused = set(grid.open_cells).difference(in_slots, grid.givens, grid.deferred)
        hints = source.grid.givens if isinstance(source, Puzzle) else {}
        return replace(grid, blocks=grid.blocks | unused, givens=hints, deferred=frozenset())

    def puzzle(self, fill: str) -> Puzzle:
        """Return the puzzle, with all that is still true of the one that it was made from."""
        texts = self._task.alphabet.decode(fill)
        filled = {cell: texts[place] for cell, place in self._task.cells.items()}
        letters = dict(sorted({**self._task.grid.givens, **filled}.items()))
        fresh = Puzzle.from_grid(self._grid, letters, language=self._task.rules.language)
        source = self._task.source
        return _refilled(source, fresh) if isinstance(source, Puzzle) else fresh

    def rows(self, fills: Sequence[str], *, first: bool) -> bytes:
        """Return bare rows, with a blank line before each fill but the `first` of a file."""
        return Batch(fills).spell(self._pattern).translate(self._shown).encode()[first:]

    @cached_property
    def _pattern(self) -> list[int | str]:
        grid, task = self._grid, self._task
        pattern: list[int | str] = []
        for row in range(grid.height):
            pattern.append("\n")
            for cell in ((row, col) for col in range(grid.width)):
                if cell in task.cells:
                    pattern.append(task.cells[cell])
                elif cell in task.grid.givens:
                    pattern += task.grid.givens[cell]
                else:
                    unknown = "?" if cell in task.grid.deferred else "."
                    pattern.append(unknown if grid.is_open(cell) else "#")
        return [*pattern, "\n"]

    def word(self, letters: str) -> str:
        """Return a word of the problem as its list wrote it."""
        return letters.translate(self._shown)


class _Shown(dict[int, str]):
    """How each letter of a fill prints, as a table for `str.translate`."""

    def __init__(self, task: Task) -> None:
        super().__init__({ord("\n"): "\n"})
        self._task = task

    def __missing__(self, code: int) -> str:
        (text,) = self._task.alphabet.decode(chr(code))
        if self._task.listed.lower_case:
            text = lower(text, self._task.rules.language)
        self[code] = printable(text)
        return self[code]


def _refilled(old: Puzzle, fresh: Puzzle) -> Puzzle:
    def unchanged(cells: Sequence[Cell]) -> bool:
        return all(old.letters.get(cell, "") == fresh.letters.get(cell, "") for cell in cells)

    stale: set[int] = set()
    for place, entry in enumerate(old.entries):
        linked = (place, *entry.continued)
        if not all(unchanged(old.entries[each].cells) for each in linked):
            stale.update(linked)
    keeps_phrase = old.phrase and all(map(unchanged, old.phrase.words))
    return replace(
        old,
        grid=fresh.grid,
        letters=fresh.letters,
        entries=tuple(_entries(old, stale, fresh)),
        phrase=old.phrase if keeps_phrase else None,
        language=fresh.language,
    )


def _entries(old: Puzzle, stale: set[int], fresh: Puzzle) -> Iterator[Entry]:
    """Keep the old entries in their places, which links refer to, and add any that are missing."""
    for place, entry in enumerate(old.entries):
        yield _unclued(entry) if place in stale else entry
    known = {entry.cells for entry in old.entries}
    for entry in fresh.entries:
        if entry.cells not in known:
            yield replace(entry, number=old.numbers.get(entry.cells[0], ""))


def _unclued(entry: Entry) -> Entry:
    return Entry(entry.cells, (), "", entry.number, entry.direction, heading=entry.heading)
