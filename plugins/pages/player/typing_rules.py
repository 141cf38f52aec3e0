"""Tells the script how typed letters are spelt, so that it agrees with the answers."""

from itertools import chain

from cwkit import Accents, Puzzle
from cwkit.plugin import graphemes, primary_language, spell

from .alphabets import own_letters

# Latin, Greek, Cyrillic, Hebrew and Arabic, more Latin, and kana.
_CODES = range(0x250), range(0x370, 0x700), range(0x1E00, 0x1F00), range(0x3041, 0x30FB)
_LETTERS = tuple(filter(str.isalpha, map(chr, chain(*_CODES))))
_HIRAGANA = "".join(map(chr, range(0x3041, 0x3097)))
_KATAKANA = "".join(map(chr, range(0x30A1, 0x30F7)))
_POINTS = "".join(map(chr, [*range(0x5B0, 0x5BE), 0x5BF, 0x5C1, 0x5C2, 0x5C7]))
_HARAKAT = "".join(map(chr, [*range(0x64B, 0x653), 0x670]))
_OTHER_FORMS = (
    (range(0x30A1, 0x30F7), dict(zip(_HIRAGANA, _KATAKANA, strict=True))),
    (range(0x3041, 0x3097), dict(zip(_KATAKANA, _HIRAGANA, strict=True))),
    (range(0x5D0, 0x5EB), dict(zip("ךםןףץ", "כמנפצ", strict=True))),
    (range(0x5D0, 0x5EB), dict.fromkeys(_POINTS, "")),
    (range(0x621, 0x64B), dict.fromkeys(_HARAKAT, "")),
)
"""A script's letters, and forms that a grid in that script may do without."""


def typing_rules(puzzle: Puzzle) -> dict[str, object]:
    """Return what spelling.js needs. It tells of the grid's script, and of no single letter."""
    cells, accents = set(puzzle.letters.values()), _accents(puzzle)
    several = (cell for cell in sorted(cells) if len(graphemes(cell)) > 1)
    return {
        "respellings": respellings(puzzle),
        "digraphs": [x for x in several if spell(x, puzzle.language, accents) == ((x,),)],
        "ownLetters": own_letters(puzzle),
        "anySign": not puzzle.sheet.check and any(not x[0].isalnum() for x in cells if x),
    }


def respellings(puzzle: Puzzle) -> dict[str, str]:
    """Return the letters that become something other than their usual capital.

    A small letter is left out if it goes the way of its capital.
    """
    accents, letters = _accents(puzzle), set("".join(puzzle.letters.values()))
    forms: dict[str, str] = {}
    for script, others in _OTHER_FORMS:
        if any(ord(letter) in script for letter in letters) and letters.isdisjoint(others):
            forms |= others
    spelt = {x: _spelt(forms.get(x, x), puzzle.language, accents) for x in (*_LETTERS, *forms)}
    return {
        letter: text
        for letter, text in spelt.items()
        if text
        != (letter if letter == letter.upper() else spelt.get(letter.upper(), letter.upper()))
    }


def _accents(puzzle: Puzzle) -> Accents:
    """Return the rule that spelt the grid, or else the one that its letters keep to.

    A grid with no accent at all was written without them, as French and German newspapers do.
    That is also so of answers that were kept as typed, but a test must not tell.
    """
    if puzzle.accents and not (puzzle.accents is Accents.KEEP and puzzle.sheet.check):
        return puzzle.accents
    letters = "".join(puzzle.letters.values())
    if letters and letters.isascii():
        return Accents.GERMAN if primary_language(puzzle.language) == "de" else Accents.ASCII
    is_local = letters and _spelt(letters, puzzle.language, Accents.LOCAL) == letters
    return Accents.LOCAL if is_local else Accents.KEEP


def _spelt(text: str, language: str, accents: Accents) -> str:
    return "".join(chain.from_iterable(spell(text, language, accents)))
