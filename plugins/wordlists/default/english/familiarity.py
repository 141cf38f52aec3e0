"""Scores a dictionary's words by how often people say and write them.

Frequencies are on the Zipf scale: the logarithm to base 10 of the uses in a billion words.
"""

import math
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from ..frequency import speech_counts
from .grading import FAIR, GOOD, OBSCURE, PLAIN, WEAK

_RARE = 1.2
"""Stands in for the frequency of a word that one corpus lacks."""
_KNOWN = 1.8
"""Below this few know a word: MUSKETRY."""
_FAMILIAR = 2.2
"""From here on an editor takes a word without a thought: PETULANT."""
_COMMON = 2.8
"""From here on it is good, and a name is acceptable: STYLUS, BAGHDAD."""
_EVERYDAY = 3.6
"""From here on even an inflection is good: STORIES."""
_UNWRITTEN_COST = 0.2
"""What a word loses if only speech has it. It is small: the books lack American spellings."""
_INFLECTION_COST = 0.2
"""How much rarer than its headword a plural or a past tense seems to a solver."""
_MOST_INHERITED = 0.7
"""The most that an inflection gains from its headword, which keeps MOUSING far below MOUSE."""
_LONGEST_GRADED_NAME = 5
"""The acceptable names up to this length all have a grade."""

_INFLECTED = re.compile(r"(ed|ing|[^isu]s)$")
_DERIVED = re.compile(r"(ly|ness|ings|iest)$")


def scores(forms: Iterable[tuple[str, str]], writing: Path) -> dict[str, int]:
    """Score words that come with their headwords, by their spelling in capitals."""
    counts = speech_counts("en")
    least = min(counts.values())  # is given to the words that subtitles lack
    spoken = _zipf({word: count for word, count in counts.items() if count > least})
    lines = map(str.split, writing.read_text("utf-8-sig").splitlines())
    written = _zipf({word: int(count) for word, count in lines})

    def frequency(word: str) -> float:
        said = spoken.get(word, _RARE)
        return (said + written.get(word, said - _UNWRITTEN_COST)) / 2

    found: dict[str, int] = {}
    for word, head in forms:
        own = frequency(word.lower())
        if word.lower() not in spoken:
            score = _unspoken_score(word, head, own)
        elif not word.islower():
            score = _name_score(word, head, own)
        elif word != head and _INFLECTED.search(word) and not word.endswith(("ers", "ings")):
            inherited = min(frequency(head) - _INFLECTION_COST, own + _MOST_INHERITED)
            score = _word_score(word, head, max(own, inherited))
        else:
            score = _word_score(word, head, own)
        found[word.upper()] = max(score, found.get(word.upper(), 0))
    return found


def _zipf(counts: Mapping[str, int]) -> dict[str, float]:
    billions = sum(counts.values()) / 1e9
    return {word: math.log10(count / billions) for word, count in counts.items()}


def _unspoken_score(word: str, head: str, frequency: float) -> int:
    """What nobody says is a technical term at best, and often only a rule's product: PHOTOING."""
    is_basic = word.islower() and word in (head, f"{head}s")
    return WEAK if is_basic and frequency >= _KNOWN else OBSCURE


def _word_score(word: str, head: str, frequency: float) -> int:
    is_dull = _INFLECTED.search(word) or _DERIVED.search(word)
    if frequency >= _FAMILIAR:
        steps = (frequency >= _COMMON) + (frequency >= _EVERYDAY) + (not is_dull)
        return (FAIR, PLAIN, GOOD, GOOD)[steps]
    return FAIR if frequency >= _KNOWN and word == head and not is_dull else WEAK


def _name_score(word: str, head: str, frequency: float) -> int:
    """Abbreviations and plurals of names are obscure unless they have a grade."""
    if word != head or not word.istitle() or frequency < _FAMILIAR:
        return OBSCURE
    return FAIR if frequency >= _COMMON and len(word) > _LONGEST_GRADED_NAME else WEAK
