"""Reads an xd file's grid, and the two grids that may lie over it."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Final

from lark import Token

from cwkit import Cell
from cwkit.plugin import Draft

BLOCKS, VOIDS, UNKNOWN = "#.■", "_＿", "?"

_SIDES: Final = ("top", "right", "bottom", "left")
_BACKGROUNDS = ("background", "background-light", "background-color")
_PROPERTIES = {
    *(f"bar-{side}" for side in _SIDES),
    *_BACKGROUNDS,
    *("background-image", "background-dark", "background-size"),
}
_MOST_READINGS = 40
_REBUS_SEPARATOR = re.compile(r"\s+|(?<!=),(?=\s|.=|$)")


def rebus_table(text: str, draft: Draft) -> dict[str, list[str]]:
    """Return what each key of `1=ONE 2=TWO` stands for. A key may come more than once."""
    table: dict[str, list[str]] = {}
    for pair in _REBUS_SEPARATOR.split(re.sub(r"(?<=\S) = ", "=", text)):
        if pair[1:2] != "=":
            if pair:
                draft.skip("parts of the rebus field that are not like 1=ONE")
        elif pair[2:] not in table.setdefault(pair[0], []):
            table[pair[0]].append(pair[2:])
            if len(table[pair[0]]) > _MOST_READINGS:
                cause = f"the rebus key {pair[0]} has more than {_MOST_READINGS} values"
                draft.fault(None, cause, "give each rebus a key of its own")
    return table


def signs(rows: list[Token], draft: Draft, what: str) -> Iterator[tuple[Cell, str]]:
    """Yield each cell of a grid with its sign, noting rows of the wrong length."""
    if rows and len(rows) != draft.height:
        cause = f"the {what} has {len(rows)} rows, and the grid {draft.height}"
        draft.fault(rows[0].line, cause, "give it one row for each of the grid's")
    for r, token in enumerate(rows[: draft.height]):
        row = "".join(token.split())
        if len(row) != draft.width:
            cause = f"this row has {len(row)} cells, and the grid's first has {draft.width}"
            draft.fault(token.line, cause, "give every row one character per cell")
        yield from (((r, c), sign) for c, sign in enumerate(row[: draft.width]))


def read_grid(
    rows: list[Token], rebuses: Mapping[str, list[str]], special: str, draft: Draft
) -> dict[Cell, str]:
    """Read the solution, and return the rebus cells' keys.

    Under `Special`, small letters are circled or shaded.
    """
    keys = {}
    for cell, sign in signs(rows, draft, "grid"):
        if sign in rebuses:
            keys[cell], draft.letters[cell] = sign, rebuses[sign][0]
        elif sign in BLOCKS:
            draft.blocks.add(cell)
        elif sign in VOIDS:
            draft.voids.add(cell)
        elif sign != UNKNOWN:
            draft.letters[cell] = sign
        if special and sign.islower():
            if "shad" in special.lower():
                draft.shade(cell)
            else:
                draft.circles.add(cell)
    return keys


def read_givens(rows: list[Token], rebuses: Mapping[str, list[str]], draft: Draft) -> None:
    """Read Puzzmo's `## Start`, the letters that stand in the grid from the start."""
    for cell, sign in signs(rows, draft, "start"):
        if sign not in BLOCKS + VOIDS + UNKNOWN:
            draft.givens[cell] = rebuses.get(sign, [sign])[0]


def read_design(items: list[Token], draft: Draft) -> None:
    """Read the styles, and the grid that says which cell has which."""
    styles: dict[str, dict[str, str]] = defaultdict(dict)
    for style in (item for item in items if item.type == "STYLE"):
        selectors, _, body = style[:-1].partition("{")
        rules = (rule.partition(":") for rule in re.sub("'[^']*'", "", body).split(";"))
        properties = {
            key.strip().lower(): value.strip().lower() for key, _, value in rules if value
        }
        if properties.keys() - _PROPERTIES:
            draft.skip("styles that cwkit does not know", style.line)
        known = {key: value for key, value in properties.items() if key in _PROPERTIES}
        for selector in selectors.split(","):
            styles[selector.strip()] |= known
    rows = [item for item in items if item.type != "STYLE" and item.strip()]
    for cell, sign in signs(rows, draft, "design"):
        for key, value in styles[sign].items():
            _apply(key, value, cell, draft)


def _apply(key: str, value: str, cell: Cell, draft: Draft) -> None:
    for side in _SIDES:
        if key == f"bar-{side}" and value != "false":
            draft.bar(cell, side)
    if key in _BACKGROUNDS and value == "circle":
        draft.circles.add(cell)
    elif key in _BACKGROUNDS and not draft.shade(cell, value):
        draft.shade(cell)
    elif key == "background-image":
        draft.skip("pictures")
