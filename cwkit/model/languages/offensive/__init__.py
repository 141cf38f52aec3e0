"""Words that no puzzle should show by chance: obscenities, slurs and insults.

The lists are model-labelled, and not complete. Each file has one language's, in lower case, parted
by white space. Its first paragraph is for words that are offensive, and its second for those that
are mild or also have a harmless sense. `+` adds an ending, so `tit+s+ty` is three words, and `*` at
either end stands for any letters.
"""

import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

from cwkit.model.languages import primary_language
from cwkit.model.spelling import upper

_MILD_SCORE = 25
"""Below every ordinary word of the default lists, so that a fill takes a mild one last."""


class WordScreen:
    """Takes a language's offensive words out of a word list."""

    def __init__(self, language: str) -> None:
        self._language = language
        file = _files().get(primary_language(language))
        self.files = (Path(__file__), file) if file else ()
        """The files that decide the result, for a cache. Empty if the language has no list."""

    def apply(self, scores: Mapping[str, int]) -> dict[str, int]:
        """Return upper-case words without the offensive ones, and the mild at 25 or less."""
        offensive, _, mild = upper(_text(self._language), self._language).partition("\n\n")
        is_offensive, is_mild = _matcher(offensive), _matcher(mild)
        return {
            word: min(score, _MILD_SCORE) if is_mild(word) else score
            for word, score in scores.items()
            if not is_offensive(word)
        }


@cache
def offensive_words(language: str) -> tuple[str, ...]:
    """Return a language's list without endings, for a search that looks for runs of letters.

    Words of two Latin letters are left out, since they are part of too many others.
    """
    stems = (pattern.partition("+")[0].strip("*") for pattern in _text(language).split())
    return tuple(stem for stem in stems if len(stem.encode()) > 2)


@cache
def _files() -> dict[str, Path]:
    return {file.stem: file for file in Path(__file__).parent.glob("*.txt")}


def _text(language: str) -> str:
    file = _files().get(primary_language(language))
    return file.read_text("utf-8") if file else ""


def _matcher(paragraph: str) -> Callable[[str], bool]:
    """One expression for all the patterns would take seconds over a big list."""
    parts = (pattern.split("+") for pattern in paragraph.split())
    patterns = {stem + ending for stem, *endings in parts for ending in ("", *endings)}
    starts = tuple(each[:-1] for each in patterns if each[0] != "*" == each[-1])
    ends = tuple(each[1:] for each in patterns if each[0] == "*" != each[-1])
    runs = [re.escape(each[1:-1]) for each in patterns if each[0] == "*" == each[-1]]
    within = re.compile("|".join(runs) or "(?!)").search
    return lambda word: bool(
        word in patterns or word.startswith(starts) or word.endswith(ends) or within(word)
    )
