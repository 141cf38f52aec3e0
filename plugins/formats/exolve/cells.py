"""Reads an Exolve grid: each cell's letters, and the signs that follow them."""

import re

from cwkit import Cell
from cwkit.plugin import Draft

from .sections import Section

SPECIAL = "|_+@!~*.?{[&0"
"""What must follow an `&` to be a letter."""

_DECORATORS = r"(?P<signs>(?:[\s|_+@!*~]|\{[^{}]*\}|\[[^\[\]]*\])*)"
_ONE_SIGN = re.compile(rf"(?P<text>&.|.){_DECORATORS}")
_SEVERAL_SIGNS = re.compile(rf"(?P<text>[.0]|(?:&.|.)(?:&.|[^\s|_+@!*~{{\[.0])*){_DECORATORS}")


def read_grid(section: Section, draft: Draft, *, spaced: bool, zero_is_digit: bool) -> set[Cell]:
    """Fill the draft's cells, and return those that take no number."""
    found = _cells(section, draft, _SEVERAL_SIGNS if spaced else _ONE_SIGN)
    solved = any(m["text"] not in "0." and "!" not in m["signs"] for m in found.values())
    unknown = ("?",) if zero_is_digit and solved else ("?", "0")
    for cell, match in found.items():
        text, signs = match["text"], match["signs"]
        if text == ".":
            draft.blocks.add(cell)
        elif text not in unknown:
            draft.letters[cell] = re.sub("&(.)", r"\1", text)
            if "!" in signs:
                draft.givens[cell] = draft.letters[cell]
        _decorate(cell, signs, draft, section.line)
    hidden = sum("*" in match["signs"] for match in found.values())
    draft.diagramless = 2 * hidden > len(found)
    if hidden and not draft.diagramless:
        draft.skip("single diagramless cells", section.line)
    return {cell for cell, match in found.items() if "~" in match["signs"]}


def _cells(section: Section, draft: Draft, pattern: re.Pattern[str]) -> dict[Cell, re.Match[str]]:
    rows = section.lines
    found: dict[Cell, re.Match[str]] = {}
    if len(rows) != draft.height:
        cause = f"the grid has {len(rows)} rows, not {draft.height}"
        draft.fault(section.line, cause, "make it agree with exolve-height")
    for r, row in enumerate(rows[: draft.height]):
        matches = list(pattern.finditer(row))
        if len(matches) != draft.width:
            hint = "make it agree with exolve-width; rebuses need exolve-option: rebus-cells"
            draft.fault(row.line, f"this row has {len(matches)} cells, not {draft.width}", hint)
        found |= {(r, c): match for c, match in enumerate(matches[: draft.width])}
    draft.check()
    return found


def _decorate(cell: Cell, signs: str, draft: Draft, line: int | None) -> None:
    if "|" in signs or "+" in signs:
        draft.bar(cell, "right")
    if "_" in signs or "+" in signs:
        draft.bar(cell, "bottom")
    if "@" in signs:
        draft.circles.add(cell)
    if "{" in signs or "[" in signs:
        draft.skip("cells' own shapes and drawings", line)
