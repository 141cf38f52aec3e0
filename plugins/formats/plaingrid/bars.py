"""Reads the bars that are drawn between a plain grid's cells and rows."""

import re
from bisect import bisect
from collections.abc import Iterator

from cwkit import Cell, Source
from cwkit.plugin import graphemes

from .lines import FileStructure, plain_characters

_MARKS = re.compile(r"[-_–—]+")


def read_bars(found: FileStructure, source: Source) -> tuple[frozenset[Cell], frozenset[Cell]]:
    """Return the cells with a bar on their right, and those with one below."""
    if not found.rules and not any("|" in text for text in found.rows.values()):
        return frozenset(), frozenset()
    lines = list(found.rows)
    drawn = [graphemes(_as_shown(source, line)) for line in lines]
    places = [[at for at, x in enumerate(row) if x.strip(",;|").strip()] for row in drawn]
    width = len(places[0])
    right = {
        (row, col)
        for row, at in enumerate(places)
        for col in range(len(at) - 1)
        if "|" in drawn[row][at[col] : at[col + 1]]
    }
    is_table = 0 < len(right) == len(lines) * (width - 1)
    below: set[Cell] = set()
    for line in found.rules:
        row = bisect(lines, line) - 1
        if 0 <= row < len(lines) - 1:
            marks = _MARKS.findall(source.lines[line - 1])
            whole = len(marks) == width or (len(marks) == 1 and len(marks[0]) >= 2 * width - 1)
            if not (is_table and whole):  # which is only the table's own rule
                below |= {(row, col) for col in _marked(source, line, places[row])}
    return frozenset(() if is_table else right), frozenset(below)


def _as_shown(source: Source, line: int) -> str:
    return plain_characters(source.lines[line - 1]).expandtabs()


def _marked(source: Source, line: int, places: list[int]) -> Iterator[int]:
    """Find the cells of the row above that have a mark straight below them."""
    for run in _MARKS.finditer(_as_shown(source, line)):
        columns = [col for col, at in enumerate(places) if run.start() <= at < run.end()]
        if not columns:
            cause = f'"{run[0][0]}" in column {run.start() + 1} is below no cell'
            raise source.error(line, cause, "put each mark straight below the cell that it closes")
        yield from columns
