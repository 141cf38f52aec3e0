"""How a puzzle is presented to the person who solves it."""

from dataclasses import dataclass
from enum import StrEnum


class Paper(StrEnum):
    """A paper size."""

    A4 = "a4"
    LETTER = "letter"
    A3 = "a3"


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Paper and aids. They travel from a quiz to its puzzles, and on to every exporter."""

    paper: Paper = Paper.A4
    numbered_solution: bool = False
    """Number the solution-phrase cells, so that the phrase is no anagram."""
    word_bank: bool = False
    letter_counts: bool = False
    """Show an enumeration after every clue, not only for answers of several words."""
    large_print: bool = False
    key: bool | None = None
    """Add the solved grid as a last page. If this is unset, several versions get their keys."""
    fill_in: bool = False
    """Show the answers, sorted by length, in place of clues and numbers."""
    reveal: bool = True
    """Whether a playable puzzle offers to reveal letters."""
