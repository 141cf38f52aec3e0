"""Crossword Compiler's XML, bare or zipped."""

import re
from collections.abc import Iterator

from cwkit import Feature, Puzzle, Source
from cwkit.plugin import Exporter, Match, Reader, hookimpl, lazy

ZIP = b"PK\x03\x04"
METADATA = {
    "editor": "editor",
    "publisher": "publisher",
    "identifier": "identifier",
    "date": "created",
}
"""The element for each of cwkit's metadata keys."""
EXTRA = "cwkit"
"""The schema allows no further attributes, so `<?cwkit name value?>` in an element stands for one.

`parts` has the lengths of a linked word's runs, where they are not all slots. `tag` is what a span
stands for. `literal` marks text that only looks like HTML. `heading` marks a clue that starts with
the name of its list. `right-bar` and `bottom-bar` are for the grid's edge. `format` is an
enumeration that the solver is not shown.
"""

_ROOT = re.compile(r"<(?:\w+:)?(?:crossword-compiler|rectangular-puzzle)")
_OFFICE_FILES = (b"[Content_Types].xml", b"mimetypeapplication/")
_HOLDS = (
    Feature.BASICS
    | Feature.ANY_LETTERS
    | Feature.CELL_STYLES
    | Feature.CLUE_TEXTS
    | Feature.CLUE_PLACES
    | Feature.VOIDS
    | Feature.GIVENS
    | Feature.LINKED_CLUES
    | Feature.THEME
)


def _sniff(source: Source) -> Match:
    if source.data.startswith(ZIP):
        return Match.NO if any(name in source.data for name in _OFFICE_FILES) else Match.LIKELY
    head = source.head.lstrip()
    if head.startswith("<") and _ROOT.search(head):
        return Match.CERTAIN
    return Match.LIKELY if head.startswith(("<?xml", "<crossword")) else Match.NO


@hookimpl
def cwkit_readers() -> Iterator[Reader]:
    """Offer the reader."""
    yield Reader(
        "jpz",
        lazy(f"{__name__}.reader:read"),
        sniff=_sniff,
        produces=Puzzle,
        extensions=(".jpz", ".xml"),
        summary="Crossword Compiler's XML, bare or zipped",
    )


@hookimpl
def cwkit_exporters() -> Iterator[Exporter]:
    """Offer the two exporters."""
    for name, write, form in (("jpz", "write_zipped", "zipped"), ("xml", "write", "bare")):
        yield Exporter(
            name,
            lazy(f"{__name__}.writer:{write}"),
            holds=_HOLDS,
            metadata_keys=(*METADATA, "explanation"),
            extensions=(f".{name}",),
            binary=name == "jpz",
            summary=f"Crossword Compiler's XML, {form}",
        )
