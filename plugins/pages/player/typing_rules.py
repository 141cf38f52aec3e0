"""Tells the script how typed letters are spelt, so that it agrees with the answers."""

from itertools import chain
from unicodedata import digit

from cwkit import Accents, Puzzle
from cwkit.plugin import spell

# Latin, Greek, Cyrillic, Hebrew and Arabic, the capital ß, and kana.
_CODES = range(0x180), range(0x370, 0x700), [0x1E9E], range(0x3041, 0x30FB)
_LETTERS = tuple(filter(str.isalpha, map(chr, chain(*_CODES))))
_SHIFTED_DIGITS = "⁰¹²³⁴⁵⁶⁷⁸⁹₀₁₂₃₄₅₆₇₈₉"
_HEBREW_FINALS = dict(zip("ךםןףץ", "כמנפצ", strict=True))


def respellings(puzzle: Puzzle) -> dict[str, str]:
    """Return the letters that become something other than their usual capital.

    A grid with no accent at all was written without them, as French and German newspapers do,
    so that é gives E and ä gives AE. Likewise for a grid that keeps to its language's custom,
    and for the final forms of Hebrew. A 2 counts as the ₂ of H₂O, which no keyboard has.
    """
    letters = "".join(puzzle.letters.values())
    accents = Accents.KEEP
    if letters and letters.isascii():
        accents = Accents.GERMAN if puzzle.language.lower()[:2] == "de" else Accents.ASCII
    elif letters and "".join(chain(*spell(letters, puzzle.language, Accents.LOCAL))) == letters:
        accents = Accents.LOCAL
    table = {}
    for letter in _LETTERS:
        spelt = "".join(chain.from_iterable(spell(letter, puzzle.language, accents)))
        if spelt != letter.upper() and (
            accents in (Accents.KEEP, Accents.LOCAL) or spelt.isascii()
        ):
            table[letter] = spelt
    if letters and not _HEBREW_FINALS.keys() & set(letters):
        table |= _HEBREW_FINALS
    table |= {sign: str(digit(sign)) for sign in sorted(set(letters)) if sign in _SHIFTED_DIGITS}
    return table
