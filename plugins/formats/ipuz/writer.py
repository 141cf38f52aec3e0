"""Writes ipuz version 2.

Older readers refuse a clue's `cells`. Crossword Nexus's solver ignores numbers: it deals the clues
out to the slots in order, or goes by `cells` alone if any clue has them. So either no clue has
`cells` and every slot has a clue, or all clues have them.
"""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import date
from typing import Any

from cwkit import Cell, Direction, Entry, ExportOptions, Puzzle
from cwkit.plugin import shows_enumerations, to_html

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
    slots = [slot for slot in puzzle.grid.slots if len(slot.cells) > 1]
    uses = Counter(puzzle.numbers.values())
    by_number = {
        (slot.direction, label): slot.cells
        for slot in slots
        if uses[label := puzzle.numbers.get(slot.cells[0], "")] == 1
    }
    lists = _lists(puzzle)
    listed = [entry for entries in lists.values() for entry in entries]
    in_order = [(e.direction, e.cells) for e in listed] == [(s.direction, s.cells) for s in slots]
    usual = in_order and all(by_number.get((e.direction, e.number)) == e.cells for e in listed)

    def position(entry: Entry) -> dict[str, object]:
        found: dict[str, object] = {"number": _number(entry.number)} if entry.number else {}
        if not usual:
            found["cells"] = [[col + 1, row + 1] for row, col in entry.cells]
        return found

    def clue(entry: Entry) -> object:
        record = {**position(entry), "clue": to_html(entry.clue, entry.emphasis)}
        parts = [puzzle.entries[place] for place in entry.continued]
        extras = {
            "enumeration": entry.enumeration,
            "continued": [{"direction": _list_name(part), **position(part)} for part in parts],
            "explanation": to_html(entry.annotation),
        }
        record |= {field: value for field, value in extras.items() if value}
        return list(record.values()) if list(record) == ["number", "clue"] else record

    found = {
        "fakeclues": bool(listed) and not any(entry.cells for entry in listed),
        "clues": {name: list(map(clue, entries)) for name, entries in lists.items()},
    }
    counted = any(entry.enumeration for entry in listed)
    shown = {"showenumerations": shows_enumerations(puzzle)} if counted else {}
    return shown | {field: value for field, value in found.items() if value or field == "clues"}


def _lists(puzzle: Puzzle) -> dict[str, list[Entry]]:
    """An unclued entry gets an empty clue, unless the clues are for spirals or the like."""
    told = [entry for entry in puzzle.entries if _is_told(entry)]
    placed = {entry.cells for entry in told if entry.cells}
    in_slots = bool(placed) and placed <= {slot.cells for slot in puzzle.grid.slots}
    first_lists = {entry.direction: _list_name(entry) for entry in reversed(told)}
    lists: dict[str, list[Entry]] = {}
    for entry in puzzle.entries:
        if _is_told(entry):
            lists.setdefault(_list_name(entry), []).append(entry)
        elif in_slots and entry.number:
            lists.setdefault(first_lists.get(entry.direction, _list_name(entry)), []).append(entry)
    return lists


def _is_told(entry: Entry) -> bool:
    return bool(entry.clue or entry.continued or entry.annotation or entry.enumeration)


def _list_name(entry: Entry) -> str:
    return _LISTS[entry.direction] + (f":{entry.heading}" if entry.heading else "")
