"""A word list, packed by length so that a big one costs no Python object per word."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse
from sys import intern
from typing import Self

from cwkit.model.speller import Speller

DEFAULT_SCORE = 50
MOST_COPIES = 0xFFFF
_BREAKS = re.compile("([ -]+)")


@dataclass(frozen=True)
class WordGroup:
    """The distinct words of one length. Iterating gives them as strings."""

    length: int
    text: str
    """The words end to end, one character to a cell."""
    scores: "array[int]"
    """One per word, with type code `i`."""
    copies: "array[int]"
    """How often each word may be used, at least 1, with type code `H`."""

    def __len__(self) -> int:
        return len(self.scores)

    def __iter__(self) -> Iterator[str]:
        text, length = self.text, self.length
        return (text[start : start + length] for start in range(0, len(text), length))

    def find(self, word: str) -> int | None:
        """Return the place of `word` in this group."""
        start = self.text.find(word) if len(word) == self.length else -1
        while start > 0 and start % self.length:
            start = self.text.find(word, start + -start % self.length)
        return None if start < 0 else start // self.length


@dataclass(frozen=True)
class WordList:
    """Upper-case words with their scores and copies."""

    groups: Mapping[int, WordGroup]
    """By length. No group is empty."""
    scored: bool = False
    lower_case: bool = False
    """Whether the list was written in lower case, as its fills then print."""
    clusters: Mapping[str, str] = field(default_factory=dict)
    """The graphemes of several code points, by the character that stands for each."""
    enumerations: Mapping[str, str] = field(default_factory=dict, kw_only=True)
    """Such as `3,5`, for each entry of several words, by its letters as text: `ICECREAM`."""

    def __len__(self) -> int:
        return sum(map(len, self.groups.values()))

    def spellings(self) -> Iterator[str]:
        """Yield every word as text, the short ones first."""
        graphemes = str.maketrans(dict(self.clusters))
        return (word.translate(graphemes) for group in self.groups.values() for word in group)

    @classmethod
    def from_scores(cls, scores: Mapping[str, int]) -> Self:
        """Pack scored words that are already spelt for a grid, with one character to a cell."""
        return cls(pack(scores, {}), scored=True)

    @classmethod
    def from_lines(cls, lines: Iterable[str | tuple[str, int | None]], language: str = "") -> Self:
        """Pack words, or words with their scores, keeping their order.

        A word written twice in just the same way has two copies, unless the list has
        scores. Of several scores for a word, the last wins, and so do its last breaks.
        """
        spellings: list[str] = []
        stated: list[int | None] = []
        for line in lines:
            written, score = (line, None) if isinstance(line, str) else line
            spellings.append(written)
            stated.append(score)
        speller = Speller("".join(filterfalse(str.isascii, spellings)), language)
        words = _spell_all(spellings, speller)
        enumerations = _take_breaks(words, speller)
        by_length: dict[int, dict[str, int]] = defaultdict(dict)
        for word, score in zip(words, stated, strict=True):
            if score is None:
                by_length[len(word)].setdefault(word, DEFAULT_SCORE)
            else:
                by_length[len(word)][word] = score
        scored = any(score is not None for score in stated)
        copies: dict[str, int] = {}
        if not scored and sum(map(len, by_length.values())) < len(words):
            for (word, _), count in Counter(zip(words, spellings, strict=True)).items():
                copies[word] = max(count, copies.get(word, 1))
        groups = {
            length: WordGroup(
                length, "".join(scores), array("i", [*scores.values()]), _copies_of(scores, copies)
            )
            for length, scores in sorted(by_length.items())
            if length
        }
        lower_case = "".join(spellings).islower()
        return cls(groups, scored, lower_case, speller.clusters, enumerations=enumerations)


def _spell_all(spellings: list[str], speller: Speller) -> list[str]:
    text = "\n".join(spellings)
    if text.count("\n") != len(spellings) - 1:
        return list(map(speller.spell, spellings))
    table = {ord(sign): letters or None for sign, letters in speller.table.items() if sign != "\n"}
    spelt = text.translate(table)
    words = spellings.copy() if spelt == text else spelt.split("\n")
    alone = set(speller.table)
    for place, written in enumerate(() if text.isascii() else spellings):
        if not (written.isascii() or alone.issuperset(written)):
            words[place] = speller.spell(written)
    return words


def _take_breaks(words: list[str], speller: Speller) -> dict[str, str]:
    """Take the spaces and hyphens out of the words, and return the enumerations that they give."""
    enumerations = {}
    for place, word in enumerate(words):
        if " " in word or "-" in word:
            parts = _BREAKS.split(word.strip(" -"))
            words[place] = letters = "".join(parts[::2])
            if len(parts) > 1:
                parts[::2] = map(str, map(len, parts[::2]))
                parts[1::2] = ["-" if signs == "-" else "," for signs in parts[1::2]]
                enumerations[speller.text_of(letters)] = intern("".join(parts))
    return enumerations


def pack(scores: Mapping[str, int], copies: Mapping[str, int]) -> dict[int, WordGroup]:
    """Group the words that have a score by length. One with no count of copies has one."""
    by_length: dict[int, tuple[list[str], array[int]]] = defaultdict(lambda: ([], array("i")))
    for word, score in scores.items():
        words, their_scores = by_length[len(word)]
        words.append(word)
        their_scores.append(score)
    return {
        length: WordGroup(length, "".join(words), their_scores, _copies_of(words, copies))
        for length, (words, their_scores) in sorted(by_length.items())
    }


def _copies_of(words: Collection[str], copies: Mapping[str, int]) -> "array[int]":
    if not copies:
        return array("H", [1]) * len(words)
    return array("H", [min(copies.get(word, 1), MOST_COPIES) for word in words])
