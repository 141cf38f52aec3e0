"""Chooses the sizes of a sheet's squares and type, so that it takes one page if it can."""

from collections.abc import Iterator
from functools import partial
from math import ceil, log
from typing import NamedTuple

from .columns import Arrangement, arrangements, in_one_column
from .elements import Xml
from .geometry import ANCHOR, GAP, GUTTER, MM, Page
from .measuring import height_of
from .squares import BETWEEN_BOX_ROWS, BoxRow, box_rows
from .wording import Wording

_USABLE = 0.975
"""The share of a page that is planned. The rest is for lines that Word breaks differently."""
_TYPE_WEIGHT = 0.9
"""What type that is 1% larger is worth, against squares that are 1% larger."""
_SIDE_BY_SIDE_BONUS = 0.08
"""Across beside Down is the easiest to read and to edit, and is worth squares 8% smaller."""
_COLUMN_COST, _HEIGHT_COST = 0.01, 0.0002
"""For each column more or less than usual, and each point of the lists' height. They break ties."""
_BESIDE_COST = 0.14
"""A narrow column beside the grid has more broken lines, and leaves a hole below the grid."""
_LEAST_PRINTED_SQUARE = 4.5 * MM
"""For a square that nobody writes in."""
_LEAST_SQUARE = 0.5 * MM
_LEAST_ROOM_FOR_CLUES = 60 * MM
_LARGEST_BOX = 0.75
"""The phrase's boxes, relative to the largest square."""
_LINES_AROUND = 3.0
_LARGEST_HEAD = 0.4
"""Of the page that has the grid."""
_LEAST_GRID_COLUMN = 0.5
"""Of the width of a page that has its lists beside the grid."""
_SHRINKING = 0.97


class Plan(NamedTuple):
    """How one sheet is set."""

    page: Page
    side: float
    lists: Arrangement
    lists_start_page: bool = False
    pages: int = 1
    """An estimate."""
    grid_column: float | None = None
    """The width that the grid has, if the lists are beside it."""


def plan(wording: Wording, lists_are_optional: bool = False) -> Plan:
    """Return the best plan. The paper turns sideways for a grid too wide to stand upright."""
    page, least = Page.of(wording.sheet.paper), least_side(wording)
    upright = _side(wording, page, 0)
    if upright < least and _side(wording, page.sideways, 0) > upright:
        page = page.sideways
    best = _plan_on(wording, page, lists_are_optional)
    return best._replace(pages=best.pages + head_pages(wording, page))


def head_pages(wording: Wording, page: Page) -> int:
    """Return the pages that very long notes get before the grid's, so as not to squeeze it."""
    share = height_of(wording.head(page.inner_width, Xml()), page.inner_width) / page.inner_height
    return ceil(share) if share > _LARGEST_HEAD else 0


def least_side(wording: Wording) -> float:
    """Return the smallest square that serves."""
    is_printed = all(x.letter for row in wording.view.grid.squares for x in row if x.open)
    small = is_printed and not wording.sheet.large_print
    return _LEAST_PRINTED_SQUARE if small else wording.scale.squares[2]


def phrase_boxes(wording: Wording, width: float, side: float) -> tuple[float, list[BoxRow]]:
    """Return the side of the phrase's boxes below squares of this size, and their rows."""
    largest, good, _ = wording.scale.squares
    box = max(min(side, _LARGEST_BOX * largest), good)
    return box, box_rows(wording.view.grid.phrase, (width - _LINES_AROUND) / box)


def _plan_on(wording: Wording, page: Page, lists_are_optional: bool) -> Plan:
    plans, least = list(_single_pages(wording, page)), least_side(wording)
    for floor in (wording.scale.squares[1], min(least, _side(wording, page, 0))):
        if possible := [each for each in plans if each.side >= floor]:
            return max(possible, key=partial(_merit, wording))
    if lists_are_optional or not wording.view.lists:
        nothing = Arrangement([], wording.scale.flowing_clues, side_by_side=False)
        return Plan(page, _side(wording, page, _below(wording, page, nothing)), nothing)
    return _several_pages(wording, page)


def _single_pages(wording: Wording, page: Page) -> Iterator[Plan]:
    for size in wording.scale.clues:
        least = least_side(wording)
        for lists in arrangements(wording, size, page):
            side = _side(wording, page, _below(wording, page, lists))
            least = max(least, side)
            yield Plan(page, side, lists)
        yield from _beside_the_grid(wording, page, size, least)


def _beside_the_grid(wording: Wording, page: Page, size: float, least: float) -> Iterator[Plan]:
    """Yield the plan with the largest squares that leave the lists a column, if there is one."""
    foot = height_of(wording.foot(size), page.inner_width) + 2 * ANCHOR
    room = _USABLE * page.inner_height - _head_height(wording, page) - foot
    side, cols = _side(wording, page, foot), len(wording.view.grid.squares[0])
    while side >= least:
        width = side * cols + _LINES_AROUND
        lists = in_one_column(wording, size, page.inner_width - GUTTER - width)
        is_wide = width >= _LEAST_GRID_COLUMN * page.inner_width
        # The column break takes a line below the grid.
        if (
            lists
            and is_wide
            and max(lists.height, _figure_height(wording, width, side) + 2 * size) <= room
        ):
            yield Plan(page, side, lists, grid_column=width)
            return
        side *= _SHRINKING


def _several_pages(wording: Wording, page: Page) -> Plan:
    """The lists get the second page if they fit it, and otherwise start as soon as they can."""
    side, room = _side(wording, page, 0), _USABLE * page.inner_height
    options = [x for size in wording.scale.clues for x in arrangements(wording, size, page)]
    usual = wording.scale.flowing_clues
    if whole := [x for x in options if x.size >= usual and _below(wording, page, x) <= room]:
        return max(
            (Plan(page, side, lists, True, 2) for lists in whole), key=partial(_merit, wording)
        )
    flowing = (x for x in options if x.size == usual and not x.side_by_side)
    lists = min(flowing, key=lambda each: each.height)
    used = _head_height(wording, page) + _figure_height(wording, page.inner_width, side)
    apart = room - used < _LEAST_ROOM_FOR_CLUES
    height = (page.inner_height if apart else used) + _below(wording, page, lists)
    return Plan(page, side, lists, apart, ceil(height / page.inner_height))


def _merit(wording: Wording, plan: Plan) -> float:
    lists = plan.lists
    columns = max((band.columns for band in lists.bands), default=1)
    # Bare words are short, so more columns suit them, and larger type costs little room.
    usual, weight = (4, 2 * _TYPE_WEIGHT) if wording.view.lists_words else (2, _TYPE_WEIGHT)
    extras = _SIDE_BY_SIDE_BONUS * lists.side_by_side - _COLUMN_COST * abs(columns - usual)
    extras -= _BESIDE_COST if plan.grid_column else _HEIGHT_COST * lists.height
    return log(plan.side) + weight * log(lists.size) + extras


def _side(wording: Wording, page: Page, below: float) -> float:
    """Return the largest square that leaves so much room below the grid and its phrase."""
    squares = wording.view.grid.squares
    low = _LEAST_SQUARE
    high = min(wording.scale.squares[0], (page.inner_width - _LINES_AROUND) / len(squares[0]))
    room = _USABLE * page.inner_height - below - _head_height(wording, page)
    if _figure_height(wording, page.inner_width, high) <= room:
        return high
    while high - low > 0.05:
        middle = (low + high) / 2
        low, high = (
            (middle, high)
            if _figure_height(wording, page.inner_width, middle) <= room
            else (low, middle)
        )
    return low


def _head_height(wording: Wording, page: Page) -> float:
    """Return the room that is taken above the grid, on the grid's own page."""
    height = height_of(wording.head(page.inner_width, Xml()), page.inner_width)
    return height * (height <= _LARGEST_HEAD * page.inner_height) + GAP / 2 + ANCHOR + _LINES_AROUND


def _figure_height(wording: Wording, width: float, side: float) -> float:
    """Return the height of the grid and the phrase."""
    box, rows = phrase_boxes(wording, width, side)
    heading = height_of([wording.phrase_heading()], width) if rows else 0
    return side * len(wording.view.grid.squares) + heading + len(rows) * (box + BETWEEN_BOX_ROWS)


def _below(wording: Wording, page: Page, lists: Arrangement) -> float:
    return GAP + lists.height + height_of(wording.foot(lists.size), page.inner_width) + ANCHOR
