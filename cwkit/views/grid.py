"""What a grid looks like, worked out once for the terminal and the page."""

from enum import IntEnum
from typing import NamedTuple

from cwkit.model.grid import Cell, Grid
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.model.sheet import Gaps
from cwkit.views.clues import in_case
from cwkit.views.colours import BLACK, GAPS, TINTS, lightened
from cwkit.views.languages import is_right_to_left

_WORD_SYMBOLS = "●▲□★◇▼○■☆◆△▽"
"""Those that are most unlike in small print come first."""


class Square(NamedTuple):
    """What one place of the grid, or one box of the solution phrase, shows."""

    open: bool = False
    """Whether it takes a letter."""
    solid: bool = False
    """Whether it is a block that prints solid."""
    unused: bool = False
    """Whether it is a gap: a block that is not solid, in the colour of the sheet's `gaps`."""
    enclosed: bool = False
    """Whether it is unused or void but has cells on all four sides, and so looks like one."""
    letter: str = ""
    given: bool = False
    label: str = ""
    circled: bool = False
    shade: str = ""
    word: int | None = None
    """The word of the solution phrase that it belongs to, counted from 0."""
    place: int | None = None
    """Its number in the phrase, counted from 1, if the sheet numbers them."""

    @property
    def symbol(self) -> str:
        """What identifies its word of the phrase without colour, or `""` outside the phrase.

        After the twelfth word the shapes repeat, with a number: `●2`, `▲2` and so on.
        """
        if self.word is None:
            return ""
        repeats, index = divmod(self.word, len(_WORD_SYMBOLS))
        return _WORD_SYMBOLS[index] + (str(repeats + 1) if repeats else "")

    def background(self, gaps: Gaps) -> str:
        """Return its colour on paper as `#rrggbb`, or `""` for none."""
        if self.solid:
            return self.shade or BLACK
        if not self.open:  # left white, an enclosed one would pass for a square to write in
            return GAPS[gaps] * self.unused or GAPS[Gaps.GREY] * self.enclosed
        if self.word is not None:
            return TINTS[self.word % len(TINTS)]
        return self.shade and lightened(self.shade)


class Edge(IntEnum):
    """The line between two places, from the lightest to the heaviest."""

    NONE = 0
    THIN = 1
    OUTLINE = 2
    WALL = 3


class GridView(NamedTuple):
    """A grid as it is seen: the rows run from the left, whichever way its words do."""

    squares: list[list[Square]]
    horizontal: list[list[Edge]]
    """The edges above each row, and below the last."""
    vertical: list[list[Edge]]
    """For each row, the edges to the left of each square and to the right of the last."""
    phrase: list[list[Square]]
    """The boxes of each word of the solution phrase, in spelling order."""
    right_to_left: bool


def grid_view(puzzle: Puzzle, solved: bool = False) -> GridView:
    """Return all that a picture of the grid shows, blank or solved."""
    grid = puzzle.grid
    hidden = puzzle.diagramless and not solved
    if hidden:
        grid = Grid(grid.height, grid.width, voids=grid.voids, givens=grid.givens)
    is_search = puzzle.kind is Kind.WORD_SEARCH
    numbers = {} if hidden or is_search or puzzle.sheet.fill_in else puzzle.numbers
    marks = _phrase_marks(puzzle)

    def letter(cell: Cell) -> str:
        shown = (solved or is_search) and puzzle.letters.get(cell)
        return in_case(puzzle, shown or grid.givens.get(cell, ""))

    def square(cell: Cell) -> Square:
        if not grid.is_open(cell):
            return _closed_square(puzzle, cell)
        word, place = marks[cell] if cell in marks and (solved or not is_search) else (None, None)
        return Square(
            open=True,
            letter=letter(cell),
            given=cell in grid.givens,
            label=numbers.get(cell, ""),
            circled=cell in puzzle.circles,
            shade=puzzle.shading.get(cell, ""),
            word=word,
            place=place,
        )

    def box(cell: Cell) -> Square:
        word, place = (None, None) if is_search else marks[cell]
        return Square(open=True, letter=letter(cell) if solved else "", word=word, place=place)

    squares = [[square((row, col)) for col in range(grid.width)] for row in range(grid.height)]
    horizontal, vertical = _edges(grid, squares, Edge.NONE if is_search else Edge.THIN)
    if mirrored := is_right_to_left(puzzle):
        squares = [line[::-1] for line in squares]
        horizontal, vertical = ([line[::-1] for line in edges] for edges in (horizontal, vertical))
    phrase = [list(map(box, word)) for word in puzzle.phrase.words] if puzzle.phrase else []
    return GridView(squares, horizontal, vertical, phrase, mirrored)


def _phrase_marks(puzzle: Puzzle) -> dict[Cell, tuple[int, int | None]]:
    words = puzzle.phrase.words if puzzle.phrase else ()
    cells = [(cell, word) for word, cells in enumerate(words) for cell in cells]
    if puzzle.kind is Kind.WORD_SEARCH:  # its letters are read in order, so one mark serves all
        return {cell: (0, None) for cell, _ in cells}
    numbered = puzzle.sheet.numbered_solution
    return {
        cell: (word, place if numbered else None) for place, (cell, word) in enumerate(cells, 1)
    }


def _closed_square(puzzle: Puzzle, cell: Cell) -> Square:
    if puzzle.solid_blocks and cell in puzzle.grid.blocks:
        return Square(solid=True, shade=puzzle.shading.get(cell, ""))
    row, col = cell
    around = (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)
    return Square(unused=cell in puzzle.grid.blocks, enclosed=all(map(puzzle.grid.is_open, around)))


def _edges(
    grid: Grid, squares: list[list[Square]], inner: Edge
) -> tuple[list[list[Edge]], list[list[Edge]]]:
    """Where words end at walls, the outline is a wall too, so that every word ends at one."""
    drawn = {
        (row, col)
        for row, line in enumerate(squares)
        for col, square in enumerate(line)
        if square.open or square.solid
    }
    outline = Edge.WALL if grid.bars_right or grid.bars_below else Edge.OUTLINE

    def between(first: Cell, second: Cell, bars: frozenset[Cell]) -> Edge:
        if first in drawn and second in drawn:
            return Edge.WALL if first in bars else inner
        return outline if first in drawn or second in drawn else Edge.NONE

    horizontal = [
        [between((row - 1, col), (row, col), grid.bars_below) for col in range(grid.width)]
        for row in range(grid.height + 1)
    ]
    vertical = [
        [between((row, col - 1), (row, col), grid.bars_right) for col in range(grid.width + 1)]
        for row in range(grid.height)
    ]
    return horizontal, vertical
