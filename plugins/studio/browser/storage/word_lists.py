"""The personal word list and the user's own lists, which stay loaded while they do not change."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import count
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import cwkit
from cwkit import FillSearch, Grid, InputError, Source, WordList
from cwkit.plugin import answer_fault, excerpt, spell, write_files

from ..documents import DEFAULT_LIST

BANNED = 0
"""The personal score of a word that is never used."""
_HAS_WORDS = re.compile(r"(?m)^[^\S\n]*[^#\s]")


class _File(NamedTuple):
    """A file as it is at one time."""

    path: Path
    stamp: tuple[int, int, int]

    @classmethod
    def at(cls, path: Path) -> "_File":
        status = path.stat()
        return cls(path, (status.st_ino, status.st_mtime_ns, status.st_size))


class WordLists:
    """The lists that a grid can be filled from. The personal one overrules the others."""

    def __init__(self, folder: Path, personal: Path) -> None:
        self._folder, self.personal, self._lock = folder, personal, Lock()

    def names(self) -> list[str]:
        """Return the names of the user's own lists."""
        return sorted(x.name for x in self._folder.iterdir() if x.is_file() and x.name[0] != ".")

    def add(self, file: Path) -> tuple[str, int]:
        """Keep a copy of a word list, beside any other of its name. Return its name and length."""
        length, content = len(cwkit.read(file, WordList, format="words")), file.read_bytes()
        copies = (self._folder / (f"{n} " * (n > 1) + file.name) for n in count(1))
        copy = next(x for x in copies if not x.exists() or x.read_bytes() == content)
        write_files({copy: content})
        return copy.name, length

    def lists(self, names: Sequence[str], language: str) -> list[WordList]:
        """Return the chosen lists, and last the personal one."""
        with self._lock:
            return _lists(DEFAULT_LIST in names, self._files(names), language)

    def search(
        self, names: Sequence[str], language: str, min_score: int, *, distinct_stems: bool
    ) -> FillSearch:
        """Return a search for any grid. Its words are prepared only once."""
        banned = tuple(word for word, score in self.scores().items() if score <= BANNED)
        with self._lock:
            files = self._files(names)
            return _search(
                DEFAULT_LIST in names, files, language, min_score, banned, distinct_stems
            )

    def scores(self) -> dict[str, int]:
        """Return the personal list's words."""
        files = self._personal_file()
        words = _read(files[0], "") if files else WordList({})
        scores = (score for group in words.groups.values() for score in group.scores)
        return dict(zip(words.spellings(), scores, strict=True))

    def set_scores(self, changes: Mapping[str, int | None]) -> dict[str, int | None]:
        """Score some words, or with `None` unlist them. Return the changes that would undo it."""
        for word in changes:
            if fault := answer_fault(word):
                raise InputError(f"{excerpt(word)} cannot be listed: {fault}")
        with self._lock:
            before = self.scores()
            undoing = {word: before.get(word) for word in map(_spelt, changes)}
            kept = [
                line
                for line in self._personal_text().splitlines()
                if line.lstrip().startswith("#") or _spelt(line.partition(";")[0]) not in undoing
            ]
            new = [f"{' '.join(x.split())};{n}" for x, n in changes.items() if n is not None]
            write_files({self.personal: "".join(f"{line}\n" for line in kept + new).encode()})
        return undoing

    def _personal_text(self) -> str:
        exists = self.personal.is_file()
        return Source(str(self.personal), self.personal.read_bytes()).text if exists else ""

    def _personal_file(self) -> list[_File]:
        return [_File.at(self.personal)] if _HAS_WORDS.search(self._personal_text()) else []

    def _files(self, names: Sequence[str]) -> tuple[_File, ...]:
        known = set(self.names())
        own = [_File.at(self._folder / name) for name in dict.fromkeys(names) if name in known]
        return (*own, *self._personal_file())


def _spelt(word: str) -> str:
    return "".join(cell for part in spell(word) for cell in part)


@lru_cache(maxsize=4)
def _default(language: str) -> WordList:
    return cwkit.load_word_list(language=language)


@lru_cache(maxsize=16)
def _read(file: _File, language: str) -> WordList:
    options = cwkit.ReadOptions(language=language)
    return cwkit.read(file.path, WordList, format="words", options=options)


def _lists(with_default: bool, files: Sequence[_File], language: str) -> list[WordList]:
    own = [_read(file, language) for file in files]
    return [_default(language), *own] if with_default else own


@lru_cache(maxsize=2)
def _search(
    with_default: bool,
    files: Sequence[_File],
    language: str,
    min_score: int,
    banned: Sequence[str],
    distinct_stems: bool,
) -> FillSearch:
    return FillSearch(
        Grid(1, 1),
        _lists(with_default, files, language),
        repeats="never",
        min_score=min_score,
        exclude=banned,
        distinct_stems=distinct_stems,
        language=language,
    )
