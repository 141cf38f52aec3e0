"""Exports items, reports what the format loses, and writes the files."""

import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from cwkit.errors import InputError
from cwkit.extension.records import Exporter, ExportOptions
from cwkit.extension.registry import blame, fault_of, installed
from cwkit.model.features import Feature, Loss
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, report
from cwkit.system.files import StrPath, Transaction, output_errors, refuse_to_overwrite

Item = Puzzle | Quiz | Grid
STANDARD_OUTPUT = "-"


class Target(NamedTuple):
    """A file to write, and its exporter."""

    path: str
    exporter: Exporter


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
    paths = [paths] if isinstance(paths, str | os.PathLike) else paths
    all_losses: list[Loss] = []
    printed: list[bytes] = []
    with Transaction(inputs) as transaction:
        for path, exporter in plan_targets(paths, format, inputs):
            to_terminal = path == STANDARD_OUTPUT
            contents, losses = _export(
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


def export(
    items: Item | Sequence[Item],
    format: str,
    *,
    options: ExportOptions | None = None,
    strict: bool = False,
) -> list[bytes]:
    """Return the content of each file that `write` would make."""
    return _export(items, installed().get(Exporter, format), options, strict, None)[0]


def plan_targets(
    paths: Iterable[StrPath], format: str | None, inputs: Sequence[StrPath] = ()
) -> list[Target]:
    """Pick each path's exporter. Call it before a search, to fail before the work is done."""
    targets = []
    for path in dict.fromkeys(os.fspath(path) for path in paths):
        exporter = exporter_for(path, format)
        if path != STANDARD_OUTPUT:
            refuse_to_overwrite(path, inputs)
            with output_errors(path):
                Path(path).absolute().parent.stat()
        elif exporter.binary and sys.stdout.isatty():
            hint = f"name a file, as in -o puzzle{''.join(exporter.extensions[:1])}"
            raise InputError(f"{exporter.name} cannot be shown in a terminal", hint=hint)
        targets.append(Target(path, exporter))
    return targets


def exporter_for(path: str, format: str | None) -> Exporter:
    """Return the named exporter, or the one for the path's extension."""
    if format or path == STANDARD_OUTPUT:
        return installed().get(Exporter, format or "text")
    exporters = installed().all(Exporter)
    matches = [
        (len(extension), not exporter.unavailable, -place, exporter.name)
        for place, exporter in enumerate(exporters)
        for extension in exporter.extensions
        if path.lower().endswith(extension)
    ]
    if matches:
        return installed().get(Exporter, max(matches)[-1])
    known = " ".join(sorted({end for exporter in exporters for end in exporter.extensions}))
    hint = f"end the name with one of {known}, or use --format"
    raise InputError("the name does not say which format to write", path=path, hint=hint)


def numbered_path(path: str, number: int) -> str:
    """Return `name.png` for the first file, then `name-2.png` and so on."""
    stem, extension = os.path.splitext(path)  # noqa: PTH122
    return path if number == 1 else f"{stem}-{number}{extension}"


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


def _export(
    items: Item | Sequence[Item],
    exporter: Exporter,
    options: ExportOptions | None,
    strict: bool,
    path: str | None,
) -> tuple[list[bytes], list[Loss]]:
    from cwkit.writing.contradictions import refuse_contradictions
    from cwkit.writing.losses.adapting import adapt, describe

    adapted = []
    lost: dict[Feature, Loss] = {}
    for item in [items] if isinstance(items, Item) else items:
        whole = Puzzle.from_grid(item) if isinstance(item, Grid) else item
        if isinstance(whole, Puzzle):
            refuse_contradictions(whole)
        fitted, losses = adapt(whole, exporter)
        adapted.append(fitted)
        for loss in losses:
            first = lost.get(loss.feature)
            lost[loss.feature] = (
                first._replace(amount=first.amount + loss.amount) if first else loss
            )
    notices = [Notice(f"{exporter.name} cannot hold {describe(x)}", path) for x in lost.values()]
    if strict:
        hint = "choose another format, or leave out --strict"
        InputError.raise_all(notice._replace(hint=hint) for notice in notices)
    with blame(exporter, path):
        contents = list(exporter.write(adapted, options or ExportOptions()))
    if not contents or not all(isinstance(content, bytes) for content in contents):
        raise fault_of(exporter, "did not return the bytes of one or more files", path)
    for notice in notices:
        report(notice)
    return contents, list(lost.values())
