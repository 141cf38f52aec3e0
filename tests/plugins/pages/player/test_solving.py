"""The habits of a newspaper's player, by keyboard and by touch."""

import json
from dataclasses import replace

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
    player.square(0, 0).tap()
    write("camel")
    player.page.tap("[data-action=next]")
    write("tiger")
    player.page.reload()
    player.page.get_by_role("button", name="Clue 1d").tap()
    write("cat")
    player.square(1, 4).tap()
    write("a")
    player.page.tap(".boxes .square")
    write("merat")
    assert (player.rows, player.message) == (FULL, SOLVED)


def test_a_second_tap_turns_and_the_highlight_follows(play, pets):
    player = play(pets(), "phone", focus=False)
    player.square(0, 0).tap()
    assert player.places(".in-word") == [(0, col) for col in range(5)]
    player.square(0, 0).tap()
    assert player.places(".in-word") == [(0, 0), (1, 0), (2, 0)]
    assert player.text("[aria-current=true]") == "1 Clue 1d"


def test_arrows_turn_first_and_jump_over_blocks(play, pets):
    player = play(pets())
    trail = []
    for key in ("Down", "Down", "Right", "Right", "Up", "Left", "Left", "Down"):
        player.press(f"Arrow{key}")
        trail.append(player.cursor)
    assert trail == [(0, 0), (1, 0), (1, 4), (1, 4), (0, 4), (0, 4), (0, 3), (2, 3)]


def test_space_turns_except_within_an_answer(play, build):
    player = play(build("ABC", "DEF"))
    player.type("x y-z")
    player.press("Home", "Space", "End")
    assert (player.rows, player.cursor) == (["XYZ", "..."], (1, 0))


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
    assert player.page.get_attribute(":focus", "data-action") == "next"
    player.press(*["Tab"] * 6)
    assert player.text(":focus") == "1 Clue 1a"
    player.press("Enter", "x", "Escape")
    assert player.text(":focus") == "Check"
    player.press("Enter", "Tab", "Tab", "Enter")
    assert player.message == "Wrong letters: 1"
    player.type("a")
    assert player.rows[0] == "XA..."


@pytest.mark.parametrize(("scope", "count"), [("letter", 1), ("word", 2), ("puzzle", 3)])
def test_check_marks_wrong_letters_until_they_change(play, pets, scope, count):
    player = play(pets())
    player.type("x\nxixer")
    player.press("Home")
    player.choose("check", scope)
    assert player.message == f"Wrong letters: {count}"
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
    player.page.click("dialog[open] [value]")
    assert (player.rows, player.phrase) == (FULL, "MERAT")
    player.choose("clear", "puzzle")
    player.page.click("dialog[open] [value]")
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


def test_progress_survives_a_mended_clue_but_not_another_version(play, pets):
    puzzle = pets()
    play(puzzle).type("camel")
    mended = replace(puzzle.entries[0], clue="Ship of the desert")
    assert play(replace(puzzle, entries=(mended, *puzzle.entries[1:]))).rows[0] == "CAMEL"
    assert play(pets(variant=2)).rows[0] == "....."


def test_progress_saved_by_release_0_1_still_opens(play, pets):
    saved = {"letters": [*"CXM", *[""] * 14], "revealed": [2], "wrong": [1], "cursor": [0, 2]}
    player = play(pets(), focus=False)
    store = "saved => { localStorage.clear(); localStorage['cwkit:07302e122e313dc2'] = saved }"
    player.page.evaluate(store, json.dumps(saved))
    player.page.reload()
    assert player.rows == ["CXM..", ".###.", "....."]
    assert (player.places(".wrong"), player.places(".revealed")) == ([(0, 1)], [(0, 2)])
    assert player.cursor == (0, 2)


def test_damaged_progress_is_dropped(play, pets):
    player = play(pets())
    player.page.evaluate("""localStorage.setItem(localStorage.key(0), '{"letters": ["Q", 7]}')""")
    player.page.reload()
    player.type("c")
    assert player.rows[0] == "C...."


def test_a_sandboxed_frame_without_storage_still_plays_and_says_so(play, pets, tmp_path):
    player = play(pets())
    outer = tmp_path / "platform.html"
    outer.write_text(f'<iframe sandbox="allow-scripts" src="{player.page.url}" height="700">')
    page = player.page.context.new_page()
    page.goto(outer.as_uri())
    frame = page.frame_locator("iframe")
    frame.get_by_text("Reveal", exact=True).first.press("Enter")
    frame.locator("[data-action=reveal][data-scope=puzzle]").press("Enter")
    frame.locator("dialog[open] [value]").press("Enter")
    assert frame.locator("#message").text_content() == SOLVED
    assert frame.locator("#not-saved").is_visible()
    page.close()
