"""Writes cwkit's JSON, one row or entry to a line."""

import json
from base64 import b64encode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict

from cwkit import Cell, Entry, ExportOptions, Kind, Paper, Picture, Puzzle

from . import VERSION

_ONE_ITEM_PER_LINE = ("rows", "entries", "pictures")


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        members = (f'  "{key}": {_member(key, value)}' for key, value in _document(puzzle).items())
        yield ("{\n" + ",\n".join(members) + "\n}\n").encode()


def _member(key: str, value: object) -> str:
    if key in _ONE_ITEM_PER_LINE and isinstance(value, list) and value:
        return "[\n" + ",\n".join(f"    {_dump(item)}" for item in value) + "\n  ]"
    return _dump(value)


def _dump(value: object) -> str:
    text = json.dumps(value, ensure_ascii=False)
    if text.isprintable():
        return text
    # json leaves the C1 controls raw, and this may go to a terminal.
    return "".join(char if char.isprintable() else json.dumps(char)[1:-1] for char in text)


def _document(puzzle: Puzzle) -> dict[str, object]:
    grid, phrase = puzzle.grid, puzzle.phrase
    pictures = _distinct_pictures(puzzle)
    is_crossword = puzzle.kind is Kind.CROSSWORD
    has_theme = any(entry.theme for entry in puzzle.entries)
    is_version_1 = is_crossword and not (pictures or has_theme or puzzle.sheet.paper is Paper.A5)
    optional = {
        "kind": None if is_crossword else puzzle.kind,
        "author": puzzle.author,
        "copyright": puzzle.copyright,
        "notes": puzzle.notes,
        "language": puzzle.language,
        "accents": puzzle.accents,
        "metadata": dict(puzzle.metadata),
        "givens": _by_cell(grid.givens),
        "number_signs": sorted(cell for cell, text in puzzle.letters.items() if text == "#"),
        "deferred": sorted(grid.deferred),
        "one_cell_slots": grid.one_cell_slots,
        "circles": sorted(puzzle.circles),
        "shading": _by_cell(puzzle.shading),
        "diagramless": puzzle.diagramless,
        "variant": puzzle.variant,
    }
    return {
        "format": "cwkit",
        "version": 1 if is_version_1 else VERSION,
        "title": puzzle.title,
        "width": grid.width,
        "height": grid.height,
        "rows": puzzle.rows,
        "bars": {"right": sorted(grid.bars_right), "below": sorted(grid.bars_below)},
        "entries": [_entry(entry, pictures) for entry in puzzle.entries],
        "solution_phrase": phrase and {"text": phrase.text, "words": phrase.words},
        **{key: value for key, value in optional.items() if value},
        **({} if puzzle.labels is None else {"labels": _by_cell(puzzle.labels)}),
        "solid_blocks": puzzle.solid_blocks,
        "sheet": asdict(puzzle.sheet),
        **({"pictures": list(map(_picture, pictures))} if pictures else {}),
    }


def _distinct_pictures(puzzle: Puzzle) -> dict[Picture, int]:
    distinct = dict.fromkeys(picture for entry in puzzle.entries for picture in entry.pictures)
    return {picture: place for place, picture in enumerate(distinct)}


def _picture(picture: Picture) -> dict[str, str]:
    data = b64encode(picture.data).decode()
    return {"description": picture.description, "type": picture.media_type, "data": data}


def _entry(entry: Entry, pictures: Mapping[Picture, int]) -> dict[str, object]:
    optional = {
        "enumeration": entry.enumeration,
        "spelling": entry.spelling,
        "emphasis": entry.emphasis,
        "pictures": [pictures[picture] for picture in entry.pictures],
        "continued": entry.continued,
        "heading": entry.heading,
        "annotation": entry.annotation,
        "theme": entry.theme,
    }
    return {
        "number": entry.number,
        "direction": entry.direction,
        "cells": entry.cells,
        "answer": "".join(entry.answer),
        "clue": entry.clue,
        **{key: value for key, value in optional.items() if value},
    }


def _by_cell(values: Mapping[Cell, str]) -> list[tuple[int, int, str]]:
    return [(*cell, value) for cell, value in sorted(values.items())]
