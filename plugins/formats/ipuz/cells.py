"""Reads the two grids of an ipuz file: what is shown, and the solution."""

from typing import Any

from cwkit import Cell
from cwkit.plugin import Draft

from .fields import as_list, as_object, as_text

_SKIPPED_STYLES = {
    "image": "pictures",
    "imagebg": "pictures",
    "label": "text in the middle of cells",
    "divided": "divided cells",
    "dotted": "dotted or dashed borders",
    "dashed": "dotted or dashed borders",
}


class CellReader:
    """Fills a draft's cells."""

    def __init__(self, root: dict[str, Any], draft: Draft) -> None:
        self.marks: list[tuple[Cell, str]] = []
        """The small labels in the cells' other corners."""
        self._root = root
        self._draft = draft
        self._block = as_text(root.get("block", "#")) or "#"
        self._empty = as_text(root.get("empty", 0))

    def read(self) -> None:
        """Read both grids. The first decides a cell's kind, but a diagramless hides its blocks."""
        draft, solved = self._draft, bool(self._root.get("solution"))
        shown = self._grid("puzzle") if self._root.get("puzzle") or not solved else {}
        solution = self._grid("solution") if solved else {}
        draft.check()
        for cell, value in shown.items():
            self._read_shown(cell, value)
        shown_blocks = len(draft.blocks)
        self._read_solution(solution)
        if draft.diagramless and len(draft.blocks) > shown_blocks:
            draft.labels.clear()  # they count the rows and columns, and belong to no clue
        saved = (value for row in as_list(self._root.get("saved")) for value in as_list(row))
        if {as_text(v).strip() for v in saved} - {
            "",
            self._block,
            self._empty,
            *draft.givens.values(),
        }:
            draft.skip("the letters that a solver has filled in")

    def _grid(self, name: str) -> dict[Cell, Any]:
        draft, rows = self._draft, as_list(self._root.get(name))
        hint = 'make the grids agree with "dimensions"'
        if len(rows) != draft.height:
            draft.fault(None, f'"{name}" has {len(rows)} rows, not {draft.height}', hint)
            return {}
        for number, row in enumerate(rows, 1):
            if (length := len(as_list(row))) != draft.width:
                draft.fault(
                    None, f'row {number} of "{name}" has {length} cells, not {draft.width}', hint
                )
        return {
            (r, c): value
            for r, row in enumerate(rows)
            for c, value in enumerate(as_list(row)[: draft.width])
        }

    def _read_shown(self, cell: Cell, value: object) -> None:
        draft = self._draft
        if isinstance(value, dict):
            self._read_style(cell, value.get("style"))
            if given := as_text(value.get("value")):
                draft.givens[cell] = given
            value = value.get("cell", self._empty)
        label = as_text(value)
        if value is None:
            draft.voids.add(cell)
        elif label == self._block:
            draft.blocks.add(cell)
        elif label not in (self._empty, "0"):
            draft.labels[cell] = label

    def _read_solution(self, solution: dict[Cell, Any]) -> None:
        draft = self._draft
        values = {cell: self._value(cell, value) for cell, value in solution.items()}
        texts = {cell: as_text(value) for cell, value in values.items()}
        draft.blocks.update(cell for cell, text in texts.items() if text == self._block)
        blanks = ("", self._block, self._empty)
        letters = {
            cell: text
            for cell, text in texts.items()
            if text not in blanks
            # Crossword Compiler repeats the number of a cell that it has no letter for.
            if not (type(values[cell]) is int and text in ("0", draft.labels.get(cell)))
        }
        if self._empty == "0" and any(text.isdigit() for text in letters.values()):
            letters |= {cell: "0" for cell, value in values.items() if value == "0"}
        draft.letters.update(letters)
        if draft.diagramless and letters and not draft.blocks:
            draft.blocks.update(cell for cell, value in values.items() if value is None)

    def _value(self, cell: Cell, value: object) -> object:
        choices = [value]
        if isinstance(value, dict):
            self._read_style(cell, value.get("style"))
            keys = [key for key in value if key not in ("cell", "style")]
            choices = [value[key] for key in sorted(keys, key=lambda key: key != "value")]
        if any(isinstance(choice, list) for choice in choices):
            choices = [item for choice in choices for item in as_list(choice) or [choice]]
        if any(choice != choices[0] for choice in choices):
            self._draft.skip("a cell's second solution")
        return choices[0] if choices else ""

    def _read_style(self, cell: Cell, style: object) -> None:
        draft = self._draft
        if isinstance(style, str):
            style = as_object(self._root.get("styles")).get(style)
        style = as_object(style)
        if shape := style.get("shapebg"):
            draft.circles.add(cell)
            if shape != "circle":
                draft.skip("shapes other than circles, for which circles stand")
        barred = as_text(style.get("barred")).upper()
        for side in ("top", "right", "bottom", "left"):
            if side[0].upper() in barred:
                draft.bar(cell, side)
        colour = style.get("color")
        coloured = isinstance(colour, str) and draft.shade(cell, colour)
        if not coloured and (colour or style.get("highlight")):
            draft.shade(cell)
        marks = as_object(style.get("mark")).values()
        self.marks += [(cell, text) for text in map(as_text, marks) if text]
        for key, what in _SKIPPED_STYLES.items():
            if style.get(key):
                draft.skip(what)
