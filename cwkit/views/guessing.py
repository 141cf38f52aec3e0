"""Tells the language of clues by their letters and their commonest words."""

import re
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from pathlib import Path

from cwkit.model.languages import primary_language

_WORD = re.compile(r"[^\W\d_]+'?")
_MOST_CLUES = 200
_LEAST_CLUES = 2
_LEAST_SHARE = 0.3
"""Of the clues that have words, so many must show the language, and fewer a letter it lacks."""
_LEAST_LEAD = 2.5
"""How many clues must speak for a language against another, for each that says the opposite."""


@lru_cache(maxsize=8)
def guess_language(clues: tuple[str, ...]) -> str:
    """Return the language that the clues are clearly in, if it has headings, and else `""`."""
    texts = (clue.replace("İ", "i").lower().replace("’", "'") for clue in clues[:_MOST_CLUES])
    found = [{*words, *_letters(text)} for text in texts if (words := _WORD.findall(text))]
    choices, others = _signs()
    hits = {code: [len(own & x) for x in found] for code, own in {**choices, **others}.items()}
    best = max(hits, key=lambda code: sum(hits[code]))  # of equals, the first
    is_common = sum(map(bool, hits[best])) >= max(_LEAST_CLUES, _LEAST_SHARE * len(found))
    rivals = (hits[code] for code in choices if code != best)
    if not (best in choices and is_common and all(_leads(hits[best], x) for x in rivals)):
        return ""
    foreign = sum(any(sign[0] == "-" for sign in clue - choices[best]) for clue in found)
    return best if foreign < _LEAST_SHARE * len(found) else ""


def common_words(language: str) -> frozenset[str]:
    """Return a language's commonest words in lower case, or none if they are not known."""
    choices, others = _signs()
    return {**choices, **others}.get(primary_language(language), frozenset())


def _letters(text: str) -> set[str]:
    """Return the letters beyond A to Z, with a hyphen that tells them from words."""
    return {f"-{letter}" for letter in text if letter.isalpha() and not letter.isascii()}


def _leads(own: Sequence[int], rival: Sequence[int]) -> bool:
    pairs = list(zip(own, rival, strict=True))
    wins, losses = sum(a > b for a, b in pairs), sum(a < b for a, b in pairs)
    return wins >= max(_LEAST_CLUES, _LEAST_LEAD * losses)


@cache
def _signs() -> list[Mapping[str, frozenset[str]]]:
    """Return, for both groups of languages, each one's words and letters."""
    import tomllib

    groups = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
    return [
        {
            code: frozenset([*signs["words"].split(), *_letters(signs.get("letters", ""))])
            for code, signs in groups[group].items()
        }
        for group in ("choices", "others")
    ]
