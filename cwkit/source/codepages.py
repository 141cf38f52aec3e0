"""Notices when text that is read as Windows-1252 was saved in another code page.

Nearly any bytes decode as Windows-1252, so only the result can tell: it has signs inside its
words, or letters where no Western language has them.
"""

import re
import unicodedata
from typing import NamedTuple

_LETTER = "[A-Za-zÀ-ÖØ-öø-ÿ]"
_CONSONANT = "[b-df-hj-np-tv-z]"
_SIGN = "[‚ƒ„†‡ˆ‰‹˜›¢£¤¥¦§¨¬¯±¶³¸¹¼½¾¿¡»«©®ºª×÷”]"
_UNWESTERN = re.compile(
    "|".join(
        [
            # Another script, or two bytes to a character
            "[\xa2-\xaa\xac-\xba\xbc-\xff‚ƒˆ‰ŠŽŒ˜œžŸš]{4}",
            f"(?<!{_LETTER})[À-ÖØ-öø-ÿ]{{3}}(?!{_LETTER})",
            "[‚ƒ][^\\x00-\\x7f]|ƒ[A-Za-z]",
            # Letters of the Mac, DOS and Central European code pages
            f"(?<={_LETTER}){_SIGN}(?=[a-zß-öø-ÿ])(?<![a-z]×)",
            "(?<=[a-z]{2})[‚„ˆ‡†¹³¥¿¾±]|(?<=[a-z])[ŠŽŸŒ]|(?<=\\s)ˆ(?=\\s)",
            "[³¯¹¾¼¥£ºª](?=[a-z]{2})(?<!\\d.)|(?<![A-Za-z])[ŽŸ](?=[b-df-hj-np-tv-z])",
            f"(?<={_CONSONANT})š(?={_CONSONANT})",
            "(?<=[a-z]i)—(?=n\\b)|(?<=[A-Z])Š(?=[a-z]{2})|€(?=[a-z]{3})(?<!\\d.)",
            # Central European consonants, which show as Western vowels and the other way round
            "[èÈ](?=[aeokuyáí]|i[^x]|r[nt]\\b)|(?<=[ae])è|(?<=[bdmnptv])ì(?=[a-z])|ù(?=[a-zž])",
            "[øØ][aiáíì]|\\b[øØ]e|(?<=[aeiou])ø|[œŒ](?=[cælmprw])|š(?=[fg§])",
            "ñ(?=[cks]|\\b)|(?<=[ijk])ê|ã(?=[cdlmnprtuvz])",
        ]
    )
)


class _Company(NamedTuple):
    """Letters that are doubtful by what else a file has, or lacks."""

    letters: str
    beside: str = ""
    without: str = "(?!)"


_BAD_COMPANY = (
    _Company("[ýþðÝÞÐ]", without="[áíóúÁÍÓÚæÆ]"),  # Turkish, and not Icelandic
    _Company("[ýþðÝÞÐ]", beside="[çÇâîëèàû]"),  # Turkish, Baltic or Croatian
    _Company("[èìøùòïå]", beside="[ýž]|(?<=[a-z])š"),  # Czech, Slovak or Croatian
    _Company("(?<=[iouy])æ|æ(?=[ei]\\b|eg|en[ij]|no)", without="[øåþáíóú]"),  # Polish or Croatian ć
    _Company("õ(?!e)|û", beside="[áíóú]", without="[çãèêàâ]"),  # Hungarian
    _Company("ã\\b", beside="[îº]|ã.*ã", without="[çõéáóúêí]|ã[oe]"),  # Romanian
    _Company("â\\b|â(?=[djsv])", without="[éèàêãá]"),  # Latvian
)
_HIGH = re.compile("[^\\x00-\\x7f]")
_SAMPLE = 1 << 16
_ODD_SHARE = 100  # one doubt in so many accented letters is taken for a foreign name

_RIVALS = (
    "cp1250", "mac-roman", "cp850", "cp1254", "cp1251", "cp1253", "cp1255", "cp1256",
    "shift-jis", "gbk", "cp949", "big5", "cp874", "cp1257", "cp1252",
)  # fmt: skip
_WORD = re.compile(rb"[^\x00-\x2f\x3a-\x3f]+")


def first_doubt(text: str) -> int | None:
    """Return a place that shows `text` to be no Western text, if there is one."""
    start = _HIGH.search(text)
    offset = max(0, start.start() - 8) if start else 0
    sample = text[offset : offset + _SAMPLE]
    doubts = [match.start() for match in _UNWESTERN.finditer(sample)]
    for letters, beside, without in _BAD_COMPANY:
        if re.search(beside, sample, re.DOTALL) and not re.search(without, sample):
            doubts += [match.start() for match in re.finditer(letters, sample)]
    if doubts and len(doubts) * _ODD_SHARE > len(_HIGH.findall(sample)):
        return offset + min(doubts)
    return None


def readings(data: bytes, offset: int) -> dict[str, str]:
    """Return the word at `offset` as each likely code page has it, for the user to choose."""
    start = max(0, offset - 40)
    words = _WORD.finditer(data, start, offset + 40)
    word = next((match[0] for match in words if match.end() > offset), b"")
    found: dict[str, str] = {}
    for encoding in _RIVALS:
        try:
            text = word.decode(encoding)
        except UnicodeDecodeError:
            continue
        if _is_one_word(text) and text not in found.values():
            found[encoding] = text
    return found


def _is_one_word(text: str) -> bool:
    """Whether `text` is letters of one script, with capitals only where words have them."""
    if not text or any(unicodedata.category(letter)[0] not in "LM" for letter in text):
        return False
    scripts = {unicodedata.name(letter, "").partition(" ")[0] for letter in text}
    if scripts <= {"CJK", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"}:
        return True
    accents_only = scripts == {"LATIN"} and len(text) > 2 and len(_HIGH.findall(text)) == len(text)
    cased = text.isupper() or text[1:] == text[1:].lower()
    return len(scripts) == 1 and cased and not accents_only
