"""How a puzzle is presented to the person who solves it."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from cwkit.model.settings import setting


class Paper(StrEnum):
    """A paper size."""

    A4 = "a4"
    LETTER = "letter"
    A3 = "a3"
    A5 = "a5"

    @property
    def millimetres(self) -> tuple[float, float]:
        """Its width and height, upright."""
        return {"a4": (210, 297), "letter": (215.9, 279.4), "a3": (297, 420), "a5": (148, 210)}[
            self
        ]


class Gaps(StrEnum):
    """How the unused cells of a generated grid are printed."""

    GREY = "grey"
    WHITE = "white"
    BLACK = "black"


class Letters(StrEnum):
    """The case in which the grid and the lists of answers are shown."""

    UPPER = "upper"
    LOWER = "lower"


class SearchList(StrEnum):
    """What a word search lists."""

    WORDS = "words"
    CLUES = "clues"


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Paper and aids. They travel from a quiz to its puzzles, and on to every exporter.

    A setting declared here is a flag of `generate` and `convert`, a cwf option and a JSON key.
    One that changes what a solver is told also needs a `Feature`, so that its loss is reported.
    """

    paper: Annotated[Paper, setting("A4 by default.")] = Paper.A4
    numbered_solution: Annotated[bool, setting("Number the solution phrase's cells.")] = False
    word_bank: Annotated[bool, setting("List the answers.")] = False
    letter_counts: Annotated[bool, setting("Show lengths after all clues.")] = False
    large_print: Annotated[bool, setting("Use large type and cells.")] = False
    key: Annotated[bool | None, setting("Add the solved grid as a last page.")] = None
    """If this is unset, several versions get their keys."""
    fill_in: Annotated[bool, setting("List the words by length, and no clues.")] = False
    reveal: Annotated[bool, setting("Let the HTML player reveal letters.")] = True
    check: Annotated[bool, setting("Let the HTML player hold and check the answers.")] = True
    hand_in: Annotated[bool, setting("Let the HTML player save a result to be marked.")] = False
    instructions: Annotated[str, setting("A few words to the solver, above the grid.")] = ""
    name_line: Annotated[bool, setting("Leave room for a name and the date.")] = True
    gaps: Annotated[Gaps, setting("The colour of unused cells; grey by default.")] = Gaps.GREY
    letters: Annotated[Letters, setting("Show capitals, or small letters.")] = Letters.UPPER
    grid_only: Annotated[bool, setting("Print the grid alone, cropped.")] = False
    search_list: Annotated[SearchList, setting("List a word search's words, or its clues.")] = (
        SearchList.WORDS
    )
