"""Collects the results from files and folders, each once."""

import os
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from cwkit import limits
from cwkit.errors import InputError
from cwkit.jobs.folders import walk
from cwkit.jobs.marking.result import Result, find_blocks, parse_block
from cwkit.jobs.marking.unpacking import files_in, texts_in
from cwkit.notices import Notice, excerpt, report, warn
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath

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
            paths = list(walk(os.fspath(each)))
            if not paths:
                self.problems.append(_NO_RESULT._replace(path=os.fspath(each)))
            for path in paths:
                if os.path.realpath(path) not in self._seen:
                    self._add_file(path, named=False)

    def _add_file(self, file: StrPath | Source, named: bool) -> None:
        is_input = named
        try:
            source = file if isinstance(file, Source) else open_source(file)
            for member in files_in(source):
                is_input |= self._add_source(member, named and member.name == source.name)
        except InputError as error:
            self.problems += error.faults
        if not isinstance(file, Source):
            self._seen.add(os.path.realpath(file))
            if is_input:
                self.files.append(os.fspath(file))
        limits.RESULTS.check(len(self.submissions) + len(self.problems))

    def _add_source(self, source: Source, named: bool) -> bool:
        """Return whether there was any result, whole or damaged."""
        # A mail has the same result in its text and in its HTML, with no line for either.
        found = dict.fromkeys(_read(source))
        for each in found:
            if isinstance(each, Notice):
                self.problems.append(each)
            elif (first := self.submissions.setdefault(each.result, each)) is not each:
                cause = f"the result of {excerpt(each.result.name)} is also in {first.place}"
                warn(f"{cause}, and counts once", path=each.path, line=each.line)
        if not found and named:
            self.problems.append(_NO_RESULT._replace(path=source.name))
        elif not found:
            report(Notice(f"{_NO_RESULT.cause}, so it is passed over", source.name))
        return bool(found)


def _read(source: Source) -> Iterator[Submission | Notice]:
    for text, has_lines in texts_in(source):
        for count, (number, block) in enumerate(find_blocks(text), 1):
            limits.RESULTS.check(count, source.name)
            line = number if has_lines else None
            try:
                yield Submission(parse_block(block), source.name, line)
            except InputError as error:
                yield error.faults[0]._replace(path=source.name, line=line)
