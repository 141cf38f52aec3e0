from dataclasses import replace
from io import BytesIO
from pathlib import Path

import docx
import pytest
from PIL import Image

import cwkit
from cwkit import Control, Direction, Effort, Entry, Grid, Kind, Picture, Puzzle, Question, Quiz

QUIZZES = Path(__file__).parents[4] / "benchmarks/quizzes"
SVG = b"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1">
<path d="M0 0h2v1H0z" fill="red"/></svg>"""


@pytest.fixture
def word():
    """Exports puzzles with these options, and opens the result."""

    def call(puzzles, **options):
        [data] = cwkit.export(puzzles, "docx", options=cwkit.ExportOptions(**options))
        return docx.Document(BytesIO(data))

    return call


@pytest.fixture
def laid_out():
    """Lays out a benchmark's quiz, or `answer=clue` lines. Other settings are the sheet's."""

    def call(source, quiz=None, **sheet):
        if "=" in source:
            whole = Quiz(tuple(Question(*line.split("=", 1)) for line in source.split("|")))
        else:
            whole = cwkit.read(QUIZZES / f"{source}.cwf", Quiz)
        whole = replace(whole, sheet=replace(whole.sheet, **sheet), **(quiz or {}))
        return cwkit.generate(whole, control=Control(effort=Effort.QUICK))

    return call


@pytest.fixture
def pets():
    """CAT and WET across, COW and TOT down, around a gap."""
    rows = ["CAT", "O#O", "WET"]
    letters = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
    bare = Puzzle.from_grid(Grid(3, 3, frozenset({(1, 1)})), letters, solid_blocks=False)
    clues = ["It purrs", "Not dry", "It moos", "Small child"]
    entries = tuple(replace(x, clue=clue) for x, clue in zip(bare.entries, clues, strict=True))
    return replace(bare, entries=entries, title="Pets")


@pytest.fixture
def pictured(pets):
    """The same with a JPEG, an SVG, the JPEG again, and an emoji."""
    data = BytesIO()
    Image.new("RGB", (40, 40), "blue").save(data, "JPEG")
    photo = cwkit.load_picture(data.getvalue(), 'A "cat" <asleep>')
    drawing = Picture(data=SVG, media_type="image/svg+xml", width=200, height=100)
    *first, last = pets.entries
    entries = [
        replace(entry, clue=f"See {picture.placeholder} here", pictures=(picture,))
        for entry, picture in zip(first, (photo, drawing, photo), strict=True)
    ]
    return replace(pets, entries=(*entries, replace(last, clue="👶")))


@pytest.fixture
def search():
    """CAT runs across the top, and COD from corner to corner."""
    letters = {(r, c): x for r, row in enumerate(["CAT", "XOY", "ZQD"]) for c, x in enumerate(row)}
    entries = (
        Entry(((0, 0), (0, 1), (0, 2)), ()),
        Entry(((0, 0), (1, 1), (2, 2)), (), direction=Direction.OTHER),
    )
    return Puzzle(Grid(3, 3), letters, entries, kind=Kind.WORD_SEARCH, solid_blocks=False)
