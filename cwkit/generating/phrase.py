"""Chooses the cells of the solution phrase, in as many different answers as can be."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import islice
from random import Random

from cwkit.generating.answers import Cells
from cwkit.generating.shuffling import shuffled
from cwkit.model.grid import Cell
from cwkit.model.puzzle import Phrase, Puzzle

_SINK = None


def place_phrase(
    puzzle: Puzzle, text: str, words: Sequence[Cells], rng: Random, earlier: Sequence[Cell] = ()
) -> Phrase:
    """Give each letter of the words a cell of its own. The grid must have enough of them.

    A letter keeps the cell that an `earlier` phrase had in its position, if it is still there.
    """
    letters = [letter for word in words for letter in word]
    pairs = enumerate(zip(earlier, letters, strict=False))
    held = {cell: at for at, (cell, letter) in pairs if puzzle.letters.get(cell) == letter}
    kept = {at: cell for cell, at in held.items()}
    needed = Counter(sorted(letter for at, letter in enumerate(letters) if at not in kept))
    entries_at: dict[Cell, list[int]] = defaultdict(list)
    for place, entry in enumerate(puzzle.entries):
        for cell in entry.cells:
            entries_at[cell].append(place)
    # A cell without a number has more room for its mark.
    cells = sorted(shuffled(puzzle.letters, rng), key=lambda cell: cell in puzzle.numbers)
    cells = [cell for cell in cells if cell not in held]
    supply = {letter: [c for c in cells if puzzle.letters[c] == letter] for letter in needed}

    load = Counter(place for cell in held for place in entries_at[cell])
    unused_at = {cell: [x for x in places if x not in load] for cell, places in entries_at.items()}
    chosen = _one_per_entry(needed, supply, unused_at)
    load.update(place for taken in chosen.values() for c in taken for place in entries_at[c])
    for letter, count in needed.items():
        spare = [cell for cell in supply[letter] if cell not in chosen[letter]]
        while len(chosen[letter]) < count:
            cell = min(spare, key=lambda c: max(load[place] for place in entries_at[c]))
            spare.remove(cell)
            chosen[letter].append(cell)
            load.update(entries_at[cell])
    placed = (kept[at] if at in kept else chosen[letter].pop() for at, letter in enumerate(letters))
    return Phrase(text, tuple(tuple(islice(placed, len(word))) for word in words))


def _one_per_entry(
    needed: Counter[str], supply: dict[str, list[Cell]], entries_at: dict[Cell, list[int]]
) -> dict[str, list[Cell]]:
    """Match the most letters to entries: a maximum flow from letters through cells to entries."""
    edges: dict[Hashable, list[Hashable]] = defaultdict(list)
    for letter, cells in supply.items():
        edges[letter] += cells
        for cell in cells:
            edges[cell] += entries_at[cell]
            for place in entries_at[cell]:
                edges[place] = [_SINK]
    for letter, count in needed.items():
        for _ in range(count):
            if not _augment(edges, letter):
                break
    return {letter: [c for c in cells if letter in edges[c]] for letter, cells in supply.items()}


def _augment(edges: dict[Hashable, list[Hashable]], start: Hashable) -> bool:
    """Turn round the edges of a shortest path from `start` to the sink, if there is one."""
    came_from: dict[Hashable, Hashable] = {start: start}
    queue = [start]
    for node in queue:
        if node is _SINK:
            step: Hashable = node
            while step != start:
                edges[came_from[step]].remove(step)
                edges[step].append(came_from[step])
                step = came_from[step]
            return True
        fresh = [neighbour for neighbour in edges[node] if neighbour not in came_from]
        came_from.update(dict.fromkeys(fresh, node))
        queue += fresh
    return False
