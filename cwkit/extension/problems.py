"""The plain values that generators and solvers take and return.

A letter is always one character here, and a word a string of them.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple, Protocol

from cwkit.extension.control import Control
from cwkit.model.grid import Cell, Direction, Grid
from cwkit.model.house_rules import HouseRules
from cwkit.model.quiz import Style
from cwkit.model.words import WordList

Run = tuple[Cell, ...]
"""A word's cells, from its first letter to its last."""


class Placement(NamedTuple):
    """Where a word starts, and which way it runs."""

    row: int
    col: int
    direction: Direction


@dataclass(frozen=True)
class LayoutProblem:
    """Words to be laid out so that every run of two or more letters is exactly one of them."""

    words: tuple[str, ...]
    style: Style = Style.BLOCKS
    max_rows: int | None = None
    max_cols: int | None = None
    phrase: str = ""
    """Letters that each need a cell of their own, so crossings must not use them up."""
    _: KW_ONLY
    pins: Mapping[int, Placement] = field(default_factory=dict, hash=False)
    """The placements that some words must have, by their indexes in `words`."""
    kept: Mapping[int, Placement] = field(default_factory=dict, hash=False)
    """Those that other words should have, unless that leaves more pieces or no layout.

    Together with the pins they keep every rule, but may be in several pieces. The grid may
    extend to any side of them, so rows and columns may be negative.
    """


@dataclass(frozen=True, kw_only=True)
class SearchProblem:
    """Different words to be hidden in a rectangle of letters.

    In none of the eight directions may a word, or a banned one, be read anywhere but within the
    cells of one hidden word, or those of the phrase along a row. A word should not be read there.
    """

    words: tuple[str, ...]
    steps: tuple[tuple[int, int], ...]
    """The ways that a word may run, as the rows and columns from one letter to the next."""
    max_rows: int
    max_cols: int
    phrase: str = ""
    """What the first cells outside the words must spell, in reading order."""
    banned: tuple[str, ...] = ()
    spare_letters: str = ""
    """Letters of the words' script, for a cell that none of the words' own may fill."""
    pins: Mapping[int, Run] = field(default_factory=dict, hash=False)
    """The cells that some words must have, by their indexes in `words`. They may run any way."""
    kept: Mapping[int, Run] = field(default_factory=dict, hash=False)
    """Those that other words should have if they can. No two put different letters in a cell."""
    kept_letters: Mapping[Cell, str] = field(default_factory=dict, hash=False)
    """Cells that the grid should have, each with the letter that it should keep, or `""`."""


@dataclass(frozen=True, kw_only=True)
class WordSearch:
    """The solution of a `SearchProblem`. Its rectangle may start at any row and column."""

    letters: Mapping[Cell, str] = field(hash=False)
    runs: Sequence[Run] = field(hash=False)
    """The cells of each word."""


@dataclass(frozen=True)
class FillProblem:
    """Slots to be filled with words. A fill is a string with one letter for each cell."""

    cell_count: int
    slots: tuple[tuple[int, ...], ...]
    """Each slot's cells. Every cell is in one slot or two."""
    givens: Mapping[int, str]
    words: WordList
    """The words that may be used, none more often than it has copies."""
    max_shared: int | None = None
    """The longest run of letters that the words of two slots may have in common."""

    def candidates(self, slot: Sequence[int]) -> Iterator[tuple[str, int]]:
        """Yield each word that fits the slot's length and givens, with its copies."""
        group = self.words.groups.get(len(slot))
        given = [(at, self.givens[cell]) for at, cell in enumerate(slot) if cell in self.givens]
        for word, copies in zip(group, group.copies, strict=True) if group else ():
            if all(word[at] == letter for at, letter in given):
                yield word, copies


@dataclass(frozen=True, kw_only=True)
class Outline:
    """What is decided of a grid before its design. It has the symmetry that the rules ask for."""

    grid: Grid
    """The blocks, bars and letters that must stay. Under rules for a lattice, it has one."""
    slots: tuple[Run, ...] = ()
    """Those of the grid's slots that must stay whole. A full one needs no listed word."""


@dataclass(frozen=True, kw_only=True)
class DesignProblem:
    """Blocks or bars to be added to an outline, so that it keeps the rules and fills well."""

    outlines: Sequence[Outline] = field(hash=False)
    """Ways to seat the theme, all of one size. Any of them will do."""
    rules: HouseRules
    max_words: int
    max_blocks: int
    """These two count, in place of the rules' limits."""
    longest_across: int
    """Another across entry that is longer could be taken for the theme, so avoid them."""
    words: WordList = field(hash=False)
    good_score: int
    poor_score: int
    """These two give the scale: about a tenth of the words are above it, and a tenth below."""


class Part(NamedTuple):
    """A part of the search tree: the fills that agree with it. `Part()` is the whole tree."""

    fixed: tuple[tuple[int, str], ...] = ()
    """Cells, each with its letter."""
    excluded: tuple[tuple[int, str], ...] = ()
    """Cells, each with the letters that it must not have."""
    share: float = 1.0
    """An estimate of this part's share of the whole search."""


class PartResult(NamedTuple):
    """What a bounded run of one part found, and what it left."""

    fill_count: int
    fills: Sequence[str]
    """The fills that were counted, if they were to be kept."""
    remaining: Sequence[Part]
    """Disjoint parts that together cover exactly what was not searched."""


class PartSearch(Protocol):
    """A prepared problem whose parts can be run, from several threads at once."""

    def run(
        self,
        part: Part,
        steps: int,
        control: Control,
        *,
        keep_fills: bool,
        first_only: bool = False,
    ) -> PartResult:
        """Search `part` for about `steps` steps, or with `first_only` up to its first fill.

        When `control.stopped` turns true, hand back early rather than raise.
        """
        ...
