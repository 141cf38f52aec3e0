"""Writes sheets as a Word document, whose grid is a table and whose clues can be edited."""

from cwkit import Feature
from cwkit.plugin import Exporter, hookimpl, lazy


@hookimpl
def cwkit_exporters() -> list[Exporter]:
    """Offer the Word document."""
    return [
        Exporter(
            "docx",
            lazy(f"{__name__}.export:write"),
            summary="A sheet to edit in Word, with all pages in one file",
            holds=Feature.PUZZLE_V2,
            extensions=(".docx",),
            one_file=True,
            binary=True,
        )
    ]
