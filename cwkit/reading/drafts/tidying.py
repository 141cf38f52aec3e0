"""Normalises the text, enumerations and colours that readers find."""

import re
import unicodedata
from collections.abc import Sequence

from cwkit.model.markup import join_runs, text_runs
from cwkit.model.puzzle import Emphasis
from cwkit.reading.drafts.placing import Clue

_LONE_SURROGATE = re.compile("[\ud800-\udfff]")
_LENGTHS = re.compile(r"\d[\d ,.'-]*")
_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})(?:[0-9a-f]{2})?")
_RGB = re.compile(r"rgba?\((\d{1,3}),(\d{1,3}),(\d{1,3})(?:,[\d.]*)?\)")


def _composed(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _LONE_SURROGATE.sub("\ufffd", text))


def tidy(text: str) -> str:
    """Return `text` trimmed, with composed accents and LF line ends."""
    return _composed(text).strip()


def one_line(text: str) -> str:
    """Like `tidy`, with single spaces for all gaps."""
    return " ".join(_composed(text).split())


def tidy_clue(clue: Clue) -> Clue:
    """Return the clue with tidy text. An enumeration in words joins the text."""
    text, emphasis = _tidy_marked(clue.text, clue.emphasis)
    extras = clue.emphasis or clue.enumeration or clue.heading or clue.annotation
    if text == clue.text and clue.number.isdigit() and not extras:
        return clue
    lengths = _word_lengths(clue.enumeration)
    if not lengths and text and (words := tidy(clue.enumeration).strip("()")):
        text = f"{text} ({words})"
    return clue._replace(
        text=text,
        number=one_line(clue.number),
        emphasis=emphasis,
        enumeration=lengths,
        heading=one_line(clue.heading).rstrip(": "),
        annotation=tidy(clue.annotation),
    )


def _tidy_marked(text: str, emphasis: Sequence[Emphasis]) -> tuple[str, tuple[Emphasis, ...]]:
    """Like `tidy`, keeping the emphasis on its words."""
    if not emphasis:
        return tidy(text), ()
    text, spans = join_runs((_composed(run), marks) for run, marks in text_runs(text, emphasis))
    cut, text = len(text) - len(text.lstrip()), text.strip()
    moved = (Emphasis(max(s.start - cut, 0), min(s.end - cut, len(text)), s.mark) for s in spans)
    return text, tuple(sorted(span for span in moved if span.start < span.end))


def _word_lengths(enumeration: str) -> str:
    """Return `5,3` for `(5 3)`, or `""` for an enumeration in words."""
    text = enumeration.strip("() ").replace("’", "'")
    return re.sub(r" *, *| +", ",", text) if _LENGTHS.fullmatch(text) else ""


def colour(text: str) -> str | None:
    """Return a CSS or hexadecimal colour as `#rrggbb`, or `None` if it is no colour."""
    text = "".join(text.lower().split())
    if match := _HEX.fullmatch(text):
        return "#" + (match[1] if len(match[1]) == 6 else "".join(2 * digit for digit in match[1]))
    if match := _RGB.fullmatch(text):
        return "#" + "".join(f"{min(int(part), 255):02x}" for part in match.groups())
    import webcolors

    try:
        return str(webcolors.name_to_hex(text))
    except ValueError:
        return None
