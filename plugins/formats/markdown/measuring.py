"""Refuses a document that is past the limits before it is parsed, since parsing is slow."""

import re
from collections.abc import Sequence

from cwkit import limits

_MARKERS = re.compile(r"(?: {0,8}(?:(?:[-*+:]|\d{1,9}[.)])\s|>))*+")
"""Each opens an item, a definition or a quotation."""
_OUTER_ITEM = re.compile(r"(?:[-*+]|\d{1,9}[.)])\s")
_RULE = re.compile(r"[>\s]*+[-:|\s]++")
_SIGN = re.compile(r"[\[<&\\]|[*_`~]+")
_PUNCTUATION = dict.fromkeys(map(ord, "!#$%*+-:=>@]^_`{}~"))
_PUNCTUATION_PER_SIGN = 5
"""The parser stops at these too, but is soon past them."""
_MARKERS_PER_QUESTION = 2


def check_size(lines: Sequence[str], name: str) -> None:
    """Raise `InputError` at the line where there are too many questions, cells or signs."""
    items = markers = rows = cells = width = signs = punctuation = 0
    for number, line in enumerate(lines, 1):
        bars = line.count("|")
        if not line.strip():
            width = 0
        elif bars and _RULE.fullmatch(line):
            rows -= "-" in line  # which makes the row above a header
            width = max(width, bars - 1) if "-" in line else width
        else:
            rows += bool(bars)
            items += bool(_OUTER_ITEM.match(line))
            opening = _MARKERS.match(line)
            markers += len(opening[0].replace(">", "> ").split()) if opening else 0
            signs += len(_SIGN.findall(line))
            punctuation += len(line) - len(line.translate(_PUNCTUATION))
        cells += max(width, bars - 1)  # a short row is filled up
        questions = max(items, rows, markers // _MARKERS_PER_QUESTION)
        limits.QUESTIONS.check(questions, name, number)
        markup = max(signs, cells, punctuation // _PUNCTUATION_PER_SIGN)
        limits.MARKDOWN_SIGNS.check(markup, name, number)
