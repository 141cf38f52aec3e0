"""What the script needs to know beyond the page's own markup."""

import json
from base64 import b64encode
from collections.abc import Mapping
from hashlib import sha256

from cwkit import Cell, Kind, Puzzle
from cwkit.plugin import ClueLine, GridView, PageView, fingerprint, shows_enumerations

from .controls import hands_in
from .paths import Path, hides_blocks, leads_to_grid, paths
from .tags import Markup
from .typing_rules import typing_rules

_COMMON_WORDS = """
    solution_phrase solved solved_with_help wrong_phrase revealed position blank
    saved_file copied copy_by_hand
"""
_GAME_WORDS = {
    Kind.CROSSWORD: """
        letters no_clue puzzle no_mistakes mistakes nothing_to_check unknown grid_full not_yet
        grid_solved kept no_fit block wrong given circled shaded phrase_word phrase_letter
    """,
    Kind.WORD_SEARCH: "help_drag choose_last found not_listed marked unmarked all_found place",
}
_BLOCK = "#"


def game_data(puzzle: Puzzle, page: PageView) -> Markup:
    """Return JSON that is safe inside a script element.

    Squares are counted as they stand in the page: the grid's, then the phrase's boxes.
    """
    places = _places(page.grid)
    lines = [line for clues in page.lists for line in clues.lines]
    phrase = [cell for word in puzzle.phrase.words for cell in word] if puzzle.phrase else []
    solution = [
        _BLOCK if cell in puzzle.grid.blocks else puzzle.letters.get(cell, "")
        for cell in [*places, *phrase]
    ]
    key = _storage_key(puzzle, solution)
    secret: dict[str, object] = {}
    if puzzle.sheet.check or page.solved:
        secret |= {"solution": solution, "sources": [places[cell] for cell in phrase]}
        secret |= _line_secrets(puzzle, lines, places)
    if hands_in(puzzle, page):
        secret |= {"openCells": [places[cell] for cell in puzzle.grid.open_cells]}
    words = (_COMMON_WORDS + _GAME_WORDS[puzzle.kind]).split()
    data = {
        "key": key,
        "secret": _scramble(_json(secret), key),
        "fingerprint": fingerprint(puzzle) if hands_in(puzzle, page) else None,
        "title": puzzle.title,
        "text": {name: page.words[name] for name in words},
        "isKey": page.solved,
        **typing_rules(puzzle),
        **(_crossword(puzzle, page, lines, places) if puzzle.kind is Kind.CROSSWORD else {}),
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


def _line_secrets(
    puzzle: Puzzle, lines: list[ClueLine], places: Mapping[Cell, int]
) -> dict[str, object]:
    """Return each line's annotation, and in a word search its first and last square."""
    entries = {place: line.entries[0] for place, line in enumerate(lines) if line.entries}
    sought = entries.values() if puzzle.kind is Kind.WORD_SEARCH else ()
    return {
        "annotations": {place: e.annotation for place, e in entries.items() if e.annotation},
        "runs": [(places[entry.cells[0]], places[entry.cells[-1]]) for entry in sought],
    }


def _crossword(
    puzzle: Puzzle, page: PageView, lines: list[ClueLine], places: Mapping[Cell, int]
) -> dict[str, object]:
    words = paths(puzzle, page)
    clued, enumerated = {path.clue for path in words}, shows_enumerations(puzzle)
    return {
        "words": [_word(path, places, enumerated) for path in words],
        "pointers": {
            place: _start(line, places)
            for place, line in enumerate(lines)
            if place not in clued and leads_to_grid(puzzle, line, page.solved)
        },
        "givens": {places[cell]: letter for cell, letter in sorted(puzzle.grid.givens.items())},
        "hidesBlocks": hides_blocks(puzzle, page.solved),
    }


def _word(path: Path, places: Mapping[Cell, int], enumerated: bool) -> list[object]:
    parts = [(part.direction, [places[cell] for cell in part.cells]) for part in path.parts]
    return [path.name, path.clue, parts, path.breaks if enumerated else []]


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
    if not sheet.check or puzzle.kind is not Kind.CROSSWORD:
        facts += [sheet.check, puzzle.kind]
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
