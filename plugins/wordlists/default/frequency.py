"""Reads one language's word counts, and makes scores of them."""

import gzip
import json
import math
from itertools import compress

from cwkit import WordList
from cwkit.plugin import WordScreen, primary_language, upper

from .caching import cached
from .packages import speech_files

_LOWEST_SCORE, _HIGHEST_SCORE = 30, 100


def load(language: str) -> WordList:
    """Return a language's words, screened."""
    code = primary_language(language)
    screen = WordScreen(code)
    sources = [speech_files()[code], *screen.files]
    return cached(
        f"frequency-{code}", sources, lambda: WordList.from_scores(screen.apply(_scores(code)))
    )


def speech_counts(code: str) -> dict[str, int]:
    """Return how often subtitles have each word of a language, in lower case."""
    counts: dict[str, int] = json.loads(gzip.decompress(speech_files()[code].read_bytes()))
    return counts


def _scores(code: str) -> dict[str, int]:
    """A score grows with the logarithm of the frequency."""
    counts = speech_counts(code)
    frequencies = set(counts.values())
    rarest = min(frequencies)
    scale = (_HIGHEST_SCORE - _LOWEST_SCORE) / math.log(max(frequencies) / rarest)
    score = {n: _LOWEST_SCORE + round(scale * math.log(n / rarest)) for n in frequencies}
    # Whatever has an apostrophe or a hyphen is a possessive or a contraction more often than not.
    plain = list(map(str.isalpha, counts))
    words = upper("\n".join(compress(counts, plain)), code).split("\n")
    scores: dict[str, int] = {}
    for word, count in zip(words, compress(counts.values(), plain), strict=True):
        if scores.get(word, 0) < score[count]:  # Maße is also Masse
            scores[word] = score[count]
    return scores
