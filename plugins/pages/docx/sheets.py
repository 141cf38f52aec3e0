"""Adds one sheet, or one key that has its page to itself, to the document."""

from .columns import in_next_column
from .document import Block, Document
from .elements import Xml
from .fitting import Plan, head_pages, phrase_boxes
from .geometry import ANCHOR, GAP, GUTTER, MM, Page
from .paragraphs import spacer
from .squares import BETWEEN_BOX_ROWS, Squares
from .wording import Wording

_CROPPED_MARGIN = 3 * MM
_SMALLEST_PAGE = 30 * MM


def add_sheet(document: Document, wording: Wording, plan: Plan, bookmark: Xml) -> None:
    """Add the head, the grid, the phrase, the lists and the word bank."""
    page, face, mirrored = plan.page, wording.face, wording.view.right_to_left
    document.start_page(page, mirrored)
    document.add(wording.head(page.inner_width, bookmark))
    if head_pages(wording, page):
        document.start_page(page, mirrored)
    document.add([spacer(face, GAP / 2)])
    figure = [*squares_of(document, wording, plan.side).grid(), *_phrase(document, wording, plan)]
    if plan.grid_column:
        first, *rest = plan.lists.bands[0].paragraphs
        widths = plan.grid_column, page.inner_width - GUTTER - plan.grid_column
        document.add([*figure, spacer(face, ANCHOR), in_next_column(first), *rest], widths)
    else:
        document.add(figure)
        if plan.lists_start_page:
            document.start_page(page, mirrored)
        else:
            document.add([spacer(face, GAP)])
        for band in plan.lists.bands:
            document.add(band.paragraphs, band.columns)
    # Word balances columns only if another section follows them on their page.
    document.add(wording.foot(plan.lists.size) or [spacer(face, ANCHOR)])


def add_bare_grid(document: Document, wording: Wording) -> None:
    """Add a page that is cropped to the grid, which is no larger than the paper could hold."""
    squares, paper = wording.view.grid.squares, Page.of(wording.sheet.paper)
    rows, cols = len(squares), len(squares[0])
    fitting = (min(x.inner_width / cols, x.inner_height / rows) for x in (paper, paper.sideways))
    side = min(sum(wording.scale.squares[:2]) / 2, max(fitting))
    width, height = (max(_SMALLEST_PAGE, n * side + 2 * _CROPPED_MARGIN) for n in (cols, rows))
    document.start_page(Page(width + 4 * ANCHOR, height + 6 * ANCHOR, _CROPPED_MARGIN), False)
    document.add(squares_of(document, wording, side).grid())


def squares_of(document: Document, wording: Wording, side: float) -> Squares:
    """Return the maker of a page's tables."""
    return Squares(document, wording.view, wording.sheet, wording.face, side)


def _phrase(document: Document, wording: Wording, plan: Plan) -> list[Block]:
    box, rows = phrase_boxes(wording, plan.grid_column or plan.page.inner_width, plan.side)
    squares = squares_of(document, wording, box)
    blocks: list[Block] = []
    for row in rows:  # with no paragraph between them, two tables would become one
        above = spacer(wording.face, BETWEEN_BOX_ROWS) if blocks else wording.phrase_heading()
        blocks += [above, squares.boxes(row)]
    return blocks
