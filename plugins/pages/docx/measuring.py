"""Estimates the room that text takes. Word breaks the lines, with whatever fonts it finds."""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache

from cwkit import Mark

from .paragraphs import Figure, Paragraph, Span

# Arial's letters in ems, rounded up in classes
_WIDTHS = {
    **dict.fromkeys("ijl'’|", 0.23),
    **dict.fromkeys(" \xa0ftI.,:;!/[]", 0.28),
    **dict.fromkeys("r-()", 0.34),
    **dict.fromkeys("cksvxyzJ", 0.5),
    **dict.fromkeys("mwM%", 0.84),
    **dict.fromkeys("W@—…", 1.0),
}
_SMALL_LETTER, _CAPITAL, _OTHER_LETTER, _WIDE, _EMOJI = 0.56, 0.72, 0.62, 1.0, 1.38
_BOLDER = 1.08
_TALL_LEADING, _EMOJI_LEADING = 1.75, 1.35
_TALL = re.compile("[\u0600-\u1cff\u2e80-\ud7ff]")
_PICTORIAL = re.compile("[\u2300-\u2bff\U0001f000-\U0001faff]")
_JOINED_EMOJI = re.compile("\u200d.|[\U0001f3fb-\U0001f3ff]")
_WORD = re.compile("\n|[\u0e00-\u0eff\u2e80-\u9fff]|[^ \n\u0e00-\u0eff\u2e80-\u9fff]+ *| +")
_RULE = 1.5


@lru_cache(maxsize=4096)
def ems(text: str) -> float:
    """Return the width of a text in Arial."""
    return sum(map(_letter_width, unicodedata.normalize("NFC", _JOINED_EMOJI.sub("", text))))


def height_of(paragraphs: Iterable[Paragraph], width: float) -> float:
    """Return the height of paragraphs in a column, with the space around them."""
    return sum(_height(paragraph, width) for paragraph in paragraphs)


def width_of(paragraph: Paragraph) -> float:
    """Return the column that a paragraph needs to stay on one line."""
    return paragraph.style.indent + sum(width for width, _, _ in _words(paragraph))


def _height(paragraph: Paragraph, width: float) -> float:
    style = paragraph.style
    room, used = max(width - style.indent, style.size), 0.0
    lines = [style.size * style.face.leading]
    for length, height, is_break in _words(paragraph):
        if is_break or (used and used + length > room):
            lines.append(height)
            used = 0
        more, used = divmod(used + length, room + 0.01)  # a word that is too long is cut
        lines[-1] = max(lines[-1], height)
        lines += [height] * int(more)
    text = style.line * len(lines) if style.line else sum(lines)
    return style.before + text + style.after + _RULE * style.ruled


def _words(paragraph: Paragraph) -> Iterator[tuple[float, float, bool]]:
    """Yield each word's width and height, and whether it is a line break."""
    style = paragraph.style
    for part in paragraph.parts:
        if isinstance(part, Figure):
            yield part.width, part.height + 0.3 * style.size, False
        elif isinstance(part, Span) and not (style.hanging and part.text.startswith("\t")):
            size = part.size or style.size
            scale = (
                size * style.face.width * (_BOLDER if style.bold or Mark.BOLD in part.marks else 1)
            )
            for word in _WORD.findall(part.text):
                yield ems(word) * scale, size * _leading(word, style.face.leading), word == "\n"


def _leading(word: str, usual: float) -> float:
    if word.isascii():
        return usual
    return (
        _TALL_LEADING
        if _TALL.search(word)
        else _EMOJI_LEADING
        if _PICTORIAL.search(word)
        else usual
    )


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS:
        return _WIDTHS[letter]
    if unicodedata.category(letter) in ("Mn", "Me", "Cf", "Cc"):
        return 0
    if _PICTORIAL.match(letter):
        return _EMOJI
    if unicodedata.east_asian_width(letter) in "WF":
        return _WIDE
    return _CAPITAL if letter.isupper() else _SMALL_LETTER if letter < "\u0250" else _OTHER_LETTER
