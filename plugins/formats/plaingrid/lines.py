"""Sorts a file's lines into title, size, rules and rows, and judges if they are a grid."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from cwkit import Source
from cwkit.plugin import Match, graphemes

from .spaces import rows_with_spaces

EMPTY, BLOCK, DEFERRED = ".", "#", "?"
STAR, SPACE = "*", " "

_SIZE = re.compile(r"([0-9]{1,9})(?: +| *[x×\t] *)([0-9]{1,9})")
# A row may start with blocks too, but then it has no word of two letters after a space.
_COMMENT = re.compile(r"//|;|#+ +(?![^ ]*[.#?]{2})(?:\S+ +)*?[^\W_]{2}")
_RULE = re.compile(r"[\s|:]*+[-_–—+][-_–—\s|+:]*+")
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
    rules: list[int]
    """The lines of marks that draw bars below cells."""
    spaces_are_cells: bool = False


def plain_characters(line: str) -> str:
    """Undo what word processors make of dots and spaces."""
    return line.translate(_PLAIN_CHARACTERS)


def classify_lines(lines: Sequence[str]) -> FileStructure:
    """Find the rows, and what stands above them."""
    lines = list(map(plain_characters, lines))
    stripped = (line.strip().lstrip("| ").rstrip(_TABLE_EDGE) for line in lines)
    kept = [(n, text) for n, text in enumerate(stripped, 1) if text and not _COMMENT.match(text)]
    rules = [n for n, text in kept if _RULE.fullmatch(text)]
    kept = [(n, text) for n, text in kept if not _RULE.fullmatch(text)]
    width = width_of(kept[-1][1]) if kept else 0
    titles: list[int] = []
    size = None
    for (line, text), (next_line, below) in pairwise(kept[: _MOST_TITLE_LINES + 1]):
        stated = _SIZE.fullmatch(text)
        widths = (width, len(lines[next_line - 1]) if _signs(below) else width)
        if stated and (width_of(text) != width or int(stated[2]) in widths):
            size = line, int(stated[1]), int(stated[2])
            break
        is_barred_row = line + 1 in rules and width_of(text) == width
        if is_barred_row or not _is_title(text, width, set_apart=next_line > line + 1):
            break
        titles.append(line)
    rows = dict(kept[len(titles) + bool(size) :])
    if rows and (spaced := rows_with_spaces(lines, min(rows), max(rows))):
        titles = [line for line in titles if line not in spaced]
        return FileStructure(titles, size, spaced, rules, spaces_are_cells=True)
    return FileStructure(titles, size, rows, rules)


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
    return sum(map(text.count, (EMPTY, BLOCK, DEFERRED, STAR)))


def sniff(source: Source) -> Match:
    """Look for a rectangle of cells. One of letters alone could as well be a word list."""
    named = Match.POSSIBLE if source.extension == ".grid" else Match.NO
    return max(_by_content(source), named)


def _by_content(source: Source) -> Match:
    lines = source.head.split("\n")
    _, size, rows, _, spaces_are_cells = classify_lines(lines)
    text = "".join(rows.values())
    cells = _GAPS.sub("", text)
    signs = _signs(cells)
    if not cells or (size and _is_matrix(cells, spaces_are_cells)):
        return Match.NO
    if 4 * signs < len(cells) and _MARKUP.search(cells):
        return Match.NO
    if spaces_are_cells or (STAR in cells and BLOCK not in cells and EMPTY not in cells):
        return _by_other_signs([lines[n - 1] for n in rows], cells, source)
    gap = r"[\s,;]" if signs > 1 and cells == cells.upper() else r"[\s,;|]"
    prose = any(re.search(rf"\w\w{gap}+\w", row) for row in rows.values())
    if prose or len({width_of(row) for row in rows.values()}) > 1:
        dotted = sum(".." in row or "##" in row for row in rows.values())
        damaged = 4 * signs > len(cells) or (not prose and 2 * dotted > len(rows))
        return Match.LIKELY if damaged else Match.NO
    if signs > 1 or cells == EMPTY:
        return Match.CERTAIN if cells.count(EMPTY) > 1 or BLOCK in cells else Match.LIKELY
    listed = source.extension in _WORD_LIST_EXTENSIONS or '"' in cells
    return Match.NO if listed else Match.POSSIBLE


def _is_matrix(cells: str, spaces_are_cells: bool) -> bool:
    walls = sum(map(cells.count, "nrd"))
    return (
        cells.count(EMPTY) <= walls if walls else not (spaces_are_cells or {*cells} & {EMPTY, STAR})
    )


def _by_other_signs(lines: list[str], cells: str, source: Source) -> Match:
    """Spaces and stars are common in lists too, so they need mostly signs, or a rectangle."""
    signs = _signs(cells)
    if signs > 1 and 2 * signs >= len(cells):
        return Match.CERTAIN
    bulleted = all(re.match(r"[*#] \w\w", line) for line in lines)
    mixed_case = cells not in (cells.upper(), cells.lower())
    if bulleted or mixed_case or len({len(graphemes(line)) for line in lines}) > 1 or not lines[1:]:
        return Match.NO
    if source.extension in _WORD_LIST_EXTENSIONS:
        return Match.NO
    drawn = signs or any(line.startswith(SPACE) or "  " in line.strip() for line in lines)
    return Match.LIKELY if drawn else Match.POSSIBLE
