"""Across Lite's text format, versions 1 and 2."""

from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

BLOCK, HIDDEN_BLOCK, WITHHELD, UNKNOWN = ".", ":", "X", "?"

_SUMMARY = "Across Lite's text format"
_HOLDS = Feature.BASICS | Feature.REBUSES | Feature.CIRCLES | Feature.DIAGRAMLESS


def _sniff(source: Source) -> Match:
    opening = " ".join(source.head.split(maxsplit=2)[:2]).upper()
    return Match.CERTAIN if opening.startswith("<ACROSS PUZZLE") else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    read = lazy(f"{__name__}.reader:read")
    yield Reader(
        "acrosstext", read, sniff=_sniff, produces=Puzzle, extensions=(".txt",), summary=_SUMMARY
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter. A plain `.txt` is the printed puzzle, so its ending is longer."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("acrosstext", write, holds=_HOLDS, extensions=(".puz.txt",), summary=_SUMMARY)
