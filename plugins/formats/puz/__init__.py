"""Across Lite's binary .puz, on the puzpy library."""

from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

SIGNATURE = b"ACROSS&DOWN"
UNKNOWN = "?"
"""In every cell, this stands for no solution."""
_SUMMARY = "Across Lite's binary format"
_HOLDS = (
    Feature.BASICS | Feature.REBUSES | Feature.CIRCLES | Feature.DIAGRAMLESS | Feature.LINE_BREAKS
)


def _sniff(source: Source) -> Match:
    return Match.CERTAIN if SIGNATURE + b"\0" in source.data else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    read = lazy(f"{__name__}.reader:read")
    yield Reader("puz", read, sniff=_sniff, produces=Puzzle, extensions=(".puz",), summary=_SUMMARY)


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("puz", write, holds=_HOLDS, extensions=(".puz",), binary=True, summary=_SUMMARY)
