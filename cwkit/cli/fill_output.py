"""Where `cwkit fill` puts its fills: bare rows stream out, and other formats wait for the end."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, BinaryIO

from cwkit import limits
from cwkit.cli.console import print_result
from cwkit.cli.options import export_options
from cwkit.filling.results import Results
from cwkit.filling.task import Task
from cwkit.system.files import Transaction, output_errors
from cwkit.writing.output import STANDARD_OUTPUT, exporter_for, plan_targets, write

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint

_BATCH = 2048
_ROWS, _TEXT = "rows", "text"


class Destinations:
    """The `-o` files, or standard output."""

    def __init__(
        self,
        paths: Sequence[str],
        format: str | None,
        inputs: Sequence[str],
        *,
        strict: bool,
        fonts: list[str] | None,
    ) -> None:
        self.named = bool(paths or format)
        """Whether the user asked for any file or format."""
        self.inputs = inputs
        self.paths = list(dict.fromkeys(paths)) or [STANDARD_OUTPUT]
        self.files = [path for path in self.paths if path != STANDARD_OUTPUT]
        self.for_reading = not self.files and (format or _ROWS).lower() in (_ROWS, _TEXT)
        """Whether the fills are only shown. Else one is wanted, since a puzzle file holds one."""
        self.streamed = [path for path in self.paths if _takes_rows(path, format)]
        self.exported = [path for path in self.paths if path not in self.streamed]
        plan_targets(self.streamed, _ROWS, inputs)
        plan_targets(self.exported, format, inputs)
        options = export_options(self.exported, True, fonts)
        self._export = partial(write, format=format, options=options, strict=strict, inputs=inputs)
        self._stack = ExitStack()
        self._transaction = Transaction(inputs)
        self._writers: list[Callable[[bytes], object]] = []
        self._kept: list[str] = []
        self._at_start = True

    @contextmanager
    def open(self, task: Task) -> Iterator[None]:
        """Finish the files if the block ends without an error, and else leave none behind."""
        self.results = Results(task)
        with self._transaction:
            with self._stack:
                yield
            if self._kept:
                self._export([self.results.puzzle(fill) for fill in self._kept], self.exported)

    def start(self, checkpoint: "Checkpoint | None" = None) -> None:
        """Open the streams. That of a resumable search goes on where its checkpoint stands."""
        for path in self.streamed:
            if path == STANDARD_OUTPUT:
                self._writers.append(print_result)
            elif checkpoint:
                journal = self._stack.enter_context(closing(checkpoint.open_output(path)))
                self._writers.append(journal.write)
                self._at_start = not journal.extent.size
            else:
                file = self._stack.enter_context(self._transaction.open(path))
                self._writers.append(partial(_write, path, file))

    def add(self, fills: Sequence[str]) -> None:
        """Take more fills."""
        if self.exported:
            self._kept += fills
            limits.EXPORTED_FILLS.check(len(self._kept))
        for start in range(0, len(fills), _BATCH) if self._writers else ():
            rows = self.results.rows(fills[start : start + _BATCH], first=self._at_start)
            self._at_start = False
            for put in self._writers:
                put(rows)


def _takes_rows(path: str, format: str | None) -> bool:
    if format:
        return format.lower() == _ROWS
    return path == STANDARD_OUTPUT or exporter_for(path, None).name in (_ROWS, _TEXT)


def _write(path: str, file: BinaryIO, content: bytes) -> None:
    with output_errors(path):
        file.write(content)
