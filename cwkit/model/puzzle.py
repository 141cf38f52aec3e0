"""A grid with its letters and clues."""

from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field, replace
from enum import StrEnum
from itertools import repeat
from typing import Any, NamedTuple, Self

from cwkit.model.accents import Accents
from cwkit.model.grid import Cell, Direction, Grid
from cwkit.model.picture import Picture
from cwkit.model.sheet import Sheet

GREY = "#c0c0c0"
"""The shading of a cell for which a file names no colour."""


class Kind(StrEnum):
    """What the solver does: writes the letters in, or finds the entries among them."""

    CROSSWORD = "crossword"
    WORD_SEARCH = "word search"


class Mark(StrEnum):
    """A kind of emphasis in a clue."""

    ITALIC = "italic"
    BOLD = "bold"
    UNDERLINE = "underline"
    STRIKE = "strike"
    SUBSCRIPT = "subscript"
    SUPERSCRIPT = "superscript"


class Emphasis(NamedTuple):
    """A mark on `clue[start:end]`."""

    start: int
    end: int
    mark: Mark


@dataclass(frozen=True, slots=True)
class Entry:
    """A run of cells and its clue. Either may be empty."""

    cells: tuple[Cell, ...]
    answer: tuple[str, ...]
    """One item per cell, so that a rebus stays whole; `""` where the letter is unknown.

    In a puzzle it is always what the puzzle's `letters` have in these cells.
    """
    clue: str = ""
    """Plain text, which may have line breaks."""
    number: str = ""
    direction: Direction = Direction.ACROSS
    enumeration: str = ""
    """Word lengths without the brackets, such as `3,4`, where they are not in the clue."""
    emphasis: tuple[Emphasis, ...] = ()
    continued: tuple[int, ...] = ()
    """For a linked clue, the places in `Puzzle.entries` of the entries that it goes on in."""
    heading: str = ""
    """The title of the clue's list, where that is not plain Across or Down."""
    annotation: str = ""
    """An explanation that is not shown until the puzzle is solved."""
    spelling: str = field(default="", kw_only=True)
    """The answer with its apostrophes and full stops, if it has any, for the word bank and key."""
    pictures: tuple[Picture, ...] = field(default=(), kw_only=True)
    """In the order of their placeholders in the clue."""
    theme: bool = field(default=False, kw_only=True)
    """Whether it is one of the answers that the grid was built around."""


@dataclass(frozen=True, slots=True)
class Phrase:
    """A solution phrase: for each of its words, the cells that spell it."""

    text: str
    words: tuple[tuple[Cell, ...], ...]


class _NotGiven(dict[Cell, str]):
    """The letters of a puzzle that was made without that argument."""


@dataclass(frozen=True)
class Puzzle:
    """What readers, generators and solvers produce, and exporters take.

    `letters` is the one solution: every entry's answer is spelt from it when a puzzle is made
    or copied. Only if it is left out is it taken from the answers.
    """

    grid: Grid
    letters: Mapping[Cell, str] = field(default_factory=_NotGiven, hash=False)
    """The upper-case solution of each open cell for which it is known."""
    entries: tuple[Entry, ...] = ()
    title: str = ""
    author: str = ""
    copyright: str = ""
    notes: str = ""
    language: str = ""
    metadata: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Anything else, by lower-case name: `editor`, `date`, `publisher` and so on."""
    circles: frozenset[Cell] = frozenset()
    shading: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """Background colours as `#rrggbb`."""
    labels: Mapping[Cell, str] | None = field(default=None, hash=False)
    """What the cells' corners show, where that is not the standard numbering."""
    phrase: Phrase | None = None
    solid_blocks: bool = True
    """Whether blocks print solid, as in a newspaper, or stay open, as in a generated grid."""
    diagramless: bool = False
    variant: int | None = None
    """Which of a quiz's versions this is, counted from 1."""
    sheet: Sheet = field(default_factory=Sheet)
    _: KW_ONLY
    kind: Kind = Kind.CROSSWORD
    accents: Accents | None = None
    """The rule that spelt the letters, if it is known."""

    def __post_init__(self) -> None:
        if isinstance(self.letters, _NotGiven):
            pairs = [p for e in self.entries for p in zip(e.cells, e.answer, strict=False) if p[1]]
            object.__setattr__(self, "letters", dict(pairs))
            if len(set(pairs)) > len(self.letters):
                return  # two answers clash; neither is overwritten, and export refuses the puzzle
        object.__setattr__(self, "entries", tuple([self._spelt(entry) for entry in self.entries]))

    def _spelt(self, entry: Entry) -> Entry:
        answer = letters_in(self.letters, entry.cells)
        if answer == entry.answer or not entry.cells:
            return entry
        return replace(entry, answer=answer, spelling="")

    @classmethod
    def from_grid(cls, grid: Grid, letters: Mapping[Cell, str] | None = None, **rest: Any) -> Self:
        """Make a puzzle with one unclued entry per slot. `letters` default to the givens."""
        known = dict(grid.givens if letters is None else letters)
        entries = tuple(
            Entry(cells, letters_in(known, cells), number=str(number), direction=direction)
            for number, direction, cells in grid.slots
        )
        return cls(grid, known, entries, **rest)

    def with_letters(self, changes: Mapping[Cell, str]) -> Self:
        """Return a copy with other letters in some cells, where `""` takes a letter out.

        Every clue stays. A given letter follows its cell, and a solution phrase that has a
        changed cell is dropped.
        """
        letters = {cell: text for cell, text in {**self.letters, **changes}.items() if text}
        shown = {cell: changes.get(cell, text) for cell, text in self.grid.givens.items()}
        grid = replace(self.grid, givens={cell: text for cell, text in shown.items() if text})
        return replace(self, grid=grid, letters=letters, phrase=self._phrase_in(letters))

    def with_grid(self, grid: Grid) -> Self:
        """Return a copy with other blocks, bars or size, numbered in the usual way.

        Letters and marks stay in the cells that are still open, and the grid's given letters
        replace them. An entry whose cells still make a slot keeps its clue, as does one that
        never was a slot, if its cells are open. Each new slot gets an entry without a clue.
        """
        known = {**self.letters, **grid.givens}
        letters = {cell: text for cell, text in known.items() if grid.is_open(cell)}
        return replace(
            self,
            grid=grid,
            letters=letters,
            entries=self._entries_in(grid),
            circles=frozenset(filter(grid.is_open, self.circles)),
            shading={cell: tone for cell, tone in self.shading.items() if grid.contains(cell)},
            labels=None,
            phrase=self._phrase_in(letters),
        )

    def _phrase_in(self, letters: Mapping[Cell, str]) -> Phrase | None:
        words = self.phrase.words if self.phrase else ()
        unchanged = all(
            letters_in(letters, word) == letters_in(self.letters, word) for word in words
        )
        return self.phrase if unchanged else None

    def _entries_in(self, grid: Grid) -> tuple[Entry, ...]:
        old_slots = {(slot.direction, slot.cells) for slot in self.grid.slots}
        entries = list(self.from_grid(grid).entries)
        vacant = {(entry.direction, entry.cells): place for place, entry in enumerate(entries)}
        new_places: dict[int, int] = {}
        for place, entry in enumerate(self.entries):
            run = entry.direction, entry.cells
            if run in vacant:
                new_places[place] = vacant.pop(run)
            elif run not in old_slots and all(map(grid.is_open, entry.cells)):
                new_places[place] = len(entries)
                entries.append(entry)
        for place, new_place in new_places.items():
            entry = self.entries[place]
            number = grid.numbers.get(entry.cells[0], "") if entry.cells else entry.number
            links = tuple(new_places[link] for link in entry.continued if link in new_places)
            entries[new_place] = replace(entry, number=number, continued=links)
        return tuple(entries)

    @property
    def is_finished(self) -> bool:
        """Whether every open cell has its letter."""
        return all(map(self.letters.get, self.grid.open_cells))

    @property
    def numbers(self) -> Mapping[Cell, str]:
        """What the cells' corners show."""
        return self.grid.numbers if self.labels is None else self.labels

    @property
    def rows(self) -> list[list[str | None]]:
        """Each cell's letters: `""` if unknown, `"#"` for a block, `None` for a void."""
        rows: list[list[str | None]] = [[""] * self.grid.width for _ in range(self.grid.height)]
        for (row, col), letter in self.letters.items():
            rows[row][col] = letter
        for row, col in self.grid.blocks:
            rows[row][col] = "#"
        for row, col in self.grid.voids:
            rows[row][col] = None
        return rows


def letters_in(letters: Mapping[Cell, str], cells: Iterable[Cell]) -> tuple[str, ...]:
    """Return what each of the cells holds, with `""` where that is unknown."""
    return tuple(map(letters.get, cells, repeat("")))
