"""The flags that choose the words for a grid, and reading their files."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer

from cwkit import InputError, ReadOptions, WordList, load_word_list, read
from cwkit.cli.flags import names_of, option
from cwkit.cli.options import SEARCH

WORDS = "Words"
_LIKE_A_PATH = re.compile(r"^-$|[/\\]|\.(txt|dict|words|csv|tsv|lst|gz)$", flags=re.IGNORECASE)


@dataclass(kw_only=True)
class WordChoice:
    """The words, the rules for their use, and the solver."""

    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="WORDS", show_default=False,
                       help="Word lists; a later score wins. By default, cwkit's own."),
    ] = None  # fmt: skip
    word_lists: Annotated[
        list[str] | None,
        option(WORDS, "--word-list", metavar="NAME", autocompletion=names_of("word list"),
               help="An installed list, to go before the files. May be repeated."),
    ] = None  # fmt: skip
    min_score: Annotated[
        int | None, option(WORDS, metavar="N", help="Use no word that scores less.")
    ] = None
    max_score: Annotated[
        int | None, option(WORDS, metavar="N", help="Count any higher score as this one.")
    ] = None
    exclude: Annotated[
        list[str] | None,
        option(WORDS, metavar="WORDS", help="Words parted by commas, or a file. May be repeated."),
    ] = None
    max_shared: Annotated[
        int | None,
        option(WORDS, metavar="N", min=1, help="The longest run of letters two entries may share."),
    ] = None
    solver: Annotated[
        str | None,
        option(SEARCH, "--solver", metavar="NAME", autocompletion=names_of("solver"),
               help="The solver, if not the best one."),
    ] = None  # fmt: skip

    @property
    def files(self) -> list[str]:
        """The files that these flags name."""
        return [*(self.words or ()), *filter(_names_a_file, self.exclude or ())]

    def arguments(self, language: str, encoding: str | None) -> dict[str, Any]:
        """Read the files, and return the keywords that `fill` and `design` both take."""
        lists = [load_word_list(name, language=language) for name in self.word_lists or ()]
        lists += [read_list(file, language, encoding) for file in self.words or ()]
        return {
            "words": lists or None,
            "min_score": self.min_score,
            "max_score": self.max_score,
            "exclude": _excluded(self.exclude or (), language, encoding),
            "max_shared": self.max_shared,
            "language": language,
            "solver": self.solver,
        }


def _names_a_file(value: str) -> bool:
    return bool(_LIKE_A_PATH.search(value)) or _is_file(value)


def _is_file(name: str) -> bool:
    try:
        return Path(name).is_file()
    except (OSError, ValueError):  # a long row of words is too long for a name
        return False


def read_list(file: str, language: str, encoding: str | None) -> WordList:
    """Read a word list, which must not be empty."""
    words = read(file, WordList, encoding=encoding, options=ReadOptions(language=language))
    if not words:
        raise InputError("the list has no words", path=file, hint="write one word on each line")
    return words


def _excluded(values: Iterable[str], language: str, encoding: str | None) -> Iterator[str]:
    for value in values:
        if not _names_a_file(value):
            yield from value.split(",")
        elif not _is_file(value) or Path(value).stat().st_size:  # an empty file excludes nothing
            yield from read_list(value, language, encoding).spellings()
