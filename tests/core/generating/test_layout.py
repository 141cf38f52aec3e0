from dataclasses import replace
from types import SimpleNamespace

import pytest

import cwkit
from cwkit import Direction, Placement, Question, Quiz, Style

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN
PETS = Quiz((Question("cow", "It moos", 1), Question("cat", "It purrs", 2)), path="pets.cwf")


@pytest.fixture
def place(registry):
    """Generates with a generator that returns the given placements, for the sorted words."""
    given = []
    record = cwkit.Generator("fixed", lambda problem, control: given)
    registry.add(SimpleNamespace(cwkit_generators=cwkit.hookimpl(lambda: [record])), "fixed")

    def generate(quiz, *placements, **options):
        given[:] = [Placement(*placement) for placement in placements]
        return cwkit.generate(quiz, generator="fixed", **options)

    return generate


def test_a_layout_is_moved_to_the_origin_and_numbered(place):
    puzzle = place(PETS, (5, -3, ACROSS), (5, -3, DOWN))
    assert ["".join(row) for row in puzzle.rows] == ["CAT", "O##", "W##"]
    assert [(e.number, e.direction, e.clue) for e in puzzle.entries] == [
        ("1", ACROSS, "It purrs"),
        ("1", DOWN, "It moos"),
    ]


def test_a_wide_layout_is_turned_upright_unless_the_limits_forbid_it(place):
    quiz = Quiz((Question("cats"), Question("cow")))
    assert place(quiz, (0, 0, ACROSS), (0, 0, DOWN)).grid.height == 4
    assert place(quiz, (0, 0, ACROSS), (0, 0, DOWN), rows=3).grid.height == 3


def test_touching_words_get_walls_and_count_as_apart(place, notices):
    puzzle = place(replace(PETS, style=Style.BARS), (0, 0, DOWN), (0, 1, DOWN))
    assert puzzle.grid.bars_right == {(0, 0), (1, 0), (2, 0)} and not puzzle.grid.bars_below
    assert [(n.path, n.line) for n in notices] == [("pets.cwf", 1)]


@pytest.mark.parametrize(
    ("other", "cols", "hint"),
    [
        ("ox", None, "shares a letter"),
        ("ox", 9, "shares a letter"),
        ("cow", 9, "--cols"),
        ("cow", None, "--seed"),
    ],
)
def test_an_islands_hint_fits_its_cause(place, notices, other, cols, hint):
    place(Quiz((Question("cat"), Question(other))), (0, 0, DOWN), (0, 2, DOWN), cols=cols)
    (notice,) = notices
    assert hint in notice.hint


def test_an_island_is_an_error_under_strict(place):
    with pytest.raises(cwkit.InputError, match='"cow" could not be joined'):
        place(PETS, (0, 0, DOWN), (0, 2, DOWN), strict=True)


@pytest.mark.parametrize(
    ("placements", "phrase", "cols", "cause"),
    [
        ([(0, 0, ACROSS)], "", None, "1 of 2"),
        ([(0, 0, ACROSS), (0, 1, DOWN)], "", None, "different letters"),
        ([(0, 0, ACROSS), (1, 0, ACROSS)], "", None, "not exactly the words"),
        ([(0, 0, ACROSS), (0, 0, DOWN)], "cc", None, "phrase"),
        ([(0, 0, ACROSS), (0, 0, DOWN)], "", 2, "limits"),
        ([(0, 0, ACROSS), (10**9, 10**9, DOWN)], "", None, "far apart"),
        ([("a", 0, ACROSS), (0, 0, DOWN)], "", None, "TypeError"),
    ],
)
def test_a_wrong_layout_is_the_plugins_fault(place, placements, phrase, cols, cause):
    with pytest.raises(cwkit.PluginError, match=f'"fixed".*{cause}'):
        place(replace(PETS, solution=phrase), *placements, cols=cols)
