"""Tells a table's header from its questions, by the words in headings.toml."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

ANSWER, CLUE, OTHER, TITLE, AUTHOR = "answer", "clue", "other", "title", "author"

_LONGEST_HEADING = 40
_REMARK = re.compile(r"\(.*|\[.*|[/_].*|\s+(?:text|\d+)$", re.IGNORECASE)


def fold(text: str) -> str:
    """Return `text` without letter case, accents and signs."""
    bare = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, bare))


@cache
def _words() -> dict[str, tuple[str, int]]:
    """Return each heading's role, and its place in its list."""
    import tomllib

    languages = tomllib.loads((files("cwkit.reading.tables") / "headings.toml").read_text("utf-8"))
    words: dict[str, tuple[str, int]] = {}
    for language in languages.values():
        for role, headings in language.items():
            for place, heading in enumerate(headings.split(",")):
                words.setdefault(fold(heading), (role, place))
    return words


def _look_up(cell: str) -> tuple[str, int]:
    known = len(cell) <= _LONGEST_HEADING and _words().get(fold(_REMARK.sub("", cell)))
    return known or ("", 0)


def role_of(cell: str) -> str:
    """Return what a column with this heading holds, or `""` if it is no known heading."""
    return _look_up(cell)[0]


def column_for(role: str, header: Sequence[str], taken: int | None = None) -> int | None:
    """Return the column whose heading names `role` most plainly."""
    found = [
        (place, column)
        for column, (named, place) in enumerate(map(_look_up, header))
        if named == role and column != taken
    ]
    return min(found)[1] if found else None
