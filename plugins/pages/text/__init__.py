"""Draws puzzles as text, for a terminal or a plain file."""

from collections.abc import Iterator

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the text drawing."""
    yield Exporter(
        "text",
        lazy(f"{__name__}.page:write"),
        summary="The grid and its clues, for a terminal",
        holds=Feature.PUZZLE_V1 | Feature.INSTRUCTIONS | Feature.WORD_SEARCH | Feature.THEME,
        extensions=(".txt",),
        one_file=True,
    )
