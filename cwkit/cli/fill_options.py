"""What `cwkit fill` and `cwkit suggest` share: their flags, and reading their files."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Annotated

import typer

from cwkit import (
    FillSearch,
    Grid,
    InputError,
    Puzzle,
    ReadOptions,
    Repeats,
    read,
)
from cwkit.cli.console import say
from cwkit.cli.flags import SettingFlags, Values, option
from cwkit.cli.options import INPUT, Input
from cwkit.cli.word_options import WORDS, WordChoice

REPAIR = "Repairing a finished puzzle"

GridFile = Annotated[
    str, typer.Argument(metavar="GRID", help="A wall matrix, a plain grid or a puzzle file.")
]
Lock = Annotated[
    list[str] | None,
    option(REPAIR, metavar="ENTRY", help="An answer or slot that must stay. May be repeated."),
]


@dataclass(kw_only=True)
class GridInput(Input):
    """How to read a grid and word lists, which have no columns to choose from."""

    settings: Annotated[
        Values,
        SettingFlags(
            ReadOptions,
            INPUT,
            without=("answer_column", "clue_column", "separator", "worksheet", "skip_bad"),
        ),
    ]

    def read(self, file: str) -> Grid | Puzzle:
        """Read a grid, or a puzzle."""
        kinds = Grid, Puzzle
        grid = read(file, kinds, format=self.reader, encoding=self.encoding, options=self.options)
        assert isinstance(grid, Grid | Puzzle)
        return grid


@dataclass(kw_only=True)
class Words(WordChoice):
    """The words, and the rules for their use in a grid that is given."""

    no_singles: Annotated[
        bool,
        option(WORDS, "-n", "--no-singles", help="A wall matrix's one-cell slots need no word."),
    ] = False
    repeats: Annotated[
        Repeats,
        option(WORDS, "--repeats", help="How often a word may be used; by default, as listed."),
    ] = Repeats.LISTED
    distinct_stems: Annotated[
        bool,
        option(WORDS, "--distinct-stems", help="No two forms of one word, as EAT and EATING."),
    ] = False


def read_search(grid_file: str, words: Words, input: GridInput) -> FillSearch:
    """Read the files, and return the search that they and the flags describe."""
    if [grid_file, *words.files].count("-") > 1:
        raise InputError("standard input can be read only once", hint="name the other files")
    grid, language = input.read(grid_file), input.options.language
    if isinstance(grid, Puzzle):
        language = language or grid.language
        if words.no_singles:
            grid = replace(grid, grid=replace(grid.grid, one_cell_slots=False))
    elif words.no_singles:
        grid = replace(grid, one_cell_slots=False)
    choice = words.arguments(language, input.encoding)
    return FillSearch(grid, repeats=words.repeats, distinct_stems=words.distinct_stems, **choice)


def say_if_no_slots(grid_file: str, search: FillSearch) -> None:
    """Say why a search has nothing to do."""
    if not search.slots:
        say(f'{grid_file}: the grid has no slot to fill; a plain grid has "." in its empty cells')


def listed_entries(values: Iterable[str] | None) -> list[str]:
    """Return the entries that a repeated flag names, which may also be parted by commas."""
    return [name for value in values or () for name in value.split(",")]
