"""The greedy generator's own rules. ../native/test_contract.py also runs it."""

import pytest

import cwkit
from cwkit import Direction, LayoutProblem, Placement, Question, Quiz, Style
from cwkit_plugins.generators import native
from cwkit_plugins.generators.greedy.board import Board

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN


def board_with_cat(style=Style.BLOCKS, phrase=""):
    board = Board(LayoutProblem(("CAT", "TEA"), style, phrase=phrase), rows=5, cols=6)
    board.write("CAT", Placement(2, 0, ACROSS))
    return board


@pytest.mark.parametrize(
    ("place", "between_blocks", "with_bars"),
    [
        pytest.param((2, 2, DOWN), 1, 1, id="crossing"),
        pytest.param((0, 0, ACROSS), 0, 0, id="apart"),
        pytest.param((1, 0, ACROSS), None, 0, id="alongside"),
        pytest.param((2, 3, ACROSS), None, 0, id="end to end"),
        pytest.param((2, 2, ACROSS), None, None, id="overlapping"),
        pytest.param((2, 0, DOWN), None, None, id="another letter"),
        pytest.param((3, 5, DOWN), None, None, id="out of the box"),
    ],
)
def test_where_a_word_may_go(place, between_blocks, with_bars):
    assert board_with_cat().crossings("TEA", Placement(*place)) == between_blocks
    assert board_with_cat(Style.BARS).crossings("TEA", Placement(*place)) == with_bars


def test_a_letter_that_the_phrase_needs_twice_is_not_crossed():
    assert board_with_cat(phrase="TT").crossings("TEA", Placement(2, 2, DOWN)) is None


def test_a_closed_piece_is_not_touched_even_with_bars():
    board = board_with_cat(Style.BARS)
    board.close_piece()
    assert board.crossings("TEA", Placement(1, 0, ACROSS)) is None
    assert board.crossings("TEA", Placement(0, 0, ACROSS)) == 0


def test_it_stands_in_when_the_kernel_is_missing(monkeypatch, request, notices):
    monkeypatch.setattr(native, "find_spec", lambda name: None)
    request.getfixturevalue("registry")
    puzzle = cwkit.generate(Quiz((Question("cat", "It purrs"), Question("cow", "It moos"))))
    assert (puzzle.grid.height, puzzle.grid.width) == (3, 3)
    assert ['"greedy" is used' in notice.cause for notice in notices] == [True]
