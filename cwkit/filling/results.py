"""Turns a solver's string of letters into a puzzle."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from cwkit.filling.task import Task
from cwkit.filling.verifying import Verifier
from cwkit.model.grid import Cell, Grid
from cwkit.model.puzzle import Entry, Puzzle


class Results:
    """Makes puzzles of a task's fills."""

    def __init__(self, task: Task) -> None:
        self.task = task

    @cached_property
    def _grid(self) -> Grid:
        """The filled grid.

        A cell in no slot is a block, a constructor's letters are no hints for whoever solves the
        puzzle, and what was left for later is open to the next fill.
        """
        grid, source = self.task.grid, self.task.source
        in_slots = {cell for slot in grid.slots for cell in slot.cells}
        unused = set(grid.open_cells).difference(in_slots, grid.givens, grid.deferred)
        hints = source.grid.givens if isinstance(source, Puzzle) else {}
        return replace(grid, blocks=grid.blocks | unused, givens=hints, deferred=frozenset())

    def puzzle(self, fill: str) -> Puzzle:
        """Return the puzzle, with all that is still true of the one that it was made from."""
        texts = self.task.alphabet.decode(fill)
        filled = {cell: texts[place] for cell, place in self.task.cells.items()}
        letters = dict(sorted({**self.task.grid.givens, **filled}.items()))
        fresh = Puzzle.from_grid(self._grid, letters, language=self.task.rules.language)
        source = self.task.source
        puzzle = _refilled(source, fresh) if isinstance(source, Puzzle) else fresh
        return replace(puzzle, entries=tuple(map(self._enumerated, puzzle.entries)))

    def _enumerated(self, entry: Entry) -> Entry:
        """Give an entry the enumeration of its listed word, unless it has a clue or its own."""
        if entry.clue or entry.enumeration or not all(entry.answer):
            return entry
        listed = self.task.listed.enumerations.get("".join(entry.answer))
        if not listed and self._enumerates_all:
            listed = str(len(entry.cells))
        return replace(entry, enumeration=listed) if listed else entry

    @cached_property
    def _enumerates_all(self) -> bool:
        """Whether the source has an enumeration for every entry, as a cryptic does."""
        source = self.task.source
        counts = [x.enumeration for x in source.entries] if isinstance(source, Puzzle) else []
        return all(counts) and any(map(str.isdigit, counts))

    def template(self, fill: str) -> Puzzle:
        """Like `puzzle`, but the cells that were left for later stay marked as such."""
        puzzle = self.puzzle(fill)
        return replace(puzzle, grid=replace(puzzle.grid, deferred=self.task.grid.deferred))


class Fill:
    """One way to fill a grid, from `FillSearch.best`. Its parts are worked out on first use."""

    def __init__(self, results: Results, verifier: Verifier, letters: str) -> None:
        self._results, self._verifier, self._letters = results, verifier, letters

    @cached_property
    def puzzle(self) -> Puzzle:
        """The filled grid, with all that is still true of the puzzle that it was made from."""
        return self._results.puzzle(self._letters)

    @cached_property
    def words(self) -> list[tuple[str, int]]:
        """The word and its score for each of the search's `slots`."""
        spelt, score = self._results.task.spelt, self._verifier.index.score
        return [(spelt(word), score(word)) for word in self._verifier.words(self._letters)]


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
