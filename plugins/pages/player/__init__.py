"""Writes a puzzle as one HTML file that can be played in a browser, offline."""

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
    """Offer the playable page."""
    yield Exporter(
        "html",
        lazy(f"{__name__}.page:write"),
        summary="A puzzle to play in a browser, in one file",
        holds=_HOLDS,
        extensions=(".html", ".htm"),
    )
