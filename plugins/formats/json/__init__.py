"""cwkit's own JSON, which holds everything in a puzzle. docs/programmers/json.md describes it."""

from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

VERSION = 2
_SUMMARY = "cwkit's own format, which loses nothing"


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
        "json",
        read,
        sniff=_sniff,
        produces=Puzzle,
        extensions=(".json",),
        has_pictures=True,
        summary=_SUMMARY,
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("json", write, holds=Feature.PUZZLE_V2, extensions=(".json",), summary=_SUMMARY)
