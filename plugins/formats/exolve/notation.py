"""Exolve's ways of naming a cell and of ending a clue, for the reader and the writer alike."""

import re
import string

from cwkit import Cell

UNKNOWN_LANGUAGE = "und"
LENGTHS = re.compile(r"\([1-9][\d,.'’\s-]{0,200}\)")
WORDS = re.compile(
    r"\((?:[^()]{0,200}\s(?:wo?r?d?s?|le?t?t?e?r?s?)[^()a-z]{0,200}|\s*\?\s*)\)", re.IGNORECASE
)
ABBREVIATION = re.compile(
    r"\([^()]{0,200}(?:ab?br?e?v?i?a?t?i?o?n?|acro?n?y?m?)[^()a-z]{0,200}\)", re.IGNORECASE
)
"""All three end a clue: what follows is its annotation."""

_PLACE = re.compile(
    r"r(?P<r>\d{1,4})c(?P<c>\d{1,4})|c(?P<c2>\d{1,4})r(?P<r2>\d{1,4})|(?P<a>[a-z])(?P<r3>\d{1,4})"
)
_BRACKETS = re.compile(r" *\[[^\]]{0,2000}\]")
_CLOSING_TAGS = re.compile(r"(?:\s*</\w+>)*")


def cell_at(place: str, height: int, width: int) -> Cell | None:
    """Return the cell of `a3`, `r3c1` or `c1r3`. Rows count from the bottom."""
    match = _PLACE.fullmatch(place)
    if not match:
        return None
    row = height - int(match["r"] or match["r2"] or match["r3"])
    col = ord(match["a"]) - ord("a") if match["a"] else int(match["c"] or match["c2"]) - 1
    return (row, col) if 0 <= row < height and 0 <= col < width else None


def place_of(cell: Cell, height: int) -> str:
    """Undo `cell_at`."""
    row, col = height - cell[0], cell[1]
    letters = string.ascii_lowercase
    return f"{letters[col]}{row}" if col < len(letters) else f"c{col + 1}r{row}"


def split_clue(line: str) -> tuple[str, str, str]:
    """Return a clue's text, its enumeration in figures, and its annotation.

    An enumeration that is hidden from the solver is left out, or keeps its `*` if it has breaks.
    """
    end = _last_enumeration(line)
    if end is None:
        text, mark, annotation = line.rpartition("[]")
        return (text, "", annotation) if mark else (line, "", "")
    before, after = line[: end.start()], line[end.end() :]
    if after.startswith("*"):
        has_breaks = end.re is LENGTHS and not end[0][1:-1].strip().isdigit()
        return before, f"{end[0]}*" * has_breaks, after[1:]
    tags = _CLOSING_TAGS.match(after)
    closing = tags[0] if tags else ""
    if end.re is LENGTHS and before.strip():
        return before + closing, end[0], after[len(closing) :]
    return before + end[0] + closing, "", after[len(closing) :]


def _last_enumeration(line: str) -> re.Match[str] | None:
    """Figures go before words, and square brackets after either end the search."""
    found = None
    for pattern in (LENGTHS, WORDS):
        for found in pattern.finditer(line, found.end() if found else 0):  # noqa: B020
            if _BRACKETS.match(line, found.end()):
                return found
    return found or ABBREVIATION.search(line)
