"""The wall matrix: a grid with no blocks, in which walls end the words."""

from collections.abc import Iterator

from cwkit import Exporter, Feature, Grid, Reader, hookimpl, lazy


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "matrix",
        lazy("cwkit_matrix.reader:read"),
        sniff=lazy("cwkit_matrix.sniffing:sniff"),
        produces=Grid,
        extensions=(".matrix", ".txt"),
        summary="A wall matrix: its size, then rows of n, r, d and x",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the writer."""
    yield Exporter(
        "matrix",
        lazy("cwkit_matrix.writer:write"),
        holds=Feature.GRID | Feature.BARS,
        extensions=(".matrix",),
        summary="A wall matrix, with each block walled in",
    )
