"""Turns a file of one format into a file of another, or several into a booklet."""

import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cwkit.extension.records import ExportOptions, ReadOptions
from cwkit.jobs.conversion import Conversion
from cwkit.model.features import Feature, Loss
from cwkit.reading.choosing import choose_reader
from cwkit.source.opening import open_source
from cwkit.system.files import StrPath
from cwkit.writing.output import write
from cwkit.writing.targets import distinct_paths, exporter_for, plan_targets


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
    clues: StrPath | Sequence[StrPath] = (),
) -> list[Loss]:
    """Read `source`, write it to `target`, and return what the target's format lost.

    A quiz is laid out if the format needs a grid. `sheet` has the fields of `Sheet` that are
    to differ from the file's own, and `settings` any of `title`, `author`, `given` and `markup`.
    A list of files and folders makes a booklet, and the title is then the booklet's. `clues` are
    files for `with_clues`; with them, a file in cwkit's JSON may be its own target. The other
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
    clue_files = distinct_paths(clues)
    if not isinstance(source, str | os.PathLike):
        from cwkit.jobs.booklet import write_booklet

        return write_booklet(source, target, format, how, clue_files)
    in_place = clue_files and _is_updated(source, target, format, encoding)
    inputs = clue_files if in_place else [source, *clue_files]
    [(_, exporter)] = plan_targets([target], format, inputs)
    items = how.with_clues(clue_files).load(source, exporter)
    return write(items, target, format=exporter.name, options=options, strict=strict, inputs=inputs)


def _is_updated(source: StrPath, target: StrPath, format: str | None, encoding: str | None) -> bool:
    """Whether a file is written over itself, in its own format, which holds all of a puzzle."""
    exporter = exporter_for(os.fspath(target), format)
    with suppress(OSError):
        if Path(source).samefile(target) and Feature.PUZZLE_V2 in exporter.holds:
            return choose_reader(open_source(source, encoding)).name == exporter.name
    return False
