"""Answers and clues that have no grid yet."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from cwkit.model.sheet import Sheet


class Accents(StrEnum):
    """How Ä is spelt in the grid: as Ä, AE or A."""

    KEEP = "keep"
    GERMAN = "german"
    ASCII = "ascii"


class Style(StrEnum):
    """What keeps words apart: unused cells, or thick walls."""

    BLOCKS = "blocks"
    BARS = "bars"


@dataclass(frozen=True, slots=True)
class Question:
    """An answer as it was typed, and its clue."""

    answer: str
    clue: str = ""
    line: int | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Quiz:
    """Questions, and all that their author says about the puzzle to be made of them."""

    questions: tuple[Question, ...]
    title: str = ""
    author: str = ""
    language: str = ""
    """A language tag, such as `de` or `pt-BR`."""
    solution: str = ""
    """The solution phrase."""
    accents: Accents = Accents.KEEP
    style: Style = Style.BLOCKS
    given: str = ""
    """Letters to give away: a number (`5`), a share (`20%`) or `first`."""
    versions: int = 1
    pick: int | None = None
    """How many of the questions each version draws."""
    sheet: Sheet = field(default_factory=Sheet)
    path: str | None = field(default=None, compare=False)
    """The file that the questions' lines refer to."""
    option_lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    """The line that set each of the fields above, for messages."""
