"""The word list for those who name none: pyspellchecker's, scored by frequency."""

import gzip
import json
import math
from collections.abc import Collection
from importlib.util import find_spec
from pathlib import Path

from cwkit.errors import InputError
from cwkit.spelling import primary_language, upper
from cwkit.words import WordList, pack

_LOWEST_SCORE, _HIGHEST_SCORE = 30, 100
_ENDING = ".json.gz"


def frequency_list(language: str, lengths: Collection[int]) -> WordList:
    """Return a language's words of some lengths. A score grows with the log of the frequency."""
    counts = json.loads(gzip.decompress(_find_file(language or "en").read_bytes()))
    frequencies = set(counts.values())
    rarest = min(frequencies)
    scale = (_HIGHEST_SCORE - _LOWEST_SCORE) / math.log(max(frequencies) / rarest)
    score = {n: _LOWEST_SCORE + round(scale * math.log(n / rarest)) for n in frequencies}
    # The commonest comes last, so that it wins where two are spelt alike in capitals.
    # Whatever has an apostrophe or a hyphen is a possessive or a contraction more often than not.
    words = sorted(filter(str.isalpha, counts), key=counts.__getitem__)
    capitals = upper("\n".join(words), language).split("\n")
    scores = {
        capital: score[counts[word]]
        for word, capital in zip(words, capitals, strict=True)
        if len(capital) in lengths
    }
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
