"""The words that sheets and the player show, and the way that they run."""

import unicodedata
from collections.abc import Mapping
from functools import cache

from cwkit.model.languages import language_data, primary_language
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.views.guessing import guess_language


@cache
def translations(language: str) -> Mapping[str, str]:
    """Return the words of a language by key, with English for whatever it lacks."""
    data = {**language_data("en"), **language_data(primary_language(language))}
    return {key: text for key, text in data.items() if isinstance(text, str)}


def sheet_language(puzzle: Puzzle) -> str:
    """Return the language of a puzzle's headings: its own, else its clues' if that is clear."""
    return puzzle.language or guess_language(tuple(map(wording, puzzle.entries)))


def wording(entry: Entry) -> str:
    """Return the text that a clue shows beside its pictures."""
    text = entry.clue
    for picture in entry.pictures:
        text = text.replace(picture.placeholder, "", 1)
    return text


def has_words(language: str) -> bool:
    """Whether a language has words of its own for the sheets."""
    return "across" in language_data(primary_language(language))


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
