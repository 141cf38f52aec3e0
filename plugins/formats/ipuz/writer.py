"""Writes ipuz version 2.

Older readers refuse the newer fields of a clue, so `cells` and `continued` are written only for
clues that cannot be solved without them.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from cwkit import Cell, Direction, Entry, ExportOptions, Puzzle
from cwkit.plugin import to_html

from . import fields

_LISTS = {Direction.ACROSS: "Across", Direction.DOWN: "Down", Direction.OTHER: fields.OTHER_LIST}
_dump = json.JSONEncoder(ensure_ascii=False).encode


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        subkind = "/diagramless" if puzzle.diagramless else ""
        document = {
            "version": "http://ipuz.org/v2",
            "kind": [f"http://ipuz.org/crossword{subkind}#1"],
            **_description(puzzle),
            **_grids(puzzle),
            **_clues(puzzle),
        }
        yield f"{_format_json(document, '')}\n".encode()


def _format_json(value: object, indent: str) -> str:
    """Put each row and each clue on a line of its own."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        lines = [f"{inner}{_dump(key)}: {_format_json(item, inner)}" for key, item in value.items()]
        return "{\n" + ",\n".join(lines) + f"\n{indent}}}"
    if isinstance(value, list) and value and isinstance(value[0], list | dict):
        return "[\n" + ",\n".join([inner + _dump(item) for item in value]) + f"\n{indent}]"
    return _dump(value)


def _description(puzzle: Puzzle) -> dict[str, object]:
    rest = dict(puzzle.metadata)
    own = {key: getattr(puzzle, key) for key in ("title", "author", "copyright", "notes")}
    found: dict[str, object] = {
        field: to_html(own[field] if field in own else rest.pop(field, ""))
        for field, key in fields.HTML_FIELDS.items()
        if field == key
    }
    found |= {field: rest.pop(key, "") for field, key in fields.TEXT_FIELDS.items()}
    with suppress(KeyError, ValueError):
        day = date.fromisoformat(rest["date"])
        if day.isoformat() == rest["date"]:
            found["date"] = f"{day.month:02}/{day.day:02}/{day.year:04}"
            del rest["date"]
    found |= {fields.LANGUAGE: puzzle.language, fields.METADATA: rest}
    return {field: value for field, value in found.items() if value}


def _grids(puzzle: Puzzle) -> dict[str, object]:
    grid = puzzle.grid
    used = {*puzzle.letters.values(), *puzzle.numbers.values()}
    block, empty = _unused("#", used), _unused(":", used) if "0" in used else 0
    shown: list[list[Any]] = [[empty] * grid.width for _ in range(grid.height)]
    solution = [list(row) for row in shown]
    for cells, value in ((grid.blocks, block), (grid.voids, None)):
        for row, col in cells:
            shown[row][col] = solution[row][col] = value
    for (row, col), text in puzzle.letters.items():
        solution[row][col] = text
    for (row, col), label in puzzle.numbers.items():
        if grid.is_open((row, col)):
            shown[row][col] = _number(label)
    styled = {*puzzle.circles, *puzzle.shading, *grid.bars_right, *grid.bars_below, *grid.givens}
    for row, col in styled:
        extras = {"style": _style(puzzle, (row, col)), "value": grid.givens.get((row, col))}
        shown[row][col] = {"cell": shown[row][col], **{k: v for k, v in extras.items() if v}}
    return {
        "dimensions": {"width": grid.width, "height": grid.height},
        "block": block,
        "empty": empty,
        "puzzle": shown,
        **({"solution": solution} if puzzle.letters else {}),
    }


def _unused(sign: str, used: set[str]) -> str:
    return sign if sign not in used else _unused(sign + sign[0], used)


def _number(label: str) -> int | str:
    plain = label.isascii() and label.isdigit() and label[0] != "0" and len(label) < 10
    return int(label) if plain else label


def _style(puzzle: Puzzle, cell: Cell) -> dict[str, str]:
    style = {
        "shapebg": "circle" * (cell in puzzle.circles),
        "color": puzzle.shading.get(cell, "")[1:].upper(),
        "barred": "R" * (cell in puzzle.grid.bars_right) + "B" * (cell in puzzle.grid.bars_below),
    }
    return {key: value for key, value in style.items() if value}


def _clues(puzzle: Puzzle) -> dict[str, object]:
    uses = Counter(puzzle.numbers.values())
    by_number = {
        (slot.direction, label): slot.cells
        for slot in puzzle.grid.slots
        if len(slot.cells) > 1 and uses[label := puzzle.numbers.get(slot.cells[0], "")] == 1
    }

    def position(entry: Entry) -> dict[str, object]:
        found: dict[str, object] = {"number": _number(entry.number)} if entry.number else {}
        if entry.cells:
            needed = by_number.get((entry.direction, entry.number)) != entry.cells
        else:  # a reader would look for a number, or for a part of one
            needed = any(part in uses or part.isdigit() for part in re.split(r"\W", entry.number))
        if needed:
            found["cells"] = [[col + 1, row + 1] for row, col in entry.cells]
        return found

    lists: dict[str, list[object]] = {}
    annotations: dict[str, dict[str, str]] = {}
    for entry in puzzle.entries:
        if not (entry.clue or entry.continued or entry.annotation or entry.enumeration):
            continue
        name = _list_name(entry)
        record = {**position(entry), "clue": to_html(entry.clue, entry.emphasis)}
        if entry.enumeration:
            record["enumeration"] = entry.enumeration
        if entry.continued:
            parts = [puzzle.entries[place] for place in entry.continued]
            record["continued"] = [{"direction": _list_name(p), **position(p)} for p in parts]
        clues = lists.setdefault(name, [])
        if entry.annotation:
            annotations.setdefault(name, {})[str(len(clues))] = entry.annotation
        clues.append(list(record.values()) if list(record) == ["number", "clue"] else record)
    found = {
        "showenumerations": any(entry.enumeration for entry in puzzle.entries),
        "clues": lists,
        fields.ANNOTATIONS: annotations,
    }
    return {field: value for field, value in found.items() if value or field == "clues"}


def _list_name(entry: Entry) -> str:
    return _LISTS[entry.direction] + (f":{entry.heading}" if entry.heading else "")
