"""The habits of a newspaper's player, by keyboard and by touch."""

import pytest

SOLVED = "Solved. Well done!"
FULL = ["CAMEL", "A###A", "TIGER"]


def test_solve_by_keyboard_alone_with_a_reload_halfway(play, pets):
    player = play(pets(), focus=False)
    player.type("camel\ntiger")
    player.press("Tab")
    player.page.reload()
    assert player.rows == ["CAMEL", ".###.", "TIGER"]
    assert player.text("#current") == "1 Down Clue 1d"
    player.type("cat\nlar")
    assert player.rows == FULL
    assert player.message == "The grid is right. Now find the solution."
    player.press("Tab")
    player.type("me rat")
    assert (player.phrase, player.message) == ("MERAT", SOLVED)
    player.page.reload()
    assert player.message == SOLVED


def test_solve_by_touch_on_a_phone_with_a_reload_halfway(play, pets):
    player = play(pets(), "phone", focus=False)
    write = player.page.keyboard.insert_text
    player.tap(player.square(0, 0))
    write("camel")
    player.tap("[data-action=next]")
    write("tiger")
    player.page.reload()
    player.tap(player.page.get_by_role("button", name="Clue 1d"))
    write("cat")
    player.tap(player.square(1, 4))
    write("a")
    player.tap(".boxes .square")
    write("merat")
    assert (player.rows, player.message) == (FULL, SOLVED)


def test_a_second_tap_turns_and_the_highlight_follows(play, pets):
    player = play(pets(), "phone", focus=False)
    player.tap(player.square(0, 0))
    assert player.places(".in-word") == [(0, col) for col in range(5)]
    player.tap(player.square(0, 0))
    assert player.places(".in-word") == [(0, 0), (1, 0), (2, 0)]
    assert player.text("[aria-current=true]") == "1 Clue 1d"


def test_arrows_turn_first_and_jump_over_blocks(play, pets):
    player = play(pets())
    trail = []
    for key in ("Down", "Down", "Right", "Right", "Up", "Left", "Left", "Down"):
        player.press(f"Arrow{key}")
        trail.append(player.cursor)
    assert trail == [(0, 0), (1, 0), (1, 4), (1, 4), (0, 4), (0, 4), (0, 3), (2, 3)]


def test_backspace_takes_the_letter_just_typed_and_not_the_crossing_one(play, pets):
    player = play(pets())
    player.press("End", "l", "Home")
    player.type("camx")
    player.press("Backspace")
    assert player.rows[0] == "CAM.L"
    player.press("Backspace", "Home", "Delete")
    assert player.rows[0] == ".A..L"


def test_the_keyboard_can_leave_the_grid_at_both_ends_and_by_escape(play, pets):
    player = play(pets())
    player.press("Shift+Tab")
    assert player.focused == "Next clue"
    player.press(*["Tab"] * 6)
    assert player.focused == "1 Clue 1a"
    player.press("Enter", "x", "Escape")
    assert player.focused == "Check"
    player.press("Enter", "Tab", "Tab", "Enter")
    assert player.message == "1 Across – Wrong letters: 1"
    player.type("a")
    assert player.rows[0] == "XA..."


@pytest.mark.parametrize(
    ("scope", "name", "count"),
    [("letter", "3 Across, letter 1 of 5", 1), ("word", "3 Across", 2), ("puzzle", "Puzzle", 3)],
)
def test_check_marks_wrong_letters_until_they_change(play, pets, scope, name, count):
    player = play(pets())
    player.type("x\nxixer")
    player.press("Home")
    player.choose("check", scope)
    assert player.message == f"{name} – Wrong letters: {count}"
    player.page.reload()
    assert player.count(".wrong") == count
    player.type("t")
    assert player.count(".wrong") == count - 1


def test_reveal_locks_letters_and_asks_before_it_shows_all(play, pets):
    player = play(pets())
    player.choose("reveal", "letter")
    player.press("Delete")
    assert player.rows[0] == "C...."
    player.choose("reveal", "word")
    player.choose("reveal", "puzzle")
    player.page.get_by_role("button", name="Cancel").click()
    assert player.rows == ["CAMEL", ".###.", "....."]
    player.choose("reveal", "puzzle")
    player.confirm()
    assert (player.rows, player.phrase) == (FULL, "MERAT")
    player.choose("clear", "puzzle")
    player.confirm()
    player.type("x")
    assert (player.rows[0], player.count(".revealed")) == ("X....", 0)


def test_a_full_grid_with_a_mistake_says_so(play, build):
    player = play(build("AB"))
    player.type("ax")
    assert player.message == "The grid is full, but something is still wrong."
    player.type("b")
    assert player.message == SOLVED


def test_an_anagram_lists_the_letters_found_in_the_grids_order(play, pets):
    player = play(pets())
    player.type("camel\ntiger")
    player.page.click(".boxes .square >> nth=2")
    player.type("r")
    assert player.page.locator(".found").all_text_contents() == ["ME", "TR"]
    assert player.text(".found s") == "R"
    assert player.page.locator(".boxes i").all_text_contents() == list("●●▲▲▲")


def test_numbered_boxes_and_their_squares_fill_each_other(play, pets):
    player = play(pets(sheet={"numbered_solution": True}))
    player.type("camel")
    assert player.phrase == "M...."
    player.page.click(".boxes .square >> nth=1")
    player.type("erat")
    assert player.rows == ["CAMEL", "A###.", "T..ER"]


def test_check_letter_judges_the_letter_just_typed_and_leaves_the_clue_in_sight(play, pets):
    player = play(pets(), "phone")
    player.choose("check", "letter")
    assert player.message == "1 Across, letter 1 of 5 – Nothing to check yet."
    player.type("cx")
    player.choose("check", "letter")
    assert player.message == "1 Across, letter 2 of 5 – Wrong letters: 1"
    assert player.places(".wrong") == [(0, 1)]
    assert player.unseen("#current, #message") == 0
    player.press("Backspace", "a")
    player.choose("check", "word")
    assert player.message == "1 Across – No mistakes so far."


def test_a_full_grid_with_a_wrong_phrase_says_so(play, pets):
    player = play(pets())
    player.type("camel\ntiger\ncat\nlar\nemrat")
    assert player.message == "The solution is not right yet."


def test_a_revealed_puzzle_gets_no_praise(play, build):
    player = play(build("ABC"))
    player.type("a")
    player.choose("reveal", "puzzle")
    player.confirm()
    assert player.message == "Finished. Letters revealed: 2"


def test_a_guess_at_a_numbered_phrase_leaves_the_grids_letters_and_says_so(play, pets):
    player = play(pets(sheet={"numbered_solution": True}))
    player.type("camel")
    player.page.click(".boxes .square")
    player.type("xyz")
    assert (player.phrase, player.message) == ("MYZ..", "M comes from the grid. Change it there.")
    player.press("Home")
    player.type("me")
    assert (player.phrase, player.message) == ("MEZ..", "")
    player.choose("clear", "word")
    assert player.rows == ["CAMEL", ".###.", "....."]
