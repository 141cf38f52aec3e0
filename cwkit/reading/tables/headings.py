"""Tells a table's header from its questions, by headings.toml and language_names.txt."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from importlib.resources import files

ANSWER, CLUE, OTHER, TITLE, AUTHOR = "answer", "clue", "other", "title", "author"
_SUBJECT, _PICTURE = "subject", "picture"

_LONGEST_HEADING = 40
_REGION = re.compile(r"(?<=^[a-z]{2})-[a-z]{2}$", re.IGNORECASE)
_REMARK = re.compile(r"\(.*|\[.*|[/_].*|\s+(?:text|\d+)$", re.IGNORECASE)


def fold(text: str) -> str:
    """Return `text` without letter case, accents and signs."""
    bare = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return "".join(filter(str.isalnum, bare))


@cache
def _languages() -> list[dict[str, list[str]]]:
    """Return each language's headings, by role."""
    import tomllib

    tables = tomllib.loads((files(__package__) / "headings.toml").read_text("utf-8")).values()
    return [{role: [*map(fold, x.split(","))] for role, x in table.items()} for table in tables]


@cache
def _words() -> dict[str, tuple[str, int]]:
    """Return each heading's role, and its place in its list."""
    words: dict[str, tuple[str, int]] = {}
    for language in _languages():
        for role, headings in language.items():
            for place, heading in enumerate(headings if role not in (_SUBJECT, _PICTURE) else ()):
                words.setdefault(heading, (role, place))
    return words


@cache
def _language_codes() -> dict[str, str]:
    lines = (files(__package__) / "language_names.txt").read_text("utf-8").splitlines()
    rows = [line.split() for line in lines if not line.startswith("#")]
    return {fold(name): row[0] for row in rows for name in row}


def language_named(cell: str) -> str:
    """Return the code of the language that `cell` is a name or code of, or `""`."""
    name = _REGION.sub("", _REMARK.sub("", cell[:_LONGEST_HEADING]).strip())
    return _language_codes().get(fold(name), "")


def are_subjects(cells: Sequence[str]) -> bool:
    """Whether all cells are such as Country and Capital, and so not each other's translations."""
    names = {fold(_REMARK.sub("", cell[:_LONGEST_HEADING])) for cell in cells}
    return any(names <= set(language.get(_SUBJECT, ())) for language in _languages())


def heads_pictures(cell: str) -> bool:
    """Whether a cell is such as Picture, and so may head a column of clues."""
    name = fold(cell[:_LONGEST_HEADING])
    return any(name in language[_PICTURE] for language in _languages())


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
