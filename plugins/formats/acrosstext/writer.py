"""Writes Across Lite's text format, in version 1 where that will do."""

import html
import re
import string
import sys
from collections.abc import Iterator, Sequence
from itertools import chain

from cwkit import Direction, ExportOptions, Puzzle
from cwkit.plugin import escape_if_html

from . import BLOCK, HIDDEN_BLOCK, UNKNOWN, WITHHELD

_Content = tuple[str, bool]
"""A cell's letters, and whether it is circled."""

_MARKERS = "1234567890@#$%&+?" + string.ascii_lowercase


_SECTION_TAG = re.compile(r"^[^\S\n]*<.*>[^\S\n]*$", re.MULTILINE)


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        yield "".join(f"{line}\n" for line in _lines(puzzle)).encode()


def _lines(puzzle: Puzzle) -> Iterator[str]:
    grid = puzzle.grid
    cells = {c: (puzzle.letters.get(c, WITHHELD), c in puzzle.circles) for c in grid.open_cells}
    signs, rebuses = _signs(list(dict.fromkeys(cells.values())), solved=bool(puzzle.letters))
    block = HIDDEN_BLOCK if puzzle.diagramless else BLOCK
    rows = [
        "".join(signs[cells[r, c]] if (r, c) in cells else block for c in range(grid.width))
        for r in range(grid.height)
    ]
    sections = {
        "TITLE": [_line(puzzle.title)],
        "AUTHOR": [_line(puzzle.author)],
        "COPYRIGHT": [_line(puzzle.copyright)],
        "SIZE": [f"{grid.width}x{grid.height}"],
        "GRID": rows,
        "REBUS": ["MARK;"] * bool(puzzle.circles) + rebuses,
        "ACROSS": [_line(e.clue) for e in puzzle.entries if e.direction is Direction.ACROSS],
        "DOWN": [_line(e.clue) for e in puzzle.entries if e.direction is Direction.DOWN],
    }
    first_version = set(signs.values()) <= set(string.ascii_uppercase)
    yield "<ACROSS PUZZLE>" if first_version else "<ACROSS PUZZLE V2>"
    for tag, lines in sections.items():
        if lines or tag != "REBUS":
            yield f"<{tag}>"
            yield from (f"\t{line}" for line in lines)
    if puzzle.notes:
        yield from ("<NOTEPAD>", _escaped(puzzle.notes))


def _line(text: str) -> str:
    return _escaped(text.replace("\n", " "))


def _signs(contents: list[_Content], *, solved: bool) -> tuple[dict[_Content, str], list[str]]:
    """Return the sign for each content, and the lines that explain the markers among them."""
    signs = {content: sign for content in contents if (sign := _own_sign(*content))}
    if solved and {text for text, _ in contents} in ({WITHHELD}, {UNKNOWN}):
        signs = {}  # or it would be read as having no solution
    taken = set(signs.values())
    marking = any(circled for _, circled in contents)
    markers = {circled: _markers(taken, circled, marking) for circled in (False, True)}
    lines = []
    for text, circled in contents:
        if (text, circled) not in signs:
            signs[text, circled] = marker = next(markers[circled])
            short = text[0] if text[0] in string.ascii_uppercase else WITHHELD
            lines.append(f"{marker}:{text}:{short}")
    return signs, lines


def _own_sign(text: str, circled: bool) -> str | None:
    if len(text) > 1 or text > "\xff" or text in BLOCK + HIDDEN_BLOCK + "<":
        return None
    if not circled:
        return text
    return text.lower() if text.lower() != text else None


def _markers(taken: set[str], circled: bool, marking: bool) -> Iterator[str]:
    """Yield the format's own markers, then other letters. Under MARK a small one is circled."""
    spare = (sign for sign in map(chr, range(0x410, sys.maxunicode)) if sign.isalpha())
    for sign in chain(_MARKERS, spare):
        if sign not in taken and (not marking or sign.islower() == circled):
            yield sign


def _escaped(text: str) -> str:
    """Escape a text that would be taken for the start of a section, or for HTML."""
    return html.escape(text, quote=False) if _SECTION_TAG.search(text) else escape_if_html(text)
