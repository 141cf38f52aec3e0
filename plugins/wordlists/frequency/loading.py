"""Reads one language's word counts, and makes scores of them."""

import gzip
import json
import math
from itertools import compress

from cwkit import WordList
from cwkit.plugin import primary_language, upper

from . import files_by_language

_LOWEST_SCORE, _HIGHEST_SCORE = 30, 100


def load(language: str) -> WordList:
    """Return a language's words. A score grows with the logarithm of the frequency."""
    file = files_by_language()[primary_language(language)]
    counts = json.loads(gzip.decompress(file.read_bytes()))
    frequencies = set(counts.values())
    rarest = min(frequencies)
    scale = (_HIGHEST_SCORE - _LOWEST_SCORE) / math.log(max(frequencies) / rarest)
    score = {n: _LOWEST_SCORE + round(scale * math.log(n / rarest)) for n in frequencies}
    # Whatever has an apostrophe or a hyphen is a possessive or a contraction more often than not.
    plain = list(map(str.isalpha, counts))
    words = upper("\n".join(compress(counts, plain)), language).split("\n")
    scores: dict[str, int] = {}
    for word, count in zip(words, compress(counts.values(), plain), strict=True):
        if scores.get(word, 0) < score[count]:  # Maße is also Masse
            scores[word] = score[count]
    return WordList.from_scores(scores)
