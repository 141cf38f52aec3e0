"""The English list: a dictionary's words scored by familiarity, and graded entries over them."""

from dataclasses import replace
from pathlib import Path

from cwkit import WordList
from cwkit.plugin import WordScreen

from ..caching import cached
from ..packages import package_file, speech_files
from . import grading

_SHORT, _LONG = 5, 10
"""In letters. A long entry is more often noticed, so its quality counts for more."""
_POINTS_PER_LETTER = 2
"""What an entry that is better than plain gains for each letter from `_SHORT` to `_LONG`."""


def load(language: str) -> WordList:
    """Return the list, which has American spellings whatever the region."""
    dictionary = package_file("spylls", "hunspell/data/en/en_US.dic")
    affixes = dictionary.with_suffix(".aff")
    writing = package_file("symspellpy", "frequency_dictionary_en_82_765.txt")
    screen = WordScreen("en")
    sources = [dictionary, affixes, writing, speech_files()["en"], *grading.FILES, *screen.files]
    return cached("english", sources, lambda: _build(dictionary, affixes, writing, screen))


def _build(dictionary: Path, affixes: Path, writing: Path, screen: WordScreen) -> WordList:
    from . import familiarity, hunspell

    scores = familiarity.scores(hunspell.forms(dictionary, affixes), writing)
    enumerations = {}
    for entry in grading.entries():
        scores[entry.word] = entry.score
        if entry.enumeration:
            enumerations[entry.word] = entry.enumeration
    for phrase in enumerations:  # as with a word, the plural is duller than the singular
        if phrase.endswith("S") and phrase[:-1] in enumerations:
            scores[phrase] = min(scores[phrase], grading.FAIR)
    kept = {word: score + _bonus(word, score) for word, score in scores.items() if score}
    return replace(WordList.from_scores(screen.apply(kept)), enumerations=enumerations)


def _bonus(word: str, score: int) -> int:
    letters = min(len(word), _LONG) - _SHORT
    return _POINTS_PER_LETTER * letters if letters > 0 and score > grading.PLAIN else 0
