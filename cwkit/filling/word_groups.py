"""Work on packed words. The usual cases touch no word one by one, since lists are big."""

import re
from array import array
from collections import ChainMap, Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import compress
from typing import Any

from cwkit.model.alphabet import Alphabet
from cwkit.model.words import DEFAULT_SCORE, WordGroup, WordList, pack

_FEW = 50
"""Up to so many searches through a group's text are quicker than splitting it."""


def split(group: WordGroup) -> list[str]:
    """Return the words."""
    return re.findall(f"(?s).{{{group.length}}}", group.text)


def select(group: WordGroup, wanted: Iterable[object]) -> WordGroup:
    """Keep the words for which `wanted` has a true value."""
    flags = list(wanted)
    return WordGroup(
        group.length,
        "".join(compress(split(group), flags)),
        array("i", compress(group.scores, flags)),
        array("H", compress(group.copies, flags)),
    )


def scoring(group: WordGroup, least: int | None) -> WordGroup:
    """Keep the words that score at least so much."""
    if least is None or min(group.scores, default=least) >= least:
        return group
    return select(group, map(least.__le__, group.scores))


def without(group: WordGroup, words: Collection[str]) -> WordGroup:
    """Take words out."""
    words = [word for word in words if len(word) == group.length]
    if len(words) > _FEW:
        unwanted = set(words)
        return select(group, (word not in unwanted for word in split(group)))
    for word in words:
        if (at := group.find(word)) is not None:
            start = at * group.length
            group = WordGroup(
                group.length,
                group.text[:start] + group.text[start + group.length :],
                group.scores[:at] + group.scores[at + 1 :],
                group.copies[:at] + group.copies[at + 1 :],
            )
    return group


def without_copies(group: WordGroup, placed: Iterable[str]) -> WordGroup:
    """Take out one copy for each of the words that are placed."""
    copies, used_up = group.copies[:], []
    for word, uses in Counter(word for word in placed if len(word) == group.length).items():
        if (at := group.find(word)) is not None:
            if copies[at] > uses:
                copies[at] -= uses
            else:
                used_up.append(word)
    return without(replace(group, copies=copies), used_up)


def runs_of(word: str, max_shared: int) -> set[str]:
    """Return a word's runs of letters that are just too long to be shared."""
    return {word[at : at + max_shared + 1] for at in range(len(word) - max_shared)}


def without_shared_runs(
    group: WordGroup, placed: Iterable[str], max_shared: int | None
) -> WordGroup:
    """Take out the words that share too long a run with one that is placed."""
    if max_shared is None or group.length <= max_shared:
        return group
    runs = {run for word in placed for run in runs_of(word, max_shared)}
    if not runs:
        return group
    shares = re.compile("|".join(map(re.escape, sorted(runs)))).search
    return select(group, (not shares(word) for word in split(group)))


def matching(group: WordGroup, letters: Sequence[str | None]) -> Iterator[int]:
    """Yield the places of the words that have these letters. `None` stands for any."""
    pattern = "".join("." if letter is None else re.escape(letter) for letter in letters)
    finder = re.compile(f"(?s)(?:.{{{group.length}}})*?{pattern}")
    end = 0
    while found := finder.match(group.text, end):
        end = found.end()
        yield end // group.length - 1


def word_at(group: WordGroup, place: int) -> str:
    """Return one word."""
    return group.text[place * group.length : (place + 1) * group.length]


def merge(lists: Sequence[WordList], lengths: Collection[int]) -> WordList:
    """Join lists, keeping the words of some lengths. A word's last score and breaks win."""
    alphabet = Alphabet()
    sources: dict[int, list[tuple[WordGroup, bool]]] = {length: [] for length in sorted(lengths)}
    for words in lists:
        recode = {ord(old): alphabet.encode([text]) for old, text in words.clusters.items()}
        for length in words.groups.keys() & sources.keys():
            group = words.groups[length]
            if recode:
                group = replace(group, text=group.text.translate(recode))
            sources[length].append((group, words.scored))
    enumerations: list[Any] = [words.enumerations for words in reversed(lists)]  # only read
    return WordList(
        {length: _join(groups) for length, groups in sources.items() if groups},
        any(words.scored for words in lists),
        all(words.lower_case for words in lists),
        alphabet.clusters,
        enumerations=ChainMap(*enumerations),
    )


def _join(groups: Sequence[tuple[WordGroup, bool]]) -> WordGroup:
    if len(groups) == 1:
        return groups[0][0]
    scores: dict[str, int] = {}
    copies: dict[str, int] = {}
    for group, scored in groups:
        words = split(group)
        if scored:
            scores.update(zip(words, group.scores, strict=True))
        else:  # a list without scores has nothing to overrule the others with
            scores = dict.fromkeys(words, DEFAULT_SCORE) | scores
        for word, count in zip(words, group.copies, strict=True) if max(group.copies) > 1 else ():
            copies[word] = max(count, copies.get(word, 1))
    (joined,) = pack(scores, copies).values()
    return joined


class Index:
    """Finds words in a list: by searching its text at first, and by a table once that pays."""

    def __init__(self, words: WordList) -> None:
        self._groups = words.groups
        self._places: dict[str, int] = {}
        self._searches = dict.fromkeys(words.groups, 0)

    def place(self, word: str) -> int | None:
        """Return the place of a word in its group."""
        place, group = self._places.get(word), self._groups.get(len(word))
        if place is not None or group is None:
            return place
        self._searches[len(word)] += 1
        if self._searches[len(word)] == 4 * _FEW:
            self._places.update(zip(split(group), range(len(group)), strict=True))
        if (place := group.find(word)) is not None:
            self._places[word] = place
        return place

    def score(self, word: str) -> int:
        """Return the score of a listed word."""
        place = self.place(word)
        assert place is not None
        return self._groups[len(word)].scores[place]

    def copies(self, word: str) -> int:
        """Return how often a word may be used, which is 0 if it is not listed."""
        place = self.place(word)
        return 0 if place is None else self._groups[len(word)].copies[place]
