"""A grid with its letters and clues."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any, NamedTuple, Self

from cwkit.model.grid import Cell, Direction, Grid
from cwkit.model.sheet import Sheet

GREY = "#c0c0c0"
"""The shading of a cell for which a file names no colour."""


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
    """One item per cell, so that a rebus stays whole; `""` where the letter is unknown."""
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


@dataclass(frozen=True, slots=True)
class Phrase:
    """A solution phrase: for each of its words, the cells that spell it."""

    text: str
    words: tuple[tuple[Cell, ...], ...]


@dataclass(frozen=True)
class Puzzle:
    """What readers, generators and solvers produce, and exporters take."""

    grid: Grid
    letters: Mapping[Cell, str] = field(default_factory=dict, hash=False)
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

    @classmethod
    def from_grid(cls, grid: Grid, letters: Mapping[Cell, str] | None = None, **rest: Any) -> Self:
        """Make a puzzle with one unclued entry per slot. `letters` default to the givens."""
        known = dict(grid.givens if letters is None else letters)
        entries = tuple(
            Entry(cells, _spell(known, cells), number=str(number), direction=direction)
            for number, direction, cells in grid.slots
        )
        return cls(grid, known, entries, **rest)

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


def _spell(letters: Mapping[Cell, str], cells: Iterable[Cell]) -> tuple[str, ...]:
    return tuple([letters.get(cell, "") for cell in cells])
