"""A puzzle's answers as a solver reads them: through linked entries, and word by word."""

import re
from collections.abc import Iterator, Sequence

from cwkit.model.puzzle import Entry, Puzzle

ENUMERATION_IN_CLUE = re.compile(r"\((\d[\d ,.'’-]*)\)\s*$")


def linked_entries(puzzle: Puzzle) -> Iterator[list[Entry]]:
    """Yield the entries of each clue. A slot that is in no entry gets one of its own."""
    entries = puzzle.entries
    linked = {place for entry in entries for place in entry.continued}
    for place, entry in enumerate(entries):
        if place not in linked or entry.continued:
            yield [entry, *(entries[at] for at in entry.continued)]
    steps = {frozenset(x) for e in entries for x in zip(e.cells, e.cells[1:], strict=False)}
    for number, direction, cells in puzzle.grid.slots:
        if frozenset(cells[:2]) not in steps:
            yield [Entry(cells, (), number=str(number), direction=direction)]


def enumeration_of(parts: Sequence[Entry], listed: str) -> str:
    """Return the enumeration that the puzzle states, or the `listed` one, or the parts' lengths."""
    in_clue = ENUMERATION_IN_CLUE.search(parts[0].clue)
    stated = parts[0].enumeration or (in_clue and in_clue[1]) or listed
    return stated or ",".join(str(len(part.cells)) for part in parts if part.cells)
