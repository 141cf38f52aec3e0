"""What the formats without a signature share: they are lists that people also type."""

import re
from collections.abc import Iterable, Sequence

from cwkit import Source
from cwkit.plugin import answer_fault, tidy_answer

_MARKER = re.compile(r"\s*(?:\d{1,4}[.)]|[-*•–])\s+(?=\S)")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_SCORED_WORD = re.compile(r"[^;,\t]*[^\W\d][^;,\t]*;\s*-?\d+\s*(?:;.*)?|[^\W\d]+[\s,]+\d+\s*")
_GRID_SIZE = re.compile(r"\d+(?:\s*[x×,;]\s*|\s+)\d+")
_SAMPLE_LINES = 60
_LIST_EXTENSIONS = ("", ".txt", ".text", ".list", ".lst")


def mostly(facts: Iterable[object]) -> bool:
    """Whether four in five are true, which allows for a title and a few slips."""
    truths = list(map(bool, facts))
    return 5 * sum(truths) >= 4 * len(truths) > 0


def may_be_answer(text: str) -> bool:
    """Whether `text` is an answer, as it is or without its remarks and alternatives."""
    return not answer_fault(tidy_answer(text))


def without_markers(lines: Sequence[str]) -> list[str]:
    """Take the numbers, bullets or Markdown's bold off a list that has them all through."""
    items = [line for line in lines if line.strip() and not line.startswith("#")]
    if items[1:] and all(map(_BOLD.search, items[1:])):
        lines = [_BOLD.sub(r"\1", line) for line in lines]
    if not (items[1:] and all(map(_MARKER.match, items[1:]))):
        return list(lines)
    return [line[match.end() :] if (match := _MARKER.match(line)) else line for line in lines]


def sample(source: Source) -> list[str]:
    """Return the first lines with content, or none if the file is plainly no list of cards."""
    if source.extension not in _LIST_EXTENSIONS:
        return []
    lines = [line for line in source.head.split("\n") if line.strip() and line[0] != "#"]
    lines = without_markers(lines[:_SAMPLE_LINES])
    if not lines or lines[0].lstrip()[0] in "[{<" or _GRID_SIZE.fullmatch(lines[0].strip()):
        return []
    return [] if mostly(_SCORED_WORD.fullmatch(line[:200]) for line in lines) else lines
