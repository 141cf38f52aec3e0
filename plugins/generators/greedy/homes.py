"""The pinned and kept words: which of them an attempt starts with, and where its box lies."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import pairwise
from random import Random

from cwkit import Cell, Style
from cwkit.plugin import LayoutProblem, Placement

from .board import cells

MORE_RELEASED = 0.6
"""The chance that an attempt frees one more kept word, to join pieces or to make room."""
ONE_PIECE = 0.25
"""The chance that it frees every piece that has no pin, but for the largest."""


def pieces(problem: LayoutProblem, places: Mapping[int, Placement]) -> list[list[int]]:
    """Group the words that cross each other, the largest group first."""
    owners = defaultdict(list)
    for k, place in places.items():
        for cell in cells(problem.words[k], place):
            owners[cell].append(k)
    groups, left = [], dict(places)
    while left:
        group = [next(iter(left))]
        for k in group:  # which grows as it goes
            for cell in cells(problem.words[k], left.pop(k)) if k in left else ():
                group += [other for other in owners[cell] if other in left]
        groups.append(sorted(set(group)))
    return sorted(groups, key=len, reverse=True)


def starting_homes(problem: LayoutProblem, random: Random) -> dict[int, Placement]:
    """Return the pins and most of the kept places. They are a legal crossword."""
    homes = {**problem.kept, **problem.pins}
    if problem.kept and random.random() < ONE_PIECE:
        groups = pieces(problem, homes)
        pinned = [group for group in groups if not problem.pins.keys().isdisjoint(group)]
        homes = {k: homes[k] for group in pinned or groups[:1] for k in group}
    while problem.kept and random.random() < MORE_RELEASED:
        uses = Counter(
            cell for k, place in homes.items() for cell in cells(problem.words[k], place)
        )
        # A word that is crossed in two neighbouring cells keeps those crossers apart.
        loose = [
            k
            for k in homes
            if k not in problem.pins
            and (
                problem.style is Style.BARS
                or all(
                    uses[a] + uses[b] < 4 for a, b in pairwise(cells(problem.words[k], homes[k]))
                )
            )
        ]
        if not loose or len(homes) == 1:
            break
        del homes[loose[int(random.random() * len(loose))]]
    return homes


def box_around(
    problem: LayoutProblem, homes: Mapping[int, Placement], size: Cell, random: Random
) -> tuple[Cell, Cell]:
    """Return a size, of at least this one or turned, that holds the homes, and its first cell."""
    covered = [cell for k, place in homes.items() for cell in cells(problem.words[k], place)]
    limits, longest = (problem.max_rows, problem.max_cols), max(map(len, problem.words))
    sides, firsts = [], []
    for side, most, lines in zip(
        size[:: -1 if random.random() < 0.5 else 1], limits, zip(*covered, strict=True), strict=True
    ):
        held = max(lines) - min(lines) + 1
        wanted = max(side, held + int(random.random() * random.random() * 2 * longest))
        sides.append(min(wanted, most or wanted))
        firsts.append(min(lines) - int(random.random() * (sides[-1] - held + 1)))
    return (sides[0], sides[1]), (firsts[0], firsts[1])


def shifted(places: Mapping[int, Placement], down: int, right: int) -> dict[int, Placement]:
    """Return the places, moved."""
    return {k: Placement(row + down, col + right, way) for k, (row, col, way) in places.items()}
