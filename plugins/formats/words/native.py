"""Packs a list in C++, which knows neither layouts nor spelling.

It splits the tidy lines, `WORD` or `WORD;SCORE`. Python splits the others, and gives it a table
of how the list's characters are spelt.
"""

from array import array
from itertools import filterfalse

from cwkit import InputError, Source, WordGroup, WordList, limits
from cwkit.plugin import Speller

from .columns import QUOTES, Columns
from .entries import entries
from .enumerations import PackedEnumerations

_DEFAULT_SCORE = 50


def pack(text: str, columns: Columns, source: Source, language: str) -> WordList | None:
    """Return what `WordList.from_lines` would, or `None` if Python must read the list."""
    try:
        from . import _kernel
    except ImportError:  # installed without a compiler
        return None

    def is_plain(sign: str) -> bool:
        """Whether the character means nothing to `split_fields`, which splits untidy lines."""
        special = sign.isspace() or sign in f"{QUOTES};#/{columns.separator}"
        return not (special or columns.score_first)

    try:
        lines = _kernel.split_lines(text, columns.separator, is_plain, limits.LINE_LENGTH.most)
        limits.WORDS.check(lines.count)
        words, scores = entries(lines.untidy, columns, source)
        characters = set(lines.characters).union(*filterfalse(str.isascii, words))
        speller = Speller(characters, language)
        packed, scored, phrases = lines.pack(words, scores, speller, _DEFAULT_SCORE)
    except (InputError, UnicodeError):  # Python reports it, with the right line
        return None
    groups = {
        length: WordGroup(length, letters, array("i", scores), array("H", copies))
        for length, letters, scores, copies in packed
    }
    lower_case = "".join([lines.characters, *words]).islower()
    enumerations = PackedEnumerations(phrases)
    return WordList(groups, scored, lower_case, speller.clusters, enumerations=enumerations)
