"""What a quiz or puzzle can have, and so what a format can hold or lose."""

from enum import Flag, auto
from typing import Any, NamedTuple, Self


class Feature(Flag):
    """Something that not every format holds. Exporters declare theirs, joined with `|`.

    An exporter is given only what it declares; the rest is taken out and reported. A format
    that is only looked at, such as a page, also declares what it leaves out by design. Whoever
    lacks `GRID` or `CLUES` is told of that one loss, and not of each thing in the grid or clues.

    `~` reaches only up to `QUIZ_OPTIONS`, where version 0.1.0 ended, so that no declaration
    claims a feature that its author could not know. Each later one must be named.
    """

    GRID = auto()
    ANSWERS = auto()
    CLUES = auto()

    TITLE = auto()
    AUTHOR = auto()
    COPYRIGHT = auto()
    NOTES = auto()
    METADATA = auto()
    """Under any name. A format that has only some lists them in `Exporter.metadata_keys`."""
    LANGUAGE = auto()
    CONTROL_CHARACTERS = auto()
    """In any text, other than tabs and line breaks."""

    REBUSES = auto()
    NON_LATIN_CELLS = auto()
    """Cells with letters that Latin-1 lacks."""
    PARTIAL_SOLUTION = auto()
    """Known and unknown cells in one grid."""
    CIRCLES = auto()
    SHADING = auto()
    COLOURS = auto()
    """Shading other than plain grey."""
    BARS = auto()
    VOIDS = auto()
    GIVENS = auto()
    CUSTOM_NUMBERS = auto()
    DIAGRAMLESS = auto()
    PHRASE = auto()
    """The solution phrase. Without this its cells become circles."""

    ENUMERATIONS = auto()
    """Word lengths beside a clue. Without this those that a solver is shown end the clue's text."""
    EMPHASIS = auto()
    LINE_BREAKS = auto()
    """In clues."""
    LINKED_CLUES = auto()
    UNCLUED_ENTRIES = auto()
    """Without this every slot of a grid gets a clue, if only a dash."""
    FREE_ENTRIES = auto()
    """Entries that are not one slot of the grid: diagonals, parts, and clues without cells."""
    CLUE_LISTS = auto()
    """Headings other than Across and Down."""
    ANNOTATIONS = auto()

    QUIZ_OPTIONS = auto()
    """What a quiz says about its layout and its sheet."""

    WORD_BANK = auto()
    LETTER_COUNTS = auto()
    """Without this every clue gets its enumeration, which loses nothing."""
    FILL_IN = auto()
    NUMBERED_PHRASE = auto()

    INSTRUCTIONS = auto()
    """Without this they start the notes."""
    PICTURES = auto()
    """Without this a clue keeps their placeholders."""
    WORD_SEARCH = auto()
    """Without this a word search is refused, unless the exporter takes quizzes."""
    THEME = auto()
    """Which entries are the theme. A solver's page declares it, and does not show it."""

    # Groups, to keep declarations short. None of them ever gains a member.
    BASICS = GRID | ANSWERS | CLUES | TITLE | AUTHOR | COPYRIGHT | NOTES
    ANY_LETTERS = REBUSES | NON_LATIN_CELLS | PARTIAL_SOLUTION
    CELL_STYLES = CIRCLES | SHADING | COLOURS | BARS
    CLUE_TEXTS = ENUMERATIONS | EMPHASIS | LINE_BREAKS | ANNOTATIONS
    CLUE_PLACES = CUSTOM_NUMBERS | UNCLUED_ENTRIES | FREE_ENTRIES | CLUE_LISTS
    AIDS = WORD_BANK | LETTER_COUNTS | FILL_IN | NUMBERED_PHRASE
    PUZZLE_V1 = (
        BASICS
        | ANY_LETTERS
        | CELL_STYLES
        | CLUE_TEXTS
        | CLUE_PLACES
        | AIDS
        | METADATA
        | LANGUAGE
        | CONTROL_CHARACTERS
        | VOIDS
        | GIVENS
        | DIAGRAMLESS
        | PHRASE
        | LINKED_CLUES
    )
    """All that a puzzle holds in version 1 of cwkit's JSON."""
    PUZZLE_V2 = PUZZLE_V1 | INSTRUCTIONS | PICTURES | WORD_SEARCH | THEME
    """Likewise for version 2."""

    def __invert__(self) -> Self:
        return type(self)(~self.value)

    @classmethod
    def _missing_(cls, value: object) -> Any:
        """Give a negative value, which has every high bit set, only the first release's bits."""
        if isinstance(value, int) and value < 0:
            return cls(value & (2 * cls.QUIZ_OPTIONS.value - 1))
        return super()._missing_(value)


EVERYTHING = Feature(sum(feature.value for feature in Feature))


class Loss(NamedTuple):
    """One kind of thing that a format could not hold."""

    feature: Feature
    amount: int
    example: str
    outcome: str = ""
    """What became of it, if it was not just left out."""
