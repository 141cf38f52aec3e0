"""Emphasis in clues: as runs of text, and as the HTML subset that several formats use."""

import html
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from html.parser import HTMLParser
from itertools import groupby, pairwise

from cwkit.model.puzzle import Emphasis, Mark

Run = tuple[str, frozenset[Mark]]

_TAG_OF = {
    Mark.ITALIC: "i",
    Mark.BOLD: "b",
    Mark.UNDERLINE: "u",
    Mark.STRIKE: "s",
    Mark.SUBSCRIPT: "sub",
    Mark.SUPERSCRIPT: "sup",
}
_MARK_OF = {tag: mark for mark, tag in _TAG_OF.items()} | {
    "em": Mark.ITALIC,
    "cite": Mark.ITALIC,
    "strong": Mark.BOLD,
    "strike": Mark.STRIKE,
    "del": Mark.STRIKE,
}
_SIGN_OF_HTML = re.compile(r"</\w+>|<br ?/?>|<img\s|&#?\w+;", re.IGNORECASE)
_LINE_TAGS = {"div", "p", "li", "tr"}
_PLAIN_TAGS = {"span", "font", "a", "img", "small", "big", "code", "tt", "mark", "ul", "ol"}
_KNOWN_TAGS = "|".join(sorted({*_MARK_OF, *_LINE_TAGS, *_PLAIN_TAGS, "br"}))
_NOT_A_TAG = re.compile(rf"<(?!/?(?:{_KNOWN_TAGS})(?:\s[^<>]*=[^<>]*|\s*/?)>)", re.IGNORECASE)
_NOT_AN_ENTITY = re.compile(r"&(?!#?\w{1,32};)")

_SHIFTS = {
    Mark.SUPERSCRIPT: ("^", dict(zip("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ", strict=True))),
    Mark.SUBSCRIPT: ("_", dict(zip("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎", strict=True))),
}
_ORDINAL = re.compile(r"\d(?:st|nd|rd|th|er|re|ère|ème)")


def text_runs(text: str, emphasis: Sequence[Emphasis] = ()) -> list[Run]:
    """Cut `text` wherever its emphasis changes."""
    steps: dict[int, Counter[Mark]] = defaultdict(Counter)
    for start, end, mark in emphasis:
        steps[start][mark] += start < end
        steps[end][mark] -= start < end
    runs = []
    depth: Counter[Mark] = Counter()
    for start, end in pairwise(sorted({0, len(text), *steps})):
        depth.update(steps[start])
        runs.append((text[start:end], frozenset(+depth)))
    return runs


def runs_between(text: str, emphasis: Sequence[Emphasis], start: int, end: int) -> list[Run]:
    """Return the runs of `text[start:end]`."""
    spans = [
        Emphasis(max(first, start) - start, min(last, end) - start, mark)
        for first, last, mark in emphasis
        if first < end and start < last
    ]
    return text_runs(text[start:end], spans)


def join_runs(runs: Iterable[Run]) -> tuple[str, tuple[Emphasis, ...]]:
    """Undo `text_runs`. The spans come out sorted, and as long as they can be."""
    parts = list(runs)
    spans = []
    for mark in Mark:
        start = 0
        for marked, group in groupby(
            [(mark in marks, len(text)) for text, marks in parts if text], _first
        ):
            end = start + sum(length for _, length in group)
            if marked:
                spans.append(Emphasis(start, end, mark))
            start = end
    return "".join(text for text, _ in parts), tuple(sorted(spans))


def _first(pair: tuple[bool, int]) -> bool:
    return pair[0]


def substitute(
    pattern: re.Pattern[str],
    replacement: Callable[[re.Match[str]], str],
    text: str,
    emphasis: Sequence[Emphasis],
) -> tuple[str, tuple[Emphasis, ...]]:
    """Do as `pattern.sub` does, and keep the emphasis of the rest in its place."""
    runs: list[Run] = []
    start = 0
    for found in pattern.finditer(text):
        runs += [
            *runs_between(text, emphasis, start, found.start()),
            (replacement(found), frozenset()),
        ]
        start = found.end()
    return join_runs([*runs, *runs_between(text, emphasis, start, len(text))])


def plain_text(text: str, emphasis: Sequence[Emphasis] = ()) -> str:
    """Return `text` without emphasis, but with what is raised or lowered written as 10⁶ or x^y."""
    return written_shifts(text, emphasis)[0]


def written_shifts(text: str, emphasis: Sequence[Emphasis]) -> tuple[str, tuple[Emphasis, ...]]:
    """Write out superscripts and subscripts, and keep all other emphasis."""
    runs: list[Run] = []
    for shift, group in groupby(text_runs(text, emphasis), lambda run: run[1] & _SHIFTS.keys()):
        parts = list(group)
        if shift:
            before = runs[-1][0][-1:] if runs else ""
            whole = _shifted("".join(part for part, _ in parts), max(shift), before)
            parts = [(whole, parts[0][1].difference(_SHIFTS))]
        runs += parts
    return join_runs(runs)


def _shifted(text: str, mark: Mark, before: str) -> str:
    sign, signs = _SHIFTS[mark]
    core = text.strip()
    if set(core) <= signs.keys():
        return text.translate(str.maketrans(signs))
    if _ORDINAL.fullmatch(before + core) or not any(map(str.isalnum, core)):
        return text  # 1st and ® mean the same on the line
    return text.replace(core, sign + (core if len(core) == 1 else f"({core})"), 1)


def to_html(text: str, emphasis: Sequence[Emphasis] = ()) -> str:
    """Escape `text` and mark it up. The result is well-formed XML too."""
    if not emphasis:
        return html.escape(text, quote=False).replace("\n", "<br/>")
    parts = []
    for run, marks in text_runs(text, emphasis):
        part = to_html(run)
        for mark in sorted(marks):
            part = f"<{_TAG_OF[mark]}>{part}</{_TAG_OF[mark]}>"
        parts.append(part)
    return "".join(parts)


def from_html(markup: str) -> tuple[str, tuple[Emphasis, ...]]:
    """Return the plain text and its emphasis. A `<` or `&` that opens nothing known is text."""
    if "<" not in markup and "&" not in markup:
        return markup, ()
    collector = _Collector()
    collector.feed(_NOT_A_TAG.sub("&lt;", _NOT_AN_ENTITY.sub("&amp;", markup)))
    collector.close()
    return join_runs(collector.runs)


def looks_like_html(text: str) -> bool:
    """Whether a text that should be plain has HTML. "What <p> starts", with no end tag, has not."""
    return bool(_SIGN_OF_HTML.search(text))


def escape_if_html(text: str) -> str:
    """Escape only a text that `Draft.text_or_html` would change; some programs show escapes."""
    misread = looks_like_html(text) and from_html(text) != (text, ())
    return html.escape(text, quote=False) if misread else text


class _Collector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self._open: Counter[Mark] = Counter()
        self._new_line = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag == "br":
            self.handle_data("\n")
        self._note(tag, 1)

    def handle_endtag(self, tag: str) -> None:
        self._note(tag, -1)

    def handle_data(self, data: str) -> None:
        if self._new_line and self.runs and not self.runs[-1][0].endswith("\n"):
            data = "\n" + data.removeprefix("\n")
        self._new_line = False
        self.runs.append((data, frozenset(+self._open)))

    def _note(self, tag: str, step: int) -> None:
        self._new_line |= tag in _LINE_TAGS
        if mark := _MARK_OF.get(tag):
            self._open[mark] = max(0, self._open[mark] + step)
