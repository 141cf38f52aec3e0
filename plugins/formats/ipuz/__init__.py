"""ipuz, the open JSON format for puzzles."""

import re
from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

_SUMMARY = "The open JSON format for puzzles"
_HOLDS = (
    Feature.BASICS
    | Feature.ANY_LETTERS
    | Feature.CELL_STYLES
    | Feature.CLUE_TEXTS
    | Feature.CLUE_PLACES
    | Feature.METADATA
    | Feature.LANGUAGE
    | Feature.CONTROL_CHARACTERS
    | Feature.VOIDS
    | Feature.GIVENS
    | Feature.DIAGRAMLESS
    | Feature.LINKED_CLUES
)
_OPENING = re.compile(r"\s*(?:\w+\(\s*)?\{")
_SIGNATURE = re.compile(r'"https?:\\?/\\?/(?:www\.)?ipuz\.org\\?/')


def _sniff(source: Source) -> Match:
    head = source.head
    if not _OPENING.match(head) or '"format": "cwkit"' in head:
        return Match.NO
    if _SIGNATURE.search(head) or ('"dimensions"' in head and '"puzzle"' in head):
        return Match.CERTAIN
    return Match.LIKELY if b"ipuz.org" in source.data else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    read = lazy(f"{__name__}.reader:read")
    yield Reader(
        "ipuz", read, sniff=_sniff, produces=Puzzle, extensions=(".ipuz",), summary=_SUMMARY
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("ipuz", write, holds=_HOLDS, extensions=(".ipuz",), summary=_SUMMARY)
