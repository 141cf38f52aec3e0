"""Decides where everything on a sheet goes. The template only draws."""

from dataclasses import replace
from typing import Any, NamedTuple

from .content import Content
from .fixed_parts import Parts
from .geometry import BOTTOM_MARGIN, MARGIN, Frame, Piece
from .lists import Lists
from .multi_page import flow_over_pages, flowing_cell
from .ruler import Ruler
from .single_page import SinglePage

_PIECE_LOAD = 3
_WORTH_TURNING = 1.15  # how much larger the cells must get for the paper to be turned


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
    # A grid that is too big in any case gives up nothing more to make room for its clues.
    least_cell = min(parts.scale.least_cell, 0.999 * flowing_cell(parts))
    if single := SinglePage(parts, lists, least_cell).best():
        pages, cell = [single[0]], single[1]
    elif content.lists_are_optional and content.paragraphs:
        return plan(replace(content, paragraphs=()), ruler)
    else:
        pages, cell = flow_over_pages(parts, lists)
    finished = [
        _page(parts, [*pieces, *parts.footer(number, len(pages))])
        for number, pieces in enumerate(pages, 1)
    ]
    return Plan(finished, cell, cell < parts.scale.least_cell)


def _oriented(content: Content, ruler: Ruler) -> Parts:
    """Turn the paper for a grid that is too wide for it."""
    upright = Parts(content, Frame.of(content.sheet.paper), ruler)
    if upright.cols <= upright.rows or flowing_cell(upright) >= upright.scale.least_cell:
        return upright
    turned = Parts(content, Frame.of(content.sheet.paper, landscape=True), ruler)
    return turned if flowing_cell(turned) > _WORTH_TURNING * flowing_cell(upright) else upright


def _page(parts: Parts, pieces: list[Piece]) -> Page:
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
