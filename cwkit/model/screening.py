"""Takes offensive words out of word lists, by the patterns of `languages/offensive/`."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path

from cwkit.model.languages.offensive import offensive_file
from cwkit.model.spelling import upper

_MILD_SCORE = 25
"""Below every ordinary word of the default lists, so that a fill avoids a mild one."""


class WordScreen:
    """Takes a language's offensive words out of a word list."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._file = offensive_file(language)

    @property
    def files(self) -> tuple[Path, ...]:
        """The files that decide the result, for a cache. Empty if the language has no screen."""
        return (Path(__file__), self._file) if self._file else ()

    def apply(self, scores: Mapping[str, int]) -> dict[str, int]:
        """Return upper-case words without the offensive ones, and the mild at 25 or less."""
        text = self._file.read_text("utf-8") if self._file else ""
        offensive, _, mild = upper(text, self._language).partition("\n\n")
        is_offensive, is_mild = _matcher(offensive), _matcher(mild)
        return {
            word: min(score, _MILD_SCORE) if is_mild(word) else score
            for word, score in scores.items()
            if not is_offensive(word)
        }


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
