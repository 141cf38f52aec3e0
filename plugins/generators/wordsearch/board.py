"""A box with words in it, kept as bit sets so that all places for a word are tested at once.

Cells are numbered row by row, with one unused number after each row. So a word's next letter is
always the same number of cells on, and no word runs over an edge.
"""

from collections import defaultdict
from collections.abc import Sequence

from cwkit import Cell

from .boxes import Box

Place = tuple[int, int]
"""The number of a word's first cell, and what is added to it for each further letter."""

EMPTY = " "


class Board:
    """Words that may cross wherever they have the same letter."""

    def __init__(self, words: Sequence[str], box: Box) -> None:
        self.words, self.box = words, box
        self.stride = stride = box.cols + 2 if box.cols == 1 else box.cols + 1
        self.axes = (1, stride - 1, stride, stride + 1)
        self.cells = [row * stride + col for row in range(box.rows) for col in range(box.cols)]
        self.letters = [EMPTY] * (box.rows * stride)
        self.owners: list[list[int]] = [[] for _ in self.letters]
        """The words that cover each cell."""
        self.places: dict[int, Place] = {}
        self.overlaps = 0
        """The letters of the placed words, less the cells that they cover."""
        self.free = sum(((1 << box.cols) - 1) << row * stride for row in range(box.rows))
        self._having: defaultdict[str, int] = defaultdict(int)
        self._along = dict.fromkeys(self.axes, 0)
        """Per axis, the cells of the words that lie along it."""

    def number(self, cell: Cell) -> int:
        """Return a cell's number."""
        return (cell[0] - self.box.top) * self.stride + cell[1] - self.box.left

    def cell(self, number: int) -> Cell:
        """Return a cell's row and column."""
        return self.box.top + number // self.stride, self.box.left + number % self.stride

    def place_of(self, run: Sequence[Cell]) -> Place | None:
        """Return the place that has these cells, if they are in the box."""
        if not (self.box.holds(run[0]) and self.box.holds(run[-1])):
            return None
        return self.number(run[0]), self.number(run[1]) - self.number(run[0])

    def covered(self, word: int) -> range:
        """Return the numbers of a placed word's cells."""
        first, step = self.places[word]
        return range(first, first + step * len(self.words[word]), step)

    def runs(self) -> dict[int, tuple[Cell, ...]]:
        """Return the rows and columns of each placed word."""
        return {word: tuple(map(self.cell, self.covered(word))) for word in self.places}

    def put(self, word: int, place: Place) -> None:
        """Write a word where it fits."""
        self.places[word] = place
        bits = 0
        for cell, letter in zip(self.covered(word), self.words[word], strict=True):
            bits |= (bit := 1 << cell)
            if owners := self.owners[cell]:
                self.overlaps += 1
            else:
                self.letters[cell] = letter
                self._having[letter] |= bit
            owners.append(word)
        self.free &= ~bits
        self._along[abs(place[1])] |= bits

    def remove(self, word: int) -> Place:
        """Take a word out, and return where it was."""
        bits = 0
        for cell in self.covered(word):
            bits |= (bit := 1 << cell)
            owners = self.owners[cell]
            owners.remove(word)
            if owners:
                self.overlaps -= 1
            else:
                self._having[self.letters[cell]] ^= bit
                self.letters[cell] = EMPTY
                self.free |= bit
        place = self.places.pop(word)
        self._along[abs(place[1])] &= ~bits
        return place

    def starts(self, word: int, step: int) -> tuple[int, ...]:
        """Return the first cells from which a word fits, and crosses none or more, one, or two.

        Words that lie along one line share no cell, so that none runs into another.
        """
        text, axis, free, having = self.words[word], abs(step), self.free, self._having
        crossable, fits, shift = ~self._along[axis], -1, 0
        once = twice = 0
        for letter in text if step > 0 else reversed(text):
            match = (having[letter] & crossable) >> shift
            fits &= match | free >> shift
            if not fits:
                return ()
            twice |= once & match
            once |= match
            shift += axis
        back = 0 if step > 0 else shift - axis
        return fits << back, (fits & once) << back, (fits & twice) << back
