"""What the other letters of a word search may be, and what they must not spell."""

import string
import unicodedata
from collections.abc import Collection
from functools import cache

from cwkit.generating.answers import Cells
from cwkit.model.accents import Accents
from cwkit.model.languages import known_languages, primary_language
from cwkit.model.languages.offensive import offensive_words
from cwkit.model.spelling import spell, upper

_NEIGHBOURS = 6
"""How far from a letter, in Unicode's order, others of its script are sought."""


def banned_words(language: str, alphabet: Collection[str]) -> list[Cells]:
    """Return the offensive words that the alphabet can spell, with or without their accents.

    They are English and the language's own or, if that is not known, those of every language.
    """
    code, letters = primary_language(language), set(alphabet)
    codes = {"en", code} if code in known_languages() else {*known_languages(), code}
    # Spelling a list takes longer than seeing that it is in another script.
    used = (each for each in codes if letters & set(upper("".join(offensive_words(each)))))
    words = (word for each in used for word in _spellings(each, is_own=each == code))
    return sorted(set(filter(letters.issuperset, words)))


@cache
def _spellings(code: str, is_own: bool) -> frozenset[Cells]:
    """A grid can follow the local custom of its own language only."""
    text = " ".join(offensive_words(code))
    rules = (accents for accents in Accents if is_own or accents is not Accents.LOCAL)
    return frozenset(word for accents in rules for word in spell(text, code, accents))


def spare_letters(alphabet: Collection[str]) -> list[str]:
    """Return further letters of the same scripts, for answers that have too few of their own."""
    found: set[str] = set()
    for letter in {cell[0] for cell in alphabet}:
        if letter.isascii():
            found.update(string.digits if letter.isdigit() else string.ascii_uppercase)
        else:
            near = range(ord(letter) - _NEIGHBOURS, ord(letter) + _NEIGHBOURS + 1)
            found.update(x for x in map(chr, near) if _kind(x) == _kind(letter))
    return sorted(found.difference(alphabet))


def _kind(letter: str) -> tuple[str, str]:
    """Return a letter's category, such as capital, and its script."""
    return unicodedata.category(letter), unicodedata.name(letter, "").partition(" ")[0]
