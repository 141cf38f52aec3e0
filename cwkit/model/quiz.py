"""Answers and clues that have no grid yet."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, field
from enum import StrEnum
from typing import Annotated

from cwkit.model.accents import Accents
from cwkit.model.picture import Picture
from cwkit.model.puzzle import Emphasis
from cwkit.model.settings import setting
from cwkit.model.sheet import Sheet


class Articles(StrEnum):
    """Whether the article of `le chien` is in the grid, or stands with the clue."""

    KEEP = "keep"
    DROP = "drop"


class Style(StrEnum):
    """What keeps words apart: unused cells, thick walls, or in a word search nothing."""

    BLOCKS = "blocks"
    BARS = "bars"
    SEARCH = "search"


class Level(StrEnum):
    """Which ways the words of a word search run: across and down, also diagonally, or any way."""

    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True, slots=True)
class Question:
    """An answer as it was typed, and its clue."""

    answer: str
    clue: str = ""
    line: int | None = field(default=None, compare=False)
    emphasis: tuple[Emphasis, ...] = field(default=(), kw_only=True)
    pictures: tuple[Picture, ...] = field(default=(), kw_only=True)
    label: str = field(default="", compare=False, kw_only=True)
    """The entry that it stands for, as in `17 across`, in a list to write clues on."""


@dataclass(frozen=True)
class Quiz:
    """Questions, and all that their author says about the puzzle to be made of them."""

    questions: tuple[Question, ...]
    title: Annotated[str, setting("The title.")] = ""
    author: Annotated[str, setting("The author's name.")] = ""
    language: Annotated[str, setting("A language tag, such as de or pt-BR.", metavar="CODE")] = ""
    solution: Annotated[str, setting("The solution phrase.")] = ""
    accents: Annotated[
        Accents, setting("Spell Ä as Ä, AE or A, or as the language's crosswords do.")
    ] = Accents.KEEP
    style: Annotated[Style, setting("Part words by gaps or by walls, or make a word search.")] = (
        Style.BLOCKS
    )
    given: Annotated[str, setting("Give letters away: 5, 20% or first.", metavar="AMOUNT")] = ""
    versions: Annotated[int, setting("Make different layouts, with keys.", least=1)] = 1
    pick: Annotated[int | None, setting("Draw so many questions for each.", least=1)] = None
    sheet: Sheet = field(default_factory=Sheet)
    path: str | None = field(default=None, compare=False)
    """The file that the questions' lines refer to."""
    option_lines: Mapping[str, int] = field(default_factory=dict, compare=False)
    """The line that set each of the fields above, for messages."""
    _: KW_ONLY
    articles: Annotated[Articles, setting("Keep the articles, or show them with the clues.")] = (
        Articles.KEEP
    )
    skip_bad: Annotated[bool, setting("Leave out the answers that no grid can hold.")] = False
    markup: Annotated[bool, setting("Read *italics*, <sub> and <sup> in the clues.")] = False
    level: Annotated[Level, setting("The directions of a word search's words.")] = Level.MEDIUM
