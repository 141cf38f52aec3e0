"""Finds the cells of a file's clues, and makes a puzzle's entries of them."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from cwkit.model.grid import Cell, Direction, Grid, Slot
from cwkit.model.puzzle import Emphasis, Entry, letters_in

_LINKED_NUMBERS = re.compile(r" ?(?:[,/&]|\band\b) ?")
_NUMBER_AND_DIRECTION = re.compile(r"(\d+)[ -]?(a|ac|across|d|dn|down)?", re.IGNORECASE)
_USUAL_HEADINGS = {"across": Direction.ACROSS, "down": Direction.DOWN}


class Clue(NamedTuple):
    """A clue as a file gives it. Whatever is not said here is worked out from the grid."""

    text: str = ""
    number: str = ""
    direction: Direction = Direction.OTHER
    cells: tuple[Cell, ...] | None = None
    """`None` to find them by the number. Cells that fill several slots make a linked clue."""
    emphasis: tuple[Emphasis, ...] = ()
    enumeration: str = ""
    continued: tuple["Clue", ...] = ()
    """Where a linked clue goes on, each by its number and direction or by its cells."""
    heading: str = ""
    annotation: str = ""
    line: int | None = None


@dataclass(eq=False, slots=True)
class _PendingEntry:
    """An entry whose clue and links are still being assigned."""

    direction: Direction
    cells: tuple[Cell, ...]
    rank: int | None = None
    """The place among the grid's slots, if it is one."""
    clue: Clue | None = None
    continued: list["_PendingEntry"] = field(default_factory=list)


class Placer:
    """Gives every slot an entry, and every clue its slot or else an entry of its own."""

    def __init__(self, grid: Grid, numbers: Mapping[Cell, str]) -> None:
        self.unplaced: list[Clue] = []
        """The clues whose number matches no slot."""
        self._grid = grid
        self._numbers = numbers
        self._cell_of = {number: cell for cell, number in reversed(list(numbers.items()))}
        self._slots = {
            (slot.direction, slot.cells[0]): _PendingEntry(slot.direction, slot.cells, rank)
            for rank, slot in enumerate(grid.slots)
        }
        self._clued: list[_PendingEntry] = []
        self._free: dict[object, _PendingEntry] = {}
        self._slot_through: dict[tuple[Direction, Cell], Slot] = {}

    def entries(self, clues: Sequence[Clue], letters: Mapping[Cell, str]) -> tuple[Entry, ...]:
        """Return the entries: across, down, then the others."""
        heads = [self._place(clue) for clue in self._with_directions(clues)]
        for head, links in heads:
            for link in links:
                if entry := self._resolve_link(head, link):
                    head.continued.append(entry)
        order = [entry for direction in Direction for entry in self._in_order(direction)]
        places = {entry: place for place, entry in enumerate(order)}
        return tuple(self._entry(entry, letters, places) for entry in order)

    def _with_directions(self, clues: Sequence[Clue]) -> Iterator[Clue]:
        """Give a list such as "Horizontal" the one direction that all its numbers allow."""
        directions: dict[str, set[Direction]] = {}
        for clue in filter(_has_only_a_number, clues):
            start = self._cell_of.get(clue.number)
            possible = directions.get(clue.heading, _USUAL_HEADINGS.values())
            directions[clue.heading] = {way for way in possible if (way, start) in self._slots}
        for clue in clues:
            settled = _has_only_a_number(clue) and len(directions[clue.heading]) == 1
            yield clue._replace(direction=min(directions[clue.heading])) if settled else clue

    def _place(self, clue: Clue) -> tuple[_PendingEntry, Sequence[Clue]]:
        if clue.heading and (named := _USUAL_HEADINGS.get(clue.heading.lower())):
            clue = clue._replace(direction=named, heading="")
        if clue.cells is None:
            clue = self._with_cells(clue)
        cells = clue.cells or ()
        slot = self._slots.get((clue.direction, cells[0])) if cells else None
        parts = [slot] if slot and slot.cells == cells else self._split(cells)
        if len(parts) > 1:
            clue, parts = self._linked(clue, parts)
        if (
            parts
            and parts[0].clue is None
            and clue.direction in (parts[0].direction, Direction.OTHER)
        ):
            entry = parts[0]
        else:
            entry = _PendingEntry(clue.direction, clue.cells or ())
            self._free.setdefault(entry.cells or clue.number, entry)
        entry.clue = clue
        self._clued.append(entry)
        return entry, clue.continued

    def _with_cells(self, clue: Clue) -> Clue:
        """Find the cells of a number, of `5, 3d` for a linked clue, or of `2-3` for its ends."""
        if clue.number not in self._cell_of:
            head, *links = map(_reference, _LINKED_NUMBERS.split(clue.number))
            if links and all(link.number in self._cell_of for link in links):
                clue = clue._replace(number=head.number, continued=clue.continued or tuple(links))
        first, _, last = clue.number.partition("-")
        cells = self._run(clue.number, clue.direction)
        if not cells and last:
            cells = self._run(first, clue.direction)
            cells = cells if cells[-1:] == (self._cell_of.get(last),) else ()
        if (
            not cells
            and clue.text
            and clue.number.isdigit()
            and clue.direction is not Direction.OTHER
        ):
            self.unplaced.append(clue)
        return clue._replace(cells=cells)

    def _run(self, number: str, direction: Direction) -> tuple[Cell, ...]:
        """Return the cells from a number to the end of its slot."""
        start = self._cell_of.get(number)
        if start is None:
            return ()
        if direction is Direction.OTHER:
            entries = [self._slots.get((way, start)) for way in _USUAL_HEADINGS.values()]
            runs = [entry.cells for entry in entries if entry]
            return runs[0] if len(runs) == 1 else ()
        if entry := self._slots.get((direction, start)):
            return entry.cells
        if not self._slot_through:
            slots = self._grid.slots
            self._slot_through = {(s.direction, cell): s for s in slots for cell in s.cells}
        if slot := self._slot_through.get((direction, start)):
            return slot.cells[slot.cells.index(start) :] if start != slot.cells[-1] else ()
        return (start,) if self._grid.is_open(start) and self._has_custom_number(start) else ()

    def _has_custom_number(self, cell: Cell) -> bool:
        """Whether the cell has a number that the usual rules would not give it."""
        return self._numbers.get(cell) != self._grid.numbers.get(cell)

    def _split(self, cells: tuple[Cell, ...]) -> list[_PendingEntry]:
        """Return the slots that the cells fill one after another, or none if they do not."""
        parts: list[_PendingEntry] = []
        start = 0
        while start < len(cells) - 1:
            way = Direction.ACROSS if cells[start][0] == cells[start + 1][0] else Direction.DOWN
            entry = self._slots.get((way, cells[start]))
            if entry is None or cells[start : start + len(entry.cells)] != entry.cells:
                return []
            parts.append(entry)
            start += len(entry.cells)
        return parts if start == len(cells) and len(set(parts)) == len(parts) else []

    def _linked(self, clue: Clue, parts: list[_PendingEntry]) -> tuple[Clue, list[_PendingEntry]]:
        """Narrow a clue down to one slot: the first, or for a "See 5" the one with its number."""
        for part in parts:
            named = self._numbers.get(part.cells[0]) == clue.number
            if named and clue.direction in (part.direction, Direction.OTHER):
                if part is parts[0]:
                    break
                return clue._replace(cells=part.cells), [part]
        head = parts[0]
        if head.clue or clue.direction not in (head.direction, Direction.OTHER):
            return clue, []
        number = clue.number
        if _LINKED_NUMBERS.search(number):
            number = self._numbers.get(head.cells[0], number)
        links = tuple(Clue(cells=part.cells) for part in parts[1:]) + clue.continued
        return clue._replace(number=number, cells=head.cells, continued=links), [head]

    def _resolve_link(self, head: _PendingEntry, link: Clue) -> _PendingEntry | None:
        """Return where a linked clue goes on. Of two slots, prefer one without a clue."""
        entries = [entry for entry in self._candidates(head, link) if entry is not head]
        entries = [entry for entry in entries if entry not in head.continued]
        if not entries and not link.cells:
            self.unplaced.append(link)
        return min(entries, key=lambda e: bool(e.clue and e.clue.enumeration), default=None)

    def _candidates(self, head: _PendingEntry, link: Clue) -> Iterator[_PendingEntry]:
        directions = [link.direction]
        if link.direction is Direction.OTHER:
            directions = sorted(_USUAL_HEADINGS.values(), key=lambda way: way is not head.direction)
        runs = [link.cells] if link.cells else [self._run(link.number, d) for d in directions]
        for cells in runs:
            if len(parts := self._split(cells)) == 1:
                yield parts[0]
            elif cells in self._free:
                yield self._free[cells]
            elif link.cells:
                self._free[cells] = _PendingEntry(link.direction, cells, clue=link)
                self._clued.append(self._free[cells])
                yield self._free[cells]
        if not link.cells and link.number in self._free:
            yield self._free[link.number]

    def _in_order(self, direction: Direction) -> list[_PendingEntry]:
        """Keep the file's order, which may be alphabetical, and fit the unclued slots in."""
        clued = [entry for entry in self._clued if entry.direction is direction]
        unclued = [e for e in self._slots.values() if e.direction is direction and not e.clue]
        ranks = [entry.rank for entry in clued if entry.rank is not None]
        if not unclued or any(first > second for first, second in pairwise(ranks)):
            return clued + unclued
        keys, rank = {}, -1
        for entry in clued + unclued:
            keys[entry] = rank = rank if entry.rank is None else entry.rank
        return sorted(keys, key=keys.__getitem__)

    def _entry(
        self, entry: _PendingEntry, letters: Mapping[Cell, str], places: dict[_PendingEntry, int]
    ) -> Entry:
        clue = entry.clue or Clue()
        return Entry(
            entry.cells,
            letters_in(letters, entry.cells),
            clue.text,
            clue.number if clue.number or entry.rank is None else self._number(entry),
            entry.direction,
            clue.enumeration,
            clue.emphasis,
            tuple([places[part] for part in entry.continued]),
            clue.heading,
            clue.annotation,
        )

    def _number(self, entry: _PendingEntry) -> str:
        return self._numbers.get(entry.cells[0], "")


def _has_only_a_number(clue: Clue) -> bool:
    return clue.cells is None and clue.direction is Direction.OTHER


def _reference(text: str) -> Clue:
    """Read `3`, `3d` or `3 down`."""
    match = _NUMBER_AND_DIRECTION.fullmatch(text)
    if not match or not match[2]:
        return Clue(number=text)
    way = Direction.ACROSS if match[2][0] in "aA" else Direction.DOWN
    return Clue(number=match[1], direction=way)
