"""What both built-in generators promise."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cwkit import Cancelled, Control, Direction, Effort, GaveUp, Placement, Style

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN
FOUR = "TABLE STONE OCEAN LESSON"
styles = pytest.mark.parametrize("style", [Style.BLOCKS, Style.BARS])


@styles
def test_a_quiz_is_one_well_shaped_piece(lay_out, made_up, style):
    layout = lay_out(made_up(20), style=style)
    assert layout.pieces == 1
    assert layout.well_shaped


def test_one_word_is_one_line(lay_out):
    assert lay_out("ALONE").area == 5


def test_two_words_cross(lay_out):
    layout = lay_out("CAT HORSET")
    assert (layout.area, layout.crossings) == (18, 1)


@styles
def test_equal_and_contained_words_each_get_a_place(lay_out, style):
    assert lay_out("AA AA AAA ART ART CART CARTS", style=style).pieces == 1


@styles
def test_a_word_that_joins_nothing_stands_apart(lay_out, style):
    layout = lay_out(f"{FOUR} FUZZ", style=style)
    assert (layout.pieces, layout.touching) == (2, False)
    assert layout.area <= 64


@styles
def test_groups_that_share_no_letter_are_each_joined(lay_out, style):
    layout = lay_out(f"{FOUR} КОШКА ШКОЛА МОЛОКО", style=style)
    assert (layout.pieces, layout.touching) == (2, False)


@styles
def test_words_whose_one_shared_letter_is_taken_pair_up(lay_out, style):
    layout = lay_out("ABC ADE AFG AHI AJK", style=style)
    assert (layout.pieces, layout.touching) == (3, False)


def test_fewer_pieces_come_before_a_smaller_area(lay_out):
    assert lay_out("ABCDE EFGHI IJKLM MNOPQ QRSTU").pieces == 1


@styles
def test_crossings_leave_the_phrase_its_letters(lay_out, style):
    assert lay_out(FOUR, style=style, phrase="EEEESSSOOO").pieces == 1


def test_a_phrase_that_needs_every_letter_allows_no_crossing(lay_out):
    assert lay_out("CAT ACT", phrase="CATCAT").pieces == 2


@pytest.mark.parametrize(("rows", "cols"), [(6, 7), (7, 6), (6, None), (None, 6), (10**30, 6)])
def test_limits_are_kept(lay_out, rows, cols):
    assert lay_out(FOUR, max_rows=rows, max_cols=cols).pieces == 1


def test_a_narrow_limit_makes_a_long_grid(lay_out, made_up):
    layout = lay_out(made_up(20), max_cols=8)
    assert layout.rows > 12


def test_a_single_row_holds_the_words_apart(lay_out):
    assert lay_out("CAT ACT TACT", max_rows=1).cols == 12


def test_limits_that_nothing_fits_are_given_up_on(lay_out):
    with pytest.raises(GaveUp, match="no layout was found within"):
        lay_out("ABC DEF GHI", max_rows=3, max_cols=3)


def test_an_alphabet_of_hundreds_beyond_the_basic_plane(lay_out, made_up):
    letters = [chr(0x20000 + k) for k in range(300)]
    assert lay_out(made_up(40, letters, 5, 8)).pieces < 10


@styles
def test_words_longer_than_a_machine_word(lay_out, made_up, style):
    assert lay_out(made_up(6, shortest=55, longest=100), style=style).pieces == 1


def test_the_seed_decides_the_layout(lay_out, made_up):
    first, again, other = (
        lay_out(made_up(24, shortest=3, longest=6), Control(seed=seed, effort=Effort.QUICK))
        for seed in (1, 1, 2)
    )
    assert first == again != other


def test_a_deadline_that_has_passed_still_gives_a_layout(lay_out, made_up):
    assert lay_out(made_up(30), Control(seconds=0)).crossings >= 25


def test_a_deadline_is_searched_up_to(lay_out, made_up):
    control = Control(seconds=0.1)
    lay_out(made_up(12), control)
    assert control.expired


def test_cancelling_stops_the_search(lay_out, made_up):
    control = Control(seconds=3600, on_progress=lambda share: control.cancel())
    with pytest.raises(Cancelled):
        lay_out(made_up(30), control)


def test_progress_rises_to_the_end(lay_out, made_up):
    shares = []
    lay_out(made_up(12), Control(effort=Effort.QUICK, on_progress=shares.append))
    assert shares == sorted(shares)
    assert 0 <= shares[0] < 0.5 < shares[-1] <= 1


@styles
def test_pins_in_several_pieces_are_joined(lay_out, made_up, style):
    pins = {0: Placement(-4, -7, DOWN), 5: Placement(3, -3, ACROSS)}
    assert lay_out(made_up(14), style=style, pins=pins).pieces == 1


@pytest.mark.parametrize(("rows", "cols"), [(6, 7), (7, 6), (6, None), (None, 6)])
def test_limits_are_kept_around_a_pin(lay_out, rows, cols):
    pins = {0: Placement(20, 30, DOWN)}
    assert lay_out(FOUR, max_rows=rows, max_cols=cols, pins=pins).pieces == 1


@styles
def test_a_new_word_moves_no_kept_one(lay_out, made_up, style):
    words = made_up(15)
    before = lay_out(words, style=style).places
    after = lay_out([*words, "ZEBRAS"], style=style, kept=dict(enumerate(before)))
    assert (after.places[:-1], after.pieces) == (before, 1)


def test_one_word_moves_to_join_two_kept_pieces(lay_out):
    words = ["ABC", "CDE", "EFG", "GHP", "PQR", "RST", "TUV"]
    kept = {
        0: Placement(0, 0, ACROSS),
        1: Placement(0, 2, DOWN),
        2: Placement(2, 2, ACROSS),
        4: Placement(4, 4, ACROSS),
        5: Placement(4, 6, DOWN),
        6: Placement(6, 6, ACROSS),
        3: Placement(9, 0, ACROSS),
    }
    layout = lay_out(words, kept=kept)
    assert [word for word in kept if layout.places[word] != kept[word]] == [3]
    assert layout.pieces == 1


def test_a_kept_word_makes_way_where_the_limits_leave_no_other_room(lay_out):
    kept = {0: Placement(0, 0, ACROSS), 1: Placement(0, 6, ACROSS)}
    assert lay_out("ABC DEF GHI", max_rows=1, max_cols=11, kept=kept).cols == 11


@settings(max_examples=25)
@given(
    words=st.lists(st.text("ABCDE", min_size=2, max_size=6), min_size=1, max_size=6),
    style=st.sampled_from([Style.BLOCKS, Style.BARS]),
    max_rows=st.none() | st.integers(1, 8),
    every=st.integers(1, 6),
)
def test_any_words_get_a_legal_layout(lay_out, words, style, max_rows, every):
    layout = lay_out(words, style=style, max_rows=max_rows, phrase="".join(words)[::every])
    assert not layout.touching
