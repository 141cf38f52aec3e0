"""Converts many files into a folder. One that fails stops no other."""

import os
from collections.abc import Generator, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import chain, count
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from cwkit.errors import CwkitError, InputError
from cwkit.extension.options import hand_over_options, options_from
from cwkit.extension.records import Exporter, ExportOptions, ReadOptions
from cwkit.extension.registry import installed
from cwkit.jobs.conversion import CONVERTIBLE, Conversion
from cwkit.jobs.folders import is_input, walk
from cwkit.notices import Notice, handle_warnings
from cwkit.reading.choosing import check_choices
from cwkit.system.files import StrPath, Transaction, output_errors
from cwkit.system.processes import map_in_order
from cwkit.writing.exporting import export
from cwkit.writing.numbered import NumberedFiles
from cwkit.writing.targets import distinct_paths


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What became of one input. It was converted if it has no faults."""

    path: str
    warnings: tuple[Notice, ...] = ()
    faults: tuple[Notice, ...] = ()


class _Input(NamedTuple):
    path: str
    name: str
    """Its path below the folder that it was found in, which its output has too."""


class Batch:
    """The files that some paths stand for, and the folder and format that they go to.

    A path may be a folder, whose files are found at every depth. The keywords are `convert`'s.
    """

    def __init__(
        self,
        paths: Sequence[StrPath],
        folder: StrPath,
        format: str,
        *,
        reader: str | None = None,
        encoding: str | None = None,
        read_options: ReadOptions | None = None,
        options: ExportOptions | None = None,
        sheet: Mapping[str, Any] | None = None,
        strict: bool = False,
        settings: Mapping[str, Any] | None = None,
        clues: StrPath | Sequence[StrPath] = (),
    ) -> None:
        check_choices(reader, encoding)
        self._exporter = installed().get(Exporter, format)
        self._extension = next(iter(self._exporter.extensions), f".{self._exporter.name}")
        self._folder = os.fspath(folder)
        clue_files = distinct_paths(clues)
        self._clue_files = set(map(_key, clue_files))
        self._how = Conversion(
            reader,
            encoding,
            read_options or ReadOptions(),
            options,
            sheet or {},
            strict,
            settings or {},
        ).with_clues(clue_files, shared=True)
        self._inputs: list[_Input] = []
        self.passed_over: list[str] = []
        """Files in the folders that are no quiz, grid or puzzle, or that are their own output."""
        for path in paths:
            self._add(os.fspath(path))
        if not self._inputs:
            hint = "name the files one by one, or their reader with --from"
            first = os.fspath(paths[0]) if paths else None
            raise InputError("there is no file here to convert", path=first, hint=hint)
        self._inputs = list({os.path.realpath(item.path): item for item in self._inputs}.values())
        everything = chain(clue_files, self.passed_over, (item.path for item in self._inputs))
        self._taken = set(map(_key, everything))

    def __len__(self) -> int:
        return len(self._inputs)

    def run(self, jobs: int | None = None) -> Generator[Outcome, None, None]:
        """Convert the files in `jobs` processes. Only this one writes, so names cannot clash."""
        with output_errors(self._folder):
            Path(self._folder).mkdir(parents=True, exist_ok=True)
        work = partial(_convert, self._how, self._exporter.name, hand_over_options())
        with closing(map_in_order(work, [item.path for item in self._inputs], jobs)) as results:
            for item, (contents, outcome) in zip(self._inputs, results, strict=True):
                try:
                    renamed = self._save(item, contents) if contents else ()
                except CwkitError as error:
                    yield replace(outcome, faults=error.faults)
                else:
                    yield replace(outcome, warnings=(*outcome.warnings, *renamed))

    def _add(self, path: str) -> None:
        if path == "-":
            hint = "convert it on its own, as in `cwkit convert - out.ipuz`"
            raise InputError("standard input has no name to give its output", hint=hint)
        if not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir may raise)
            self._inputs.append(_Input(path, Path(path).name))
            return
        output = _key(self._folder)
        for found in walk(path, lambda folder: _key(folder) != output):
            if _key(found) in self._clue_files:
                continue
            item = _Input(found, os.path.relpath(found, path))
            meant = self._how.reader or is_input(found, CONVERTIBLE, self._how.encoding)
            if meant and _key(next(self._names(item))) != _key(found):
                self._inputs.append(item)
            else:
                self.passed_over.append(found)

    def _names(self, item: _Input) -> Iterator[str]:
        """Yield `a.ipuz` for `a.puz`, then `a.puz.ipuz`, `a.puz.2.ipuz` and so on."""
        whole = str(Path(self._folder, item.name.removesuffix(".gz")))
        stems = chain([os.path.splitext(whole)[0], whole], (f"{whole}.{n}" for n in count(2)))  # noqa: PTH122
        return (stem + self._extension for stem in stems)

    def _save(self, item: _Input, contents: Sequence[bytes]) -> list[Notice]:
        """Write an input's files under the first name that is free, and warn of an unusual one."""
        usual = next(self._names(item))
        if _key(usual) == _key(item.path):
            cause = "this is an input, and would be overwritten"
            raise InputError(cause, path=item.path, hint="choose another output folder")
        for name in self._names(item):
            files = NumberedFiles(name, len(contents))
            if self._taken.isdisjoint(keys := list(map(_key, files.paths))):
                break
        self._taken.update(keys)
        with output_errors(name):
            Path(name).parent.mkdir(parents=True, exist_ok=True)
        with Transaction() as transaction:
            for path, content in zip(files.paths, contents, strict=True):
                with transaction.open(path) as file:
                    file.write(content)
        warnings: list[Notice] = []
        with handle_warnings(warnings.append):
            files.announce()
        if name != usual:
            cause = f"its output is {name}, since the usual name belongs to another file"
            warnings.append(Notice(cause, item.path))
        return warnings


def _convert(
    how: Conversion, format: str, options: dict[str, str], path: str
) -> tuple[list[bytes], Outcome]:
    """Return a file's converted content. Every message gets the file's name."""
    contents: list[bytes] = []
    warnings: list[Notice] = []
    faults: Sequence[Notice] = ()
    try:
        with handle_warnings(warnings.append), options_from(options):
            items = how.load(path, installed().get(Exporter, format))
            contents = export(items, format, options=how.options, strict=how.strict)
    except CwkitError as error:
        faults = error.faults
    except Exception as error:  # whatever it is, the other files are still converted
        faults = [Notice(f"this is a fault in cwkit: {type(error).__name__}: {error}")]
    return contents, Outcome(
        path=path, warnings=_placed(warnings, path), faults=_placed(faults, path)
    )


def _placed(notices: Sequence[Notice], path: str) -> tuple[Notice, ...]:
    return tuple(notice._replace(path=notice.path or path) for notice in notices)


def _key(path: str | Path) -> str:
    """Return what is the same for all names of a file, even where letter case does not count."""
    with suppress(OSError, ValueError):
        path = os.path.realpath(path)
    return normalize("NFC", os.fspath(path)).casefold()
