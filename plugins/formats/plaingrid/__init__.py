"""Plain grids: rows of empty cells, blocks and letters."""

from collections.abc import Iterator

from cwkit import Feature, Grid
from cwkit.plugin import Exporter, Reader, hookimpl, lazy

_HOLDS = (
    Feature.GRID
    | Feature.ANSWERS
    | Feature.GIVENS
    | Feature.NON_LATIN_CELLS
    | Feature.PARTIAL_SOLUTION
)


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "grid",
        lazy(f"{__name__}.reader:read"),
        sniff=lazy(f"{__name__}.lines:sniff"),
        produces=Grid,
        extensions=(".grid", ".txt"),
        summary="Rows of . (empty), # (block), ? (left for later) and given letters",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the writer."""
    yield Exporter(
        "rows",
        lazy(f"{__name__}.writer:write"),
        holds=_HOLDS,
        extensions=(".grid",),
        summary="Bare rows of letters, with a blank line between puzzles",
    )
