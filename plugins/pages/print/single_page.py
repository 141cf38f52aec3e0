"""Finds the best way to put a whole sheet on one page.

The frame is divided into equal columns. The grid, with the phrase below it, takes the top of
the last few or of all of them; the lists start in the columns beside it and go on underneath.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from .columns import Column, Flow
from .fixed_parts import Parts
from .geometry import GAP, GUTTER, MM, SLACK, Band, Piece, stack
from .lists import Lists, Measure

_CELL_PRECISION = 0.04 * MM
_WIDTH_STEPS = 4
_LEAST_LINES_BELOW = 6  # fewer, in columns side by side, would be read as rows
_SPARED_CELL = 0.93
_MOST_AIR = 3 * MM
_LOOSEST = 0.3  # ems added between clues on a page with room to spare

# A layout's costs. Cells of the good size cost _CELL_COST, and twice as large ones half of it.
_CELL_COST = 1.3
_TYPE_COST = 1.3
_AMPLE_CELL = 1.25  # in good cells
_SURPLUS_WORTH = 0.4
_BROKEN_WORD_COST = 0.3
_CRAMPED_COST = 10.0
_BESIDE_COST = 0.05
_RUN_ON_COST = 0.05
_WRAPPED_LINE_COST = 0.09
_COLUMN_COST = 0.004
_RAGGED_COST = 0.03
_ONE_COLUMN_COST = 0.1


class Layout(NamedTuple):
    """One way to arrange the page."""

    measure: Measure
    beside: int
    """How many columns stand beside the grid."""
    apart: bool
    """See `Flow.apart`."""


def _worth(size: float, ample: float) -> float:
    """Beyond a size that is ample, growth counts for less."""
    return min(size, ample) + _SURPLUS_WORTH * max(0, size - ample)


class SinglePage:
    """Tries layouts from the most promising on, and measures only those that might win."""

    def __init__(self, parts: Parts, lists: Lists, least_cell: float) -> None:
        self._parts = parts
        self._lists = lists
        self._least_cell = least_cell
        self._head = stack(parts.head)
        self._bank = stack(parts.bank)
        self._top = self._head.height + GAP if parts.head else 0
        self._bottom = parts.frame.height - self._bank.height - self._bank.gap

    def best(self) -> tuple[list[Piece], float] | None:
        """Return the page's pieces and its cell size, or `None` if one page is too little."""
        # A layout's cell is first bounded by the grid alone, then by a guess at the lists.
        bounded, guessed, measured = range(3)
        bounds = ((layout, self._bound(layout)) for layout in self._layouts())
        queue = [
            (self._cost(layout, cell), bounded, layout, cell)
            for layout, cell in bounds
            if cell >= self._least_cell
        ]
        heapify(queue)
        while queue:
            _, stage, layout, cell = heappop(queue)
            flow = self._lists.flow(layout.measure, stage >= guessed, layout.apart)
            if stage == measured:
                return self._pieces(layout, flow, cell), cell
            if found := self._largest_cell(layout, flow, self._least_cell, cell):
                heappush(queue, (self._cost(layout, found), stage + 1, layout, found))
        return None

    def _layouts(self) -> Iterator[Layout]:
        lists = sum(paragraph.heading for paragraph in self._parts.content.paragraphs)
        scale = self._parts.scale
        is_key = self._parts.content.lists_are_optional
        for size in (size for size in scale.clues if size < scale.flowing or not is_key):
            for measure in self._lists.measures(size, _WIDTH_STEPS if lists else 1):
                yield from (Layout(measure, n, False) for n in range(1, int(measure.columns)))
                if measure.columns % 1 == 0:
                    yield Layout(measure, 0, apart=False)
                if lists > 1 and measure.columns % (2 if lists == 2 else 1) == 0:
                    yield Layout(measure, 0, apart=True)

    def _cost(self, layout: Layout, cell: float) -> float:
        scale = self._parts.scale
        size, columns = layout.measure
        cost = _CELL_COST * scale.good_cell / _worth(cell, _AMPLE_CELL * scale.good_cell)
        cost += _TYPE_COST * min(scale.clues) / _worth(size, scale.flowing)
        if cell < scale.good_cell:
            cost += _CRAMPED_COST * (2 - cell / scale.good_cell)
        return (
            cost
            + _BESIDE_COST * bool(layout.beside)
            + _RUN_ON_COST * (not layout.apart)
            + _WRAPPED_LINE_COST * self._lists.wrapping(layout.measure)
            + _BROKEN_WORD_COST * self._lists.breaks_a_word(layout.measure)
            + _COLUMN_COST * columns
            + _RAGGED_COST * (columns % 1)
            + _ONE_COLUMN_COST * (columns == 1)
        )

    def _span(self, layout: Layout) -> float:
        """Return the width of the columns that the grid stands on."""
        return (layout.measure.columns - layout.beside) * self._lists.pitch(layout.measure) - GUTTER

    def _bound(self, layout: Layout) -> float:
        return self._parts.largest_cell(self._span(layout), self._bottom - self._top)

    def _figure_bottom(self, layout: Layout, cell: float, air: float = 0) -> float:
        phrase = stack(self._parts.phrase(self._span(layout), cell, drawn=False))
        gap = phrase.gap and phrase.gap + air
        return self._top + air + self._parts.rows * cell + gap + phrase.height

    def _columns(self, layout: Layout, figure_bottom: float, air: float) -> list[Column]:
        below = figure_bottom + GAP + air
        return [
            column._replace(top=self._top + air) if place < layout.beside else column
            for place, column in enumerate(self._lists.columns(layout.measure, below))
        ]

    def _fits(self, layout: Layout, flow: Flow, cell: float, air: float = 0) -> bool:
        end = self._figure_bottom(layout, cell, air)
        return end <= self._bottom + SLACK and flow.fits(
            self._columns(layout, end, air), self._bottom
        )

    def _largest_cell(
        self, layout: Layout, flow: Flow, least: float, most: float, air: float = 0
    ) -> float | None:
        if self._fits(layout, flow, most, air):
            return most
        good = self._parts.scale.good_cell  # tried by itself, so as not to be missed by a hair
        floors = (good, least) if least < good < most else (least,)
        cell = next((floor for floor in floors if self._fits(layout, flow, floor, air)), None)
        while cell and most - cell > _CELL_PRECISION:
            middle = (cell + most) / 2
            if self._fits(layout, flow, middle, air):
                cell = middle
            else:
                most = middle
        return cell

    def _relaxed(self, layout: Layout, flow: Flow, cell: float) -> tuple[Flow, float, float]:
        """Spend spare room on air, and buy some with cells that are larger than they need be."""
        least = min(cell, max(_SPARED_CELL * cell, self._parts.scale.good_cell))
        for share in (1, 0.75, 0.5, 0.3, 0.15):
            looser = flow._replace(spacing=flow.spacing + share * _LOOSEST * flow.size)
            if found := self._largest_cell(layout, looser, least, cell, share * _MOST_AIR):
                return looser, found, share * _MOST_AIR
        return flow, cell, 0

    def _pieces(self, layout: Layout, flow: Flow, cell: float) -> list[Piece]:
        parts, span = self._parts, self._span(layout)
        flow, cell, air = self._relaxed(layout, flow, cell)
        grid = parts.grid(cell)
        phrase = stack(parts.phrase(span, cell))
        figure = stack(
            [
                Band([grid.moved((span - grid.width) / 2, 0)], grid.height),
                phrase._replace(gap=phrase.gap + air),
            ]
        )
        figure_bottom = self._figure_bottom(layout, cell, air)
        columns = self._columns(layout, figure_bottom, air)
        level = flow.level(columns, self._bottom)
        if layout.beside and not flow.fits(columns[: layout.beside], level):
            deep_enough = columns[-1].top + _LEAST_LINES_BELOW * (flow.size + flow.spacing)
            level = min(max(level, deep_enough), self._bottom)
        lists = self._lists.pieces(layout.measure, flow, flow.pour(columns, level))
        end = max([figure_bottom, *(p.y + p.height for p in lists)])
        bank_top = min(end + air, self._bottom) + self._bank.gap
        return [
            *self._head.pieces,
            *(piece.moved(parts.frame.width - span, self._top + air) for piece in figure.pieces),
            *lists,
            *(piece.moved(0, bank_top) for piece in self._bank.pieces),
        ]
