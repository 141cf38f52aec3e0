"""What `cwkit fill` and `cwkit suggest` share: their options, and reading their files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from cwkit.cli.console import say
from cwkit.cli.options import SEARCH, names_of, option
from cwkit.errors import InputError
from cwkit.filling.rules import Repeats, Rules

if TYPE_CHECKING:
    from cwkit.filling.task import Task
    from cwkit.model.words import WordList

_WORDS = "Words"
_LIKE_A_PATH = re.compile(r"^-$|[/\\]|\.(txt|dict|words|csv|tsv|lst|gz)$", flags=re.IGNORECASE)

GridFile = Annotated[
    str, typer.Argument(metavar="GRID", help="A wall matrix, a plain grid or a puzzle file.")
]
WordFiles = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="WORDS",
        show_default=False,
        help="Word lists; a later score wins. By default, the common words of --language.",
    ),
]
NoSingles = Annotated[
    bool,
    option(_WORDS, "-n", "--no-singles", help="A wall matrix's one-cell slots need no word."),
]
RepeatsOption = Annotated[
    Repeats,
    option(_WORDS, "--repeats", help="How often a word may be used; by default, as listed."),
]
MinScore = Annotated[int | None, option(_WORDS, metavar="N", help="Use no word that scores less.")]
Exclude = Annotated[
    list[str] | None,
    option(_WORDS, metavar="WORDS", help="Words parted by commas, or a file. May be repeated."),
]
MaxShared = Annotated[
    int | None,
    option(_WORDS, metavar="N", min=1, help="The longest run of letters two entries may share."),
]
SolverName = Annotated[
    str | None,
    option(SEARCH, "--solver", metavar="NAME", autocompletion=names_of("Solver"),
           help="The solver, if not the best one."),
]  # fmt: skip


def read_task(
    grid_file: str,
    word_files: list[str],
    rules: Rules,
    *,
    no_singles: bool,
    reader: str | None,
    encoding: str | None,
) -> "Task":
    """Read the files. Those among the rules' excluded words are replaced by their words."""
    from cwkit import Grid, Puzzle, ReadOptions, read
    from cwkit.filling.task import Task, is_finished

    if [grid_file, *word_files, *rules.exclude].count("-") > 1:
        raise InputError("standard input can be read only once", hint="name the other files")
    how = ReadOptions(language=rules.language)
    source = read(grid_file, (Grid, Puzzle), format=reader, encoding=encoding, options=how)
    assert isinstance(source, Grid | Puzzle)
    if isinstance(source, Puzzle):
        rules = rules._replace(language=rules.language or source.language)
        if no_singles:
            source = replace(source, grid=replace(source.grid, one_cell_slots=False))
    elif no_singles:
        source = replace(source, one_cell_slots=False)
    lists = [_read_list(file, rules.language, encoding) for file in word_files]
    excluded = list(_excluded(rules.exclude, rules.language, encoding))
    task = Task(source, lists or None, rules._replace(exclude=excluded))
    if not task.slots:
        say(f'{grid_file}: the grid has no slot to fill; a plain grid has "." in its empty cells')
    elif isinstance(source, Puzzle) and is_finished(source):
        say("the puzzle is finished, so its grid is filled afresh")
    return task


def files_among(values: Iterable[str]) -> list[str]:
    """Return those values of `--exclude` that name a file."""
    return [value for value in values if _LIKE_A_PATH.search(value) or _is_file(value)]


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):  # a long row of words is too long for a name
        return False


def _read_list(file: str, language: str, encoding: str | None) -> "WordList":
    from cwkit import ReadOptions, WordList, read

    words = read(file, WordList, encoding=encoding, options=ReadOptions(language=language))
    if not words:
        raise InputError("the list has no words", path=file, hint="write one word on each line")
    return words


def _excluded(values: Iterable[str], language: str, encoding: str | None) -> Iterator[str]:
    from cwkit.model.alphabet import Alphabet

    for value in values:
        if not files_among([value]):
            yield from value.split(",")
        elif not _is_file(value) or Path(value).stat().st_size:  # an empty file excludes nothing
            words = _read_list(value, language, encoding)
            decode = Alphabet(words.clusters).decode
            yield from ("".join(decode(word)) for group in words.groups.values() for word in group)
