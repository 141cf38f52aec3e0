"""Splits the items of a list, or lines, into their two sides."""

import re
from collections.abc import Sequence

from cwkit import Emphasis, Mark
from cwkit.plugin import RichText

from .blocks import Row

_SEPARATORS = ("\t", "::", "—", " – ", " -- ", " - ", "→", " -> ", " = ", "|", ": ", "：")
_AFTER_A_TERM = re.compile(r"\s*(?:::?|[：=→|—]|(?:--?>?|–)(?=\s))?\s*")
_REMARK = re.compile(r" ?\([^()]{1,20}\)(?=:| [-–—=] )")  # such as (f), which is part of the term
_BEFORE_A_TERM = re.compile(r"(?:::?|[：=→|—]|\s(?:--?>?|–))?\s?$")


def split_cards(rows: Sequence[Row], separator: str | None) -> list[Row]:
    """Split at the edge of a bold term, or else at the separator that most rows have."""
    texts = [cells[0].strip("| ") for _, cells in rows if len(cells) == 1]

    def rank(separator: str) -> tuple[int, int]:
        having = [text for text in texts if separator in text]
        return -len(having), sum(text.index(separator) for text in having)

    separators = [separator] if separator else sorted(_SEPARATORS, key=rank)
    parted = [text.split(separators[0]) for text in texts]
    on_right = sum(len(parts[0].split()) - len(parts[-1].split()) for parts in parted) > 0
    bold = [_at_bold_term(cells[0]) for _, cells in rows]
    if 2 * sum(map(bool, bold)) < len(rows):  # then bold is mere emphasis
        bold = [None] * len(rows)
    cards = []
    for (line, cells), sides in zip(rows, bold, strict=True):
        if len(cells) == 1:
            cards.append((line, sides or _at_separator(cells[0], separators, on_right)))
        else:
            cards.append((line, [cells[0].cut(0, len(cells[0].rstrip(": "))), cells[1]]))
    return cards


def _at_bold_term(text: RichText) -> list[RichText] | None:
    spans = [span for span in text.emphasis if span.mark is Mark.BOLD]
    if spans and spans[0].start == 0 and text[spans[0].end :].strip():
        end = len(text[: spans[0].end].rstrip(":：—– "))
        if remark := _REMARK.match(text, end):
            end = remark.end()
        if (gap := _AFTER_A_TERM.match(text, end)) and gap[0]:
            return [RichText(text[:end], _unbolded(text, end)), text.cut(gap.end(), len(text))]
    elif spans and spans[-1].end == len(text) and spans[-1].start:
        gap = _BEFORE_A_TERM.search(text, 0, spans[-1].start)
        if gap and (gap[0].strip() or text[: gap.start()].endswith(("?", ".", "!", ")"))):
            return [text.cut(0, gap.start()), text.cut(spans[-1].start, len(text))]
    return None


def _unbolded(text: RichText, end: int) -> list[Emphasis]:
    return [span for span in text.cut(0, end).emphasis if span.mark is not Mark.BOLD]


def _at_separator(text: RichText, separators: Sequence[str], on_right: bool) -> list[RichText]:
    start, end = len(text) - len(text.lstrip("| ")), len(text.rstrip("| "))
    for separator in separators:
        at = (text.rfind if on_right else text.find)(separator, start, end)
        if at > start:
            return [text.cut(start, at), text.cut(at + len(separator), end)]
    return [text]
