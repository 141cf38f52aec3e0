"""Makes one book of planned sheets and keys: a title page with the contents, and page numbers."""

from collections.abc import Sequence

from cwkit import Mark

from .fixed_parts import FixedParts, short_title
from .geometry import GAP, Band, Frame
from .pages import Page, PageFiller
from .paragraphs import Paragraph, clean
from .ruler import Ruler

_TITLE_SCALE = 1.7  # of a sheet's title
_TITLE_DROP = 0.14  # of the frame's height, if the contents leave room


def bound(sheets: Sequence[list[Page]], keys: list[Page], title: str, ruler: Ruler) -> list[Page]:
    """Return the book's pages. The first sheet is page 1."""
    contents: list[tuple[str, int]] = []
    pages: list[Page] = []
    for sheet in sheets:
        page = sheet[0].content.page
        contents.append((" · ".join(filter(None, (page.title, page.version))), len(pages) + 1))
        pages += sheet
    if keys:
        contents.append((keys[0].content.page.words["keys"], len(pages) + 1))
    numbered = [
        page._replace(remark=page.remark or short_title(title), number=str(number))
        for number, page in enumerate([*pages, *keys], 1)
    ]
    first = pages[0].content
    parts = FixedParts(first, Frame.of(first.sheet.paper), ruler)
    return [*_title_pages(parts, title, contents), *numbered] if title else numbered


def _title_pages(parts: FixedParts, title: str, contents: Sequence[tuple[str, int]]) -> list[Page]:
    frame, sizes = parts.frame, parts.sizes
    heading = Paragraph.of(parts.page.words["contents"])._replace(heading=True)
    size = sizes.multi_page_clues
    bands = [
        *parts.text(
            Paragraph.marked(clean(title), Mark.BOLD), _TITLE_SCALE * sizes.title, frame.width, 0
        ),
        *parts.text(heading, 1.2 * size, frame.width, 3 * GAP),
        *(band for name, number in contents for band in _line(parts, name, number, size)),
    ]
    spare = frame.height - sum(band.gap + band.height for band in bands)
    filler = PageFiller(frame.height)
    filler.add([Band([], max(0, min(_TITLE_DROP * frame.height, spare / 2))), *bands])
    return [Page(frame, pieces, parts.content) for pieces in filler.pages]


def _line(parts: FixedParts, name: str, number: int, size: float) -> list[Band]:
    """Return a name, with dots that lead to its page's number."""
    paragraph = Paragraph.of(clean(name) or "–")._replace(page_number=str(number))
    return parts.text(paragraph, size, parts.frame.width, 0.55 * size)
