"""Word lists: one word a line, with or without a score."""

from collections.abc import Iterator

from cwkit import Exporter, Feature, Reader, WordList, hookimpl, lazy


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "words",
        lazy("cwkit_wordlist.reader:read"),
        sniff=lazy("cwkit_wordlist.sniffing:sniff"),
        produces=WordList,
        extensions=(".words", ".dict", ".txt"),
        summary="One word a line, or WORD;SCORE",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the writer."""
    yield Exporter(
        "words",
        lazy("cwkit_wordlist.writer:write"),
        holds=Feature.ANSWERS | Feature.NON_LATIN_CELLS | Feature.PARTIAL_SOLUTION,
        extensions=(".words", ".dict"),
        summary="A puzzle's answers, one a line",
    )
