import random
import shutil
import subprocess
import xml.etree.ElementTree as ET
from dataclasses import replace
from typing import NamedTuple

import pytest

import cwkit
from cwkit import ExportOptions, Grid, Phrase, Puzzle, Sheet

WORDS = ["river", "of", "the", "ancient", "king", "known", "for", "a", "mountain", "in", "small"]


class Word(NamedTuple):
    text: str
    left: float
    top: float
    right: float
    bottom: float


class Page(NamedTuple):
    width: float
    height: float
    words: list[Word]

    @property
    def text(self):
        return " ".join(word.text for word in self.words)

    def find(self, text):
        return next(word for word in self.words if word.text == text)


@pytest.fixture
def make():
    """Builds a puzzle of some size with so many clues, each of which starts `clueN`."""

    def call(rows=8, cols=8, clues=10, phrase=(), length=5, **sheet):
        chance = random.Random(1)
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        grid = Grid(rows, cols, frozenset(c for c in cells if (c[0] + 2 * c[1]) % 5 == 4))
        letters = {cell: chance.choice("QXZ") for cell in grid.open_cells}
        puzzle = Puzzle.from_grid(grid, letters, title="Rivers", solid_blocks=False)
        places = sorted(chance.sample(range(len(puzzle.entries)), clues))
        entries = tuple(
            replace(
                puzzle.entries[p], clue=" ".join([f"clue{n}", *chance.choices(WORDS, k=length)])
            )
            for n, p in enumerate(places)
        )
        free = iter(grid.open_cells)
        words = tuple(tuple(next(free) for _ in range(size)) for size in phrase)
        marked = Phrase("", words) if words else None
        return replace(puzzle, entries=entries, phrase=marked, sheet=Sheet(**sheet))

    return call


@pytest.fixture
def printed():
    """Prints a PDF and reads its pages back, with the place of each word."""
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler-utils")

    def call(puzzles, format="pdf", **options):
        [pdf] = cwkit.export(puzzles, format, options=ExportOptions(**options))
        command = ["pdftotext", "-raw", "-bbox", "-", "-"]
        html = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
        edges = "xMin", "yMin", "xMax", "yMax"
        return [
            Page(
                float(page.get("width")),
                float(page.get("height")),
                [Word(word.text, *(float(word.get(edge)) for edge in edges)) for word in page],
            )
            for page in ET.fromstring(html).iterfind(".//{*}page")
        ]

    return call
