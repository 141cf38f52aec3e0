"""Tells spaces that are cells from those that part cells or have strayed in."""

import re
from collections.abc import Sequence

from cwkit import limits
from cwkit.plugin import graphemes

_PARTED = re.compile(r"\S(?: \S)+")
_CELLS = re.compile(r"(?:[A-Za-z0-9 .#?*&]|[^\0-\x7f])*")  # one wide range is slow to compile


def rows_with_spaces(lines: Sequence[str], first: int, last: int) -> dict[int, str]:
    """Return the rows by line number and of one width, or none if their spaces are no cells.

    The rows from line `first` to `last` are known. With spaces, others may have passed for a
    title, a comment or a blank line.
    """
    if last - first > limits.GRID_SIDE.most:
        return {}
    known = [line for line in lines[first - 1 : last] if line]
    if any("." in line for line in known) and not _are_cells(known):
        return {}
    width = max(map(len, known))
    while first > 1 and _may_be_row(lines[first - 2], width):
        first -= 1
    while last < len(lines) and _may_be_row(lines[last], width):
        last += 1
    rows = dict(enumerate(lines[first - 1 : last], first))
    if not _are_cells([row for row in rows.values() if row]):
        return {}
    if any("." in row for row in rows.values()):
        rows = {line: row for line, row in rows.items() if row}
    width = max(len(graphemes(row)) for row in rows.values())
    return {line: row + " " * (width - len(graphemes(row))) for line, row in rows.items()}


def _may_be_row(line: str, width: int) -> bool:
    if not _CELLS.fullmatch(line) or re.fullmatch(r"\d+(?: *[x×] *| +)\d+ *", line):
        return False
    has_one_case = line in (line.upper(), line.lower())
    return (len(line) == width and has_one_case) or (len(line) < width and line.isupper())


def _are_cells(rows: list[str]) -> bool:
    text = "".join(rows)
    if " " not in text or not _CELLS.fullmatch(text) or sum(x in text for x in ".#*") > 1:
        return False
    if set(text) == {"#", " "}:
        return True
    inked = [row for row in rows if row.strip()]
    indents = {len(row) - len(row.lstrip()) for row in inked}
    if " " not in "".join(inked) and text.replace(" ", "").isalnum():
        return False
    if len(indents) == 1 and all(_PARTED.fullmatch(row.strip()) for row in inked):
        return False
    if set(text) == {"*", " "} and any("  " in row.strip() for row in rows):
        return True
    # Spaces that keep the rows aligned, although they are not in the same columns
    width = max(len(graphemes(row)) for row in rows)
    full = [row for row in (rows if "." not in text else inked) if len(graphemes(row)) == width]
    patterns = {tuple(cell == " " for cell in graphemes(row)) for row in full}
    if 2 * len(full) > len(rows) and len(patterns) > 1:
        return True
    # Or that make up for missing cells, where an editor has trimmed the lines' ends
    ragged = len({len(graphemes(row.replace(" ", ""))) for row in inked}) > 1
    return ragged and (len(indents) > 1 or any(" " in row.strip() for row in inked))
