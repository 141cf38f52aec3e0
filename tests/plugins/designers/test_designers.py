"""What both designers return, before the core has dropped anything."""

from dataclasses import replace
from functools import cache

import pytest

import cwkit
from cwkit import Cancelled, Control, Grid, Symmetry, WordList
from cwkit.extension.registry import installed
from cwkit.plugin import Designer, DesignProblem, Outline
from cwkit.reviewing.grid import grid_findings

AMERICAN = cwkit.load_rules()
LATTICE = frozenset((row, col) for row in (1, 3, 5, 7) for col in (1, 3, 5, 7))
MIDDLE = tuple((4, col) for col in range(9))
THEMED = Outline(
    grid=Grid(9, 9, givens=dict(zip(MIDDLE, "TOPBANANA", strict=True))), slots=(MIDDLE,)
)
english = cache(cwkit.load_word_list)


@pytest.fixture(params=["native", "simple"])
def designer(request):
    return installed().get(Designer, request.param)


def problem(outline=THEMED, rules=AMERICAN, words=None, **rest):
    limits = {"max_words": rules.word_limit(9, 9), "max_blocks": rules.block_limit(9, 9) or 81}
    scale = {"good_score": 60, "poor_score": 30, "longest_across": 8}
    return DesignProblem(
        outlines=[outline], rules=rules, words=words or english(), **{**limits, **scale, **rest}
    )


def grids(designer, *args, seed=0, **rest):
    return list(designer.design(problem(*args, **rest), Control(effort="quick", seed=seed)))


@pytest.mark.parametrize(
    ("outline", "rules"),
    [
        (THEMED, AMERICAN),
        (THEMED, replace(AMERICAN, symmetry=Symmetry.MIRROR)),
        (THEMED, replace(AMERICAN, symmetry=Symmetry.NONE, shortest_word=4)),
        (THEMED, cwkit.load_rules("barred")),
        (Outline(grid=Grid(9, 9, LATTICE)), cwkit.load_rules("british")),
    ],
)
def test_the_grids_keep_the_rules_and_the_outline(designer, outline, rules):
    found = grids(designer, outline, rules)
    assert len(set(found)) == len(found) > 1
    allowed = {"one-cell-join"} if designer.name == "simple" and rules.unchecked_share else set()
    for grid in found:
        assert {finding.rule for finding in grid_findings(grid, rules)} <= allowed
        assert grid.givens == outline.grid.givens and grid.blocks >= outline.grid.blocks
        assert {slot.cells for slot in grid.slots} >= set(outline.slots)


def test_a_seed_decides_the_grids(designer):
    assert grids(designer) == grids(designer) != grids(designer, seed=1)


def test_no_slot_is_made_that_no_word_fits(designer):
    lengths = {n: english().groups[n] for n in (3, 4, 5, 9)}
    found = grids(designer, words=replace(english(), groups=lengths))
    assert {len(slot.cells) for grid in found for slot in grid.slots} <= set(lengths) and found


def test_a_rebus_counts_for_all_its_letters(designer):
    words = WordList.from_lines(["heart", "hearten"])
    outline = Outline(grid=Grid(5, 5, givens={(0, 0): "HEA"}))
    assert grids(designer, outline, words=words, max_blocks=0) == [outline.grid]
    assert grids(designer, outline, words=WordList.from_lines(["heart"]), max_blocks=0) == []


def test_a_cancelled_designer_stops(designer):
    control = Control(effort="thorough")
    control.cancel()
    with pytest.raises(Cancelled):
        list(designer.design(problem(), control))


def test_the_kernel_refuses_what_is_outside_its_grid():
    native = installed().get(Designer, "native")
    with pytest.raises(ValueError, match="too short or too long"):
        grids(native, Outline(grid=Grid(24, 9)))
    with pytest.raises(ValueError, match="outside the grid"):
        grids(native, Outline(grid=Grid(9, 9, frozenset({(9, 0)}))))
