"""Where a search puts its fills: bare rows stream out, and other formats wait for the end."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial
from typing import TYPE_CHECKING, BinaryIO

from cwkit import limits
from cwkit.errors import InputError
from cwkit.extension.records import ExportOptions
from cwkit.filling.results import Fill, Results
from cwkit.filling.rows import Rows
from cwkit.notices import report
from cwkit.system.files import StrPath, Transaction, output_errors, refuse_to_overwrite
from cwkit.writing.output import write
from cwkit.writing.targets import STANDARD_OUTPUT, distinct_paths, exporter_for, plan_targets

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint
    from cwkit.filling.repairing.result import Repair

_FILLS_PER_WRITE = 2048
_ROWS, _TEXT = "rows", "text"

Writer = Callable[[bytes], object]


class FillOutput:
    """Files that are open for the fills of one search. `FillSearch.open_output` makes it."""

    def __init__(
        self,
        results: Results,
        paths: StrPath | Sequence[StrPath],
        format: str | None,
        options: ExportOptions,
        strict: bool,
        inputs: Iterable[StrPath],
        show: Writer,
    ) -> None:
        self._results, self._show, self._inputs = results, show, tuple(inputs)
        self._paths = distinct_paths(paths)
        self._streamed = [path for path in self._paths if _takes_rows(path, format)]
        self._exported = [path for path in self._paths if path not in self._streamed]
        plan_targets(self._streamed, _ROWS, self._inputs)
        plan_targets(self._exported, format, self._inputs)
        self._export = partial(
            write, format=format, options=options, strict=strict, inputs=self._inputs
        )
        # Rows that are only shown are the command's answer and no format, so they lose nothing.
        lossy = [path for path in self._streamed if path != STANDARD_OUTPUT or format or strict]
        self._rows_of = cache(
            partial(Rows, exporter=exporter_for("", _ROWS), paths=lossy, strict=strict)
        )
        self._rows_of(results)  # what `strict` refuses is refused before the search
        self._stack = ExitStack()
        self._transaction = Transaction(self._inputs)
        self._writers: list[Writer] | None = None
        self._kept: list[tuple[Results, str]] = []
        self._at_start = True

    def add(self, fill: "Fill | Repair") -> None:
        """Take one of this search's fills or repairs."""
        if isinstance(fill, Fill) and fill._results is not self._results:
            raise ValueError("the fill is of another search than the output")
        self._add_all([fill._letters], fill._results)

    @contextmanager
    def _open(self) -> Iterator["FillOutput"]:
        """Finish the files if the block ends without an error, and else leave none behind."""
        with self._transaction:
            with self._stack:
                yield self
            if self._kept:
                self._export([results.puzzle(fill) for results, fill in self._kept], self._exported)

    def _check_resumable(self, checkpoint: StrPath) -> None:
        refuse_to_overwrite(checkpoint, self._inputs)
        if len(self._paths) != 1 or self._exported or self._paths == [STANDARD_OUTPUT]:
            cause = "with --checkpoint, the fills go to one file of bare rows"
            raise InputError(cause, hint="name it, as in -o fills.txt")
        if os.path.realpath(checkpoint) == os.path.realpath(self._paths[0]):
            cause = "the checkpoint and the fills need a file each"
            raise InputError(cause, path=os.fspath(checkpoint), hint="choose another name for one")

    def _start(self, checkpoint: "Checkpoint | None" = None) -> list[Writer]:
        """Open the streams. That of a resumable search goes on where its checkpoint stands."""
        if self._writers is None:
            self._writers = [self._writer(path, checkpoint) for path in self._streamed]
        elif checkpoint:
            raise ValueError("a resumable search needs an output of its own")
        return self._writers

    def _writer(self, path: str, checkpoint: "Checkpoint | None") -> Writer:
        if path == STANDARD_OUTPUT:
            return self._show
        if checkpoint:
            journal = self._stack.enter_context(closing(checkpoint.open_output(path)))
            self._at_start = not journal.extent.size
            return journal.write
        return partial(_write, path, self._stack.enter_context(self._transaction.open(path)))

    def _add_all(self, fills: Sequence[str], results: Results | None = None) -> None:
        results = results or self._results
        if self._exported:
            self._kept += [(results, fill) for fill in fills]
            limits.EXPORTED_FILLS.check(len(self._kept))
        writers, rows = self._start(), self._rows_of(results)
        while rows.warnings:  # only now is there something to lose
            report(rows.warnings.pop(0))
        for start in range(0, len(fills), _FILLS_PER_WRITE) if writers else ():
            text = rows.text(fills[start : start + _FILLS_PER_WRITE], first=self._at_start)
            self._at_start = False
            for put in writers:
                put(text)


def _takes_rows(path: str, format: str | None) -> bool:
    if format:
        return format.lower() == _ROWS
    return path == STANDARD_OUTPUT or exporter_for(path, None).name in (_ROWS, _TEXT)


def _write(path: str, file: BinaryIO, content: bytes) -> None:
    with output_errors(path):
        file.write(content)
