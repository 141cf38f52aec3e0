from types import SimpleNamespace

import pytest

import cwkit


@pytest.fixture
def grid():
    """Reads a plain grid from rows parted by spaces."""

    def read(rows):
        text = "\n".join(rows.split()) + "\n"
        return cwkit.read(cwkit.Source("test.grid", text.encode()), cwkit.Grid, format="grid")

    return read


@pytest.fixture
def words():
    """Makes a list from `WORD` or `WORD;SCORE`, parted by spaces."""

    def make(text):
        pairs = (item.partition(";") for item in text.split())
        return cwkit.WordList.from_lines((w, int(n) if n else None) for w, _, n in pairs)

    return make


@pytest.fixture
def fills(grid, words):
    """Returns the sorted fills, each as rows parted by spaces."""

    def call(rows, *lists, **options):
        puzzles = cwkit.fill(grid(rows), [words(text) for text in lists], **options)
        return sorted(" ".join("".join(x or "." for x in row) for row in p.rows) for p in puzzles)

    return call


@pytest.fixture
def offer(registry):
    """Installs a solver named "mine"."""

    def install(solve=None, **rest):
        solver = cwkit.Solver("mine", solve, **rest)
        registry.add(SimpleNamespace(cwkit_solvers=cwkit.hookimpl(lambda: [solver])), "test")

    return install
