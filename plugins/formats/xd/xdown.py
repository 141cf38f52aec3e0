"""xd's own markup, such as `{/italic/}`, in both directions."""

import re
import string
from collections import Counter
from collections.abc import Sequence

from cwkit import Emphasis, Mark
from cwkit.plugin import Draft, join_runs, text_runs

_MARKS = {
    "/": Mark.ITALIC,
    "*": Mark.BOLD,
    "_": Mark.UNDERLINE,
    "-": Mark.STRIKE,
    "~": Mark.SUBSCRIPT,
    "^": Mark.SUPERSCRIPT,
}
_SIGNS = {mark: sign for sign, mark in _MARKS.items()}
_SKIPPED = {
    "@": "web links",
    "!": "pictures",
    "%": "sounds and videos",
    "#": "the colour of text",
    "=": "small capitals",
}
_TYPES = re.escape("".join([*_MARKS, *_SKIPPED]))
_TOKEN = re.compile(rf"(\{{\\.{{0,999}}?\\\}}|\{{[{_TYPES}]|[{_TYPES}]\}})")
_PUNCTUATION = re.escape(string.punctuation)
_AMBIGUOUS = re.compile(rf"\{{(?![^{_PUNCTUATION}\n])|(?<!\S)~(?!\S)|\n|<(?=!--)")
_AMBIGUOUS_IN_SPAN = re.compile(rf"{_AMBIGUOUS.pattern}|\}}|~")
_ATTRIBUTE = re.compile(r"\s*(?:src|ref):")

_Run = tuple[str, frozenset[Mark]]


def decode(text: str, draft: Draft, line: int | None) -> tuple[str, tuple[Emphasis, ...]]:
    """Return the plain text and its emphasis. A span that is never closed is text."""
    if "{" not in text:
        return text, ()
    pieces = _TOKEN.split(text)
    closers = _pairs(pieces)
    runs: list[_Run] = []
    spans: list[tuple[str, int, int]] = []  # type, closing piece, first run
    depth: Counter[str] = Counter()
    for place, piece in enumerate(pieces):
        marks = frozenset(_MARKS[sign] for sign in +depth if sign in _MARKS)
        if place in closers:
            spans.append((piece[1], closers[place], len(runs)))
            depth[piece[1]] += 1
        elif spans and place == spans[-1][1]:
            sign, _, first = spans.pop()
            depth[sign] -= 1
            if sign in _SKIPPED:
                draft.skip(_SKIPPED[sign], line)
                runs[first:] = runs[first:] if sign == "=" else _shown(sign, runs[first:])
        elif place % 2 and piece.startswith("{\\"):
            runs.append((piece[2:-2] or "\n", marks))
        else:
            runs.append((piece, marks))
    return join_runs(runs)


def _pairs(pieces: list[str]) -> dict[int, int]:
    """Return the closing piece of each opening one."""
    pairs, waiting = {}, []
    for place in range(1, len(pieces), 2):
        if len(pieces[place]) == 2 and pieces[place][0] == "{":
            waiting.append(place)
        elif waiting and pieces[place] == pieces[waiting[-1]][1] + "}":
            pairs[waiting.pop()] = place
    return pairs


def _shown(sign: str, runs: list[_Run]) -> list[_Run]:
    """Return what a span with attributes shows. Puzzmo puts a picture's address first."""
    text, emphasis = join_runs(runs)
    parts = text.split("|")
    if sign == "!" and not any(map(_ATTRIBUTE.match, re.split("[|;]", text)[1:])):
        return [("".join(parts[1:2]).strip(" ]"), frozenset())]
    start, end = len(parts[0]) - len(parts[0].lstrip()), len(parts[0].rstrip())
    inside = (Emphasis(max(s.start - start, 0), min(s.end, end) - start, s.mark) for s in emphasis)
    return text_runs(text[start:end], [span for span in inside if span.start < span.end])


def encode(text: str, emphasis: Sequence[Emphasis] = ()) -> str:
    """Mark `text` up on one line, escaping whatever would be read as markup."""
    parts = []
    for run, marks in text_runs(text, emphasis):
        part = (_AMBIGUOUS_IN_SPAN if marks else _AMBIGUOUS).sub(_literal, run)
        for mark in sorted(marks):
            part = f"{{{_SIGNS[mark]}{part}{_SIGNS[mark]}}}"
        parts.append(part)
    return "".join(parts)


def _literal(match: re.Match[str]) -> str:
    return "{\\" + match[0].strip("\n") + "\\}"
