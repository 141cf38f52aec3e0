"""The format's texts are plain, but publishers put HTML in them, and many programs show it."""

import html
import re

from cwkit import Emphasis
from cwkit.plugin import Draft, from_html

# A tag that nothing closes, as in "What <p> starts", is text.
_HTML = re.compile(r"</\w+>|<br ?/?>|<img\s|&#?\w+;", re.IGNORECASE)
_SECTION_TAG = re.compile(r"^[^\S\n]*<.*>[^\S\n]*$", re.MULTILINE)


def rich_text(text: str, draft: Draft, line: int | None = None) -> tuple[str, tuple[Emphasis, ...]]:
    """Return the plain text and its emphasis."""
    return draft.html(text, line) if _HTML.search(text) else (text, ())


def escaped(text: str) -> str:
    """Escape only a text that would be taken for HTML, or for the start of a section."""
    misread = _HTML.search(text) and from_html(text) != (text, ())
    return html.escape(text, quote=False) if misread or _SECTION_TAG.search(text) else text
