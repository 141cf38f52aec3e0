"""Draws puzzles as text, for a terminal or a plain file."""

from collections.abc import Iterator

from cwkit import Exporter, Feature, hookimpl, lazy


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the text drawing."""
    yield Exporter(
        "text",
        lazy("cwkit_text.page:write"),
        summary="The grid and its clues, for a terminal",
        holds=~Feature(0),
        extensions=(".txt",),
    )
