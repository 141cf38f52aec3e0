"""Draws puzzles as text, for a terminal or a plain file."""

from collections.abc import Iterator

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy

_HOLDS = (
    Feature.GRID
    | Feature.ANSWERS
    | Feature.CLUES
    | Feature.TITLE
    | Feature.AUTHOR
    | Feature.COPYRIGHT
    | Feature.NOTES
    | Feature.METADATA
    | Feature.LANGUAGE
    | Feature.CONTROL_CHARACTERS
    | Feature.REBUSES
    | Feature.NON_LATIN_CELLS
    | Feature.PARTIAL_SOLUTION
    | Feature.CIRCLES
    | Feature.SHADING
    | Feature.COLOURS
    | Feature.BARS
    | Feature.VOIDS
    | Feature.GIVENS
    | Feature.CUSTOM_NUMBERS
    | Feature.DIAGRAMLESS
    | Feature.PHRASE
    | Feature.ENUMERATIONS
    | Feature.EMPHASIS
    | Feature.LINE_BREAKS
    | Feature.LINKED_CLUES
    | Feature.UNCLUED_ENTRIES
    | Feature.FREE_ENTRIES
    | Feature.CLUE_LISTS
    | Feature.ANNOTATIONS
    | Feature.WORD_BANK
    | Feature.LETTER_COUNTS
    | Feature.FILL_IN
    | Feature.NUMBERED_PHRASE
)


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the text drawing."""
    yield Exporter(
        "text",
        lazy(f"{__name__}.page:write"),
        summary="The grid and its clues, for a terminal",
        holds=_HOLDS,
        extensions=(".txt",),
        one_file=True,
    )
