"""Lays out a sheet that needs several pages: the grid as large as it can be, then the lists."""

from .columns import Column, Flow, Position
from .fixed_parts import FixedParts
from .geometry import GAP, TOLERANCE, Band, Piece, stack
from .lists import ColumnStyle, Lists
from .pages import PageFiller

_LARGEST_CELL = 1.4  # in good cells
_LEAST_LINES = 8  # with room for fewer, the lists start on the next page
_MOST_UNEVEN = 1.3  # the last columns' height, as a multiple of their balanced height
# Penalties in `_score`, whose unit is one more column.
_WRAPPING_COST = 0.23  # for each wrapped line per clue, times the number of columns squared
_BROKEN_WORD_COST = 2  # if any word is wider than a column


def cell_on_own_page(parts: FixedParts) -> float:
    """Return the cell size of a grid that has a page to itself, apart from head and phrase."""
    width, height = parts.frame.width, parts.frame.height
    head = stack(parts.head).height + GAP if parts.head else 0
    room = height - head if head < height / 3 else height
    alone = parts.largest_cell(width, room)
    phrase = stack(parts.phrase(width, alone, drawn=False))
    together = parts.largest_cell(width, room - phrase.height - phrase.gap - TOLERANCE)
    has_room_for_phrase = together >= parts.sizes.least_cell or (
        together > 0.85 * alone and alone < parts.sizes.least_cell
    )
    return together if has_room_for_phrase else alone


def plan_multi_page(parts: FixedParts, lists: Lists) -> tuple[list[list[Piece]], float]:
    """Return each page's pieces, and the cell size. The type shrinks only to save a page."""
    sizes = parts.sizes
    cell = min(cell_on_own_page(parts), _LARGEST_CELL * sizes.good_cell)
    grid = parts.grid(cell)
    figure = Band([grid.moved((parts.frame.width - grid.width) / 2, 0)], grid.height, GAP)
    attempts = []
    for size in (sizes.multi_page_clues, sizes.multi_page_clues - 1):
        pages = PageFiller(parts.frame.height)
        pages.add([*parts.head, figure, *parts.phrase(parts.frame.width, cell)])
        styles = lists.styles(size)
        style = max(styles, key=lambda style: _score(style, lists))
        _add_lists(pages, lists, style)
        pages.add(parts.bank(size))
        attempts.append(pages.pages)
    return min(attempts, key=len), cell


def _score(style: ColumnStyle, lists: Lists) -> float:
    """More columns waste less paper, until most clues have to wrap."""
    wrapping = _WRAPPING_COST * style.columns**2 * lists.wrapped_lines(style)
    return style.columns - wrapping - _BROKEN_WORD_COST * lists.breaks_a_word(style)


def _add_lists(pages: PageFiller, lists: Lists, style: ColumnStyle) -> None:
    flow = lists.flow(style, exact=True)
    flow = flow._replace(spacing=flow.spacing + 0.12 * style.size)
    while flow.blocks:
        pages.make_room(1.5 * GAP, _LEAST_LINES * style.size)
        columns = lists.columns(style, pages.y)
        is_last = flow.fits(columns, pages.height)
        if is_last:
            positions = _last_positions(flow, columns, pages.height)
        else:
            positions = flow.positions(columns, pages.height)
        pieces = lists.pieces(style, flow, positions)
        pages.pages[-1] += pieces
        pages.y = max(p.y + p.height for p in pieces) if is_last else pages.height
        flow = flow.after(len(positions))


def _last_positions(flow: Flow, columns: list[Column], height: float) -> list[Position]:
    """End the columns evenly, or nearly so if each list can then start one."""
    top, bottom = columns[0].top, flow.balanced_bottom(columns, height)
    separated = flow._replace(separate_lists=True)
    lowest = min(top + _MOST_UNEVEN * (bottom - top), height)
    if separated.fits(columns, lowest):
        return separated.positions(columns, separated.balanced_bottom(columns, lowest))
    return flow.positions(columns, bottom)
