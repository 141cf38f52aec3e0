"""Recognises Markdown by signs that the other formats of plain text lack."""

import re
from itertools import pairwise

from cwkit import Source
from cwkit.plugin import Match

_SAMPLE_LINES = 200
_LONG_LINE = 500
_OWN = (".md", ".markdown")
_TEXT = ("", ".txt", ".text", ".list", ".lst")
_RULE = re.compile(r"[-=_–—:|+\s]+")
_ITEM = re.compile(r"(?:[-*+]|\d{1,4}[.)])\s+\S.*?(?::\s|\s[-=]\s|[–—])")
_BOLD_TERM = re.compile(r"(?:[-*+•]\s+|\d{1,4}[.)]\s+)?(\*\*|__)\w.*?\1|.*\*\*\w[^*]*\*\*$")
_LINE = re.compile(r"\|.*\||\w[\w' ]{0,30}(?::\s|\s[-=|]\s|[–—])")
_WORD = re.compile(r"[^\W\d_]{2}")
_DEFINITION = re.compile(r":\s+\w")
_MARKUP = re.compile(r"^#+ |(?<![\w*])([*_]{1,2})[^\W_][^*_]*(?<! )\1(?![\w*])")


def is_rule(line: str) -> bool:
    """Whether a line is a table's rule or border, however it is drawn."""
    dashes = line.strip(":|+ \t")
    return bool(dashes and ("|" in line or line.count("+") > 1) and _RULE.fullmatch(line))


def sniff(source: Source) -> Match:
    """Take a table with a rule, or marked-up terms. In a .txt file, most lines must be such."""
    lines = [line.strip()[:_LONG_LINE] for line in source.head.split("\n")[:_SAMPLE_LINES]]
    lines = [line for line in lines if line]
    if not lines or lines[0][0] in "[{" or any(x.lower() == "[questions]" for x in lines):
        return Match.NO
    if any("|" in a and _WORD.search(a) and is_rule(b) for a, b in pairwise(lines)):
        return Match.LIKELY
    own = source.extension in _OWN
    body = [line for line in lines if not line.startswith("#")]
    cards = sum(bool(_BOLD_TERM.match(x)) or 2 * bool(_DEFINITION.match(x)) for x in body)
    if own:
        cards += sum(bool(_ITEM.match(line) or _LINE.match(line)) for line in body)
        return Match.LIKELY if cards > 1 else Match.POSSIBLE
    if any(map(_MARKUP.search, lines)):
        cards = max(cards, sum(bool(_ITEM.match(line)) for line in body))
    likely = source.extension in _TEXT and cards > 1 and 2 * cards >= len(body)
    return Match.LIKELY if likely else Match.NO
