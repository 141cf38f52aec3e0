"""`cwkit.write`: puts what the exporters make into files, or on standard output."""

import errno
import os
import sys
from collections.abc import Iterable, Sequence

from cwkit.errors import InputError
from cwkit.extension.records import Exporter, ExportOptions
from cwkit.model.features import Loss
from cwkit.model.puzzle import Puzzle
from cwkit.system.files import StrPath, Transaction, output_errors
from cwkit.writing.exporting import Item, run_exporter
from cwkit.writing.numbered import NumberedFiles
from cwkit.writing.targets import STANDARD_OUTPUT, plan_targets


def write(
    items: Item | Sequence[Item],
    paths: StrPath | Sequence[StrPath],
    *,
    format: str | None = None,
    options: ExportOptions | None = None,
    strict: bool = False,
    inputs: Iterable[StrPath] = (),
) -> list[Loss]:
    """Write the items to each path, or `-` for standard output, and return what was lost.

    The extension picks the format unless `format` names one. Each loss is also a warning, or
    with `strict` an error. Either all files are written or none, and none of the `inputs`.
    Where a format takes several files, the further ones are `name-2.png` and so on.
    """
    inputs = (*inputs, *_picture_files(items))
    all_losses: list[Loss] = []
    printed: list[bytes] = []
    written: list[tuple[NumberedFiles, Exporter]] = []
    with Transaction(inputs) as transaction:
        for path, exporter in plan_targets(paths, format, inputs):
            to_terminal = path == STANDARD_OUTPUT
            contents, losses = run_exporter(
                items, exporter, options, strict, None if to_terminal else path
            )
            all_losses += losses
            if to_terminal:
                printed += _for_one_stream(contents, exporter)
                continue
            files = NumberedFiles(path, len(contents))
            _refuse_clash(files.paths, [name for other, _ in written for name in other.paths])
            written.append((files, exporter))
            for name, content in zip(files.paths, contents, strict=True):
                with transaction.open(name) as file:
                    file.write(content)
    ours = [
        *(os.fspath(x) for x in inputs),
        *(name for files, _ in written for name in files.paths),
    ]
    for files, exporter in written:
        files.announce()
        if not exporter.one_file:
            files.warn_of_stale(ours)
    for content in printed:
        print_bytes(content)
    return all_losses


def _picture_files(items: Item | Sequence[Item]) -> set[str]:
    puzzles = (x for x in ([items] if isinstance(items, Item) else items) if isinstance(x, Puzzle))
    return {
        x.path for puzzle in puzzles for entry in puzzle.entries for x in entry.pictures if x.path
    }


def print_bytes(content: bytes) -> None:
    """Send a file's content to standard output, recoding text only for a terminal."""
    with output_errors("standard output"):
        try:
            if sys.stdout.isatty():
                sys.stdout.write(content.decode("utf-8", "replace"))
            else:
                sys.stdout.flush()
                sys.stdout.buffer.write(content)
            sys.stdout.flush()
        except OSError as error:
            if error.errno == errno.EINVAL:  # what a closed pipe gives on Windows
                raise BrokenPipeError from None
            raise


def _refuse_clash(paths: Sequence[str], earlier: Sequence[str]) -> None:
    for path in filter(set(earlier).__contains__, paths):
        cause = "two outputs need this name, one of them for a further file"
        raise InputError(cause, path=path, hint="choose another name for one")


def _for_one_stream(contents: list[bytes], exporter: Exporter) -> list[bytes]:
    if exporter.binary and len(contents) > 1:
        cause = f"the result is {len(contents)} files, and standard output holds only one"
        raise InputError(cause, hint="name a file with -o")
    return contents
