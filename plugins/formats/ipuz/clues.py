"""Reads the clue lists of an ipuz file."""

from collections.abc import Iterator
from typing import Any

from cwkit import Cell, Direction
from cwkit.plugin import Clue, Draft

from . import fields
from .fields import as_list, as_object, as_text

_DIRECTIONS = {"across": Direction.ACROSS, "down": Direction.DOWN}
_DIAGONALS = {
    "diagonal": (1, 1),
    "diagonal up": (-1, 1),
    "diagonal down left": (1, -1),
    "diagonal up left": (-1, -1),
}
_SKIPPED = {"hints": "hints", "image": "pictures"}


def read_clues(root: dict[str, Any], draft: Draft, marks: list[tuple[Cell, str]]) -> None:
    """Add every list's clues to a draft whose cells are read."""
    lists = {name: list(_records(name, items, draft)) for name, items in _lists(root, draft)}
    records = [record for items in lists.values() for record in items]
    _label_by_marks(draft, marks, records)
    reader = _ClueReader(root, draft, records)
    for name, items in lists.items():
        annotations = as_object(as_object(root.get(fields.ANNOTATIONS)).get(name))
        for place, record in enumerate(items):
            draft.add(reader.clue(name, record, as_text(annotations.get(str(place)))))


def _lists(root: dict[str, Any], draft: Draft) -> list[tuple[str, object]]:
    if root.get("clues") and not isinstance(root["clues"], dict):
        draft.fault(None, '"clues" is not an object of lists', 'write {"Across": [...], ...}')
    return list(as_object(root.get("clues")).items())


def _records(name: str, items: object, draft: Draft) -> Iterator[dict[str, Any]]:
    """Yield each clue as an object, whichever of the three forms it has."""
    if items and not isinstance(items, list):
        draft.skip(f'the clue list "{name[:40]}", which is no list')
    for item in as_list(items):
        if isinstance(item, dict):
            yield item
        elif isinstance(item, str):
            yield {"clue": item}
        elif len(as_list(item)) > 1:
            yield {"number": item[0], "clue": item[1]}
        else:
            draft.skip("clues that have no text")


def _label_by_marks(draft: Draft, marks: list[tuple[Cell, str]], records: list[Any]) -> None:
    """A mark that a clue is numbered by is as good as a cell's number."""
    numbers = {part for record in records for part in as_text(record.get("number")).split("-")}
    numbers -= set(draft.labels.values())
    for cell, text in marks:
        if text in numbers and cell not in draft.labels:
            draft.labels[cell] = text
        else:
            draft.skip("marks in cells' corners")


def _pairs(record: dict[str, Any]) -> list[tuple[int, int]]:
    """Return the (column, row) pairs of a clue's cells."""
    pairs = map(as_list, as_list(record.get("cells")))
    return [(p[0], p[1]) for p in pairs if len(p) == 2 and type(p[0]) is type(p[1]) is int]


class _ClueReader:
    def __init__(self, root: dict[str, Any], draft: Draft, records: list[dict[str, Any]]) -> None:
        self._draft = draft
        self._grid = draft.grid()
        self._cell_of = {label: cell for cell, label in draft.labels.items()}
        self._base = max((1, 0), key=lambda base: self._score_base(records, base))
        self._hidden_lengths = root.get("showenumerations") is False
        # Without its blocks and solution, a diagramless has no slots to put clues in.
        self._placeless = draft.diagramless and not (draft.blocks or draft.voids or draft.letters)
        self._placeless |= bool(root.get("fakeclues"))
        self._placeless_lists = set(map(as_text, as_list(root.get("fakecluegroups"))))

    def _score_base(self, records: list[dict[str, Any]], base: int) -> tuple[int, int]:
        """Score counting cells from `base`, which is 0 in some files and 1 in others."""
        inside = numbered = 0
        for record in records:
            cells = [(row - base, col - base) for col, row in _pairs(record)]
            inside += sum(map(self._grid.is_open, cells))
            numbered += cells[:1] == [self._cell_of.get(as_text(record.get("number")))]
        return inside, numbered

    def clue(self, name: str, record: dict[str, Any], annotation: str) -> Clue:
        draft = self._draft
        kind, _, label = name.partition(":")
        clue = self._position(kind, record)
        if clue.cells is None and (self._placeless or name in self._placeless_lists):
            clue = clue._replace(cells=())
        usual = clue.direction is not Direction.OTHER or kind == fields.OTHER_LIST
        links = [
            self._position(as_text(link.get("direction")).partition(":")[0], link)
            for link in map(as_object, as_list(record.get("continued")))
        ]
        numbers = [as_text(number) for number in as_list(record.get("numbers"))]
        text, emphasis = draft.html(as_text(record.get("clue")))
        lengths = as_text(record.get("enumeration"))
        for key, what in _SKIPPED.items():
            if record.get(key):
                draft.skip(what)
        if record.get("answer") and not draft.letters:
            draft.skip("answers that stand in the clues but not in the grid")
        return clue._replace(
            text=text,
            emphasis=emphasis,
            enumeration="" if self._hidden_lengths and lengths.isdigit() else lengths,
            continued=tuple(links or [Clue(number=n) for n in numbers if n != clue.number]),
            heading=label or ("" if usual else kind),
            annotation=annotation or draft.plain(draft.html(as_text(record.get("explanation")))),
        )

    def _position(self, kind: str, record: dict[str, Any]) -> Clue:
        numbers = [record.get("number"), *as_list(record.get("numbers"))[:1], record.get("label")]
        number = next(filter(None, map(as_text, numbers)), "")
        cells = None
        if isinstance(record.get("cells"), list):
            cells = tuple((row - self._base, col - self._base) for col, row in _pairs(record))
            if not all(0 <= r < self._grid.height and 0 <= c < self._grid.width for r, c in cells):
                self._draft.skip("a clue's cells that are outside the grid")
        elif kind.lower() in _DIAGONALS and number in self._cell_of:
            cells = tuple(self._diagonal(self._cell_of[number], _DIAGONALS[kind.lower()]))
        return Clue("", number, _DIRECTIONS.get(kind.strip().lower(), Direction.OTHER), cells)

    def _diagonal(self, cell: Cell, step: tuple[int, int]) -> Iterator[Cell]:
        while self._grid.is_open(cell):
            yield cell
            cell = (cell[0] + step[0], cell[1] + step[1])
