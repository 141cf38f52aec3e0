"""Word lists: one word a line, with or without a score."""

from collections.abc import Iterator

from cwkit import Feature, WordList
from cwkit.plugin import Exporter, Reader, hookimpl, lazy


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "words",
        lazy(f"{__name__}.reader:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff"),
        produces=WordList,
        extensions=(".words", ".dict", ".txt"),
        summary="One word a line, or WORD;SCORE",
        aliases=("words-native",),
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the writer."""
    yield Exporter(
        "words",
        lazy(f"{__name__}.writer:write"),
        holds=Feature.ANSWERS
        | Feature.ENUMERATIONS
        | Feature.NON_LATIN_CELLS
        | Feature.PARTIAL_SOLUTION,
        extensions=(".words", ".dict"),
        summary="A puzzle's answers, one a line",
    )
