"""Works out from a list's first lines how its words and scores are set out."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

COMMENT_STARTS = ("#", ";", "//")
NUMBER = r"[-+]?\d+(?:[.,]\d+)?(?:[eE][-+]?\d+)?"
QUOTES = '"“”„'

_SAMPLE = 200
_MOST_TITLE_LINES = 5
_SEPARATORS = ";\t,|:= "
_NEVER_IN_WORDS = ";\t"
_PADDING = f"[\\s{QUOTES}']*"
_SINGLE_WORD = re.compile(r"[\w'’.-]+")
_SCORE_HEADINGS = r"\W*(score|value|points|rating|freq\w*|count)\W*"


class Columns(NamedTuple):
    """How a list is set out."""

    separator: str = ";"
    score_first: bool = False
    scored: bool = False
    """Whether most lines have a score."""

    def has_score(self, line: str) -> bool:
        """Whether the line has a word and a number in the right places."""
        sign = re.escape(self.separator)
        number = f"{_PADDING}{NUMBER}{_PADDING}"
        if self.score_first:
            return bool(re.match(f"{number}{sign}.", line))
        if self.separator == " ":
            return bool(re.fullmatch(NUMBER, line.rpartition(" ")[2])) and " " in line
        return bool(re.match(f"[^{sign}]+{sign}{number}($|{sign}|#|//)", line))


def sample(lines: Iterable[str]) -> dict[int, str]:
    """Return the first lines that are neither blank nor comments, by their place."""
    stripped = enumerate(line.replace("\xa0", " ").strip() for line in lines)
    content = (item for item in stripped if item[1] and not item[1].startswith(COMMENT_STARTS))
    return {place: line[:_SAMPLE] for place, line in islice(content, _SAMPLE)}


def find_columns(lines: Sequence[str]) -> Columns:
    """Pick the separator. One that words may have, as in `Catch 22`, must be on most lines."""
    for score_first in (False, True):
        for separator in _SEPARATORS.replace(" ", "") if score_first else _SEPARATORS:
            columns = Columns(separator, score_first, scored=True)
            scored = sum(map(columns.has_score, lines))
            if 2 * scored > len(lines) or (scored and is_heading(lines[0], separator)):
                return columns
    text = "".join(lines)
    return Columns(max(_NEVER_IN_WORDS, key=text.count))


def count_titles(lines: dict[int, str], columns: Columns) -> int:
    """Return how many of the sampled lines are a title or the columns' headings."""
    texts, places = list(lines.values()), list(lines)
    if columns.scored:
        first = next(n for n, text in enumerate(texts) if columns.has_score(text))
        above = texts[:first] if first <= _MOST_TITLE_LINES else []
        words = [text.rstrip(columns.separator) for text in above]
        prose = [n for n, word in enumerate(words, 1) if not _SINGLE_WORD.fullmatch(word)]
        rest_scored = all(map(columns.has_score, texts[first:]))
        headed = bool(above) and is_heading(above[-1], columns.separator)
        return max(prose) if prose and (headed or rest_scored) else 0
    if len(texts) < 2 or columns.has_score(texts[0]):
        return 0
    set_apart = places[1] > places[0] + 1 and " " in texts[0]
    lone_phrase = not any(" " in text for text in texts[1:])
    return int(texts[0].endswith(":") or (set_apart and lone_phrase))


def is_heading(line: str, separator: str) -> bool:
    """Whether the line names the column of scores, as `word;score` does."""
    word, *fields = line.lower().split(separator)
    if word.strip(QUOTES) == "score":
        return bool(fields) and not any(map(str.isdigit, line))
    return any(re.fullmatch(_SCORE_HEADINGS, field) for field in fields)
