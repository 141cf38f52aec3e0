"""The wall matrix: a grid with no blocks, in which walls end the words."""

from collections.abc import Iterator

from cwkit import Feature, Grid
from cwkit.plugin import Exporter, Reader, hookimpl, lazy


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "matrix",
        lazy(f"{__name__}.reader:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff"),
        produces=Grid,
        extensions=(".matrix", ".txt"),
        summary="A wall matrix: its size, then rows of n, r, d and x",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the writer."""
    yield Exporter(
        "matrix",
        lazy(f"{__name__}.writer:write"),
        holds=Feature.GRID | Feature.BARS,
        extensions=(".matrix",),
        summary="A wall matrix, with each block walled in",
    )
