"""Declares a grid's letters to Exolve, which takes only A to Z unless it is told otherwise."""

import string
import unicodedata
from collections import Counter
from contextlib import suppress
from typing import NamedTuple

import regex

from cwkit import Puzzle
from cwkit.plugin import graphemes

from .notation import UNKNOWN_LANGUAGE

_LAST_IN_BMP = "\uffff"  # JavaScript counts any later character as two


class Alphabet(NamedTuple):
    """What the header must say."""

    language: str
    """The value of `exolve-language`, if it is needed."""
    options: list[str]


def alphabet_of(puzzle: Puzzle) -> Alphabet:
    """Name one script, and allow the signs outside it one by one."""
    texts = set(puzzle.letters.values())
    signs = sorted({sign for text in texts for sign in text})
    script = _main_script(signs)
    declared = bool(puzzle.language) or script != "Latin"
    in_script = regex.compile(rf"(?!\p{{Ll}})\p{{Script={script}}}" if declared else "[A-Z]")
    others = "".join(sign for sign in signs if not in_script.match(sign))
    long = [text for text in texts if len(text) > 1 or text > _LAST_IN_BMP]
    clusters = declared and all(
        len(graphemes(text)) == 1 and max(text) <= _LAST_IN_BMP and not set(text) & set(others)
        for text in long
    )
    options = [f"allow-chars:{others}"] * bool(others)
    options += ["rebus-cells"] * bool(long and not clusters)
    most = max(map(len, long), default=1) if clusters else 1
    tag = "-".join(puzzle.language.split()) or UNKNOWN_LANGUAGE
    limit = f" {most}" if most > 1 or script == "Devanagari" else ""
    return Alphabet(f"{tag} {script}{limit}" if declared else "", options)


def _main_script(signs: list[str]) -> str:
    """A letter's Unicode name starts with its script, or with CJK."""
    letters = (sign for sign in signs if sign.isalpha() and sign not in string.ascii_letters)
    names = Counter(unicodedata.name(sign, "").partition(" ")[0] for sign in letters)
    for name, _ in names.most_common():
        script = "Han" if name == "CJK" else name.title()
        with suppress(regex.error):
            if script.isalpha() and regex.compile(rf"\p{{Script={script}}}"):
                return script
    return "Latin"
