"""The word search, by dragging, by taps and by keys."""

from dataclasses import replace

from cwkit import SearchList


def drag(player, first, last, off=0):
    boxes = (player.square(*place).bounding_box() for place in (first, last))
    (x, y), (end_x, end_y) = ((b["x"] + b["width"] / 2, b["y"] + b["height"] / 2) for b in boxes)
    mouse = player.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(end_x + off, end_y + off, steps=3)
    mouse.up()


def test_solve_by_dragging_from_either_end_with_a_reload_halfway(play, search):
    player = play(search())
    assert (player.texts(".clue"), player.rows[0]) == (["CAT", "EMU", "GOD"], "CATH")
    drag(player, (0, 0), (0, 3))
    assert (player.message, player.count(".ring")) == ("CATH is not one of the words.", 0)
    drag(player, (0, 0), (0, 2))
    assert (player.message, player.text("#current")) == ("Found: CAT", "EMU")
    drag(player, (3, 0), (1, 2), off=25)
    player.page.reload()
    assert (player.texts(".done"), player.places(":has(.ring)")) == (
        ["CAT", "EMU"],
        [(0, 0), (3, 0)],
    )
    drag(player, (3, 1), (3, 3))
    assert player.message == "All words are found. Now find the solution."
    player.page.click("#phrase")
    player.type("house")
    assert player.message == "The solution is not right yet."
    player.press("Backspace", "i")
    assert (player.phrase, player.message) == ("HI", "Solved. Well done!")


def test_a_ring_lies_over_its_word(play, search):
    player = play(search())
    player.mark((3, 0), (1, 2))
    ring, first, last = (
        player.box(".ring"),
        *(player.square(*x).bounding_box() for x in ((3, 0), (1, 2))),
    )
    middle = [(first[at] + last[at] + first["width"]) / 2 for at in "xy"]
    assert abs(ring["x"] + ring["width"] / 2 - middle[0]) < 3
    assert abs(ring["y"] + ring["height"] / 2 - middle[1]) < 3


def test_a_finger_drags_without_scrolling_the_page(play, search, chromium_only):
    player = play(search(), "phone", size=(360, 480))
    session = player.page.context.new_cdp_session(player.page)
    for kind, place in (("touchStart", (3, 0)), ("touchMove", (2, 1)), ("touchMove", (1, 2))):
        box = player.square(*place).bounding_box()
        point = {"x": box["x"] + 30, "y": box["y"] + 30}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_selector(".done")
    assert player.message == "Found: EMU"


def test_solve_by_keys_with_clues_in_place_of_words(play, search):
    player = play(search(sheet={"search_list": SearchList.CLUES}), focus=False)
    assert player.text("#current") == "1 It purrs"
    player.press("Space", "ArrowDown", "Escape")
    assert player.count(".ring") == 0
    player.press("ArrowDown", "ArrowDown", "Enter", *["ArrowUp", "ArrowRight"] * 2)
    assert player.text("#speech") == "U, row 2, column 3"
    player.press("Enter")
    assert player.texts(".done") == ["3 A big bird"]
    player.press("Escape")
    assert player.focused == "Reveal"


def test_reveal_shows_a_first_letter_a_word_or_all_and_clear_starts_again(play, search):
    player = play(search())
    player.page.click(".clue:has-text('GOD')")
    player.choose("reveal", "letter")
    assert (player.places(".revealed"), player.count(".ring")) == ([(3, 3)], 0)
    player.choose("reveal", "word")
    assert player.texts(".done") == ["GOD"]
    player.choose("reveal", "puzzle")
    player.confirm()
    assert (player.count(".ring"), player.phrase) == (3, "HI")
    assert player.message == "Finished. Letters revealed: 11"
    player.page.click("[data-action=clear]")
    player.confirm()
    assert (player.count(".ring, .revealed"), player.phrase) == (0, "..")


def test_a_test_takes_any_mark_and_gives_it_back(play, search):
    player = play(search(sheet={"check": False}))
    player.mark((1, 0), (1, 3), (0, 2), (0, 0))
    assert (player.count(".ring"), player.texts(".done")) == (2, ["CAT"])
    player.mark((1, 3), (1, 0))
    assert (player.count(".ring"), player.message) == (1, "Mark removed: ZUXI")
    assert player.count("summary") == 0


def test_a_mirrored_grid_is_marked_as_it_is_seen(play, search):
    player = play(replace(search(rows=("אבגד", "הוזח", "טיכל", "מנסע")), phrase=None))
    player.mark((0, 3), (0, 1))
    assert player.texts(".done") == ["אבג"]


def test_a_solved_page_has_its_rings_and_takes_no_mark(play, search):
    player = play(search(), solved=True)
    player.mark((1, 0), (1, 3))
    assert (player.count(".ring"), player.phrase) == (3, "HI")
