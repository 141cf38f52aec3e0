"""A grid document with its puzzle read, and the words and rules that it has chosen."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache, cached_property

from msgspec import structs

import cwkit
from cwkit import Cell, Entry, FillSearch, HouseRules, InputError, Puzzle, Slot, WordList
from cwkit.plugin import excerpt, graphemes, warn

from ..documents import GridDocument, puzzle_json, read_puzzle
from ..studio import Studio
from .clues import follow_words

RULES = ("american", "british", "barred")


@cache
def rules_named(name: str) -> HouseRules:
    """Return built-in rules. Any other name would be read as a path."""
    if name not in RULES:
        raise InputError(f"there are no rules called {excerpt(name)}")
    return cwkit.load_rules(name)


class Board:
    """What every job on a grid starts from."""

    def __init__(
        self, document: GridDocument, studio: Studio, puzzle: Puzzle | None = None
    ) -> None:
        self.document, self._word_lists = document, studio.word_lists
        self.puzzle = puzzle or read_puzzle(document.puzzle)
        self.rules = replace(rules_named(document.rules), symmetry=document.symmetry)
        self.locked = {cell for run in document.locked for cell in run}

    @cached_property
    def lists(self) -> list[WordList]:
        """The word lists, of which the later decides a score."""
        return self._word_lists.lists(self.document.lists, self.puzzle.language)

    def search(self, puzzle: Puzzle) -> FillSearch:
        """Return the search for a state of this grid, whose slots have their standard numbers."""
        document, stems = self.document, self.rules.distinct_stems
        search = self._word_lists.search(
            document.lists, puzzle.language, document.min_score, distinct_stems=stems
        )
        return search.with_grid(replace(puzzle, labels=None))

    def slot_at(self, cells: tuple[Cell, ...]) -> Slot:
        """Return the slot that has just these cells."""
        for slot in self.puzzle.grid.slots:
            if slot.cells == cells:
                return slot
        raise InputError("these cells are no slot of the grid", hint="type this entry by hand")

    def is_full(self, cells: Iterable[Cell]) -> bool:
        """Whether all the cells have letters."""
        return all(map(self.puzzle.letters.get, cells))

    def cleared(self, cells: Iterable[Cell]) -> Puzzle:
        """Return the puzzle with these cells empty, but for locked ones and rebuses."""
        letters = self.puzzle.letters
        free = (x for x in cells if x not in self.locked and len(graphemes(letters.get(x, ""))) < 2)
        return self.puzzle.with_letters(dict.fromkeys(free, ""))

    def locked_names(self) -> list[str]:
        """Return the names of the locked slots."""
        locked = set(self.document.locked)
        return [name_of(x) for x in self.puzzle.grid.slots if x.cells in locked]

    def with_letters(self, letters: Mapping[Cell, str]) -> GridDocument:
        """Return the document with other letters in the cells that are open and not locked."""
        grid = self.puzzle.grid
        free = {x: text for x, text in letters.items() if grid.is_open(x) and x not in self.locked}
        return self.with_puzzle(self.puzzle.with_letters(free))

    def with_puzzle(self, puzzle: Puzzle) -> GridDocument:
        """Return the document with a changed puzzle, in which each clue has followed its word."""
        if self.puzzle.labels is not None and puzzle.labels is None:
            warn("the grid is now numbered in the usual way", hint="Undo brings its labels back")
        puzzle, shelf = follow_words(self.puzzle, puzzle, self.document.shelf, self._enumeration)
        runs = {entry.cells for entry in puzzle.entries}
        locked = [cells for cells in self.document.locked if cells in runs]
        data = puzzle_json(puzzle)
        return structs.replace(self.document, puzzle=data, locked=locked, shelf=shelf)

    def _enumeration(self, entry: Entry) -> str:
        try:
            lists = self.lists[::-1]
        except InputError:  # a grid can be typed in a language that has no list
            lists = []
        listed = (words.enumerations.get("".join(entry.answer)) for words in lists)
        return next(filter(None, listed), str(len(entry.cells)) * self.rules.enumerations)


def name_of(slot: Slot) -> str:
    """Return the name by which a search knows a slot."""
    return f"{slot.number}-{slot.direction}"
