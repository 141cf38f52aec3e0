"""Writes a puzzle to be played in a browser: as one HTML file, or as a SCORM package."""

from collections.abc import Iterator

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the playable page, alone and packaged."""
    yield Exporter(
        "html",
        lazy(f"{__name__}.page:write"),
        summary="A puzzle to play in a browser, in one file",
        holds=Feature.PUZZLE_V2,
        extensions=(".html", ".htm"),
    )
    yield Exporter(
        "scorm",
        lazy(f"{__name__}.scorm:write"),
        summary="The player as a SCORM 1.2 package, for a learning platform",
        holds=Feature.PUZZLE_V2,
        extensions=(".zip",),
        binary=True,
    )
