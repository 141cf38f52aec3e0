"""What stays in sight: on a laptop, on a phone, and with a keyboard open."""

from dataclasses import replace

import pytest

from cwkit import Phrase


@pytest.fixture
def large(build):
    """Makes a 15x15 grid with 128 clues."""

    def call(**rest):
        return build(*["ABC#DEF#GHI#JKL"] * 3, *["#" * 15, *["MNO#PQR#STU#VWX"] * 3] * 3, **rest)

    return call


@pytest.mark.parametrize(
    ("height", "sheet"), [(700, {}), (650, {"word_bank": True}), (650, {"fill_in": True})]
)
def test_lists_scroll_by_themselves_and_follow_the_cursor(play, large, height, sheet):
    phrase = Phrase("Ab", (((0, 0), (0, 1)),))
    puzzle = large(sheet=sheet, copyright="© All rights are reserved. " * 12, phrase=phrase)
    player = play(puzzle, size=(1366, height))
    for place in ((14, 14), (6, 5), (0, 0)):
        player.square(*place).click()
        assert player.unseen("td.cursor, .crossing") == 0
    assert player.page.evaluate("scrollY") == 0
    player.page.locator("footer").scroll_into_view_if_needed()
    side = player.box(".side")
    assert side["y"] + side["height"] <= player.box("footer")["y"]
    assert (
        player.page.eval_on_selector(".side", "side => side.scrollHeight - side.clientHeight") == 0
    )


def test_many_lists_follow_the_cursor_too(play, large):
    puzzle = large(notes="A note\n" * 8)
    entries = (replace(e, heading=f"List {n // 8}") for n, e in enumerate(puzzle.entries))
    player = play(replace(puzzle, entries=tuple(entries)), size=(1366, 650))
    for _ in range(3):
        player.press("Shift+Enter")
        assert player.unseen("td.cursor, [aria-current=true]") == 0


def test_a_big_grid_on_a_phone_follows_the_cursor_and_can_shrink_to_fit(play, build):
    player = play(build(*["A" * 30] * 30), "phone")
    player.resize(320, 300)  # what a keyboard leaves
    player.press("End", "ArrowDown", "End")
    for row in (29, 0):
        square, bar = player.square(row, 29).bounding_box(), player.page.locator("#bar")
        assert 0 <= square["x"] <= 320 - square["width"]
        assert bar.bounding_box()["y"] >= 0
        assert bar.bounding_box()["y"] + bar.bounding_box()["height"] <= square["y"]
        assert square["y"] + square["height"] <= 300
        player.press("Home")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= 320
    player.tap(player.page.get_by_role("button", name="Whole grid"))
    assert player.page.locator("table").bounding_box()["width"] <= 320


@pytest.mark.parametrize(("width", "scrolls"), [(320, True), (360, False)])
def test_squares_are_large_enough_to_tap(play, build, width, scrolls):
    player = play(build("A" * 15), "phone", size=(width, 640))
    assert round(player.square(0, 7).bounding_box()["width"]) >= 24
    assert (player.page.locator("table").bounding_box()["width"] > width) == scrolls
    assert player.page.evaluate("document.documentElement.scrollWidth") <= width


def test_at_double_size_with_a_keyboard_open_the_bar_leaves_the_square_free(play, large, reclue):
    player = play(reclue(large(), clue="A rather long clue " * 6), "phone")
    player.resize(180, 150)  # half of what a keyboard leaves of 360x640
    for key in ("End", "Shift+Enter", "End", "Enter"):
        player.press(key)
        assert player.unseen("td.cursor, #bar") == 0


def test_a_pinched_page_shows_the_square(play, large, chromium_only):
    player = play(large(), "phone", size=(360, 300))
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 2})
    player.page.wait_for_selector(".pinched")
    is_in_view = """square => {
      const { left, right, top, bottom } = square.getBoundingClientRect();
      const { offsetLeft: x, offsetTop: y, width, height } = visualViewport;
      return left > x - 1 && right < x + width + 1 && top > y - 1 && bottom < y + height + 1;
    }"""
    seen = []
    for key in ("Shift+Enter", "Enter"):
        player.press(key)
        seen += [player.page.eval_on_selector("td.cursor", is_in_view), player.unseen("td.cursor")]
    session.send("Emulation.setPageScaleFactor", {"pageScaleFactor": 1})
    assert seen == [True, 0] * 2


def test_a_chosen_clue_shows_its_whole_word_also_after_a_reload(play, build):
    rows = ["A" * 24] + ["#" * 24] * 20 + ["#" * 14 + "B" * 10] + ["#" * 23 + "C"] * 8
    player = play(build(*rows), "phone", size=(360, 400))
    for clue in ("Clue 2a", "Clue 3d"):
        player.press("Enter")
        player.page.get_by_role("button", name=clue).click()
        assert player.unseen(".in-word") == 0
        player.page.reload()
        assert player.unseen(".in-word") == 0


@pytest.mark.parametrize("repeats", [6, 40])
def test_a_long_clue_or_a_message_leaves_the_grid_under_the_finger(play, pets, reclue, repeats):
    player = play(reclue(pets(), 1, clue="A long-winded clue " * repeats), "phone")
    before = player.square(2, 0).bounding_box()
    player.tap(player.square(2, 0))
    assert (player.text("#current strong"), player.square(2, 0).bounding_box()) == (
        "3 Across",
        before,
    )
    scrolls = player.page.get_attribute("#current", "tabindex") == "0"
    assert scrolls == (repeats == 40)
    player.choose("check", "word")
    assert player.square(2, 0).bounding_box() == before


def test_a_long_rebus_can_be_read(play, build):
    player = play(build("THUNDER" + " A" * 14), "phone")
    player.press("Insert")
    player.type("thunder")
    sizes = "letters => letters.map(b => parseFloat(getComputedStyle(b).fontSize))"
    in_bar, in_square = player.page.eval_on_selector_all(".long-rebus, .cursor b", sizes)
    assert (player.text(".long-rebus"), in_bar, in_square) == ("THUNDER", 16, 8)
