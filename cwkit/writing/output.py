"""`cwkit.write`: puts what the exporters make into files, or on standard output."""

import sys
from collections.abc import Iterable, Sequence

from cwkit.errors import InputError
from cwkit.extension.records import Exporter, ExportOptions
from cwkit.model.features import Loss
from cwkit.system.files import StrPath, Transaction, output_errors
from cwkit.writing.exporting import Item, run_exporter
from cwkit.writing.targets import STANDARD_OUTPUT, numbered_path, plan_targets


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
    """
    inputs = tuple(inputs)
    all_losses: list[Loss] = []
    printed: list[bytes] = []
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
            for number, content in enumerate(contents, 1):
                with transaction.open(numbered_path(path, number)) as file:
                    file.write(content)
    for content in printed:
        print_bytes(content)
    return all_losses


def print_bytes(content: bytes) -> None:
    """Send a file's content to standard output, recoding text only for a terminal."""
    with output_errors("standard output"):
        if sys.stdout.isatty():
            sys.stdout.write(content.decode("utf-8", "replace"))
        else:
            sys.stdout.flush()
            sys.stdout.buffer.write(content)
        sys.stdout.flush()


def _for_one_stream(contents: list[bytes], exporter: Exporter) -> list[bytes]:
    if exporter.binary and len(contents) > 1:
        cause = f"the result is {len(contents)} files, and standard output holds only one"
        raise InputError(cause, hint="name a file with -o")
    return contents
