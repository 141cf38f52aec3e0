"""Turns a file of one format into a file of another."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from cwkit.errors import InputError
from cwkit.features import Loss
from cwkit.files import StrPath
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.reading import read
from cwkit.records import Document, Exporter, ExportOptions, ReadOptions
from cwkit.words import WordList
from cwkit.writing import Item, plan_targets, write


def convert(
    source: StrPath,
    target: StrPath,
    *,
    reader: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    read_options: ReadOptions | None = None,
    options: ExportOptions | None = None,
    sheet: Mapping[str, Any] | None = None,
    strict: bool = False,
) -> list[Loss]:
    """Read `source`, write it to `target`, and return what the target's format lost.

    A quiz is laid out if the format needs a grid. `sheet` has the fields of `Sheet` that are
    to differ from the file's own. The other arguments are those of `read` and `write`.
    """
    [(_, exporter)] = plan_targets([target], format, [source])
    how = read_options or ReadOptions()
    document = read(source, format=reader, encoding=encoding, options=how)
    item = _as_item(document, exporter, os.fspath(source))
    if sheet or how.language:
        language = how.language or item.language
        item = replace(item, language=language, sheet=replace(item.sheet, **(sheet or {})))
    items = _laid_out(item, exporter, strict)
    return write(
        items, target, format=exporter.name, options=options, strict=strict, inputs=[source]
    )


def _as_item(document: Document, exporter: Exporter, path: str) -> Quiz | Puzzle:
    if isinstance(document, WordList):
        cause = "this is a word list, which has neither a grid nor clues to convert"
        raise InputError(cause, path=path, hint="`cwkit fill GRID WORDS` makes a puzzle of it")
    return Puzzle.from_grid(document) if isinstance(document, Grid) else document


def _laid_out(item: Quiz | Puzzle, exporter: Exporter, strict: bool) -> Sequence[Item]:
    if isinstance(item, Puzzle) or exporter.takes is Quiz:
        return [item]
    from cwkit.versions import generate_versions

    return generate_versions(item, strict=strict)
