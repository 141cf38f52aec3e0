"""Cuts separated text into rows and cells.

The `csv` module drops the quotes of `"To be" speaker` and lets an unclosed quote swallow the
rest of a file. Here a cell is quoted only if its quotes are well formed, and is text otherwise.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice

from cwkit.reading.tables.columns import as_answer

Row = tuple[int, Sequence[str]]
"""A row's line, and its cells."""

_SAMPLE_ROWS = 60
_SAMPLE_COLUMNS = 12
_SAMPLE_CHARACTERS = 1 << 16


def split_rows(text: str, separator: str, *, quoted: bool = True) -> Iterator[Row]:
    """Yield the rows. Quoted cells may hold separators, line breaks and doubled quotes."""
    end = f"({re.escape(separator)}|\n|\\Z)"
    plain = re.compile(f"(.*?){end}")
    in_quotes = re.compile(f' *+"((?:[^"]++|"")*+)" *?{end}')
    cells: list[str] = []
    position, line, first_line = 0, 1, 1
    while position < len(text) or cells:
        if quoted and (match := in_quotes.match(text, position)):
            cells.append(match[1].replace('""', '"'))
        elif match := plain.match(text, position):
            cells.append(match[1])
        assert match, "a plain cell may be empty, so it always matches"
        position = match.end()
        line += match[0].count("\n")
        if match[2] != separator:
            yield first_line, cells
            cells, first_line = [], line


def best_separator(text: str, separators: Sequence[str], *, quoted: bool = True) -> str:
    """Return the separator that makes the best table of `text`; of equals, the first."""
    sample = text.lstrip()[:_SAMPLE_CHARACTERS]
    present = [separator for separator in separators if separator in sample]
    if len(present) < 2:
        return (present or separators)[0]
    return max(present, key=lambda separator: _merit(sample, separator, quoted))


def _merit(text: str, separator: str, quoted: bool) -> float:
    """Reward rows that are split, evenly, beside a column of answers, and not as prose is."""
    rows = islice(split_rows(text, separator, quoted=quoted), _SAMPLE_ROWS)
    split = [cells for _, cells in rows if len(cells) > 1]
    widths = Counter(map(len, split))
    answers = Counter(
        column
        for cells in split
        for column, cell in enumerate(cells[:_SAMPLE_COLUMNS])
        if as_answer(cell)
    )
    like_prose = sum(cells[1].startswith(" ") and not cells[0].endswith(" ") for cells in split)
    even = max(widths.values(), default=0)
    deliberate = len(split) if separator == "\t" else -like_prose / 2
    return 2 * len(split) + even / 4 + max(answers.values(), default=0) + deliberate
