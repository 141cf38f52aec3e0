from dataclasses import replace
from random import Random

import pytest

import cwkit
from cwkit import Grid, InputError, Puzzle, Source, Symmetry
from cwkit.designing.frame import Frame
from cwkit.designing.seating import Seater
from cwkit.designing.start import read_start
from cwkit.designing.theme import spell_theme

AMERICAN = cwkit.load_rules()
MIRROR = replace(AMERICAN, symmetry=Symmetry.MIRROR)


def seatings(*theme, size=15, rules=AMERICAN, start=None):
    start = start or Puzzle.from_grid(Grid(size, size))
    frame = Frame(start.grid.height, start.grid.width, rules)
    seat, waiting = read_start(start, frame, spell_theme(theme, frame, "en"))
    return Seater(frame, waiting, seat).seatings(0, Random(1), 20)


def begun(rows):
    grid = cwkit.read(Source("start.grid", "\n".join(rows.split()).encode()), Grid)
    return Puzzle.from_grid(replace(grid, givens={}), grid.givens)


def places(seating):
    return {answer.text: run for run, answer in seating.answers.items()}


def test_the_theme_is_across_in_its_order_and_apart():
    theme = "Red herring", "Green thumb", "Pink slips", "White noise", "Black sheep"
    found = seatings(*theme)
    assert len(found) == 20
    for seating in found:
        runs = list(map(places(seating).get, theme))
        rows = [run[0][0] for run in runs]
        assert rows == [run[-1][0] for run in runs]
        assert rows in ([2, 4, 7, 10, 12], [2, 5, 7, 9, 12], [3, 5, 7, 9, 11])
        assert runs[0][0][1] == 14 - runs[4][-1][1]


def test_an_order_that_the_lengths_forbid_is_changed_as_little_as_can_be():
    theme = "Top banana", "Lemon laws", "Sour grapes", "Cherry-pick"
    for seating in seatings(*theme):
        at = places(seating)
        assert at[theme[0]] < at[theme[1]] and at[theme[2]] < at[theme[3]]


def test_a_lone_answer_that_fits_no_middle_faces_an_ordinary_slot():
    for seating in seatings("Sour grapes"):
        assert [len(run) for run in seating.outline.slots] == [10, 10]


def test_mirror_symmetry_centres_what_it_can():
    for seating in seatings("Top banana", "Lemon", "Kiwi", "Plum", rules=MIRROR):
        at = places(seating)
        assert (at["Top banana"][0][1], at["Lemon"][0][1]) == (3, 5)
        assert at["Kiwi"][0][0] == at["Plum"][0][0]


def test_an_answer_too_long_for_the_rows_runs_down():
    tall = Puzzle.from_grid(Grid(9, 7))
    assert places(seatings("Top banana", start=tall)[0]) == {
        "Top banana": tuple((row, 3) for row in range(9))
    }


@pytest.mark.parametrize(
    ("theme", "size", "message"),
    [
        (["Top banana", "Sour grapes"], 15, r'"Top banana" \(9\) and "Sour grapes" \(10\)'),
        (["Top banana", "Lemon laws", "Sour grapes"], 15, r"(?s)Sour grapes.*--size 15x16"),
        (["Top banana", "Lemon"], 15, 'symmetry = "mirror"'),
        (["Top banana"], 7, "too long for a grid of 7x7"),
        (["Ox"], 15, "too short"),
        (["Lemon", "lemon"], 15, "twice"),
        (["What?!x"], 15, "cannot be an answer"),
        ([x * 5 for x in "ABCDEF"], 5, "get in each other's way"),
    ],
)
def test_a_theme_that_cannot_be_seated_is_explained(theme, size, message):
    with pytest.raises(InputError, match=message):
        seatings(*theme, size=size)


def test_a_lattice_needs_odd_sides():
    with pytest.raises(InputError, match="make the sides odd"):
        seatings(size=14, rules=cwkit.load_rules("british"))


def test_a_start_is_made_symmetric_and_a_standing_answer_gets_its_partner():
    start, remarks = begun("#...... ....... LEMON.. ....... ....... ....... ......."), []
    with cwkit.handle_remarks(remarks.append):
        [seating] = seatings("Lemon", "Mango", start=start)
    assert places(seating)["Mango"] == tuple((4, col) for col in range(2, 7))
    assert seating.outline.grid.blocks == {(0, 0), (6, 6), (2, 5), (4, 1)}
    assert remarks == ["the symmetry adds 1 block to the start grid"]


def test_a_standing_answer_may_have_a_rebus():
    cells = {(2, col): x for col, x in enumerate(["HEART", "B", "E", "A", "T"])}
    [seating] = seatings("Heartbeat", start=Puzzle.from_grid(Grid(5, 5), cells))
    assert [answer.cells for answer in seating.answers.values()] == [tuple(cells.values())]


def test_without_a_named_theme_the_long_complete_entries_are_it():
    start = begun("ABC#... ....... ....... MANGOES ....... ....... .......")
    [seating] = seatings(start=start)
    assert {x.text: x.is_theme for x in seating.answers.values()} == {"ABC": False, "MANGOES": True}


@pytest.mark.parametrize(
    ("grid", "rules", "message"),
    [
        (Grid(5, 5, frozenset({(0, 0)}), givens={(4, 4): "A"}), "american", "opposite a block"),
        (Grid(5, 5, voids=frozenset({(0, 0)})), "american", "a void at row 1, column 1"),
        (Grid(5, 5, frozenset({(0, 0)})), "barred", "has blocks"),
        (Grid(5, 5, bars_right=frozenset({(0, 0)})), "american", "add --rules barred"),
        (Grid(5, 5, givens={(0, 0): "A", (1, 1): "A", (0, 1): "A"}), "british", "no room"),
    ],
)
def test_a_start_that_cannot_stay_is_explained(grid, rules, message):
    grid = replace(grid, givens={**grid.givens, (1, 0): "A"})
    with pytest.raises(InputError, match=message):
        seatings(start=Puzzle.from_grid(grid), rules=cwkit.load_rules(rules))


def test_a_neighbour_has_one_pair_moved_and_is_as_usual():
    frame, theme = (
        Frame(15, 15, AMERICAN),
        ["Top banana", "Cherry-pick", "Sour grapes", "Lemon laws"],
    )
    empty = Puzzle.from_grid(Grid(15, 15))
    start, waiting = read_start(empty, frame, spell_theme(theme, frame, "en"))
    seater = Seater(frame, waiting, start)
    [parent] = seater.seatings(0, Random(1), 1)
    first, *others = seater.neighbours([parent, parent], Random(1), 10)
    assert first is parent and len(others) == 10
    for other in others:
        assert len(other.answers.keys() - parent.answers.keys()) == 2
        assert [answer.text for _, answer in sorted(other.answers.items())] == theme
