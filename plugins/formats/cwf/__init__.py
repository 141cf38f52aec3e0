"""cwf: a quiz as an INI-like text file."""

import re
from collections.abc import Iterator

from cwkit import Feature, Quiz, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy


def _sniff(source: Source) -> Match:
    heading = r"(?im)^[^\S\n]*\[[^\S\n]*(options|questions)[^\S\n]*\][^\S\n]*([#;].*)?$"
    return Match.CERTAIN if re.search(heading, source.head) else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "cwf",
        lazy(f"{__name__}.reader:read"),
        sniff=_sniff,
        produces=Quiz,
        extensions=(".cwf",),
        summary="A quiz with its options",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the exporter."""
    yield Exporter(
        "cwf",
        lazy(f"{__name__}.writer:write"),
        takes=Quiz,
        extensions=(".cwf",),
        holds=Feature.ANSWERS
        | Feature.CLUES
        | Feature.TITLE
        | Feature.AUTHOR
        | Feature.LANGUAGE
        | Feature.PHRASE
        | Feature.QUIZ_OPTIONS,
        summary="A quiz with its options",
    )
