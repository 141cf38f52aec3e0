"""Quizzes in spreadsheets: CSV and TSV, read and written, and Excel workbooks, read."""

from collections.abc import Iterator

from cwkit import Feature, Quiz
from cwkit.plugin import Exporter, Reader, hookimpl, lazy

_PRIORITY = 3  # above flashcards without quoting, which can look like any table
_HOLDS = Feature.ANSWERS | Feature.CLUES | Feature.LINE_BREAKS


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the three ways in which a spreadsheet is saved."""
    yield Reader(
        "csv",
        lazy(f"{__name__}.separated:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff_csv"),
        produces=Quiz,
        extensions=(".csv", ".txt"),
        priority=_PRIORITY,
        summary="A table of answers and clues, with any separator",
    )
    yield Reader(
        "tsv",
        lazy(f"{__name__}.separated:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff_tsv"),
        produces=Quiz,
        extensions=(".tsv", ".tab", ".txt"),
        priority=_PRIORITY,
        summary="A table of answers and clues, with tabs",
    )
    yield Reader(
        "xlsx",
        lazy(f"{__name__}.workbook:read"),
        sniff=lazy(f"{__name__}.sniffing:sniff_workbook"),
        produces=Quiz,
        extensions=(".xlsx", ".xlsm"),
        has_pictures=True,
        summary="An Excel workbook of answers and clues",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer CSV and TSV."""
    for name in ("csv", "tsv"):
        yield Exporter(
            name,
            lazy(f"{__name__}.separated:write_{name}"),
            holds=_HOLDS,
            takes=Quiz,
            extensions=(f".{name}",),
            summary="Answers and clues, for a spreadsheet",
        )
