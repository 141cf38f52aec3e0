"""cwkit's own JSON, which holds everything in a puzzle. docs/json.md describes it."""

from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

VERSION = 1
_SUMMARY = "cwkit's own format, which loses nothing"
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


def _sniff(source: Source) -> Match:
    head = source.head
    if not head.lstrip().startswith("{") or "ipuz.org/v" in head:
        return Match.NO
    return Match.CERTAIN if '"cwkit"' in head or '"rows"' in head else Match.POSSIBLE


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    read = lazy(f"{__name__}.reader:read")
    yield Reader(
        "json", read, sniff=_sniff, produces=Puzzle, extensions=(".json",), summary=_SUMMARY
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("json", write, holds=_HOLDS, extensions=(".json",), summary=_SUMMARY)
