"""Turns a file of one format into a file of another, or several into a booklet."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from cwkit.extension.records import ExportOptions, ReadOptions
from cwkit.jobs.conversion import Conversion
from cwkit.model.features import Loss
from cwkit.system.files import StrPath
from cwkit.writing.output import write
from cwkit.writing.targets import plan_targets


def convert(
    source: StrPath | Sequence[StrPath],
    target: StrPath,
    *,
    reader: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    read_options: ReadOptions | None = None,
    options: ExportOptions | None = None,
    sheet: Mapping[str, Any] | None = None,
    strict: bool = False,
    settings: Mapping[str, Any] | None = None,
) -> list[Loss]:
    """Read `source`, write it to `target`, and return what the target's format lost.

    A quiz is laid out if the format needs a grid. `sheet` has the fields of `Sheet` that are
    to differ from the file's own, and `settings` any of `title`, `author`, `given` and `markup`.
    A list of files and folders makes a booklet, and the title is then the booklet's. The other
    arguments are those of `read` and `write`.
    """
    how = Conversion(
        reader,
        encoding,
        read_options or ReadOptions(),
        options,
        sheet or {},
        strict,
        settings or {},
    )
    if not isinstance(source, str | os.PathLike):
        from cwkit.jobs.booklet import write_booklet

        return write_booklet(source, target, format, how)
    [(_, exporter)] = plan_targets([target], format, [source])
    items = how.load(source, exporter)
    return write(
        items, target, format=exporter.name, options=options, strict=strict, inputs=[source]
    )
