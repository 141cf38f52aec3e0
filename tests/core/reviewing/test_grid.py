from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cwkit import Grid, HouseRules, Style, Symmetry
from cwkit.reviewing.connection import Connection
from cwkit.reviewing.grid import grid_findings, words_in

PLAIN = HouseRules()
LATTICE = HouseRules(lattice=True, unchecked_share=0.5, unchecked_in_a_row=2)
BARRED = HouseRules(style=Style.BARS, unchecked_share=0.33)


def found(grid, rules, rule):
    return [(x.message, x.cells) for x in grid_findings(grid, rules) if x.rule == rule]


def test_sound_grids(draw):
    assert grid_findings(draw("#.... ..... ..... ..... ....#").grid, PLAIN) == []
    assert grid_findings(draw("..... .#.#. ..... .#.#. .....").grid, LATTICE) == []
    walls = Grid(4, 4, bars_right=frozenset({(0, 0), (3, 2)}), one_cell_slots=True)
    assert grid_findings(walls, BARRED) == []


def test_symmetry_of_blocks_and_voids(draw):
    assert found(draw("#... .... .... ..._").grid, PLAIN, "symmetry") == [
        ("1 block with none opposite: row 1, column 1", ((0, 0),)),
        ("1 void with none opposite: row 4, column 4", ((3, 3),)),
    ]
    mirrored = draw("#...# ..... ..... .....").grid
    assert "has mirror symmetry" in grid_findings(mirrored, PLAIN)[0].hint
    for symmetry in (Symmetry.MIRROR, Symmetry.NONE):
        assert grid_findings(mirrored, HouseRules(symmetry=symmetry)) == []


def test_symmetry_of_bars_but_not_of_those_at_the_edge():
    grid = Grid(4, 4, bars_right=frozenset({(1, 3)}), bars_below=frozenset({(0, 0)}))
    assert [cells for _, cells in found(grid, BARRED, "symmetry")] == [((0, 0), (1, 0))]
    mirrored = replace(grid, bars_below=frozenset({(0, 0), (0, 3)}))
    assert found(mirrored, replace(BARRED, symmetry=Symmetry.MIRROR), "symmetry") == []


def test_blocks_and_bars_cut_pieces_off(draw):
    message = "2 cells from row 1, column 1 are cut off from the rest"
    assert found(draw("..# ### ...").grid, PLAIN, "connected") == [(message, ((0, 0), (0, 1)))]
    assert found(Grid(1, 5, bars_right=frozenset({(0, 1)})), BARRED, "connected")[0][0] == message


def test_a_corner_on_one_cell(draw):
    grid = draw("...## ...## ..... ##... ##...").grid
    assert [cells for _, cells in found(grid, PLAIN, "one-cell-join")] == [((2, 2),)]
    assert grid_findings(grid, HouseRules(one_cell_joins=True)) == []


@given(*[st.frozensets(st.sampled_from([*product(range(5), range(6))]), max_size=12)] * 2)
def test_joins_are_the_cells_whose_removal_parts_whole_words(blocks, bars):
    grid = Grid(5, 6, blocks, bars_right=bars)
    words = words_in(grid)
    connection = Connection(words)
    expected = set()
    for piece in connection.pieces:
        for cell in piece:
            starts = {w.cells[0] for w in words if w.cells[0] in piece and cell not in w.cells}
            parts = Connection(words_in(replace(grid, blocks=blocks | {cell}))).pieces
            if sum(not starts.isdisjoint(part) for part in parts) > 1:
                expected.add(cell)
    assert connection.joins == expected


def test_short_words(draw):
    assert found(draw("..# ... ...").grid, PLAIN, "short-word") == [
        ("1-across has only 2 cells", ((0, 0), (0, 1))),
        ("4-down has only 2 cells", ((1, 2), (2, 2))),
    ]


@pytest.mark.parametrize(
    ("rows", "rules", "message", "cells"),
    [
        ("... .#. ...", PLAIN, "1-across has 1 unchecked cell: row 1, column 2", [(0, 1)]),
        ("... .## .##", LATTICE, None, []),
        (
            ".... .###",
            LATTICE,
            "has 3 unchecked cells, where it may have 2",
            [(0, 1), (0, 2), (0, 3)],
        ),
        ("...... .###..", LATTICE, "has 3 unchecked cells side by side", [(0, 1), (0, 2), (0, 3)]),
        ("..# ..# ##.", PLAIN, "1 cell in no word", [(2, 2)]),
    ],
)
def test_unchecked_cells(draw, rows, rules, message, cells):
    findings = found(draw(rows).grid, rules, "unchecked")
    assert (message in findings[0][0] and [*findings[0][1]] == cells) if message else not findings


def test_words_off_the_lattice(draw):
    [(message, cells)] = found(draw("..... ...#. ..... .#.#. .....").grid, LATTICE, "lattice")[:1]
    assert message == "across words leave the lattice: row 2"
    assert cells == ((1, 0), (1, 1), (1, 2))


def test_the_other_style(draw):
    assert found(draw("#.. ... ..#").grid, BARRED, "style")[0][1] == ((0, 0), (2, 2))
    barred = Grid(3, 3, bars_below=frozenset({(0, 1)}))
    assert found(barred, PLAIN, "style")[0][1] == ((0, 1), (1, 1))


def test_counts(draw):
    grid = draw("#... .... .... ...#").grid
    assert grid_findings(grid, HouseRules(max_words={4: 8}, max_blocks={4: 2})) == []
    tight = HouseRules(max_words={4: 7}, max_blocks={4: 0})
    assert [(x.rule, x.message) for x in grid_findings(grid, tight)] == [
        ("word-count", "8 words, where a grid of this size may have 7"),
        ("block-count", "2 blocks, where a grid of this size may have 0"),
    ]
    assert [x.rule for x in grid_findings(draw("## ##").grid, PLAIN)] == ["word-count"]
