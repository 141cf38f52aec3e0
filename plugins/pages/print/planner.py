"""Decides where everything on a sheet goes. The template only draws."""

from dataclasses import replace
from typing import Any, NamedTuple

from .content import Content
from .fixed_parts import FixedParts
from .geometry import BOTTOM_MARGIN, MARGIN, Frame, Piece
from .lists import Lists
from .multi_page import cell_on_own_page, plan_multi_page
from .ruler import Ruler
from .single_page import SinglePage

_PIECE_LOAD = 3  # what a piece adds to `Page.load`; a square adds 1
_LANDSCAPE_GAIN = 1.15  # how much larger the cells must get to justify landscape


class Page(NamedTuple):
    """A planned page."""

    data: dict[str, Any]
    """What the template takes."""
    load: int
    """About how many things typst has to lay out."""


class Plan(NamedTuple):
    """A planned sheet."""

    pages: list[Page]
    cell: float
    cramped: bool
    """Whether the cells are too small to write in."""


def plan(content: Content, ruler: Ruler) -> Plan:
    """Lay a sheet out on one page if that can be done well, and else on several."""
    parts = _oriented(content, ruler)
    lists = Lists(parts)
    # A grid whose cells are too small even on its own page does not shrink further for clues.
    least_cell = min(parts.sizes.least_cell, 0.999 * cell_on_own_page(parts))
    if single := SinglePage(parts, lists, least_cell).best():
        pages, cell = [single[0]], single[1]
    elif content.lists_are_optional and content.paragraphs:
        return plan(replace(content, paragraphs=()), ruler)
    else:
        pages, cell = plan_multi_page(parts, lists)
    finished = [
        _page(parts, [*pieces, *parts.footer(number, len(pages))])
        for number, pieces in enumerate(pages, 1)
    ]
    return Plan(finished, cell, cell < parts.sizes.least_cell)


def _oriented(content: Content, ruler: Ruler) -> FixedParts:
    """Choose landscape for a grid that is too wide for portrait."""
    portrait = FixedParts(content, Frame.of(content.sheet.paper), ruler)
    if portrait.cols <= portrait.rows or cell_on_own_page(portrait) >= portrait.sizes.least_cell:
        return portrait
    landscape = FixedParts(content, Frame.of(content.sheet.paper, landscape=True), ruler)
    is_better = cell_on_own_page(landscape) > _LANDSCAPE_GAIN * cell_on_own_page(portrait)
    return landscape if is_better else portrait


def _page(parts: FixedParts, pieces: list[Piece]) -> Page:
    width, height = parts.frame
    if mirrored := parts.content.right_to_left:
        pieces = [piece._replace(x=width - piece.x - piece.width) for piece in pieces]
    data = {
        "width": width + 2 * MARGIN,
        "height": height + MARGIN + BOTTOM_MARGIN,
        "language": parts.content.language,
        "mirrored": mirrored,
        "pieces": [piece.moved(MARGIN, MARGIN)._asdict() for piece in pieces],
    }
    stamps = sum(len(places) for piece in pieces for _, places in piece.data.get("stamps", ()))
    return Page(data, stamps + _PIECE_LOAD * len(pieces))
