"""The letters beyond A to Z: those that a language has, and those that get a key on the screen."""

from unicodedata import category

from cwkit import Puzzle
from cwkit.plugin import ALPHABETS, primary_language, sheet_language

_SIGNS = ("₀₁₂₃₄₅₆₇₈₉", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def own_letters(puzzle: Puzzle) -> str | None:
    """Return the letters whose accents count in the puzzle's language, or `None` for all."""
    return ALPHABETS.get(primary_language(sheet_language(puzzle)))


def special_letters(puzzle: Puzzle) -> str:
    """Return the letters that get a key.

    They are the grid's own, without syllables and ideographs, which would give its words away.
    A page that holds no answers offers whole alphabets instead.
    """
    letters = sorted(x for x in set(puzzle.letters.values()) if _needs_key(x))
    if puzzle.sheet.check:
        return "".join(letters)
    alphabets = [own_letters(puzzle) or "", *ALPHABETS.values(), *_SIGNS]
    keys = ""
    while letters:
        best = max(alphabets, key=lambda alphabet: sum(x in alphabet for x in letters))
        rest = [letter for letter in letters if letter not in best]
        if rest == letters:
            break
        keys, letters = keys + best, rest
    return "".join(dict.fromkeys(keys))


def _needs_key(letter: str) -> bool:
    if len(letter) != 1 or letter.isascii():
        return False
    return category(letter) != "Lo" or letter < "\u0700"  # Hebrew and Arabic have no capitals
