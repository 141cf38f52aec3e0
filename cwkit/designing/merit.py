"""Tells how good a filled grid is, on the scale of its word lists."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from cwkit.designing.frame import is_across
from cwkit.extension.problems import Run
from cwkit.filling.word_groups import Index
from cwkit.model.alphabet import Alphabet
from cwkit.model.spelling import graphemes
from cwkit.model.words import WordList

_SAMPLE = 500
"""So many scores of each length tell the scale."""
_CONVEXITY = 0.3
"""A word that is as far below a good one as a poor word is counts this much more than in a mean."""
# What a flaw costs, in poor words.
_MANY_THREES, _LIKE_THE_THEME = 0.15, 1.0
_USUAL_SHARE_OF_THREES = 0.25


class Word(NamedTuple):
    """An entry that is not one of the constructor's own."""

    run: Run
    text: str
    score: int


class Scale:
    """The scores of a list, of which a tenth are below `poor` and a tenth above `good`."""

    def __init__(self, words: WordList) -> None:
        groups = words.groups.values()
        sample = sorted(x for group in groups for x in group.scores[:: 1 + len(group) // _SAMPLE])
        self.good = sample[len(sample) * 9 // 10]
        span = self.good - sample[len(sample) // 10] or sample[-1] - sample[0] or 1
        self.poor = self.good - span
        self._index, self._alphabet = Index(words), Alphabet(words.clusters)

    def score(self, answer: str) -> int | None:
        """Return a word's score, if it is listed."""
        word = self._alphabet.encode(graphemes(answer))
        return self._index.score(word) if self._index.copies(word) else None

    def shortfall(self, score: int) -> float:
        """Return 0 for a good word, ever more for a worse one, and less for a better one."""
        below = (self.good - score) / (self.good - self.poor)
        return below * (1 + _CONVEXITY * below) if below > 0 else max(below, -1)


def cost(scale: Scale, words: Sequence[Word], longest_across: int) -> float:
    """Return what is wrong with a fill's words and their lengths, for each word."""
    threes = sum(len(run) == 3 for run, _, _ in words)
    long = sum(is_across(run) and len(run) > longest_across for run, _, _ in words)
    flaws = _MANY_THREES * max(threes - _USUAL_SHARE_OF_THREES * len(words), 0)
    flaws += _LIKE_THE_THEME * long
    return (flaws + fsum(scale.shortfall(word.score) for word in words)) / max(len(words), 1)
