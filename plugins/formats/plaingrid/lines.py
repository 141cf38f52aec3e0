"""Sorts a file's lines into title, size, comments and rows, and judges if they are a grid."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cwkit import Source
from cwkit.plugin import Match, graphemes

EMPTY, BLOCK, DEFERRED = ".", "#", "?"

_SIZE = re.compile(r"([0-9]{1,9})(?: +| *[x×\t] *)([0-9]{1,9})")
# A row may start with blocks too, but then it has no word of two letters after a space.
_COMMENT = re.compile(r"//|;|#+ +(?![^ ]*[.#?]{2})(?:\S+ +)*?[^\W_]{2}")
_GAPS = re.compile(r"[\s,;|]+")
_MARKUP = re.compile(r'\{"|</?[\w?!]')  # JSON or XML on one line is a rectangle too
_TABLE_EDGE = " \t,;|"
_WORD_LIST_EXTENSIONS = (".words", ".dict")
_MOST_TITLE_LINES = 5
_PLAIN_CHARACTERS = str.maketrans(
    {"…": "...", "\xa0": " ", "\u202f": " ", "\u3000": " ", "\u200b": ""}
)


class FileStructure(NamedTuple):
    """Which of a file's lines are titles, the size and rows."""

    titles: list[int]
    size: tuple[int, int, int] | None
    """The number of the line that states the size, then its rows and columns."""
    rows: dict[int, str]
    """By line number."""


def classify_lines(lines: Sequence[str]) -> FileStructure:
    """Find the rows, and what stands above them."""
    stripped = (
        line.translate(_PLAIN_CHARACTERS).strip().lstrip("| ").rstrip(_TABLE_EDGE) for line in lines
    )
    kept = [(n, text) for n, text in enumerate(stripped, 1) if text and not _COMMENT.match(text)]
    width = width_of(kept[-1][1]) if kept else 0
    titles: list[int] = []
    size = None
    for (line, text), (next_line, _) in pairwise(kept[: _MOST_TITLE_LINES + 1]):
        stated = _SIZE.fullmatch(text)
        if stated and (width_of(text) != width or int(stated[2]) == width):
            size = line, int(stated[1]), int(stated[2])
            break
        if not _is_title(text, width, set_apart=next_line > line + 1):
            break
        titles.append(line)
    return FileStructure(titles, size, dict(kept[len(titles) + bool(size) :]))


def width_of(row: str) -> int:
    """Return how many cells a row has."""
    return len(graphemes(_GAPS.sub("", row)))


def _is_title(text: str, width: int, *, set_apart: bool) -> bool:
    """A row of letters alone is told from a title by its width and the lack of a gap."""
    if 4 * _signs(text) > len(text) or ".." in text or not any(map(str.isalpha, text)):
        return False
    words = _GAPS.split(text)
    prose = len(words) > 1 and any(len(word) > 1 for word in words)
    if width_of(text) == width:
        return prose and set_apart
    return prose or set_apart or text.endswith(":")


def _signs(text: str) -> int:
    return sum(map(text.count, (EMPTY, BLOCK, DEFERRED)))


def sniff(source: Source) -> Match:
    """Look for a rectangle of cells. One of letters alone could as well be a word list."""
    named = Match.POSSIBLE if source.extension == ".grid" else Match.NO
    return max(_by_content(source), named)


def _by_content(source: Source) -> Match:
    _, size, rows = classify_lines(source.head.split("\n"))
    text = "".join(rows.values())
    cells = _GAPS.sub("", text)
    signs = _signs(cells)
    if not cells or (size and cells.count(EMPTY) <= sum(map(cells.count, "nrd"))):
        return Match.NO
    if 4 * signs < len(cells) and _MARKUP.search(cells):
        return Match.NO
    prose = any(re.search(r"\w\w[\s,;|]+\w", row) for row in rows.values())
    if prose or len({width_of(row) for row in rows.values()}) > 1:
        dotted = sum(".." in row or "##" in row for row in rows.values())
        damaged = 4 * signs > len(cells) or (not prose and 2 * dotted > len(rows))
        return Match.LIKELY if damaged else Match.NO
    if signs > 1 or cells == EMPTY:
        return Match.CERTAIN if cells.count(EMPTY) > 1 or BLOCK in cells else Match.LIKELY
    listed = source.extension in _WORD_LIST_EXTENSIONS or '"' in cells
    return Match.NO if listed else Match.POSSIBLE
