"""Reads a field of an Anki note, which may hold any HTML, as a browser would show it."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

from cwkit import Mark
from cwkit.plugin import RichText, join_runs

_MARK_OF_TAG = {
    **dict.fromkeys(("i", "em", "cite", "dfn", "var"), Mark.ITALIC),
    **dict.fromkeys(("b", "strong"), Mark.BOLD),
    **dict.fromkeys(("u", "ins"), Mark.UNDERLINE),
    **dict.fromkeys(("s", "strike", "del"), Mark.STRIKE),
    "sub": Mark.SUBSCRIPT,
    "sup": Mark.SUPERSCRIPT,
}
_STYLE_OF_MARK = {
    Mark.ITALIC: re.compile("font-style:italic"),
    Mark.BOLD: re.compile("font-weight:(?:bold|[6-9]00)"),
    Mark.SUBSCRIPT: re.compile("vertical-align:sub"),
    Mark.SUPERSCRIPT: re.compile("vertical-align:super"),
}
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "figcaption", "figure", "footer", "h1", "h2", "h3", "h4", "h5", "h6", "header"),
    *("hr", "li", "ol", "p", "pre", "section", "summary", "table", "tr", "ul"),
}
_CELLS = {"td", "th"}
_MEDIA = {"img", "audio", "video", "svg", "object", "embed", "iframe"}
_HIDDEN = {"script", "style", "title", "template", "rp", *_MEDIA}
_VOID = {"br", "hr", "img", "embed", "wbr", "meta", "link", "input", "col", "source"}
_INLINE = {"span", "font", "a", "small", "big", "code", "tt", "mark", "rt", "rb", "tbody", "thead"}
_KNOWN = {*_MARK_OF_TAG, *_BLOCKS, *_CELLS, *_HIDDEN, *_VOID, *_INLINE}
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*\]")
_DEEPEST = 100


class Field(NamedTuple):
    """What a field shows."""

    text: RichText
    has_media: bool
    clozes: tuple[tuple[int, int, bool], ...] = ()
    """Where a card shows a cloze deletion: its start and end, and whether the card asks for it."""


def read_field(content: str, *, html: bool) -> Field:
    """Take the markup, pictures and sounds out of a field."""
    content, sounds = _SOUND.subn("", content)
    if not html or ("<" not in content and "&" not in content):
        return Field(RichText(content), bool(sounds))
    parser = _Parser(content)
    # The parser fails on most <![…]>, which a browser takes for a comment.
    parser.feed(content.replace("<![", "<! ["))
    parser.close()
    text = RichText(*join_runs(parser.runs))
    return Field(text, bool(sounds) or parser.has_media, tuple(parser.clozes))


class _Element(NamedTuple):
    tag: str
    marks: frozenset[Mark]
    hidden: bool
    classes: list[str]
    start: int


class _Parser(HTMLParser):
    def __init__(self, content: str) -> None:
        super().__init__()
        self.runs: list[tuple[str, frozenset[Mark]]] = []
        self.clozes: list[tuple[int, int, bool]] = []
        self.has_media = False
        self._closed = set(re.findall(r"</([^\s>]+)", content.lower()))
        self._open = [_Element("", frozenset(), False, [], 0)]
        self._length = 0
        self._gap = ""
        """The line break or space that is due before any more text."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        written = self.get_starttag_text() or ""
        if not (tag in _KNOWN or tag in self._closed or ":" in tag or written.endswith("/>")):
            self.handle_data(written)  # as in List<int>
            return
        self.has_media |= tag in _MEDIA
        self._part(tag)
        if tag in ("br", "rt"):
            self.handle_data("\n" if tag == "br" else "(")
        if tag in _VOID or len(self._open) > _DEEPEST:
            return
        values, outer = dict(attrs), self._open[-1]
        style = (values.get("style") or "").lower().replace(" ", "")
        marks = {mark for mark, pattern in _STYLE_OF_MARK.items() if pattern.search(style)}
        marks |= {_MARK_OF_TAG[tag]} if tag in _MARK_OF_TAG else set()
        hidden = outer.hidden or tag in _HIDDEN or "display:none" in style
        classes = (values.get("class") or "").split()
        self._open.append(_Element(tag, outer.marks | marks, hidden, classes, self._length))

    def handle_endtag(self, tag: str) -> None:
        while any(element.tag == tag for element in self._open[1:]):
            element = self._open.pop()
            if element.tag == "rt":
                self.handle_data(")")
            if {"cloze", "cloze-inactive"}.intersection(element.classes):
                self.clozes.append((element.start, self._length, "cloze" in element.classes))
            if element.tag == tag:
                break
        self._part(tag)

    def handle_data(self, data: str) -> None:
        if self._open[-1].hidden or (self._gap and not data.strip(" \t")):
            return
        if self._gap and self.runs and not self.runs[-1][0].endswith("\n"):
            self._add(self._gap, frozenset())
        self._add(data.removeprefix("\n") if self._gap else data, self._open[-1].marks)
        self._gap = ""

    def _add(self, text: str, marks: frozenset[Mark]) -> None:
        if text:
            self.runs.append((text, marks))
            self._length += len(text)

    def _part(self, tag: str) -> None:
        if tag in _BLOCKS:
            self._gap = "\n"
        elif tag in _CELLS:
            self._gap = self._gap or " "
