"""Collects the results from files and folders, each once."""

import os
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from cwkit import limits
from cwkit.errors import InputError
from cwkit.jobs.folders import walk
from cwkit.jobs.marking.result import Result, parse_block
from cwkit.jobs.marking.unpacking import Block, Unpacker
from cwkit.notices import Notice, counted, excerpt, report, warn
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath

_MOST_PROBLEMS = 100
"""That are listed for one file."""
_NO_RESULT = Notice(
    "there is no result in this",
    hint='a result is the text that "Hand in" saves, from BEGIN CWKIT RESULT to END CWKIT RESULT',
)


class Submission(NamedTuple):
    """A result, and where it was found."""

    result: Result
    path: str
    line: int | None

    @property
    def place(self) -> str:
        """The file and the line, as a message gives them."""
        return f"{self.path}:{self.line}" if self.line else self.path


class Collector:
    """Reads results. What is wrong with one is noted, and stops no other."""

    def __init__(self, not_results: Collection[str]) -> None:
        self.submissions: dict[Result, Submission] = {}
        self.problems: list[Notice] = []
        self.files: list[str] = []
        """Those that were named, or had a result in them."""
        self._seen = set(map(os.path.realpath, not_results))

    def add_all(self, inputs: Iterable[StrPath | Source]) -> None:
        """Read files and folders."""
        for each in inputs:
            if isinstance(each, Source) or each == "-" or not os.path.isdir(each):  # noqa: PTH112
                self._add_file(each, named=True)
                continue
            paths = list(islice(walk(os.fspath(each)), limits.RESULTS.most + 1))
            limits.RESULTS.check(len(paths), os.fspath(each))
            if not paths:
                self.problems.append(_NO_RESULT._replace(path=os.fspath(each)))
            for path in paths:
                if os.path.realpath(path) not in self._seen:
                    self._add_file(path, named=False)

    def _add_file(self, file: StrPath | Source, named: bool) -> None:
        is_input, unpacker, earlier = named, Unpacker(), len(self.problems)
        path = file.name if isinstance(file, Source) else os.fspath(file)
        with self._noting_problems():
            source = file if isinstance(file, Source) else open_source(file)
            for member in unpacker.files_in(source):
                with self._noting_problems():
                    found = _read(member.name, unpacker.blocks_in(member))
                    is_input |= self._add(member.name, found, named and member.name == source.name)
        if more := len(self.problems[earlier + _MOST_PROBLEMS :]):
            self.problems[-more:] = [Notice(f"{counted(more, 'more result')} cannot be read", path)]
        if not isinstance(file, Source):
            self._seen.add(os.path.realpath(file))
            if is_input:
                self.files.append(path)
        limits.RESULTS.check(len(self.submissions), path)

    @contextmanager
    def _noting_problems(self) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self.problems += error.faults

    def _add(self, path: str, results: Iterable[Submission | Notice], named: bool) -> bool:
        """Return whether there was any result, whole or damaged."""
        # A mail has the same result in its text and in its HTML, with no line for either.
        found = dict.fromkeys(results)
        for each in found:
            if isinstance(each, Notice):
                self.problems.append(each)
            elif (first := self.submissions.setdefault(each.result, each)) is not each:
                cause = f"the result of {excerpt(each.result.name)} is also in {first.place}"
                warn(f"{cause}, and counts once", path=each.path, line=each.line)
        if not found and named:
            self.problems.append(_NO_RESULT._replace(path=path))
        elif not found:
            report(Notice(f"{_NO_RESULT.cause}, so it is passed over", path))
        return bool(found)


def _read(path: str, blocks: Iterable[Block]) -> Iterator[Submission | Notice]:
    for line, block in blocks:
        try:
            yield Submission(parse_block(block), path, line)
        except InputError as error:
            yield error.faults[0]._replace(path=path, line=line)
