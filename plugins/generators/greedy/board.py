"""A box that words are written into one by one, and the rules for where they may go."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import chain

from cwkit import Cell, Direction, Style
from cwkit.plugin import LayoutProblem, Placement

STEP = {Direction.ACROSS: (0, 1), Direction.DOWN: (1, 0)}
OTHER = {Direction.ACROSS: Direction.DOWN, Direction.DOWN: Direction.ACROSS}


def cells(word: str, place: Placement) -> list[Cell]:
    """Return the cells that a word covers."""
    down, right = STEP[place.direction]
    return [(place.row + k * down, place.col + k * right) for k in range(len(word))]


class Board:
    """Words in a box. They form pieces, and only the latest piece can still grow."""

    def __init__(self, problem: LayoutProblem, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        self.barred = problem.style is Style.BARS
        self.letters: dict[Cell, str] = {}
        self.pieces = 0
        self.rows_used = 0
        self.steps = 0
        """How many places were examined."""
        self._spare = Counter("".join(problem.words)) - Counter(problem.phrase)
        """How many more crossings each letter can have before the phrase lacks it."""
        self._crossable: defaultdict[str, dict[Cell, Direction]] = defaultdict(dict)
        """Per letter, the latest piece's uncrossed cells, and which way a crosser would run."""
        self._piece: list[Cell] = []
        self._closed: set[Cell] = set()
        """The cells in and beside the earlier pieces."""

    def close_piece(self) -> None:
        """Close the cells beside the words so far, so that the next one starts a new piece."""
        for row, col in self._piece:
            self._closed |= {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
        self._piece.clear()
        self._crossable.clear()

    def starting_places(self, skip: int) -> Iterator[Placement]:
        """Yield each place on a free cell, in reading order, beginning after `skip` cells."""
        ways = list(STEP)[:: -1 if skip % 2 else 1]
        for index in chain(range(skip, self.rows * self.cols), range(skip)):
            self.steps += 1
            if (cell := divmod(index, self.cols)) not in self._closed:
                yield from (Placement(*cell, way) for way in ways)

    def crossing_places(self, word: str) -> Iterator[Placement]:
        """Yield each place where the word meets a letter of its own, legal or not."""
        self.steps += 1
        for k, letter in enumerate(word):
            for (row, col), direction in self._crossable.get(letter, {}).items():
                down, right = STEP[direction]
                yield Placement(row - k * down, col - k * right, direction)

    def crossings(self, word: str, place: Placement) -> int | None:
        """Return how many words this one would cross there, or None if it may not go there."""
        self.steps += 1
        row, col, direction = place
        down, right = STEP[direction]
        last_row, last_col = row + (len(word) - 1) * down, col + (len(word) - 1) * right
        if row < 0 or col < 0 or last_row >= self.rows or last_col >= self.cols:
            return None
        if self._joins((row - down, col - right), (last_row + down, last_col + right)):
            return None
        crossed = ""
        for letter in word:
            if (row, col) in self.letters:
                crossed += letter
                if self._crossable[letter].get((row, col)) is not direction:
                    return None
                if crossed.count(letter) > self._spare[letter]:
                    return None
            elif (row, col) in self._closed or self._joins(
                (row - right, col - down), (row + right, col + down)
            ):
                return None
            row, col = row + down, col + right
        return len(crossed)

    def write(self, word: str, place: Placement) -> None:
        """Put a word at a place that `crossings` allows."""
        self.pieces += not self._piece
        self.rows_used = max(self.rows_used, cells(word, place)[-1][0] + 1)
        for cell, letter in zip(cells(word, place), word, strict=True):
            if cell in self.letters:
                self._spare[letter] -= 1
                del self._crossable[letter][cell]
            else:
                self.letters[cell] = letter
                self._crossable[letter][cell] = OTHER[place.direction]
                self._piece.append(cell)

    def _joins(self, one: Cell, other: Cell) -> bool:
        """Whether a letter between these cells would run into theirs. Bars prevent that."""
        return not self.barred and (one in self.letters or other in self.letters)
