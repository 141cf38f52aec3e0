"""Reads the mixed content of clues and titles."""

import html
import re

from cwkit import Emphasis
from cwkit.plugin import Draft

from .document import Element

_ESCAPED_TAG = re.compile(r"</(?:[ibusp]|em|strong|su[bp]|span|a|div)>|<br ?/?>|<img ", re.I)
_TAGS = re.compile("[ibusp]|em|strong|strike|su[bp]|div|li|br")
_SKIPPED = {"img": "pictures", "a": "web links"}


def marked_text(
    element: Element, draft: Draft, *, lines: bool = False
) -> tuple[str, tuple[Emphasis, ...]]:
    """Return an element's text and emphasis. Its line ends are layout, unless `lines` is set."""
    markup = _markup(element, draft, lines)
    literal = element.flag("literal") or any(element.children())
    if not literal and _ESCAPED_TAG.search(text := html.unescape(markup)):
        markup = text  # some programs store HTML as text
    return draft.html(markup, element.line)


def _markup(element: Element, draft: Draft, lines: bool) -> str:
    markup: list[str] = []
    owes_space = False
    for item in element.content:
        if isinstance(item, str):
            if not lines and "\n" in item and item.isspace():
                owes_space = bool(markup) and not markup[-1].endswith((" ", "<br/>"))
                continue
            part = html.escape(item if lines else _one_line(item), quote=False)
        else:
            part = _element(item, draft, lines)
        markup.append(" " * (owes_space and not part.startswith(" ")) + part)
        owes_space = False
    return "".join(markup)


def _one_line(text: str) -> str:
    return re.sub(r"[ \t\n]+", lambda gap: " " if "\n" in gap[0] else gap[0], text)


def _element(element: Element, draft: Draft, lines: bool) -> str:
    if element.name in _SKIPPED:
        draft.skip(_SKIPPED[element.name], element.line)
    inner = _markup(element, draft, lines)
    if element.name == "br":
        return f"<br/>{inner}"
    tag = element.get("tag") or element.name
    return f"<{tag}>{inner}</{tag}>" if _TAGS.fullmatch(tag) else inner
