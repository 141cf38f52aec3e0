"""Lays out a sheet that needs several pages: the grid as large as it can be, then the lists."""

from .columns import Column, Flow, Spot
from .fixed_parts import Parts
from .geometry import GAP, SLACK, Band, Piece, stack
from .lists import Lists, Measure

_LARGEST_CELL = 1.4  # in good cells
_LEAST_LINES = 8  # with room for fewer, the lists start on the next page
_MOST_UNEVEN = 1.3
_WRAPPING_COST = 0.23
_BROKEN_WORD_COST = 2  # columns


def flowing_cell(parts: Parts) -> float:
    """Return the cell size of a grid that has a page to itself, but for its head and phrase."""
    width, height = parts.frame
    head = stack(parts.head).height + GAP if parts.head else 0
    room = height - head if head < height / 3 else height
    alone = parts.largest_cell(width, room)
    phrase = stack(parts.phrase(width, alone, drawn=False))
    together = parts.largest_cell(width, room - phrase.height - phrase.gap - SLACK)
    is_worth_it = together >= parts.scale.least_cell or (
        together > 0.85 * alone and alone < parts.scale.least_cell
    )
    return together if is_worth_it else alone


def flow_over_pages(parts: Parts, lists: Lists) -> tuple[list[list[Piece]], float]:
    """Return each page's pieces, and the cell size. The type shrinks only to save a page."""
    scale = parts.scale
    cell = min(flowing_cell(parts), _LARGEST_CELL * scale.good_cell)
    grid = parts.grid(cell)
    figure = Band([grid.moved((parts.frame.width - grid.width) / 2, 0)], grid.height, GAP)
    attempts = []
    for size in (scale.flowing, scale.flowing - 1):
        pages = _Pages(parts.frame.height)
        pages.add([*parts.head, figure, *parts.phrase(parts.frame.width, cell)])
        measures = lists.measures(size)
        measure = max(measures, key=lambda measure: _worth(measure, lists))
        pages.add_lists(lists, measure)
        pages.add(parts.bank)
        attempts.append(pages.pages)
    return min(attempts, key=len), cell


def _worth(measure: Measure, lists: Lists) -> float:
    """More columns waste less paper, until most clues have to wrap."""
    wrapping = _WRAPPING_COST * measure.columns**2 * lists.wrapping(measure)
    return measure.columns - wrapping - _BROKEN_WORD_COST * lists.breaks_a_word(measure)


class _Pages:
    """Pages that are filled from the top."""

    def __init__(self, height: float) -> None:
        self.pages: list[list[Piece]] = [[]]
        self._height = height
        self._y = 0.0

    def add(self, bands: list[Band]) -> None:
        for band in bands:
            self._make_room(band.gap, band.height)
            self.pages[-1] += [piece.moved(0, self._y) for piece in band.pieces]
            self._y += band.height

    def add_lists(self, lists: Lists, measure: Measure) -> None:
        flow = lists.flow(measure, exact=True)
        flow = flow._replace(spacing=flow.spacing + 0.12 * measure.size)
        while flow.blocks:
            self._make_room(1.5 * GAP, _LEAST_LINES * measure.size)
            columns = lists.columns(measure, self._y)
            is_last = flow.fits(columns, self._height)
            spots = self._ending(flow, columns) if is_last else flow.pour(columns, self._height)
            pieces = lists.pieces(measure, flow, spots)
            self.pages[-1] += pieces
            self._y = max(p.y + p.height for p in pieces) if is_last else self._height
            flow = flow._replace(blocks=flow.blocks[len(spots) :])

    def _ending(self, flow: Flow, columns: list[Column]) -> list[Spot]:
        """End the columns evenly, or nearly so if each list can then start one."""
        level = flow.level(columns, self._height)
        apart = flow._replace(apart=True)
        lowest = min(self._y + _MOST_UNEVEN * (level - self._y), self._height)
        if apart.fits(columns, lowest):
            return apart.pour(columns, apart.level(columns, lowest))
        return flow.pour(columns, level)

    def _make_room(self, gap: float, height: float) -> None:
        if self._y and self._y + gap + height > self._height + SLACK:
            self.pages.append([])
            self._y = 0
        elif self._y:
            self._y += gap
