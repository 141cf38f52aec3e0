"""What the script needs to know beyond the page's own markup."""

import json
from base64 import b64encode
from collections.abc import Mapping, Sequence
from hashlib import sha256

from cwkit import Cell, Puzzle
from cwkit.plugin import ClueLine, ClueList, GridView, translations

from .paths import Path, hides_blocks, leads_to_grid, paths
from .tags import Markup
from .typing_rules import respellings

_SCRIPT_WORDS = """
    solution_phrase letters no_clue no_mistakes mistakes unknown grid_full not_yet grid_solved
    solved position blank block wrong revealed given circled shaded phrase_word phrase_letter
"""
_BLOCK = "#"


def game_data(puzzle: Puzzle, view: GridView, lists: Sequence[ClueList], solved: bool) -> Markup:
    """Return JSON that is safe inside a script element.

    Squares are counted as they stand in the page: the grid's, then the phrase's boxes.
    """
    places = _places(view)
    phrase = [cell for word in puzzle.phrase.words for cell in word] if puzzle.phrase else []
    solution = [
        _BLOCK if cell in puzzle.grid.blocks else puzzle.letters.get(cell, "")
        for cell in [*places, *phrase]
    ]
    lines = [line for clues in lists for line in clues.lines]
    secret = {
        "solution": solution,
        "annotations": {
            place: line.entries[0].annotation
            for place, line in enumerate(lines)
            if line.entries and line.entries[0].annotation
        },
    }
    key = _storage_key(puzzle, solution)
    words = translations(puzzle.language)
    data = {
        "key": key,
        "secret": _scramble(_json(secret), key),
        "words": [_word(path, places) for path in paths(puzzle, lists, solved)],
        "clueStarts": [
            _start(line, places) if leads_to_grid(puzzle, line, solved) else None for line in lines
        ],
        "respellings": respellings(puzzle),
        "text": {name: words[name] for name in _SCRIPT_WORDS.split()},
        "isKey": solved,
        "hidesBlocks": hides_blocks(puzzle, solved),
    }
    return Markup(_json(data).replace("<", "\\u003c"))


def _places(view: GridView) -> dict[Cell, int]:
    cells = (
        (row, len(squares) - 1 - col if view.right_to_left else col)
        for row, squares in enumerate(view.squares)
        for col, square in enumerate(squares)
        if square.open
    )
    return {cell: place for place, cell in enumerate(cells)}


def _word(path: Path, places: Mapping[Cell, int]) -> dict[str, object]:
    parts = [(part.direction, [places[cell] for cell in part.cells]) for part in path.parts]
    return {"name": path.name, "clue": path.clue, "parts": parts}


def _start(line: ClueLine, places: Mapping[Cell, int]) -> tuple[int, str]:
    entry = next(entry for entry in line.entries if entry.cells)
    return places[entry.cells[0]], entry.direction


def _storage_key(puzzle: Puzzle, solution: list[str]) -> str:
    """Return the key of the saved progress. A corrected clue keeps it; a new grid does not.

    Changing what is hashed loses the progress that solvers have saved with earlier releases.
    """
    unknown_clues = [entry.clue for entry in puzzle.entries if not all(entry.answer)]
    sheet = puzzle.sheet
    facts = [puzzle.title, puzzle.variant, puzzle.rows, sorted(puzzle.grid.givens), solution]
    facts += [unknown_clues, sheet.numbered_solution, sheet.fill_in, sheet.reveal]
    return sha256(json.dumps(facts).encode()).hexdigest()[:16]


def _scramble(text: str, key: str) -> str:
    """Hide `text` from a reader of the source. This is no encryption: secret.js undoes it."""
    state = int(key[:8], 16)
    scrambled = bytearray()
    for byte in text.encode(errors="replace"):
        state = (state * 1664525 + 1013904223) % 2**32
        scrambled.append(byte ^ (state >> 24))
    return b64encode(scrambled).decode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))
