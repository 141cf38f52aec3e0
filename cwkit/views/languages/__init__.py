"""The words that sheets and the player show, from one TOML file per language."""

import unicodedata
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from cwkit.model.puzzle import Puzzle
from cwkit.model.spelling import primary_language


def known_languages() -> list[str]:
    """Return the codes of the languages that have a file."""
    names = (file.name for file in files(__name__).iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


@cache
def translations(language: str) -> Mapping[str, str]:
    """Return the words of a language by key, with English for whatever it lacks."""
    import tomllib

    words: dict[str, str] = {}
    for code in ("en", primary_language(language)):
        if code in known_languages():
            words |= tomllib.loads((files(__name__) / f"{code}.toml").read_text("utf-8"))
    return words


def is_right_to_left(subject: str | Puzzle) -> bool:
    """Whether a text reads from the right, or a puzzle's column 0 is drawn on the right.

    A text goes by its first letter. A grid goes by most of its letters, or without any, by
    its language.
    """
    if isinstance(subject, str):
        kinds = map(unicodedata.bidirectional, subject)
        return next((kind != "L" for kind in kinds if kind in ("L", "R", "AL")), False)
    letters = [letter for letter in subject.letters.values() if letter[:1].isalpha()]
    if letters:
        return 2 * sum(map(is_right_to_left, letters)) > len(letters)
    return is_right_to_left(translations(subject.language)["across"])
