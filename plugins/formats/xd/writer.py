"""Writes xd with headings, as version 4 has it."""

import re
import string
import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import chain

from cwkit import Cell, Direction, ExportOptions, Puzzle

from . import xdown
from .cells import BLOCKS, UNKNOWN, VOIDS
from .reader import SYNTAX_FIELDS

_KEYS = "1234567890@$%&*+"
_OWN_FIELDS = ("title", "author", "copyright", "language", "notes")


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        givens = puzzle.grid.givens
        keys = _rebus_keys([*puzzle.letters.values(), *givens.values()])
        sections = {
            "Metadata": _metadata(puzzle, keys),
            "Grid": _rows(puzzle, {c: keys.get(t, t) for c, t in puzzle.letters.items()}, UNKNOWN),
            "Clues": _clues(puzzle),
            "Design": _design(puzzle),
            "Start": _rows(puzzle, {c: keys.get(t, t) for c, t in givens.items()}, ".")
            * bool(givens),
        }
        blocks = (
            "\n".join([f"## {name}", "", *lines])
            for name, lines in sections.items()
            if lines or name == "Clues"
        )
        yield ("\n\n".join(blocks).rstrip() + "\n").encode()


def _available_signs(usual: str) -> Iterator[str]:
    """Yield the usual signs, then as many more as can be needed, none of them a small letter."""
    more = map(
        chr, chain(range(0x2460, 0x2474), range(0x4E00, 0xA000), range(0x20000, sys.maxunicode))
    )
    return chain(usual, more)


def _rebus_keys(texts: list[str]) -> dict[str, str]:
    """All but A to Z needs a key. A letter or digit is its own, to keep the grid legible."""
    used = dict.fromkeys(texts)
    spare = (key for key in _available_signs(_KEYS) if key not in used)
    return {
        text: text if len(text) == 1 and text.isalnum() else next(spare)
        for text in used
        if not re.fullmatch("[A-Z]", text)
    }


def _metadata(puzzle: Puzzle, keys: dict[str, str]) -> list[str]:
    fields = {key: getattr(puzzle, key) for key in _OWN_FIELDS}
    for key, text in puzzle.metadata.items():
        name = re.sub(r"[^\w -]+", "-", key).strip()
        fields[f"x-{name}" if name in (*SYNTAX_FIELDS, *_OWN_FIELDS, "") else name] = text
    lines = [f"{key.capitalize()}: {xdown.encode(text)}" for key, text in fields.items() if text]
    if puzzle.grid.bars_right or puzzle.grid.bars_below:
        # Puzzmo's parser heeds bars only under this field, and then refuses any rebus.
        lines += ["Form: barred"] * ("form" not in fields)
        keys = {text: key for text, key in keys.items() if key != text}
    if keys:
        lines.append("Rebus: " + " ".join(f"{key}={text}" for text, key in keys.items()))
    return lines or ["Origin: cwkit"]  # the reference parser needs one field at least


def _rows(puzzle: Puzzle, signs: dict[Cell, str], blank: str) -> list[str]:
    grid = puzzle.grid
    closed = dict.fromkeys(grid.blocks, BLOCKS[0]) | dict.fromkeys(grid.voids, VOIDS[0])
    return _sign_rows(puzzle, lambda cell: closed.get(cell) or signs.get(cell, blank))


def _sign_rows(puzzle: Puzzle, sign: Callable[[Cell], str]) -> list[str]:
    grid = puzzle.grid
    return ["".join(sign((r, c)) for c in range(grid.width)) for r in range(grid.height)]


def _clues(puzzle: Puzzle) -> list[str]:
    """An unclued entry has a line to write on, once its answer is known."""
    lines: list[str] = []
    for direction in (Direction.ACROSS, Direction.DOWN):
        lines += [""] * bool(lines)
        for entry in puzzle.entries:
            is_listed = entry.clue or entry.annotation or entry.theme or all(entry.answer)
            if entry.direction is direction and is_listed:
                reference = f"{direction.name[0]}{entry.number}"
                answer = "".join(letters or UNKNOWN for letters in entry.answer)
                lines.append(f"{reference}. {xdown.encode(entry.clue, entry.emphasis)} ~ {answer}")
                if entry.annotation:
                    lines.append(f"{reference} ^Explanation: {xdown.encode(entry.annotation)}")
                if entry.theme:
                    lines.append(f"{reference} ^Theme: true")
    return lines


def _style(puzzle: Puzzle, cell: Cell) -> str:
    """A cell has one `background`, so shading under a circle takes Puzzmo's way of saying it."""
    grid, (row, col) = puzzle.grid, cell
    circled, shade = cell in puzzle.circles, puzzle.shading.get(cell)
    rules = {
        "background: circle": circled,
        "background: shaded": shade and not circled,
        f"background-light: {shade}; background-dark: {shade}": shade and circled,
        "bar-top: true": (row - 1, col) in grid.bars_below,
        "bar-left: true": (row, col - 1) in grid.bars_right,
        "bar-right: true": col + 1 == grid.width and cell in grid.bars_right,
        "bar-bottom: true": row + 1 == grid.height and cell in grid.bars_below,
    }
    return "; ".join(rule for rule, applies in rules.items() if applies)


def _design(puzzle: Puzzle) -> list[str]:
    keys = {"": "."}
    spare = _available_signs(string.ascii_letters)

    def key(cell: Cell) -> str:
        style = _style(puzzle, cell)
        return keys.get(style) or keys.setdefault(style, next(spare))

    rows = _sign_rows(puzzle, key)
    styles = [f"{key} {{ {style} }}" for style, key in keys.items() if style]
    if puzzle.grid.bars_right or puzzle.grid.bars_below:
        # Version 4 has no such tags, but without them Puzzmo's parser places no clue.
        styles = ["<style>", *styles, "</style>"]
    return [*styles, "", *rows] if styles else []
