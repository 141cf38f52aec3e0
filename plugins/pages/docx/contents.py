"""A booklet's title page, and the bookmarks that its contents refer to."""

from collections.abc import Sequence
from typing import NamedTuple

from .document import Document, field
from .elements import Xml, element
from .geometry import GAP, Page
from .measuring import height_of
from .paragraphs import Paragraph, Span, Tab, directed, spacer
from .wording import Wording

_TITLE_DROP = 0.12
"""The space above the title, as a share of the page's height."""


class Chapter(NamedTuple):
    """A line of the contents."""

    caption: str
    pages: int
    """An estimate, from which the page numbers are made until Word works them out."""


def bookmark(place: int) -> Xml:
    """Return the bookmark for the start of a chapter, counted from 0."""
    return Xml(
        element("bookmarkStart", id=place, name=_name(place)) + element("bookmarkEnd", id=place)
    )


def add_title_page(
    document: Document, wording: Wording, title: str, chapters: Sequence[Chapter]
) -> None:
    """Add the title and the contents, in the paper, language and type of a sheet."""
    page, scale, mirrored = Page.of(wording.sheet.paper), wording.scale, wording.view.right_to_left
    size, width = scale.remarks + 1, page.inner_width
    style = wording.style(
        "Booklet Title", 1.7 * scale.title, bold=True, centred=True, after=5 * GAP
    )
    head = [
        spacer(wording.face, _TITLE_DROP * page.inner_height),
        wording.text(style, title),
        wording.heading(wording.view.words["contents"], size + 1),
    ]
    style = wording.style(
        "Contents Line", size, after=0.3 * size, tabs=(Tab(width - 1, "right", "dot"),)
    )

    def line(place: int, number: int) -> Paragraph:
        caption = directed([Span(chapters[place].caption)], mirrored)
        reference = field(f"PAGEREF {_name(place)} \\h", number)
        return Paragraph(style, [*caption, Span("\t", right_to_left=mirrored), reference], mirrored)

    height = height_of([*head, *(line(place, 0) for place in range(len(chapters)))], width)
    number = 2 + int(height / page.inner_height)
    document.start_page(page, mirrored)
    document.add(head)
    for place, chapter in enumerate(chapters):
        document.add([line(place, number)])
        number += chapter.pages


def _name(place: int) -> str:
    return f"_Toc{place + 1:09}"
