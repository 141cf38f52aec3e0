"""Reads a plain grid."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from cwkit import Cell, Grid, InputError, Notice, ReadOptions, Source, limits
from cwkit.plugin import graphemes, parse, spell

from .bars import read_bars
from .lines import BLOCK, DEFERRED, EMPTY, FileStructure, classify_lines, width_of
from .signs import with_own_signs

_HINT = "write . for an empty cell, # for a block, ? for a cell left for later, or a letter"
_SIGNS = (EMPTY, BLOCK, DEFERRED)
_BARE_ROW = re.compile(r"[.#?A-Za-z]+")
_GROUPED_ROW = re.compile(r"(?=.* )(?=.*[.#?]{2})[^\t,;|]*")

Rows = dict[int, list[str]]
"""Each row's cells, by line number."""


def read(source: Source, options: ReadOptions) -> Grid:
    """Read the rows. Letters become givens, and `?` cells are deferred."""
    found = classify_lines(source.lines)
    _check_size(found, source)
    found = with_own_signs(found, source)
    rows = _split(found.rows, source)
    letters = {
        cell: "".join(_spelling(cell, options.language))
        for cell in {cell for cells in rows.values() for cell in cells}.difference(_SIGNS)
    }
    faults = [*_shape_faults(rows, found, source), *_cell_faults(rows, options, source)]
    InputError.raise_all(sorted(faults, key=lambda fault: fault.line or 0))
    bars_right, bars_below = read_bars(found, source)
    for line in found.titles:
        source.warn(line, "this line is taken for a title and skipped")
    if grouped := [n for n, text in found.rows.items() if _GROUPED_ROW.fullmatch(text)]:
        cause = "the spaces between some of this row's cells are ignored"
        source.warn(grouped[0], cause, "write # for a block, or | for a bar")
    table = list(rows.values())
    cells: dict[Cell, str] = {
        (row, col): cell for row, line in enumerate(table) for col, cell in enumerate(line)
    }
    return Grid(
        len(table),
        len(table[0]),
        blocks=frozenset(place for place, cell in cells.items() if cell == BLOCK),
        bars_right=bars_right,
        bars_below=bars_below,
        givens={place: letters[cell] for place, cell in cells.items() if cell in letters},
        deferred=frozenset(place for place, cell in cells.items() if cell == DEFERRED),
    )


def _check_size(found: FileStructure, source: Source) -> None:
    if not found.rows:
        raise source.error(None, "the grid has no rows", _HINT)
    for count, (line, text) in enumerate(found.rows.items(), 1):
        limits.GRID_SIDE.check(max(count, width_of(text)), source.name, line)


def _split(texts: dict[int, str], source: Source) -> Rows:
    """Split rows into cells. Bare ones need no parser, whose import would double a quick fill."""
    if all(map(_BARE_ROW.fullmatch, texts.values())):
        return {line: list(text) for line, text in texts.items()}
    text = "".join(f"{texts.get(line, '')}\n" for line in range(1, max(texts) + 1))
    rows: Rows = {}
    for run in parse("plaingrid", source, text=text, hint=_HINT).scan_values(bool):
        rows.setdefault(run.line or 0, []).extend(graphemes(run))
    return rows


def _spelling(cell: str, language: str) -> list[str]:
    return [letter for word in spell(cell, language) for letter in word]


def _shape_faults(rows: Rows, found: FileStructure, source: Source) -> Iterator[Notice]:
    width = Counter(map(len, rows.values())).most_common(1)[0][0]
    if found.size and found.size[1:] != (len(rows), width):
        line, height, stated = found.size
        cause = (
            f"the size says {height} by {stated}, rows by columns, "
            f"but the grid is {len(rows)} by {width}"
        )
        yield Notice(cause, source.name, line, "mend the size, or leave it out")
    for line, cells in rows.items():
        if len(cells) != width:
            cause = f"this row's length is {len(cells)}, but that of the others is {width}"
            hint = "write one character for each cell, and . for an empty one"
            yield Notice(cause, source.name, line, hint)
    if spaced := _spaces_as_cells(found.rows):
        yield Notice("this row has a space where a cell should be", source.name, spaced, _HINT)
    if not found.size and (start := _second_grid(list(rows), source)):
        hint = "keep one grid in the file, or take the blank line out"
        yield Notice("a second grid seems to start here", source.name, start, hint)


def _spaces_as_cells(texts: dict[int, str]) -> int | None:
    """Find spaces that keep the rows aligned, although they are not in the same columns."""
    if len(set(map(len, texts.values()))) > 1 or any("|" in text for text in texts.values()):
        return None
    spaces = {line: [m.start() for m in re.finditer(" ", text)] for line, text in texts.items()}
    if len(set(map(tuple, spaces.values()))) == 1:
        return None
    return next(line for line, found in spaces.items() if found)


def _second_grid(lines: list[int], source: Source) -> int | None:
    """Find where blank lines cut the rows into equal grids, as in a file of several fills."""
    runs = [
        [line for _, line in run]
        for _, run in groupby(enumerate(lines), key=lambda item: item[1] - item[0])
    ]
    if len(runs) > 1 and len(runs[0]) > 1 and len(set(map(len, runs))) == 1:
        return None if source.lines[runs[0][-1]].strip() else runs[1][0]
    return None


def _cell_faults(rows: Rows, options: ReadOptions, source: Source) -> Iterator[Notice]:
    for line, cells in rows.items():
        for cell in dict.fromkeys(cells):
            letters = [cell] if cell in _SIGNS else _spelling(cell, options.language)
            where = f'"{cell}" in column {cells.index(cell) + 1}'
            if len(letters) > 1:
                cause = f"{where} is spelt {''.join(letters)}"
                yield Notice(cause, source.name, line, "give each of those letters a cell")
            elif not letters or not (cell[0].isalnum() or cell in (*_SIGNS, "&")):
                yield Notice(f"{where} is no cell", source.name, line, _HINT)
                break
