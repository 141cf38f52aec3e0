"""Tells a wall matrix from a plain grid or a word list, whose characters it may also have."""

import re
from collections.abc import Sequence

from cwkit import Source
from cwkit.plugin import Match

_SIZE = re.compile(r'[\s"]*[0-9]+(\s+|[\s"]*[xX×,;|][\s"]*)[0-9]+[\s",;|]*(#.*)?')
_COMMENT = re.compile(r"\s*(#|;|//)")
_MOST_TITLE_LINES = 5
SPACES_AND_SEPARATORS = re.compile(r'[\s",;|]+')


def is_comment(line: str) -> bool:
    """Whether the line starts as a comment does. Below the size it may still be a row."""
    return bool(_COMMENT.match(line))


def is_content(line: str) -> bool:
    """Whether the line is more than a comment, spaces or an empty row of a table."""
    return bool(SPACES_AND_SEPARATORS.sub("", line)) and not is_comment(line)


def find_size(lines: Sequence[str]) -> int | None:
    """Return the place of the line that gives the size, which a short title may precede."""
    titles = 0
    for place, line in enumerate(lines):
        if _SIZE.fullmatch(line):
            return place
        titles += is_content(line)
        if titles > _MOST_TITLE_LINES:
            break
    return None


def sniff(source: Source) -> Match:
    """Look for a size and for rows that are mostly n, r and d."""
    return max(
        _by_content(source.head), Match.POSSIBLE if source.extension == ".matrix" else Match.NO
    )


def _by_content(head: str) -> Match:
    lines = head.split("\n")
    place = find_size(lines)
    if place is None:
        sizeless = re.fullmatch(r"([nrdx]+\s+){2,}", head.lstrip() + "\n")
        return Match.LIKELY if sizeless and "nn" in head else Match.NO
    rows = [line for line in lines[place + 1 :] if not is_comment(line)]
    cells = SPACES_AND_SEPARATORS.sub("", "".join(rows)).lower()
    walls = sum(map(cells.count, "nrd"))
    if cells and 2 * (walls + cells.count("x")) > len(cells) and cells.count(".") < walls:
        return Match.CERTAIN
    titled = any(map(is_content, lines[:place]))
    scored_words = any(re.search(r"\S\s+[0-9]+\s*$", row[-20:]) for row in rows)
    if titled or scored_words or not "".join(lines[place].split()).isdigit():
        return Match.NO
    return Match.POSSIBLE if cells.count(".") > walls else Match.LIKELY
