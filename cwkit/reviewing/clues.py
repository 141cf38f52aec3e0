"""The rules for clues: each entry has one, and none gives an answer away."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import accumulate, chain
from typing import NamedTuple

import regex

from cwkit.model.accents import Accents
from cwkit.model.linked import ENUMERATION_IN_CLUE
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.spelling import lower, spell
from cwkit.notices import counted, excerpt
from cwkit.reviewing.answers import Answer, stemmer_for
from cwkit.reviewing.findings import Finding, name_of, some
from cwkit.views.guessing import common_words

_WORD = regex.compile(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*")
_REFERENCE = regex.compile(r"\b\d+[- ](?:across|down)\b", regex.IGNORECASE)
_LONGEST_PHRASE = 8
"""The most words of a clue that are tried together as an answer."""
_SHORTEST_STEM = 3
"""A shorter one matches by chance, as that of ITS does "it"."""
_SHORTEST_ELSEWHERE = 4
"""No editor minds a shorter answer in the clue of another."""
_MOST_ELSEWHERE = 2
"""A word that is in more clues than this is a common one, or is there on purpose."""


class _Wording(NamedTuple):
    """What a clue has, each leading to the way that it is written there."""

    phrases: Mapping[str, str]
    """Its words and their runs, as the grid would spell them."""
    stems: Mapping[str, str]
    """Those of its words that are not among the language's commonest."""


@lru_cache(maxsize=1024)
def _wording(clue: str, language: str, accents: Accents) -> _Wording:
    written = _WORD.findall(_REFERENCE.sub("", ENUMERATION_IN_CLUE.sub("", clue)))
    spelt = ["".join(chain(*spell(word, language, accents))) for word in written]
    phrases = {
        letters: " ".join(written[start : last + 1])
        for start in range(len(spelt))
        for last, letters in enumerate(accumulate(spelt[start : start + _LONGEST_PHRASE]), start)
    }
    stem, common = stemmer_for(language).stem, common_words(language)
    pairs = zip(spelt, written, strict=True)
    stems = {stem(x): form for x, form in pairs if lower(form, language) not in common}
    return _Wording(phrases, {x: form for x, form in stems.items() if len(x) >= _SHORTEST_STEM})


def answers_in_clues(
    answers: Sequence[Answer], language: str, accents: Accents | None
) -> Iterator[Finding]:
    """Yield the answers that their own clues give away, then those in other clues as advice."""
    if accents is None:  # a grid without any has probably dropped them
        accents = Accents.LOCAL if all(x.text.isascii() for x in answers) else Accents.KEEP
    stemmer = stemmer_for(language)
    users: dict[str, list[tuple[Answer, str]]] = defaultdict(list)
    for answer in answers:
        phrases, stems = _wording(answer.clue, language, accents)
        whole = phrases.get(answer.text) or stems.get(stemmer.stem(answer.text))
        parts = [stems[x] for x in sorted(stemmer.stems(answer.words)) if x in stems]
        if whole or parts:
            yield Finding(
                rule="answer-in-clue",
                message=f"{answer} has {excerpt(whole or parts[0])} in its own clue",
                hint="reword the clue",
                cells=answer.cells,
                advice=not whole,
            )
        for stem, form in stems.items():
            users[stem].append((answer, form))
        for letters, form in phrases.items():
            if " " in form:
                users[letters].append((answer, form))
    for answer in answers:
        # A run of words counts for a phrase only: "a long" does not give ALONG away.
        uses = users[stemmer.stem(answer.text)] or (users[answer.text] if answer.words[1:] else [])
        others = [(other, form) for other, form in uses if other.text != answer.text]
        if len(answer.text) >= _SHORTEST_ELSEWHERE and len(others) <= _MOST_ELSEWHERE:
            for other, form in others:
                yield Finding(
                    rule="answer-in-clue",
                    message=f"{answer} is in the clue of {other.name}, as {excerpt(form)}",
                    hint="reword the clue",
                    cells=tuple(dict.fromkeys(answer.cells + other.cells)),
                    advice=True,
                )


def missing_clues(unclued: Sequence[Entry]) -> Iterator[Finding]:
    """Yield one finding for all the entries that lack a clue."""
    if unclued:
        amount = counted(len(unclued), "entry", "entries")
        yield Finding(
            rule="missing-clue",
            message=f"{amount} without a clue: {some([name_of(entry) for entry in unclued])}",
            hint="give each entry a clue",
            cells=tuple(sorted({cell for entry in unclued for cell in entry.cells})),
        )


def missing_enumerations(puzzle: Puzzle) -> Iterator[Finding]:
    """Yield one finding for all the clues that would be printed without their answers' lengths."""
    linked = {place for entry in puzzle.entries for place in entry.continued}
    bare = [
        entry
        for place, entry in enumerate(puzzle.entries)
        if entry.cells and entry.clue and place not in linked
        if not (entry.enumeration or ENUMERATION_IN_CLUE.search(entry.clue))
    ]
    if bare and not puzzle.sheet.letter_counts:
        names = some([name_of(entry) for entry in bare])
        yield Finding(
            rule="enumeration",
            message=f"{counted(len(bare), 'clue')} without the answer's length: {names}",
            hint="end each clue as in (7) or (3,4), or print with --letter-counts",
            cells=tuple(sorted({cell for entry in bare for cell in entry.cells})),
            advice=True,
        )
