"""How an answer, a phrase or a listed word becomes cells."""

import re
import unicodedata
from collections.abc import Iterable

from cwkit import limits
from cwkit.model.accents import Accents
from cwkit.model.languages import Customs, customs_of, primary_language

_APOSTROPHES_AND_STOPS = "'’‘ʼ`´′.׳״"
_HYPHENS = "-‐‑‒–—−־゠"
_WORD_DOTS = "・･"
# Soft hyphen, zero-width space and joiners, direction marks, tatweel, BOM, variation selectors.
_INVISIBLE = "\xad\u200b\u200c\u200d\u200e\u200f\u061c\u0640\u2060\ufeff\ufe0e\ufe0f"
_NO_CELL = str.maketrans("", "", _APOSTROPHES_AND_STOPS + _INVISIBLE)
_UNSEEN = str.maketrans("", "", _INVISIBLE)
_BREAK = re.compile(f"([\\s{_WORD_DOTS}{re.escape(_HYPHENS)}]+)")
_FIRST_COMBINING = "\u0300"
_STACKERS = "\u1039\u17d2\u1a60"
# Unicode makes some vowel signs of Burmese, Tai Tham and others graphemes of their own, and its
# older versions part a stacked consonant from the one above it.
_LETTER = rf"\X(?:(?:(?=\p{{M}})|(?<=[{_STACKERS}])(?=\p{{L}}))\X)*"

_MOST_CHARACTERS_PER_CELL = 8
_DOTTED_I_LANGUAGES = {"tr", "az"}
_GREEK_TONOS = str.maketrans("", "", "\u0301")
_GERMAN = str.maketrans({"Ä": "AE", "Ö": "OE", "Ü": "UE"})
_UNDECOMPOSABLE = str.maketrans(
    {"Æ": "AE", "Œ": "OE", "Ø": "O", "Ł": "L", "Đ": "D", "Ð": "D", "Þ": "TH", "Ħ": "H"}
)
ACCENT = re.compile("(?<=[A-Z\u0370-\u03ff])[\u0300-\u036f]+")
POINTS = re.compile("[\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7\u064b-\u0652\u0670]")
"""The vowel signs of Hebrew and Arabic."""


def upper(text: str, language: str = "") -> str:
    """Upper-case and compose `text` by the rules of `language`."""
    code = primary_language(language) if language else ""
    if code in _DOTTED_I_LANGUAGES:
        text = unicodedata.normalize("NFC", text).replace("i", "İ")
    text = text.upper()
    if text.isascii():
        return text
    if code == "el":
        text = unicodedata.normalize("NFD", text).translate(_GREEK_TONOS)
    return unicodedata.normalize("NFC", text.replace("ẞ", "SS"))


def lower(text: str, language: str = "") -> str:
    """Lower-case `text` by the rules of `language`."""
    if primary_language(language) in _DOTTED_I_LANGUAGES:
        text = text.replace("I", "ı")
    return text.replace("İ", "i").lower()


def graphemes(text: str) -> list[str]:
    """Split `text` into what a reader sees as single letters."""
    if max(text, default="") < _FIRST_COMBINING:
        return list(text)
    import regex

    return regex.findall(_LETTER, text)


def spell(
    text: str, language: str = "", accents: Accents = Accents.KEEP
) -> tuple[tuple[str, ...], ...]:
    """Return the words of an answer, each as its cells."""
    pieces = _pieces(text, language, accents)
    return tuple(tuple(_cells(word, language, accents)) for word in pieces[::2] if word)


def enumeration(text: str, language: str = "", accents: Accents = Accents.KEEP) -> str:
    """Return `3,4` or `4-1-7` for an answer of several words, and `""` for a single word."""
    pieces = _pieces(text, language, accents)
    parts = [
        ("-" if piece in _HYPHENS else ",")
        if place % 2
        else str(len(_cells(piece, language, accents)))
        for place, piece in enumerate(pieces)
        if piece
    ]
    joined = "".join(parts).strip(",-")
    return "" if joined.isdigit() else joined


def punctuated(text: str, language: str = "", accents: Accents = Accents.KEEP) -> str:
    """Return an answer's letters with its apostrophes and full stops, or `""` if it has none."""
    if set(_APOSTROPHES_AND_STOPS).isdisjoint(text):
        return ""
    return " ".join(_respelt(text.translate(_UNSEEN), language, accents).split())


def answer_fault(text: str, language: str = "", accents: Accents = Accents.KEEP) -> str | None:
    """Say why `text` cannot be an answer, or return `None` if it can."""
    if text.isascii() and text.isalnum() and 2 < len(text) <= limits.ANSWER_LENGTH.most:
        return None  # as most are; two letters may be one cell, as the Dutch IJ is
    far_too_long = len(text) > limits.ANSWER_LENGTH.most * _MOST_CHARACTERS_PER_CELL
    words = () if far_too_long else spell(text, language, accents)
    cells = [cell for word in words for cell in word]
    if signs := stray_signs(cells):
        return f"it has {' and '.join(map(_describe, signs[:3]))}, which no cell can hold"
    if far_too_long or len(cells) > limits.ANSWER_LENGTH.most:
        return f"it is past the limit of {limits.ANSWER_LENGTH.most} cells"
    return None if len(cells) > 1 else "it needs at least two letters"


def stray_signs(cells: Iterable[str]) -> list[str]:
    """Return those of the cells that are no letter, digit or ampersand, each once."""
    return list(dict.fromkeys(cell for cell in cells if not (cell[0].isalnum() or cell == "&")))


def _describe(sign: str) -> str:
    if sign == '"':
        return "a quotation mark"
    return f'"{sign}"' if sign.isprintable() else f"U+{ord(sign[0]):04X}"


def _pieces(text: str, language: str, accents: Accents) -> list[str]:
    """Return words and the breaks between them in turn."""
    return _BREAK.split(_respelt(text.translate(_NO_CELL), language, accents))


def _respelt(text: str, language: str, accents: Accents) -> str:
    text = upper(text, language)
    if accents is Accents.GERMAN:
        return text.translate(_GERMAN)
    if accents is Accents.ASCII:
        return _without_accents(text)
    if customs := _local_customs(language, accents):
        text = POINTS.sub("", text).translate(str.maketrans(dict(customs.replace)))
        return "".join(
            x if x in customs.own_letters else _without_accents(x) for x in graphemes(text)
        )
    return text


def _without_accents(text: str) -> str:
    bare = ACCENT.sub("", unicodedata.normalize("NFD", text).translate(_UNDECOMPOSABLE))
    return unicodedata.normalize("NFC", bare)


def _cells(word: str, language: str, accents: Accents) -> list[str]:
    customs = _local_customs(language, accents)
    if not (customs and customs.digraphs):
        return graphemes(word)
    parts = re.split(f"({'|'.join(customs.digraphs)})", word)
    return [x for at, part in enumerate(parts) for x in ([part] if at % 2 else graphemes(part))]


def _local_customs(language: str, accents: Accents) -> Customs | None:
    return customs_of(language) if accents is Accents.LOCAL else None
