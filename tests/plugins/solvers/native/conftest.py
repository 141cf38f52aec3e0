"""Problems with a planted fill, and a judge that shares no code with the solver."""

import random
from collections import Counter
from itertools import groupby

import pytest

from cwkit import FillProblem, WordList

pytest.importorskip(
    "cwkit_plugins.solvers.native._kernel", reason="cwkit was installed without a compiler"
)

ENGLISH = "EEEETTAAOOIINNSSHRDLCUMWFGYP"


def slots_of(rows):
    """The runs of two or more open squares, with the cells numbered in reading order."""
    squares = [(r, c) for r, row in enumerate(rows) for c, sign in enumerate(row) if sign != "#"]
    number = {square: cell for cell, square in enumerate(squares)}
    lines = [[(r, c) for c in range(len(rows[0]))] for r in range(len(rows))]
    lines += zip(*lines, strict=True)
    runs = (
        list(run)
        for line in lines
        for is_open, run in groupby(line, number.__contains__)
        if is_open
    )
    return tuple(tuple(map(number.get, run)) for run in runs if len(run) > 1)


def walled_slots(side, rng):
    """The slots of a square grid with walls at random, one-cell slots too."""
    lines = [range(row * side, (row + 1) * side) for row in range(side)]
    slots = []
    for line in [*lines, *zip(*lines, strict=True)]:
        slots.append([])
        for cell in line:
            if slots[-1] and rng.random() < 0.17:
                slots.append([])
            slots[-1].append(cell)
    return tuple(map(tuple, slots))


def plant(slots, letters=ENGLISH, *, fills=1, decoys=0, scores=None, seed=0, max_shared=None):
    """A problem whose list has the words of some random fills, and decoys of each length."""
    rng = random.Random(seed)
    cell_count = 1 + max(map(max, slots))
    words = []
    for _ in range(fills):
        fill = rng.choices(letters, k=cell_count)
        words += ["".join(fill[cell] for cell in slot) for slot in slots]
    for length in sorted(set(map(len, slots))):
        words += sorted({"".join(rng.choices(letters, k=length)) for _ in range(decoys)} - {*words})
    rng.shuffle(words)
    lines = [(word, rng.choice(scores)) for word in words] if scores else words
    return FillProblem(cell_count, slots, {}, WordList.from_lines(lines), max_shared)


def judge(problem, fill):
    """Asserts that the fill is right, and returns its words with their scores."""
    assert len(fill) == problem.cell_count
    assert all(fill[cell] == letter for cell, letter in problem.givens.items())
    scores = {}
    for word, uses in Counter("".join(fill[c] for c in slot) for slot in problem.slots).items():
        group = problem.words.groups[len(word)]
        place = group.find(word)
        assert place is not None
        assert uses <= group.copies[place]
        scores[word] = group.scores[place]
    return scores


@pytest.fixture(scope="session")
def grids():
    """This file's functions, which tests cannot import under importlib's import mode."""
    from types import SimpleNamespace

    return SimpleNamespace(slots_of=slots_of, walled_slots=walled_slots, plant=plant, judge=judge)


@pytest.fixture(params=["0", "avx512", "1"], ids=["widest", "AVX2", "portable"])
def instructions(request, monkeypatch):
    monkeypatch.setenv("CWKIT_NO_SIMD", request.param)
