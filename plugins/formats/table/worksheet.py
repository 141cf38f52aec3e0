"""Reads a worksheet's rows.

openpyxl's streaming mode tells neither what is hidden nor the rich text of inline strings, and
its other mode builds every cell before a limit can be checked. So its parser is used directly.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import islice
from typing import Any

from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.worksheet._reader import FORMULA_TAG, WorkSheetParser

from cwkit import Mark, Source, limits
from cwkit.plugin import RichText

from .cells import shown
from .pictures import Pictures, Placed

Rows = list[tuple[int, list[str]]]

_MOST_NAMED = 10
_TRUE = ("1", "true")
_STYLE_IN_A_WHOLE_CELL = (Mark.BOLD, Mark.UNDERLINE)


class _Parser(WorkSheetParser):
    """Gives a formula that has no result the type `f`, and sets the cells' pictures aside."""

    def __init__(self, xml: Any, sheet: Any, pictures: Pictures) -> None:
        super().__init__(xml, sheet._shared_strings, data_only=True, rich_text=True)
        self._pictures = pictures
        self.placed: list[Placed] = []

    def parse_cell(self, element: Any) -> Any:
        cell = super().parse_cell(element)
        metadata = element.get("vm")
        if metadata and (
            found := self._pictures.in_cell(cell["row"], cell["column"], int(metadata))
        ):
            self.placed.append(found)
            return cell | {"value": None}
        empty = cell["value"] is None and cell["data_type"] == "n"
        return (
            cell | {"data_type": "f"} if empty and element.find(FORMULA_TAG) is not None else cell
        )


def content_of(source: Source, sheet: Any, pictures: Pictures) -> tuple[Rows, list[Placed]]:
    """Return the rows that hold any text, and the places of the pictures."""
    rows: Rows = []
    count = 0
    with sheet._get_source() as xml:
        parser = _Parser(xml, sheet, pictures)
        for line, cells in parser.parse():
            texts = _texts(source, sheet, cells)
            count += max(len(cells), len(texts), 1)
            limits.TABLE_CELLS.check(count, source.name)
            if any(texts):
                limits.LINE_LENGTH.check(sum(map(len, texts)), source.name, line)
                rows.append((line, texts))
            if len(rows) > 2 * limits.in_force(limits.QUESTIONS).most:
                break  # too long to be the quiz, and refused if it is chosen all the same
    _warn_of_hidden(source, parser, rows)
    _drop_styling(rows)
    floating = pictures.floating(sheet._worksheet_path, parser.row_dimensions)
    return rows, [*parser.placed, *islice(floating, limits.PICTURES.most + 1)]


def _texts(source: Source, sheet: Any, cells: Sequence[Any]) -> list[str]:
    texts = {}
    for cell in (ReadOnlyCell(sheet, **fields) for fields in cells):
        if cell.data_type == "f":
            cause = f"the formula in {cell.coordinate} was saved without its result"
            source.warn(cell.row, cause, "open the workbook in a spreadsheet program, and save it")
        elif cell.value is not None:
            texts[cell.column] = shown(source, cell)
    return [texts.get(column, "") for column in range(1, max(texts, default=0) + 1)]


def _warn_of_hidden(source: Source, parser: Any, rows: Rows) -> None:
    heights, widths = parser.row_dimensions, parser.column_dimensions
    if lines := [line for line, _ in rows if heights.get(str(line), {}).get("hidden") in _TRUE]:
        cause = f"hidden or filtered rows are read like the others: {_some(lines)}"
        source.warn(lines[0], cause, "to leave them out, copy the visible rows to a new worksheet")
    spans = [(int(c["min"]), int(c["max"])) for c in widths.values() if c.get("hidden") in _TRUE]
    used = {column for _, cells in rows for column, cell in enumerate(cells, 1) if cell}
    if columns := [c for c in sorted(used) if any(first <= c <= last for first, last in spans)]:
        letters = _some([get_column_letter(column) for column in columns])
        hint = "--answer-column and --clue-column choose the columns"
        source.warn(None, f"hidden columns are read like the others: {letters}", hint)


def _some(names: Sequence[object]) -> str:
    more = f" and {len(names) - _MOST_NAMED:,} more" if names[_MOST_NAMED:] else ""
    return ", ".join(map(str, names[:_MOST_NAMED])) + more


def _drop_styling(rows: Rows) -> None:
    """Take off the marks that style a whole cell or column, and single nothing out."""
    columns = defaultdict(list)
    for _, cells in rows:
        for column, cell in enumerate(cells):
            if cell:
                columns[column].append(cells)
    for column, filled in columns.items():
        if not any(isinstance(cells[column], RichText) for cells in filled):
            continue
        whole = [_covering(cells[column]) for cells in filled]
        # The upper half of a short column may be its title and its header.
        body = whole[min(len(whole) // 2, 3) :]
        common = set.intersection(*body) if body[1:] else set()
        for cells, marks in zip(filled, whole, strict=True):
            if styling := marks & {*common, *_STYLE_IN_A_WHOLE_CELL}:
                cell = cells[column]
                assert isinstance(cell, RichText)
                cells[column] = RichText(cell, (e for e in cell.emphasis if e.mark not in styling))


def _covering(cell: str) -> set[Mark]:
    spans = cell.emphasis if isinstance(cell, RichText) else ()
    return {mark for start, end, mark in spans if not (cell[:start] + cell[end:]).strip()}
