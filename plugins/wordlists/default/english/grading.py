"""Reads the graded words and phrases, which are model-labelled.

Each file of `grades/` has the entries of one score, parted by commas or line ends. `/` parts
alternatives for one word, and `+` adds an ending: `eat+s/ate in/out` is six phrases. Each entry
has one grade.
"""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import NamedTuple

LIVELY, GOOD, PLAIN, FAIR, WEAK, OBSCURE, GRIM, JUNK = 64, 60, 55, 50, 40, 30, 25, 0
"""On constructors' usual scale, where 50 is acceptable. Junk is left out of the list."""

_SCORES = {
    "lively": LIVELY,
    "good": GOOD,
    "plain": PLAIN,
    "fair": FAIR,
    "weak": WEAK,
    "obscure": OBSCURE,
    "grim": GRIM,
    "junk": JUNK,
}
FILES = {Path(__file__).with_name("grades") / f"{name}.txt": n for name, n in _SCORES.items()}


class Entry(NamedTuple):
    """A word or phrase as a grid has it."""

    word: str
    enumeration: str
    score: int


def entries() -> Iterator[Entry]:
    """Yield every graded entry."""
    for file, score in FILES.items():
        for pattern in re.findall(r"[^,\s][^,\n]*", file.read_text("utf-8")):
            yield from (_entry(text, score) for text in _expand(pattern))


def _expand(pattern: str) -> Iterator[str]:
    """Yield the words or phrases that a pattern stands for."""
    choices = []
    for word in pattern.split():
        alternatives = (each.split("+") for each in word.split("/"))
        choices.append([stem + end for stem, *ends in alternatives for end in ("", *ends)])
    return map(" ".join, product(*choices))


def _entry(text: str, score: int) -> Entry:
    text = text.upper().replace("'", "")
    lengths = re.sub("[A-Z]+", lambda word: str(len(word[0])), text).replace(" ", ",")
    return Entry(re.sub("[ -]", "", text), "" if lengths.isdigit() else lengths, score)
