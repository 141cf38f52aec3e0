"""Finds the best way to put a whole sheet on one page.

The frame is divided into equal columns. The grid, with the phrase below it, takes the top of
the last few or of all of them; the lists start in the columns beside it and go on underneath.
"""

from collections.abc import Iterator
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from .columns import Column, Flow
from .fixed_parts import FixedParts
from .geometry import GAP, GUTTER, MM, TOLERANCE, Band, Piece, stack
from .lists import ColumnStyle, Lists

_CELL_PRECISION = 0.04 * MM
_WIDTH_STEPS = 4  # column widths tried for each whole number of columns
_LEAST_LINES_BELOW = 6  # fewer, in columns side by side, would be read as rows

# How a page with spare room is padded.
_MOST_PADDING = 3 * MM  # around the grid and the phrase
_MOST_EXTRA_SPACING = 0.3  # ems between clues
_LEAST_CELL_SHARE = 0.93  # of its size that a cell keeps when it shrinks to make room for padding

# The layout with the lowest cost wins. Costs are in penalty units, on a scale where cells 1%
# larger than `Sizes.good_cell` save about 0.013. So a penalty of 0.05 is worth 4% of cell size.
_CELL_SIZE_COST = 1.3
"""Units for cells of the good size, falling in inverse proportion as they grow."""
_TYPE_SIZE_COST = 1.3
"""Units for the smallest type, likewise. Type and cells matter equally."""
_AMPLE_CELL = 1.25
"""In multiples of the good cell. Larger ones are hardly easier to write in."""
_SHARE_BEYOND_AMPLE = 0.4
"""The share of growth that counts beyond an ample size, so that it goes where it helps more."""
_SMALL_CELL_COST = 10.0
"""Units for cells below the good size, and as many again per good cell that they fall short.
It outweighs all other costs, so that the type shrinks first."""
_BROKEN_WORD_COST = 0.3
"""Units if any word is wider than a column. A word broken at any letter is hard to read."""
_SINGLE_COLUMN_COST = 0.1
"""Units for one column across the page, whose long lines are hard to follow."""
_WRAPPED_LINE_COST = 0.09
"""Units per extra line of the average clue. Clues of one line are quicker to scan."""
_BESIDE_GRID_COST = 0.05
"""Units for any column beside the grid, which pushes the grid off the page's centre."""
_RUN_ON_LISTS_COST = 0.05
"""Units if a list may start in the middle of a column, where its heading is harder to find."""
_PARTIAL_COLUMN_COST = 0.03
"""Units per column of width that stays empty below the grid, which makes the page lopsided."""
_COLUMN_COST = 0.004
"""Units per column. It breaks ties in favour of fewer, wider columns."""


class Layout(NamedTuple):
    """One way to arrange the page."""

    style: ColumnStyle
    beside: int
    """How many columns are beside the grid."""
    separate_lists: bool
    """See `Flow.separate_lists`."""


def _useful_size(size: float, ample: float) -> float:
    """Beyond a size that is ample, growth counts for less."""
    return min(size, ample) + _SHARE_BEYOND_AMPLE * max(0, size - ample)


class SinglePage:
    """A best-first search over layouts, in which typst measures only those that might win."""

    def __init__(self, parts: FixedParts, lists: Lists, least_cell: float) -> None:
        self._parts = parts
        self._lists = lists
        self._least_cell = least_cell
        self._head = stack(parts.head)
        self._top = self._head.height + GAP if parts.head else 0
        self._banks = {size: stack(parts.bank(size)) for size in parts.sizes.clues}

    def best(self) -> tuple[list[Piece], float] | None:
        """Return the page's pieces and its cell size, or `None` if it needs more pages."""
        # A layout's cell is first bounded by the grid alone, then by an estimate of the lists.
        bounded, estimated, measured = range(3)
        bounds = ((layout, self._cell_upper_bound(layout)) for layout in self._layouts())
        queue = [
            (self._cost(layout, cell), bounded, layout, cell)
            for layout, cell in bounds
            if cell >= self._least_cell
        ]
        heapify(queue)
        while queue:
            _, stage, layout, cell = heappop(queue)
            flow = self._lists.flow(layout.style, stage >= estimated, layout.separate_lists)
            if stage == measured:
                return self._pieces(layout, flow, cell), cell
            if found := self._largest_cell(layout, flow, self._least_cell, cell):
                heappush(queue, (self._cost(layout, found), stage + 1, layout, found))
        return None

    def _layouts(self) -> Iterator[Layout]:
        lists = sum(paragraph.heading for paragraph in self._parts.content.paragraphs)
        sizes = self._parts.sizes
        is_key = self._parts.content.is_key
        for size in (size for size in sizes.clues if size < sizes.multi_page_clues or not is_key):
            for style in self._lists.styles(size, _WIDTH_STEPS if lists else 1):
                yield from (Layout(style, n, False) for n in range(1, int(style.columns)))
                if style.columns % 1 == 0:
                    yield Layout(style, 0, separate_lists=False)
                if lists > 1 and style.columns % (2 if lists == 2 else 1) == 0:
                    yield Layout(style, 0, separate_lists=True)

    def _cost(self, layout: Layout, cell: float) -> float:
        sizes = self._parts.sizes
        size, columns = layout.style
        cost = _CELL_SIZE_COST * sizes.good_cell / _useful_size(cell, _AMPLE_CELL * sizes.good_cell)
        cost += _TYPE_SIZE_COST * min(sizes.clues) / _useful_size(size, sizes.multi_page_clues)
        if cell < sizes.good_cell:
            cost += _SMALL_CELL_COST * (2 - cell / sizes.good_cell)
        return (
            cost
            + _BESIDE_GRID_COST * bool(layout.beside)
            + _RUN_ON_LISTS_COST * (not layout.separate_lists)
            + _WRAPPED_LINE_COST * self._lists.wrapped_lines(layout.style)
            + _BROKEN_WORD_COST * self._lists.breaks_a_word(layout.style)
            + _COLUMN_COST * columns
            + _PARTIAL_COLUMN_COST * (columns % 1)
            + _SINGLE_COLUMN_COST * (columns == 1)
        )

    def _bottom(self, layout: Layout) -> float:
        """Return where the grid and the lists must end, to leave room for the word bank."""
        bank = self._banks[layout.style.size]
        return self._parts.frame.height - bank.height - bank.gap

    def _grid_span(self, layout: Layout) -> float:
        """Return the width of the columns that the grid spans."""
        return (layout.style.columns - layout.beside) * self._lists.pitch(layout.style) - GUTTER

    def _cell_upper_bound(self, layout: Layout) -> float:
        return self._parts.largest_cell(self._grid_span(layout), self._bottom(layout) - self._top)

    def _phrase_bottom(self, layout: Layout, cell: float, padding: float = 0) -> float:
        phrase = stack(self._parts.phrase(self._grid_span(layout), cell, drawn=False))
        gap = phrase.gap and phrase.gap + padding
        return self._top + padding + self._parts.rows * cell + gap + phrase.height

    def _columns(self, layout: Layout, phrase_bottom: float, padding: float) -> list[Column]:
        below = phrase_bottom + GAP + padding
        return [
            column._replace(top=self._top + padding) if place < layout.beside else column
            for place, column in enumerate(self._lists.columns(layout.style, below))
        ]

    def _fits(self, layout: Layout, flow: Flow, cell: float, padding: float = 0) -> bool:
        end = self._phrase_bottom(layout, cell, padding)
        return end <= self._bottom(layout) + TOLERANCE and flow.fits(
            self._columns(layout, end, padding), self._bottom(layout)
        )

    def _largest_cell(
        self, layout: Layout, flow: Flow, least: float, most: float, padding: float = 0
    ) -> float | None:
        if self._fits(layout, flow, most, padding):
            return most
        good = self._parts.sizes.good_cell  # tried exactly, since bisection could end just below it
        floors = (good, least) if least < good < most else (least,)
        cell = next((floor for floor in floors if self._fits(layout, flow, floor, padding)), None)
        while cell and most - cell > _CELL_PRECISION:
            middle = (cell + most) / 2
            if self._fits(layout, flow, middle, padding):
                cell = middle
            else:
                most = middle
        return cell

    def _padded(self, layout: Layout, flow: Flow, cell: float) -> tuple[Flow, float, float]:
        """Return the flow, cell size and padding that use spare room. Large cells may shrink."""
        least = min(cell, max(_LEAST_CELL_SHARE * cell, self._parts.sizes.good_cell))
        for share in (1, 0.75, 0.5, 0.3, 0.15):
            looser = flow._replace(spacing=flow.spacing + share * _MOST_EXTRA_SPACING * flow.size)
            if found := self._largest_cell(layout, looser, least, cell, share * _MOST_PADDING):
                return looser, found, share * _MOST_PADDING
        return flow, cell, 0

    def _pieces(self, layout: Layout, flow: Flow, cell: float) -> list[Piece]:
        parts, span = self._parts, self._grid_span(layout)
        flow, cell, padding = self._padded(layout, flow, cell)
        grid = parts.grid(cell)
        phrase = stack(parts.phrase(span, cell))
        grid_and_phrase = stack(
            [
                Band([grid.moved((span - grid.width) / 2, 0)], grid.height),
                phrase._replace(gap=phrase.gap + padding),
            ]
        )
        phrase_bottom = self._phrase_bottom(layout, cell, padding)
        columns = self._columns(layout, phrase_bottom, padding)
        bottom = flow.balanced_bottom(columns, self._bottom(layout))
        if layout.beside and not flow.fits(columns[: layout.beside], bottom):
            deep_enough = columns[-1].top + _LEAST_LINES_BELOW * (flow.size + flow.spacing)
            bottom = min(max(bottom, deep_enough), self._bottom(layout))
        lists = self._lists.pieces(layout.style, flow, flow.positions(columns, bottom))
        end = max([phrase_bottom, *(p.y + p.height for p in lists)])
        bank = self._banks[layout.style.size]
        bank_top = min(end + padding, self._bottom(layout)) + bank.gap
        left, top = parts.frame.width - span, self._top + padding
        return [
            *self._head.pieces,
            *(piece.moved(left, top) for piece in grid_and_phrase.pieces),
            *lists,
            *(piece.moved(0, bank_top) for piece in bank.pieces),
        ]
