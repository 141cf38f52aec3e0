"""The xd format: plain text, made for corpora and for editing by hand."""

import re
from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

_SUMMARY = "Plain text, for corpora and for editing by hand"
_HOLDS = (
    Feature.BASICS
    | Feature.ANY_LETTERS
    | Feature.METADATA
    | Feature.LANGUAGE
    | Feature.CIRCLES
    | Feature.SHADING
    | Feature.BARS
    | Feature.VOIDS
    | Feature.GIVENS
    | Feature.EMPHASIS
    | Feature.LINE_BREAKS
    | Feature.UNCLUED_ENTRIES
    | Feature.ANNOTATIONS
    | Feature.THEME
)
_HEADING = re.compile(r"^[^\S\n]*##[^\S\n]+(?:grid|clues)\s*?$", re.MULTILINE | re.IGNORECASE)
_CLUE = re.compile(r"^[^\S\n]*[AD]\d+\..*\s~\s", re.MULTILINE | re.IGNORECASE)


def _sniff(source: Source) -> Match:
    found = _HEADING.search(source.head) or len(_CLUE.findall(source.head)) > 1
    return Match.CERTAIN if found else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "xd",
        lazy(f"{__name__}.reader:read"),
        sniff=_sniff,
        produces=Puzzle,
        extensions=(".xd",),
        summary=_SUMMARY,
        priority=1,  # with few clues, the file also looks like a plain grid
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    write = lazy(f"{__name__}.writer:write")
    yield Exporter("xd", write, holds=_HOLDS, extensions=(".xd",), summary=_SUMMARY)
