"""The word list for those who name none: pyspellchecker's, scored by frequency."""

import gzip
import json
import math
from collections.abc import Collection
from importlib.util import find_spec
from itertools import compress
from pathlib import Path

from cwkit.errors import InputError
from cwkit.model.spelling import primary_language, upper
from cwkit.model.words import WordList, pack

_LOWEST_SCORE, _HIGHEST_SCORE = 30, 100
_ENDING = ".json.gz"


def frequency_list(language: str, lengths: Collection[int]) -> WordList:
    """Return a language's words of some lengths. A score grows with the log of the frequency."""
    counts = json.loads(gzip.decompress(_find_file(language or "en").read_bytes()))
    frequencies = set(counts.values())
    rarest = min(frequencies)
    scale = (_HIGHEST_SCORE - _LOWEST_SCORE) / math.log(max(frequencies) / rarest)
    score = {n: _LOWEST_SCORE + round(scale * math.log(n / rarest)) for n in frequencies}
    # Whatever has an apostrophe or a hyphen is a possessive or a contraction more often than not.
    plain = list(map(str.isalpha, counts))
    words = upper("\n".join(compress(counts, plain)), language).split("\n")
    scores: dict[str, int] = {}
    for word, count in zip(words, compress(counts.values(), plain), strict=True):
        if len(word) in lengths and scores.get(word, 0) < score[count]:  # Maße is also Masse
            scores[word] = score[count]
    return WordList(pack(scores, {}), scored=True)


def _find_file(language: str) -> Path:
    package = find_spec("spellchecker")  # importing it would load nothing that is needed
    if package is None or package.origin is None:
        cause = "no word list was given, and the default ones are not installed"
        raise InputError(cause, hint="name a list, or pip install pyspellchecker")
    files = Path(package.origin).with_name("resources").glob(f"*{_ENDING}")
    by_language = {file.name.removesuffix(_ENDING): file for file in files}
    if primary_language(language) not in by_language:
        hint = f"name a list after the grid, or choose from {', '.join(sorted(by_language))}"
        raise InputError(f'there is no default word list for the language "{language}"', hint=hint)
    return by_language[primary_language(language)]
