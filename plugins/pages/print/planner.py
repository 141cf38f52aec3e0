"""Decides where everything on a sheet goes. The template only draws."""

from dataclasses import replace
from typing import NamedTuple

from .content import Content
from .fixed_parts import FixedParts
from .geometry import MM, Band, Frame, Sizes, stack
from .lists import Lists
from .multi_page import cell_on_own_page, plan_multi_page
from .pages import Page
from .ruler import Ruler
from .single_page import SinglePage
from .squares import grid_piece, phrase_piece, phrase_rows

_LANDSCAPE_GAIN = 1.15  # how much larger the cells must get to justify landscape
_CROPPED_CELL = 1.4  # in good cells
_CROPPED_MARGIN = 1 * MM  # for the thickness of the outline
_LONGEST_CROPPED_SIDE = 600 * MM


class Plan(NamedTuple):
    """A planned sheet."""

    pages: list[Page]
    cell: float
    cramped: bool = False
    """Whether the cells are too small to write in."""


def plan(content: Content, ruler: Ruler) -> Plan:
    """Lay a sheet out on one page if that can be done well, and else on several."""
    if content.sheet.grid_only:
        return _cropped(content)
    parts = _oriented(content, ruler)
    lists = Lists(parts)
    # A grid whose cells are too small even on its own page does not shrink further for clues.
    least_cell = min(parts.sizes.least_cell, 0.999 * cell_on_own_page(parts))
    if single := SinglePage(parts, lists, least_cell).best():
        pages, cell = [single[0]], single[1]
    elif content.is_key and content.paragraphs:
        return plan(replace(content, paragraphs=()), ruler)
    else:
        pages, cell = plan_multi_page(parts, lists)
    finished = [
        Page(
            parts.frame,
            pieces,
            content,
            parts.remark(number),
            f"{number} / {len(pages)}" * (len(pages) > 1),
        )
        for number, pieces in enumerate(pages, 1)
    ]
    return Plan(finished, cell, cell < parts.sizes.least_cell)


def _cropped(content: Content) -> Plan:
    """Give the grid, and the boxes that its marks are for, a page of just their size."""
    view = content.page.grid
    side = max(len(view.squares), len(view.horizontal[0]), 1)
    cell = min(_CROPPED_CELL * Sizes.of(content.sheet).good_cell, _LONGEST_CROPPED_SIDE / side)
    grid = grid_piece(content, cell)
    rows = phrase_rows(view.phrase, max([grid.width / cell, *map(len, view.phrase)]))
    boxes = (Band([phrase_piece(content, row, cell)], cell, 0.4 * cell) for row in rows)
    whole = stack([Band([grid], grid.height), *boxes])
    width = max(piece.width for piece in whole.pieces)
    pieces = [piece.moved((width - piece.width) / 2, 0) for piece in whole.pieces]
    frame = Frame(width, whole.height, _CROPPED_MARGIN, _CROPPED_MARGIN)
    return Plan([Page(frame, pieces, content)], cell)


def _oriented(content: Content, ruler: Ruler) -> FixedParts:
    """Choose landscape for a grid that is too wide for portrait."""
    portrait = FixedParts(content, Frame.of(content.sheet.paper), ruler)
    if portrait.cols <= portrait.rows or cell_on_own_page(portrait) >= portrait.sizes.least_cell:
        return portrait
    landscape = FixedParts(content, Frame.of(content.sheet.paper, landscape=True), ruler)
    is_better = cell_on_own_page(landscape) > _LANDSCAPE_GAIN * cell_on_own_page(portrait)
    return landscape if is_better else portrait
