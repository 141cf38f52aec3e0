"""The lines of `[options]`: each one's name, and how its value is read."""

from collections.abc import Callable
from enum import StrEnum

from cwkit import Accents, Paper, Style

Parser = Callable[[str], object]
"""Reads a value, or raises `ValueError` with the remedy as its message."""

_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}


def _truth(text: str) -> bool:
    if text.lower() not in _TRUTH:
        raise ValueError("write true or false")
    return _TRUTH[text.lower()]


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) > 0):
        raise ValueError("write a whole number from 1 up")
    return int(text)


def _choice(kind: type[StrEnum]) -> Parser:
    def parse(text: str) -> StrEnum:
        if text.lower() not in list(kind):
            raise ValueError(f"write one of {', '.join(kind)}")
        return kind(text.lower())

    return parse


QUIZ_OPTIONS: dict[str, Parser] = {
    "title": str,
    "author": str,
    "language": str,
    "solution": str,
    "accents": _choice(Accents),
    "style": _choice(Style),
    "given": str,
    "versions": _count,
    "pick": _count,
}
SHEET_OPTIONS: dict[str, Parser] = {
    "paper": _choice(Paper),
    "numbered_solution": _truth,
    "word_bank": _truth,
    "letter_counts": _truth,
    "large_print": _truth,
    "key": _truth,
    "fill_in": _truth,
    "reveal": _truth,
}
OPTIONS = {**QUIZ_OPTIONS, **SHEET_OPTIONS, "question_first": _truth}


def field_name(written: str) -> str:
    """Return `word_bank` for `Word Bank`, `word-bank` and so on."""
    name = "_".join(written.lower().replace("-", " ").replace("_", " ").split())
    return "question_first" if name == "solution_first" else name


def written_name(field: str) -> str:
    """Return the name that cwkit writes for an option."""
    return field.replace("_", " ")
