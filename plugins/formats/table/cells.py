"""Gives a worksheet's cells as the text that a spreadsheet shows."""

import re
from functools import cache
from typing import Any

from openpyxl.styles.fonts import DEFAULT_FONT
from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format
from openpyxl.utils.datetime import CALENDAR_MAC_1904
from xlfmt import format_value

from cwkit import Mark, Source
from cwkit.plugin import RichText, join_runs

_ESCAPED = re.compile("_x(00[01][0-9A-F])_", re.IGNORECASE)
_SHORT = re.compile(r"-?\d{1,5}\.\d{0,4}[1-9]")  # a decimal that General shows as it is
_FRACTION_PADDING = re.compile(r"(?<=\d) */ *(?=\d)")
# A spreadsheet shows these two in the order of the computer that it runs on.
_LOCAL_DATES = {BUILTIN_FORMATS[14]: "yyyy-mm-dd", BUILTIN_FORMATS[22]: "yyyy-mm-dd h:mm"}
_NAMED_MONTH_OR_DAY = re.compile("mmm|ddd", re.IGNORECASE)
_LONGEST_FORMAT = 255  # as in Excel


def shown(source: Source, cell: Any) -> str:
    """Return the text of a cell that has a value, with all the emphasis of its fonts."""
    if cell.data_type == "e":
        source.warn(cell.row, f"{cell.coordinate} shows the error {cell.value}", "mend its formula")
        return ""
    try:
        own_font, code = cell.font, cell.number_format[:_LONGEST_FORMAT]
    except IndexError:  # some programs refer to styles that they do not write
        own_font, code = DEFAULT_FONT, "General"
    if isinstance(cell.value, list | tuple):
        runs = [(str(run), getattr(run, "font", own_font)) for run in cell.value]
    else:
        runs = [(_formatted(source, cell, code), own_font)]
    marked = [
        (_unescaped(text), _marks(font.i, font.b, font.u, font.strike, font.vertAlign))
        for text, font in runs
    ]
    if any(marks for _, marks in marked):
        return RichText(*join_runs(marked))
    return "".join(text for text, _ in marked)


def _unescaped(text: str) -> str:
    return re.sub("\r\n?", "\n", _ESCAPED.sub(lambda match: chr(int(match[1], 16)), text))


@cache
def _marks(italic: bool, bold: bool, underline: str, strike: bool, shift: str) -> frozenset[Mark]:
    marks = {
        Mark.ITALIC: italic,
        Mark.BOLD: bold,
        Mark.UNDERLINE: underline,
        Mark.STRIKE: strike,
        Mark.SUPERSCRIPT: shift == "superscript",
        Mark.SUBSCRIPT: shift == "subscript",
    }
    return frozenset(mark for mark, is_set in marks.items() if is_set)


def _formatted(source: Source, cell: Any, code: str) -> str:
    """Apply the number format. A value that it hides is read all the same."""
    value = cell.value
    if code in ("General", "@") and (type(value) in (int, str) or _SHORT.fullmatch(str(value))):
        return str(value)  # with every digit of a long whole number
    from_1904 = cell.parent.parent.epoch == CALENDAR_MAC_1904
    try:
        text = str(format_value(value, _LOCAL_DATES.get(code, code), from_1904))
    except (ArithmeticError, TypeError, ValueError):
        text = "#"
    if isinstance(value, str):
        return text if value in text else value
    if not text.strip("# "):
        cause = f'{cell.coordinate} shows nothing in its format, and is read as "{value}"'
        source.warn(cell.row, cause, "give the cell another format")
        return str(value)
    if code in _LOCAL_DATES or (is_date_format(code) and _NAMED_MONTH_OR_DAY.search(code)):
        hint = "to have it otherwise, format the cell as text and type it again"
        source.warn(cell.row, f'{cell.coordinate} is a date, and is read as "{text}"', hint)
    return " ".join((_FRACTION_PADDING.sub("/", text) if "?" in code else text).split())
