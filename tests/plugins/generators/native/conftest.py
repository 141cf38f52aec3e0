"""A judge of layouts that shares no code with the generators or the core."""

import random
from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import pytest

from cwkit import Control, Direction, Effort, LayoutProblem, Style
from cwkit_plugins.generators import greedy, native

PLUGINS = {"native": native, "greedy": greedy}
LETTERS = "EEEEEEAAAARRRRIIIIOOOTTTTNNNSSSLLCCUUDDPMHGBFYWKV"


class Judged(NamedTuple):
    places: tuple
    rows: int
    cols: int
    pieces: int
    crossings: int
    touching: bool

    @property
    def area(self):
        return self.rows * self.cols

    @property
    def well_shaped(self):
        return max(self.rows, self.cols) <= 1.5 * min(self.rows, self.cols)


def judge(problem, places):
    letters, covered, links = {}, set(), {}
    for word, (row, col, direction) in zip(problem.words, places, strict=True):
        across = direction is Direction.ACROSS
        cells = [(row, col + k) if across else (row + k, col) for k in range(len(word))]
        for cell, letter in zip(cells, word, strict=True):
            assert letters.setdefault(cell, letter) == letter, "two letters in one cell"
            assert (cell, direction) not in covered, "two words overlap"
            covered.add((cell, direction))
        for one, other in pairwise(cells):
            links.setdefault(one, set()).add(other)
            links.setdefault(other, set()).add(one)

    piece = {}
    for first in letters:
        stack = [first]
        while stack:
            if (cell := stack.pop()) not in piece:
                piece[cell] = first
                stack += links[cell]

    walls = [
        ((row, col), beside)
        for row, col in letters
        for beside in ((row + 1, col), (row, col + 1))
        if beside in letters and beside not in links[row, col]
    ]
    assert problem.style is Style.BARS or not walls, "a run of letters is no word"
    assert not Counter(problem.phrase) - Counter(letters.values()), "the phrase lacks letters"
    rows, cols = (max(axis) - min(axis) + 1 for axis in zip(*letters, strict=True))
    assert rows <= (problem.max_rows or rows)
    assert cols <= (problem.max_cols or cols)
    assert all(places[word] == pin for word, pin in problem.pins.items()), "a pin has moved"
    touching = any(piece[one] != piece[other] for one, other in walls)
    crossings = len(covered) - len(letters)
    return Judged(tuple(places), rows, cols, len(set(piece.values())), crossings, touching)


def judged_generator(name):
    (record,) = PLUGINS[name].cwkit_generators()
    if record.unavailable:
        pytest.skip(f"{name}: {record.unavailable}")

    def call(words, control=None, **terms):
        words = words.split() if isinstance(words, str) else words
        problem = LayoutProblem(tuple(sorted(words)), **terms)
        return judge(problem, record.lay_out(problem, control or Control(effort=Effort.QUICK)))

    return call


@pytest.fixture(scope="session", params=PLUGINS)
def lay_out(request):
    """Lays words out with each generator in turn, and judges the result."""
    return judged_generator(request.param)


@pytest.fixture(scope="session")
def native():
    return judged_generator("native")


@pytest.fixture(scope="session")
def made_up():
    """Makes words whose letters are about as common as in English."""

    def call(count, letters=LETTERS, shortest=4, longest=10):
        source = random.Random(count)
        lengths = source.choices(range(shortest, longest + 1), k=count)
        return ["".join(source.choices(letters, k=length)) for length in lengths]

    return call
