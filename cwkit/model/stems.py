"""Tells which answers are forms of one word, such as EAT and EATING."""

import re
import threading
from collections.abc import Sequence

from cwkit.model.languages import primary_language
from cwkit.model.spelling import lower

_STEMMERS = {
    "ar": "arabic", "ca": "catalan", "da": "danish", "de": "german", "el": "greek",
    "en": "english", "es": "spanish", "et": "estonian", "eu": "basque", "fi": "finnish",
    "fr": "french", "ga": "irish", "hi": "hindi", "hu": "hungarian", "id": "indonesian",
    "it": "italian", "lt": "lithuanian", "nb": "norwegian", "nl": "dutch", "no": "norwegian",
    "pt": "portuguese", "ro": "romanian", "ru": "russian", "sr": "serbian", "sv": "swedish",
    "ta": "tamil", "tr": "turkish",
}  # fmt: skip
_SHORTEST_PART = 3
"""A shorter word of a phrase, such as the OF of KING OF HEARTS, may be in other answers too."""
_FUNCTION_WORDS = {"en": frozenset(["and", "the"])}


def has_stemmer(language: str) -> bool:
    """Whether a language's endings are known. If not, each word is its own stem."""
    return primary_language(language or "en") in _STEMMERS


def words_of(cells: Sequence[str], enumeration: str) -> list[str]:
    """Split an answer as its enumeration says, or not at all if that does not add up."""
    lengths = [int(digits) for digits in re.findall(r"\d{1,4}", enumeration)]
    units = cells if sum(lengths) == len(cells) else "".join(cells)
    if sum(lengths) != len(units):
        return ["".join(cells)]
    ends = [sum(lengths[: place + 1]) for place in range(len(lengths))]
    return ["".join(units[end - length : end]) for length, end in zip(lengths, ends, strict=True)]


class Stemmer:
    """Snowball's stemmer for one language, which is English by default. Threads may share it."""

    def __init__(self, language: str = "") -> None:
        import snowballstemmer

        self._code = primary_language(language or "en")
        name = _STEMMERS.get(self._code)
        self._snowball = snowballstemmer.stemmer(name) if name else None
        self._lock = threading.Lock()
        self._known: dict[str, str] = {}

    def __reduce__(self) -> tuple[type["Stemmer"], tuple[str]]:
        return Stemmer, (self._code,)

    def stem(self, word: str) -> str:
        """Return one word's stem, in lower case."""
        if word not in self._known:
            text = lower(word, self._code)
            with self._lock:
                self._known[word] = self._snowball.stemWord(text) if self._snowball else text
        return self._known[word]

    def stems(self, words: Sequence[str]) -> frozenset[str]:
        """Return the stems of an answer as a whole, and of those of its words that count."""
        common = _FUNCTION_WORDS.get(self._code, ())
        parts = [x for x in words if len(x) >= _SHORTEST_PART and x.lower() not in common]
        return frozenset(map(self.stem, ["".join(words), *parts]))
