"""Gives a worksheet's cells as the text that a spreadsheet shows."""

import datetime
import re
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any

from cwkit import Source, limits

_LAST_ROW = 1 << 20  # of any worksheet
_ESCAPED = re.compile("_x(00[01][0-9A-F])_", re.IGNORECASE)
_FIXED_DIGITS = re.compile(r"(0{1,20})(?:\.(0{1,20}))?(%?)")


def rows_of(source: Source, sheet: Any, typed: Any | None) -> list[tuple[int, list[str]]]:
    """Return the rows that hold anything. `typed` is the same sheet with its formulas."""
    rows: list[tuple[int, list[str]]] = []
    count = 0
    as_typed = _scan(typed) if typed else repeat(())
    for line, (cells, formulas) in enumerate(zip(_scan(sheet), as_typed, strict=False), 1):
        count += len(cells)
        limits.TABLE_CELLS.check(count, source.name)
        if line > _LAST_ROW:
            raise limits.LINES.error(source.name)
        for cell, formula in zip(cells, formulas, strict=False):
            if formula.data_type == "f" and cell.value is None and cell.data_type == "n":
                cause = f"the formula in {formula.coordinate} was saved without its result"
                source.warn(line, cause, "open the workbook in a spreadsheet program, and save it")
        texts = [_text(source, line, cell) for cell in cells]
        if any(texts):
            limits.LINE_LENGTH.check(sum(map(len, texts)), source.name, line)
            rows.append((line, texts))
        if len(rows) > 2 * limits.QUESTIONS.most:
            break  # too long to be the quiz, and refused if it is chosen all the same
    return rows


def _scan(sheet: Any) -> Iterator[Sequence[Any]]:
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    yield from sheet.iter_rows()


def _text(source: Source, line: int, cell: Any) -> str:
    value = cell.value
    if value is None:
        return ""
    if cell.data_type == "e":
        source.warn(line, f"{cell.coordinate} shows the error {value}", "mend its formula")
        return ""
    if isinstance(value, str):
        text = _ESCAPED.sub(lambda match: chr(int(match[1], 16)), value)
        return re.sub("\r\n?", "\n", text)
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, cell.number_format)
    midnight = isinstance(value, datetime.datetime) and value.time() == datetime.time()
    text = str(value.date() if midnight else value)
    hint = "to keep what was typed, format the cell as text and type it again"
    source.warn(line, f'{cell.coordinate} is a date or time, and is read as "{text}"', hint)
    return text


def _number(value: float, number_format: str) -> str:
    """Keep leading zeros, fixed decimals and percentages, and drop floating-point error."""
    shape = _FIXED_DIGITS.fullmatch(number_format)
    if not shape:
        return f"{value:.15g}" if isinstance(value, float) else str(value)
    whole, decimals, percent = len(shape[1]), len(shape[2] or ""), shape[3]
    width = whole + decimals + bool(decimals)
    return f"{value * (100 if percent else 1):0{width}.{decimals}f}{percent}"
