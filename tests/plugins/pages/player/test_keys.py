"""Keys that work wherever the focus is, the menus, given letters and the word bank."""

import pytest


def test_keys_work_after_a_load_and_after_a_click_beside_the_grid(play, pets):
    play(pets()).type("cam")
    player = play(pets(), focus=False)
    player.press("Backspace")
    assert player.rows[0] == "CA..."
    player.page.click("h1")
    player.press("ArrowLeft", "ArrowLeft")
    assert player.cursor == (0, 0)
    player.page.click("h1")
    player.press("Space")
    assert player.text("#current strong") == "1 Down"
    player.page.focus("[data-action=help]")
    player.press("Delete")
    assert player.rows[0] == ".A..."


def test_space_turns_after_a_letter(play, build, pets):
    player = play(build("ABC", "DEF"))
    player.type("a be")
    assert player.rows == ["AB.", ".E."]
    player = play(pets())  # no word crosses the next square
    player.type("c cat")
    assert player.rows == ["C....", "A###.", "T...."]


@pytest.mark.parametrize("fields", [{"enumeration": "1,1-1"}, {"clue": "Three (1,1-1)"}])
def test_a_space_that_belongs_to_the_answer_does_not_turn(play, build, reclue, fields):
    player = play(reclue(build("ABC", "DEF", solid_blocks=False), **fields))  # shows enumerations
    player.type("x y-z")
    assert player.rows == ["XYZ", "..."]


@pytest.mark.parametrize("check", [True, False])
def test_a_given_letter_before_its_double_may_be_typed_or_left_out(play, build, check):
    player = play(build("LLAMA", grid={"givens": {(0, 0): "L"}}, sheet={"check": check}))
    for typed in ("lama", "llama"):
        player.type(typed)
        assert player.rows == ["LLAMA"]
        player.press(*["Backspace"] * 5)
        assert (player.rows, player.cursor) == (["L...."], (0, 0))


def test_menus_take_arrows_and_escape(play, pets):
    player = play(pets())
    trail = []
    for key in ("Escape", "ArrowRight", "ArrowDown", "ArrowUp", "Home", "ArrowDown", "Escape"):
        player.press(key)
        trail.append(player.focused)
    assert trail == ["Check", "Reveal", "Letter", "Puzzle", "Letter", "Word", "Reveal"]
    assert player.count("details[open]") == 0
    player.press("Escape")
    assert player.focused == "Crossword"


def test_a_menu_that_the_mouse_opened_takes_them_too(play, pets):
    player = play(pets())
    player.page.click("summary")
    player.press("Escape")
    assert (player.count("details[open]"), player.focused) == (0, "Crossword")
    player.page.click("summary:text('Reveal')")
    player.press("ArrowDown", "ArrowDown", "Enter")
    assert player.rows[0] == "CAMEL"


@pytest.mark.parametrize("aid", ["word_bank", "fill_in"])
def test_a_listed_word_is_placed_by_a_click_where_it_fits(play, pets, aid):
    player = play(pets(sheet={aid: True}, grid={"givens": {(0, 1): "A"}}))
    for word in ("CAT", "TIGER"):
        player.page.click(f".bank button:text-is('{word}')")
        assert (player.rows[0], player.message) == (".A...", f"{word} does not fit here.")
    player.page.click(".bank button:text-is('CAMEL')")
    assert (player.rows[0], player.texts(".bank .done")) == ("CAMEL", ["CAMEL"])


def test_a_listed_word_fills_a_rebus_square(play, build):
    player = play(build("S T AR S", sheet={"word_bank": True}))
    player.page.click(".bank button")
    assert player.count("body.solved") == 1
