"""Turns a grid, word lists and rules into the plain problem that solvers take."""

from array import array
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from cwkit import limits
from cwkit.extension.problems import FillProblem
from cwkit.filling import word_groups
from cwkit.filling.rules import Repeats
from cwkit.filling.vocabulary import Vocabulary
from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell, Grid, Slot
from cwkit.model.puzzle import Puzzle
from cwkit.model.spelling import graphemes
from cwkit.model.words import MOST_COPIES, WordGroup, WordList

if TYPE_CHECKING:
    from cwkit.filling.clashes import Clashes


class Task:
    """One grid to be filled, and how its cells and slots map to those of the problem."""

    def __init__(
        self, source: Grid | Puzzle, vocabulary: Vocabulary, kept: Mapping[Cell, str] | None = None
    ) -> None:
        """`kept` has letters that stay although the puzzle is finished."""
        self.source = source
        self.vocabulary, self.rules = vocabulary, vocabulary.rules
        self.grid = grid = _with_known_letters(source, kept or {})
        """The grid, with every letter that stays as a given."""
        limits.GRID_SIDE.check(max(grid.height, grid.width))
        unfinished = [slot for slot in grid.slots if not self._is_given(slot)]
        self.slots = [slot for slot in unfinished if grid.deferred.isdisjoint(slot.cells)]
        """The slots to be filled, in the problem's order."""
        lengths = Counter(len(self._letters(slot)) for slot in self.slots)
        self.listed = vocabulary.listed(lengths)
        """The words of the lengths that are needed, before the rules are applied."""
        self.alphabet = Alphabet(self.listed.clusters)
        self.cells: dict[Cell, int] = {}
        """The place in a fill of each cell that is to be filled."""
        self.problem = self._make_problem(lengths)

    @cached_property
    def clashes(self) -> "Clashes | None":
        """The rule of distinct stems, if it is in force."""
        if not self.rules.distinct_stems:
            return None
        from cwkit.filling.clashes import Clashes, given_stems, stemmed_answers

        source, stemmer = self.source, self.vocabulary.stemmer
        puzzle = source if isinstance(source, Puzzle) else Puzzle.from_grid(source)
        words = replace(self.listed, clusters=self.alphabet.clusters)
        given = stemmed_answers(puzzle, self.grid.givens, stemmer, words.enumerations)
        return Clashes(stemmer, words, given_stems(given))

    def name(self, slot: Slot) -> str:
        """Return a slot's name as the user sees it, such as `17-across`."""
        return name_of(slot, self.source.numbers)

    def given_words(self) -> dict[str, str]:
        """Return the word in each slot whose letters are all given, by the slot's name."""
        return {self.name(x): self.pattern(x) for x in self.grid.slots if self._is_given(x)}

    def pattern(self, slot: Slot) -> str:
        """Return a slot's given letters, with dots for the others."""
        return "".join(letter or "." for letter in self._letters(slot))

    def spelt(self, word: str) -> str:
        """Return a word of the problem as text."""
        return "".join(self.alphabet.decode(word))

    def _is_given(self, slot: Slot) -> bool:
        return all(cell in self.grid.givens for cell in slot.cells)

    def _letters(self, slot: Slot) -> list[str]:
        """Spell a slot, with `""` for an empty cell. A rebus is as long as its letters."""
        texts = (self.grid.givens.get(cell, "") for cell in slot.cells)
        return [letter for text in texts for letter in (graphemes(text) if text[1:] else [text])]

    def _make_problem(self, lengths: Counter[int]) -> FillProblem:
        """Number the cells in reading order. Checkpoints depend on that."""
        texts = self.grid.givens
        rebuses = {cell for cell, text in texts.items() if len(graphemes(text)) > 1}
        used = sorted({cell for slot in self.slots for cell in slot.cells} - rebuses)
        places = {cell: place for place, cell in enumerate(used)}
        self.cells = {cell: place for cell, place in places.items() if cell not in texts}
        givens = {places[cell]: texts[cell] for cell in used if cell in texts}
        slots, cell_count = [], len(used)
        for slot in self.slots:
            cells: list[int] = []
            for cell in slot.cells:
                if cell not in rebuses:
                    cells.append(places[cell])
                    continue
                for letter in graphemes(texts[cell]):  # not shared: two slots cross only once
                    givens[cell_count] = letter
                    cells.append(cell_count)
                    cell_count += 1
            slots.append(tuple(cells))
        encoded = {place: self.alphabet.encode([text]) for place, text in givens.items()}
        words = self._usable_words(lengths)
        return FillProblem(cell_count, tuple(slots), encoded, words, self.rules.max_shared)

    def _usable_words(self, lengths: Counter[int]) -> WordList:
        encode = self.alphabet.encode
        placed = [encode(self._letters(slot)) for slot in self.grid.slots if self._is_given(slot)]
        usable = {}
        for length in self.listed.groups:
            allowed = self.vocabulary.allowed(length)
            group = _with_copies(allowed, Repeats(self.rules.repeats), lengths[length], placed)
            if group := word_groups.without_shared_runs(group, placed, self.rules.max_shared):
                usable[length] = group
        return replace(self.listed, groups=usable, clusters=self.alphabet.clusters, enumerations={})


def name_of(slot: Slot, numbers: Mapping[Cell, str]) -> str:
    """Return a slot's name by the numbers that the cells show."""
    return f"{numbers.get(slot.cells[0]) or slot.number}-{slot.direction}"


def _with_known_letters(source: Grid | Puzzle, kept: Mapping[Cell, str]) -> Grid:
    """A puzzle in progress keeps its letters. A finished one is filled afresh."""
    grid = source if isinstance(source, Grid) else source.grid
    known = {**grid.givens, **kept}
    if isinstance(source, Puzzle) and not source.is_finished:
        known |= {cell: text for cell, text in source.letters.items() if text}
    givens = {cell: text.upper() for cell, text in known.items() if text and grid.is_open(cell)}
    return grid if givens == grid.givens else replace(grid, givens=givens)


def _with_copies(group: WordGroup, repeats: Repeats, slots: int, placed: list[str]) -> WordGroup:
    """Set how often each word may be used, once the given entries have had their copies."""
    if repeats is Repeats.ANY:
        return replace(group, copies=array("H", [min(slots, MOST_COPIES)]) * len(group))
    if repeats is Repeats.NEVER:
        group = replace(group, copies=array("H", [1]) * len(group))
    return word_groups.without_copies(group, placed)
