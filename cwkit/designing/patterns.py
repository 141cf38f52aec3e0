"""Runs a designer, and verifies its grids."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from cwkit import limits
from cwkit.designing.seating import Seating
from cwkit.extension.control import Control
from cwkit.extension.problems import DesignProblem, Outline
from cwkit.extension.records import Designer
from cwkit.extension.registry import blame, fault_of
from cwkit.model.grid import Grid
from cwkit.reviewing.grid import grid_findings

_MOST_GRIDS = 1000
"""Of one call, since a designer may go on for ever."""


class Pattern(NamedTuple):
    """A grid that keeps the rules, and where the theme stands in it."""

    grid: Grid
    seating: Seating


def patterns(
    designer: Designer, problem: DesignProblem, seatings: Sequence[Seating], control: Control
) -> Iterator[Pattern]:
    """Yield the designer's grids that keep the rules. The outlines are those of the `seatings`."""
    sides = 1, limits.GRID_SIDE.most
    rules = replace(
        problem.rules,
        max_words=dict.fromkeys(sides, problem.max_words),
        max_blocks=dict.fromkeys(sides, problem.max_blocks),
    )
    for grid in islice(_unverified(designer, problem, control), _MOST_GRIDS):
        if not isinstance(grid, Grid):
            raise fault_of(designer, "returned something that is no Grid")
        seating = next((x for x in seatings if _grew_from(x.outline, grid)), None)
        if seating is None:
            raise fault_of(designer, "returned a grid that keeps none of the outlines")
        slots = {slot.cells for slot in grid.slots}
        if slots.issuperset(seating.outline.slots) and not grid_findings(grid, rules):
            yield Pattern(grid, seating)
        control.check()
    control.check()


def _unverified(designer: Designer, problem: DesignProblem, control: Control) -> Iterator[object]:
    with blame(designer):
        yield from designer.design(problem, control)


def _grew_from(outline: Outline, grid: Grid) -> bool:
    old = outline.grid
    dividers = {"blocks": old.blocks, "bars_right": old.bars_right, "bars_below": old.bars_below}
    return (
        replace(grid, **dividers) == old  # type: ignore[arg-type]
        and all(cells <= getattr(grid, name) for name, cells in dividers.items())
        and all(map(grid.contains, grid.blocks))
        and grid.blocks.isdisjoint(grid.givens)
    )
