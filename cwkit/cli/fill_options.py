"""What `cwkit fill` and `cwkit suggest` share: their flags, and reading their files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated

import typer

from cwkit import (
    FillSearch,
    Grid,
    InputError,
    Puzzle,
    ReadOptions,
    Repeats,
    WordList,
    load_word_list,
    read,
)
from cwkit.cli.console import say
from cwkit.cli.flags import SettingFlags, Values, names_of, option
from cwkit.cli.options import INPUT, SEARCH, Input

_WORDS, REPAIR = "Words", "Repairing a finished puzzle"
_LIKE_A_PATH = re.compile(r"^-$|[/\\]|\.(txt|dict|words|csv|tsv|lst|gz)$", flags=re.IGNORECASE)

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


@dataclass(kw_only=True)
class Words:
    """The words, the rules for their use, and the solver."""

    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS", show_default=False,
                       help="Word lists; a later score wins. By default, common words."),
    ] = None  # fmt: skip
    word_lists: Annotated[
        list[str] | None,
        option(_WORDS, "--word-list", metavar="NAME", autocompletion=names_of("word list"),
               help="An installed list, to go before the files. May be repeated."),
    ] = None  # fmt: skip
    no_singles: Annotated[
        bool,
        option(_WORDS, "-n", "--no-singles", help="A wall matrix's one-cell slots need no word."),
    ] = False
    repeats: Annotated[
        Repeats,
        option(_WORDS, "--repeats", help="How often a word may be used; by default, as listed."),
    ] = Repeats.LISTED
    min_score: Annotated[
        int | None, option(_WORDS, metavar="N", help="Use no word that scores less.")
    ] = None
    max_score: Annotated[
        int | None, option(_WORDS, metavar="N", help="Count any higher score as this one.")
    ] = None
    exclude: Annotated[
        list[str] | None,
        option(_WORDS, metavar="WORDS", help="Words parted by commas, or a file. May be repeated."),
    ] = None
    max_shared: Annotated[
        int | None,
        option(
            _WORDS, metavar="N", min=1, help="The longest run of letters two entries may share."
        ),
    ] = None
    distinct_stems: Annotated[
        bool,
        option(_WORDS, "--distinct-stems", help="No two forms of one word, as EAT and EATING."),
    ] = False
    solver: Annotated[
        str | None,
        option(SEARCH, "--solver", metavar="NAME", autocompletion=names_of("solver"),
               help="The solver, if not the best one."),
    ] = None  # fmt: skip

    @property
    def files(self) -> list[str]:
        """The files that these flags name."""
        return [*(self.words or ()), *filter(_names_a_file, self.exclude or ())]


def read_search(grid_file: str, words: Words, input: Input) -> FillSearch:
    """Read the files, and return the search that they and the flags describe."""
    if [grid_file, *words.files].count("-") > 1:
        raise InputError("standard input can be read only once", hint="name the other files")
    encoding, language = input.encoding, input.options.language
    grid = read(
        grid_file, (Grid, Puzzle), format=input.reader, encoding=encoding, options=input.options
    )
    assert isinstance(grid, Grid | Puzzle)
    if isinstance(grid, Puzzle):
        language = language or grid.language
        if words.no_singles:
            grid = replace(grid, grid=replace(grid.grid, one_cell_slots=False))
    elif words.no_singles:
        grid = replace(grid, one_cell_slots=False)
    lists = [load_word_list(name, language=language) for name in words.word_lists or ()]
    lists += [_read_list(file, language, encoding) for file in words.words or ()]
    return FillSearch(
        grid,
        lists or None,
        repeats=words.repeats,
        min_score=words.min_score,
        exclude=_excluded(words.exclude or (), language, encoding),
        max_shared=words.max_shared,
        max_score=words.max_score,
        distinct_stems=words.distinct_stems,
        language=language,
        solver=words.solver,
    )


def say_if_no_slots(grid_file: str, search: FillSearch) -> None:
    """Say why a search has nothing to do."""
    if not search.slots:
        say(f'{grid_file}: the grid has no slot to fill; a plain grid has "." in its empty cells')


def listed_entries(values: Iterable[str] | None) -> list[str]:
    """Return the entries that a repeated flag names, which may also be parted by commas."""
    return [name for value in values or () for name in value.split(",")]


def _names_a_file(value: str) -> bool:
    return bool(_LIKE_A_PATH.search(value)) or _is_file(value)


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):  # a long row of words is too long for a name
        return False


def _read_list(file: str, language: str, encoding: str | None) -> WordList:
    words = read(file, WordList, encoding=encoding, options=ReadOptions(language=language))
    if not words:
        raise InputError("the list has no words", path=file, hint="write one word on each line")
    return words


def _excluded(values: Iterable[str], language: str, encoding: str | None) -> Iterator[str]:
    for value in values:
        if not _names_a_file(value):
            yield from value.split(",")
        elif not _is_file(value) or Path(value).stat().st_size:  # an empty file excludes nothing
            yield from _read_list(value, language, encoding).spellings()
