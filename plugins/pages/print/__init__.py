"""Prints puzzles as PDF, SVG and PNG, from one typst template."""

from collections.abc import Iterator
from functools import partial

from cwkit import Feature, Paper, Setting
from cwkit.plugin import Exporter, hookimpl, lazy

_PPI = Setting("ppi", int, 200, help="Pixels per inch.", least=30, most=600)
_DETAILS = (
    Setting("title", str, help="In place of the puzzle's own."),
    Setting("author", str, help="In place of the puzzle's own."),
    Setting("address", str, help="The author's postal address, with ; between its lines."),
    Setting("email", str, help="The author's email address."),
    Setting("paper", Paper, help="In place of the puzzle's own."),
)
_SUMMARIES = {
    "pdf": "A sheet ready to print, with all pages in one file",
    "svg": "The printed sheet as a drawing, one file to a page",
    "png": "The printed sheet as a picture, one file to a page",
}


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the three forms of the sheet, and the submission."""
    for name, summary in _SUMMARIES.items():
        yield Exporter(
            name,
            partial(lazy(f"{__name__}.export:write"), name),
            summary=summary,
            holds=Feature.PUZZLE_V2,
            extensions=(f".{name}",),
            one_file=name == "pdf",
            binary=name != "svg",
            options=(_PPI,) if name == "png" else (),
        )
    yield Exporter(
        "submission",
        lazy(f"{__name__}.submission:write"),
        summary="The PDF that editors ask for: the filled grid, then clues beside their answers",
        priority=-1,  # the sheet keeps the extension
        holds=Feature.PUZZLE_V2 ^ Feature.WORD_SEARCH,
        extensions=(".pdf",),
        one_file=True,
        binary=True,
        options=_DETAILS,
    )
