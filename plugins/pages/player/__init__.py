"""Writes a puzzle as one HTML file that can be played in a browser, offline."""

from collections.abc import Iterator

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the playable page."""
    yield Exporter(
        "html",
        lazy(f"{__name__}.page:write"),
        summary="A puzzle to play in a browser, in one file",
        holds=Feature.PUZZLE_V1,
        extensions=(".html", ".htm"),
    )
