"""Tells the code page of text that is not Unicode.

chardet rates each code page by its pairs of letters. A short quiz has too few of those, so each
rating is weighed by whether the reading has the shape of words, in the letters of one language.
"""

import re
from collections import Counter
from typing import NamedTuple

import chardet
import regex

WESTERN = "cp1252"
ASIAN = ("cp874", "cp932", "euc_jis_2004", "gb18030", "big5hkscs", "cp949")

_WEST = (
    "àçèéíïòóúü",  # Catalan
    "åæéø",  # Danish, Norwegian
    "áèéëíïóöü",  # Dutch
    "àâçèéêëîïôœùûüÿ",  # French
    "äéößü",  # German
    "áæðéíóöøúýþ",  # Icelandic, Faroese
    "àèéìòù",  # Italian
    "àáâãçéêíóôõú",  # Portuguese
    "áéíñóúü",  # Spanish
    "åäéö",  # Swedish, Finnish
)
_CENTRAL = (
    "čćđšž",  # Croatian, Slovene
    "áčďéěíňóřšťúůýž",  # Czech
    "áéíóöőúüű",  # Hungarian
    "ąćęłńóśźż",  # Polish
    "ăâîşţ",  # Romanian
    "áäčďéíĺľňóôŕšťúýž",  # Slovak
)
_BALTIC = ("äõöšüž", "āčēģīķļņšūž", "ąčėęįšūųž")  # Estonian, Latvian, Lithuanian
_OTHER_ALPHABETS = ("cp1251", "koi8-r", "cp866", "cp1253", "cp1255", "cp1256")
# Each code page, and the Latin letters beyond A to Z of the languages that it is used for
_ALPHABETS: dict[str, tuple[str, ...]] = {
    WESTERN: _WEST,
    "cp1250": _CENTRAL,
    "cp1254": ("âçğıİîöşûü",),  # Turkish
    "cp1257": _BALTIC,
    "iso8859-2": _CENTRAL,
    "mac-roman": _WEST,
    "cp850": _WEST,
    **dict.fromkeys(_OTHER_ALPHABETS + ASIAN, ("",)),
}
_LATIN_LETTER = regex.compile(r"[\p{Latin}--\p{ASCII}--ª--º]", regex.V1)
_MISPLACED = regex.compile(
    r"""
      [\p{C}\p{Block=BoxDrawing}\p{Block=BlockElements}ƒˆ˜¤¦¨¬¯¸]  # what nobody types
    | (?<=\pL) [[\pS\pP\pN]--[\p{ASCII}’‘´–—…·×]] (?=\p{Latin})  # a sign within a word
    | [£¥³¹¼½¾±‡‰] (?=\p{Ll}{2}) | (?<=\p{Ll}{2}) [£¥¿¡±‚„‡‰]  # or on its wrong side
    | (?<!\pL) [ŁĄ] (?=\d)  # a letter in the place of a price's £ or ¥
    | (?<=\p{Ll}) [\p{Lu}--\p{ASCII}]  # a capital after a small letter
    | (?<=\p{Lu}) [\p{Lu}--\p{ASCII}] (?=\p{Ll}{2})  # or second in a word
    | (?<=\p{Latin}) [\pL--\p{Latin}--µ] | [\pL--\p{Latin}--µ] (?=\p{Latin})  # two scripts
    | (?<=[\p{Latin}--\p{ASCII}]{3}) [\p{Latin}--\p{ASCII}]  # a fourth accent in a row
    """,
    regex.V1 | regex.VERBOSE,
)
_WORD = re.compile(rb"[0-9@-\xff]+")
_TWO_HIGH_BYTES = re.compile(rb"[\x80-\xff]{2}")
_SAMPLE = 1 << 14
_NOISE = 0.02  # ratings this low say nothing
_WESTERN_ODDS = 1.5  # how much better another code page must score to be taken
_DOUBT = 1.15  # and to be mentioned
_MOST_MISPLACED = 0.5


class Reading(NamedTuple):
    """How a file comes out in one code page."""

    encoding: str
    words: list[str]
    """Those of its first words that are not ASCII."""
    misplaced: float
    """The share of their characters beyond ASCII that stand where no word has them."""
    score: float


def readings(data: bytes) -> list[Reading]:
    """Return the plausible readings that differ, the likeliest first."""
    lines = b"\n".join(line for line in data.splitlines() if not line.isascii())[:_SAMPLE]
    if len(lines) == _SAMPLE:  # perhaps cut within a character
        lines = lines.rpartition(b"\n")[0] or lines
    words = [word for word in _WORD.findall(lines) if not word.isascii()]
    # The lines show the language best, unless they are half in another, as in a vocabulary list.
    by_lines, by_words = _ratings(lines), _ratings(b" ".join(x for x in words if x[1:]))
    found: dict[str, Reading] = {}
    for encoding, alphabets in _ALPHABETS.items():
        if encoding in _OTHER_ALPHABETS and not _TWO_HIGH_BYTES.search(lines):
            continue
        try:
            data.decode(encoding)
        except UnicodeDecodeError:
            continue
        text = b" ".join(words).decode(encoding, "ignore")
        size = sum(not character.isascii() for character in text) or 1
        misplaced = len(_MISPLACED.findall(text)) / size
        foreign = _count_foreign(text, alphabets) / size
        rating = _NOISE + (by_lines.get(encoding, 0) + by_words.get(encoding, 0)) / 2
        score = rating * (1 - misplaced) ** 4 * (1 - foreign / 2)
        if misplaced < _MOST_MISPLACED or encoding == WESTERN:
            same = found.setdefault(text, Reading(encoding, text.split(" "), misplaced, score))
            found[text] = same._replace(score=max(score, same.score))
    return sorted(found.values(), key=_likelihood, reverse=True)


def is_plainly_western(found: list[Reading]) -> bool:
    """Whether the first of the readings is Windows-1252, with no cause for doubt."""
    best, *rivals = found
    doubted = best.misplaced > 0.01 or any(x.score > _DOUBT * best.score for x in rivals)
    return best.encoding == WESTERN and not doubted


def _count_foreign(text: str, alphabets: tuple[str, ...]) -> int:
    """Count the Latin letters that the alphabet which fits best does not have."""
    letters = Counter(_LATIN_LETTER.findall(text))
    return min(
        sum(count for letter, count in letters.items() if letter not in own + own.upper())
        for own in alphabets
    )


def _ratings(data: bytes) -> dict[str | None, float]:
    if not data:
        return {}
    rated = chardet.detect_all(
        data, ignore_threshold=True, include_encodings=_ALPHABETS, compat_names=False
    )
    return {each["encoding"]: each["confidence"] for each in rated}


def _likelihood(reading: Reading) -> float:
    return reading.score * (_WESTERN_ODDS if reading.encoding == WESTERN else 1)
