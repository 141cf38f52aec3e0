import json
import re
import zlib
from base64 import b64encode

import pytest

import cwkit
from cwkit import Grid, Phrase, Puzzle
from cwkit.plugin import fingerprint


@pytest.fixture
def hand_in():
    """Returns the text that the player writes: all right, but for the `wrong` cells."""

    def call(puzzle, name="Ann", wrong=(), **changes):
        cells = puzzle.grid.open_cells
        phrase = [cell for word in puzzle.phrase.words for cell in word] if puzzle.phrase else []
        fields = {
            "version": 1,
            "puzzle": fingerprint(puzzle),
            "title": puzzle.title,
            "name": name,
            "letters": ["" if cell in wrong else puzzle.letters[cell] for cell in cells],
            "phrase": [puzzle.letters[cell] for cell in phrase],
            "revealed": [],
            "checks": 0,
            "found": [],
        }
        content = json.dumps(fields | changes).encode()
        digits = b64encode(content + zlib.crc32(content).to_bytes(4, "big")).decode()
        body = "\n".join(re.findall(".{1,60}", digits))
        return f"Résultat\n-----BEGIN CWKIT RESULT-----\n{body}\n-----END CWKIT RESULT-----\n"

    return call


@pytest.fixture
def puzzle(tmp_path):
    """CAT and WET across, COW and TOT down. It is also saved as pets.json."""
    rows = ["CAT", "O#O", "WET"]
    letters = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row) if x != "#"}
    phrase = Phrase("At", (((0, 1), (0, 2)),))
    made = Puzzle.from_grid(Grid(3, 3, frozenset({(1, 1)})), letters, title="Pets", phrase=phrase)
    cwkit.write(made, tmp_path / "pets.json")
    return made
