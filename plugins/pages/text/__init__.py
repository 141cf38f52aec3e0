"""Draws puzzles as text, for a terminal or a plain file."""

from collections.abc import Iterator

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy

_HOLDS = (
    Feature.BASICS
    | Feature.ANY_LETTERS
    | Feature.CELL_STYLES
    | Feature.CLUE_TEXTS
    | Feature.CLUE_PLACES
    | Feature.AIDS
    | Feature.METADATA
    | Feature.LANGUAGE
    | Feature.CONTROL_CHARACTERS
    | Feature.VOIDS
    | Feature.GIVENS
    | Feature.DIAGRAMLESS
    | Feature.PHRASE
    | Feature.LINKED_CLUES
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
