"""Exolve, the plain text that the web player of that name reads."""

import re
from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

SECTIONS = {"identifier": "id", "email": "email", "explanation": "explanations"}
"""The section for each of cwkit's metadata keys."""
CREDITS = ("editor", "publisher", "date")
"""The metadata that stands in the credits, after its name."""

_SUMMARY = "The text of the Exolve web player"
_HOLDS = (
    Feature.BASICS
    | Feature.ANY_LETTERS
    | Feature.CELL_STYLES
    | Feature.CLUE_TEXTS
    | Feature.CLUE_PLACES
    | Feature.LANGUAGE
    | Feature.GIVENS
    | Feature.LINKED_CLUES
)
"""Not `DIAGRAMLESS`, which Exolve refuses beside rebuses."""
_SECTION = re.compile(r"^[^\S\n]*exolve-(?:begin|grid|width)\b", re.MULTILINE | re.IGNORECASE)


def _sniff(source: Source) -> Match:
    in_long_page = source.head.lstrip().startswith("<") and b"exolve-grid:" in source.data
    return Match.CERTAIN if in_long_page or _SECTION.search(source.head) else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    read = lazy(f"{__name__}.reader:read")
    yield Reader(
        "exolve", read, sniff=_sniff, produces=Puzzle, extensions=(".exolve",), summary=_SUMMARY
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    yield Exporter(
        "exolve",
        lazy(f"{__name__}.writer:write"),
        holds=_HOLDS,
        metadata_keys=(*SECTIONS, *CREDITS, "credits"),
        extensions=(".exolve",),
        summary=_SUMMARY,
    )
