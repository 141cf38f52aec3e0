"""Writes Exolve puzzles."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from cwkit import Cell, ExportOptions, Puzzle

from . import CREDITS, SECTIONS
from .alphabet import alphabet_of
from .cells import SPECIAL
from .lists import ListWriter, escaped
from .notation import place_of

_MULTILINE_SECTIONS = ("preamble", "explanations")
_PLACES_TO_A_LINE = 20


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        lists = ListWriter(puzzle)
        lines = [*_header(puzzle, lists.options), *_grid(puzzle), *lists.lines()]
        yield "\n  ".join(["exolve-begin", *lines]).encode() + b"\nexolve-end\n"


def _header(puzzle: Puzzle, options: list[str]) -> Iterator[str]:
    metadata = puzzle.metadata
    texts = [
        ("title", puzzle.title),
        ("setter", puzzle.author),
        ("copyright", puzzle.copyright.removeprefix("©").strip()),  # Exolve adds the sign
        *(("credits", f"{key.title()}: {metadata[key]}") for key in CREDITS if key in metadata),
        ("credits", metadata.get("credits", "")),
        ("preamble", puzzle.notes),
        *((name, metadata.get(key, "")) for key, name in SECTIONS.items()),
    ]
    for name, text in texts:
        if text and name in _MULTILINE_SECTIONS:
            yield from (f"exolve-{name}:", f"  {escaped(text)}")
        elif text:
            yield f"exolve-{name}: {escaped(text)}"
    yield f"exolve-width: {puzzle.grid.width}"
    yield f"exolve-height: {puzzle.grid.height}"
    alphabet = alphabet_of(puzzle)
    if alphabet.language:
        yield f"exolve-language: {alphabet.language}"
    yield f"exolve-option: {' '.join([*alphabet.options, *options])}"


def _grid(puzzle: Puzzle) -> Iterator[str]:
    grid = puzzle.grid
    unknown = "?" if puzzle.letters.keys() - grid.givens.keys() else "0"
    rows = [[_cell(puzzle, (r, c), unknown) for c in range(grid.width)] for r in range(grid.height)]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    yield "exolve-grid:"
    for row in rows:
        line = " ".join(map(str.ljust, row, widths)).rstrip()
        yield f"  {line}{' ' * line.endswith('#')}"  # a last # would start a comment
    by_colour = defaultdict(list)
    for cell, colour in sorted(puzzle.shading.items()):
        by_colour[colour].append(place_of(cell, grid.height))
    for colour, places in by_colour.items():
        for start in range(0, len(places), _PLACES_TO_A_LINE):
            yield f"exolve-colour: {colour} {' '.join(places[start : start + _PLACES_TO_A_LINE])}"


def _cell(puzzle: Puzzle, cell: Cell, unknown: str) -> str:
    grid = puzzle.grid
    text = re.sub(f"[{re.escape(SPECIAL)}#]", r"&\g<0>", puzzle.letters.get(cell, ""))
    signs = {
        "|": cell in grid.bars_right,
        "_": cell in grid.bars_below,
        "@": cell in puzzle.circles,
        "!": cell in grid.givens and text,
    }
    content = (text or unknown) if grid.is_open(cell) else "."
    return content + "".join(sign for sign, applies in signs.items() if applies)
