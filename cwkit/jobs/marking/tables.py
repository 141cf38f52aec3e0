"""Writes rows for a terminal or a spreadsheet, so that their text stays text."""

import csv
import io
import re
from collections.abc import Sequence

from rich.cells import cell_len

from cwkit.notices import printable

Row = Sequence[str | int | None]

# What a spreadsheet takes for a formula, a number, a truth value or a date such as "Jan 2"
_NOT_TEXT = re.compile(
    r"\s*[=+\-@'#＝＋－＠]|\W*\d[\W\d]*(?:e[-+]?\d+|[ap]m)?$|(?:true|false)$"
    r"|(?=.*\d)[\W\d]*(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*[\W\d]*$",
    re.IGNORECASE,
)
# Where the comma is the decimal sign, a spreadsheet starts a new cell after a semicolon.
_FORMULA_WITHIN = re.compile(r'(?<=;)(?=[\s"]*[=+\-@])')


def as_text(rows: Sequence[Row]) -> str:
    """Return the rows in columns, with the numbers on the right of theirs."""
    columns = []
    for values in zip(*rows, strict=True):
        texts = ["" if value is None else printable(str(value)) for value in values]
        width, is_numeric = max(map(cell_len, texts)), any(isinstance(x, int) for x in values)
        pads = [" " * (width - cell_len(text)) for text in texts]
        pairs = zip(pads, texts, strict=True) if is_numeric else zip(texts, pads, strict=True)
        columns.append(["".join(pair) for pair in pairs])
    return "".join(f"{'  '.join(line).rstrip()}\n" for line in zip(*columns, strict=True))


def as_csv(rows: Sequence[Row]) -> bytes:
    """Return a CSV file. Without a byte-order mark, Excel would read it in a code page."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows([_kept_as_text(x) if isinstance(x, str) else x for x in row] for row in rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def _kept_as_text(text: str) -> str:
    text = _FORMULA_WITHIN.sub("'", printable(text))
    return f"'{text}" if _NOT_TEXT.match(text) else text
