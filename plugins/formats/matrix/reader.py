"""Reads a wall matrix as a grid in which even one cell is a slot."""

from collections.abc import Iterator
from typing import NamedTuple

from cwkit import Grid, InputError, Notice, ReadOptions, Source, limits
from cwkit.plugin import graphemes, parse

from .sniffing import SPACES_AND_SEPARATORS, find_size, is_comment, is_content

_SIZE_HINT = 'start the file with the numbers of rows and columns, as in "3 5"'
_NO_RIGHT_WALL = ("n", "d")
_NO_WALL_BELOW = ("n", "r")
_CAPITALS = {"N", "R", "D"}
_MOST_DIGITS = 9


class Row(NamedTuple):
    """One line of the matrix."""

    line: int
    cells: list[str]


def read(source: Source, options: ReadOptions) -> Grid:
    """Read the matrix. Walls on the outer edge change nothing and are dropped."""
    tree = parse("matrix", source, text=_without_title(source), hint=_SIZE_HINT)
    first, second, *lines = tree.scan_values(bool)
    size_line = first.line or 1
    height, width = (_side(number, source, size_line) for number in (first, second))
    texts = {token.line or 0: str(token) for token in lines}
    rows = _rows(texts, height, width, source)
    InputError.raise_all(_faults(rows, height, width, source, size_line))
    _warn_of_spaces(rows, source)
    walls = {
        (row, col): wall
        for row, (_, cells) in enumerate(_normalise_case(rows, source))
        for col, wall in enumerate(cells)
    }
    return Grid(
        height,
        width,
        bars_right=frozenset(
            cell for cell in walls if walls[cell] not in _NO_RIGHT_WALL and cell[1] < width - 1
        ),
        bars_below=frozenset(
            cell for cell in walls if walls[cell] not in _NO_WALL_BELOW and cell[0] < height - 1
        ),
        one_cell_slots=True,
    )


def _without_title(source: Source) -> str:
    """Return the text from the size on, with the same line numbers."""
    lines = source.lines
    place = find_size(lines)
    if place is None:
        first = next((n for n, line in enumerate(lines, 1) if line.strip()), None)
        cause = "this is not the size of a wall matrix" if first else "the file is empty"
        raise source.error(first, cause, _SIZE_HINT)
    for number, line in enumerate(lines[:place], 1):
        if is_content(line):
            source.warn(number, "this line stands above the size and is skipped")
    below = enumerate(lines[place + 1 :], place + 2)
    for count, number in enumerate((n for n, line in below if is_content(line)), 1):
        limits.GRID_SIDE.check(count, source.name, number)
    size = lines[place].partition("#")[0].replace('"', " ").strip()
    return "\n" * place + "\n".join([size, *lines[place + 1 :], ""])


def _side(digits: str, source: Source, line: int) -> int:
    side = int(digits.lstrip("0")[:_MOST_DIGITS] or 0)
    limits.GRID_SIDE.check(side, source.name, line)
    if not side:
        raise source.error(line, "a grid needs at least one row and one column", _SIZE_HINT)
    return side


def _rows(texts: dict[int, str], height: int, width: int, source: Source) -> list[Row]:
    """Pick out the rows. Spaces and `#` are walls where the size needs them to be."""
    filled = {line: text for line, text in texts.items() if SPACES_AND_SEPARATORS.sub("", text)}
    if len(filled) < height:
        filled = {n: text for n, text in texts.items() if n in filled or len(text) == width}
    elif len(filled) > height:
        filled = {n: t for n, t in filled.items() if not is_comment(t) or len(t.strip()) == width}
    return [Row(line, _cells(text, width)) for line, text in filled.items()]


def _cells(text: str, width: int) -> list[str]:
    """Take the line as it stands if it fits, and else without padding or separators."""
    for reading in (text, text.strip(), text.rstrip(), SPACES_AND_SEPARATORS.sub("", text)):
        if width <= len(reading) <= limits.GRID_SIDE.most * 4:
            cells = graphemes(reading)
            if len(cells) == width:
                return cells
    return list(text.strip())


def _faults(
    rows: list[Row], height: int, width: int, source: Source, size_line: int
) -> Iterator[Notice]:
    widths = {len(row.cells) for row in rows}
    if rows and len(widths) == 1 and (len(rows), *widths) != (height, width):
        actual = len(rows), widths.pop()
        cause = (
            f"the size says {height} by {width}, rows by columns, "
            f"but the matrix is {actual[0]} by {actual[1]}"
        )
        hint = "the rows come first" if actual == (width, height) else "mend the size or the rows"
        yield Notice(cause, source.name, size_line, hint)
        return
    if len(rows) != height:
        cause = f"the number of rows is {len(rows)}, but the size says {height}"
        yield Notice(cause, source.name, size_line, "write one line for each row")
    for line, cells in rows:
        if len(cells) != width:
            cause = f"this row's length is {len(cells)}, but the size says {width}"
            yield Notice(cause, source.name, line, "write one character for each cell")


def _warn_of_spaces(rows: list[Row], source: Source) -> None:
    line = next((line for line, cells in rows if any(map(str.isspace, cells))), None)
    if line:
        source.warn(line, "a space counts as a cell with both walls", "write x to make that plain")


def _normalise_case(rows: list[Row], source: Source) -> list[Row]:
    line = next((line for line, cells in rows if _CAPITALS.intersection(cells)), None)
    if line is None:
        return rows
    if any(wall in ("n", "r", "d") for row in rows for wall in row.cells):
        hint = "write n, r and d in lower case, and x for both walls"
        source.warn(line, "a capital N, R or D counts as a cell with both walls", hint)
        return rows
    source.warn(line, "the matrix is in capitals and is read as if it were in lower case")
    return [Row(line, [wall.lower() for wall in cells]) for line, cells in rows]
