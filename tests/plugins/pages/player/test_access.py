"""Screen readers, paper, and browsers that run no script."""

import shutil
import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageFilter


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_axe_finds_no_violation_in_mid_game(play, everything, violations, device):
    player = play(everything, device)
    player.type("sxxx")
    player.choose("check", "puzzle")
    player.press("Tab")
    player.choose("reveal", "word")
    assert violations(player) == []
    player.page.click("summary")
    assert violations(player) == []
    player.page.click("[data-action=help]")
    assert violations(player) == []


def test_axe_finds_no_violation_in_other_kinds_of_page(
    play, build, pets, violations, chromium_only
):
    long_lists = build(*["AB#AB#AB"] * 12, diagramless=True)
    for puzzle in (build("بيت", language="ar"), pets(sheet={"fill_in": True}), long_lists):
        assert violations(play(puzzle), dark=False) == []


def test_axe_finds_no_violation_in_a_word_search(play, search, violations):
    player = play(search(), "phone")
    player.mark((0, 0), (0, 2), (3, 0))
    player.choose("reveal", "letter")
    assert violations(player) == []


def test_axe_finds_no_violation_with_pictures_keys_or_handing_in(
    play, build, reclue, picture, violations, chromium_only
):
    puzzle = build("AÑO", "B#S", sheet={"hand_in": True})
    puzzle = reclue(puzzle, clue="Long " * 200)
    player = play(reclue(puzzle, 1, clue=picture.placeholder, pictures=(picture,)), "phone")
    assert violations(player, dark=False) == []
    player.page.click("[data-action=hand_in]")
    player.type("Ann")
    assert violations(player) == []


def test_a_screen_reader_hears_the_clue_once_and_then_each_square(play, pets):
    player = play(pets(circles=frozenset({(2, 1)})))
    player.press("Tab")
    heard = "3 Across Clue 3a. letter 1 of 5, blank, solution word 2"
    assert player.text("[aria-live]") == heard
    player.type("t")
    assert player.text("[aria-live]") == "letter 2 of 5, blank, circled"
    assert player.page.get_by_role("cell", name="3: T, solution word 2").count() == 1


def test_paper_gets_black_on_white_with_no_buttons_or_cursor(play, pets, chromium_only):
    player = play(pets())
    player.page.emulate_media(media="print", color_scheme="dark")
    look = player.square(0, 0).evaluate("square => ({ ...getComputedStyle(square) })")
    assert (look["color"], look["backgroundColor"]) == ("rgb(22, 24, 29)", "rgba(0, 0, 0, 0)")
    assert not player.page.is_visible("#toolbar")
    assert not player.page.is_visible("#bar")
    assert player.page.is_visible(".clue")


@pytest.mark.skipif(not shutil.which("pdftoppm"), reason="poppler-utils is not installed")
def test_black_squares_print_even_with_backgrounds_turned_off(play, build):
    pdf = play(build("ABC", "D#E", "FGH")).page.pdf(print_background=False)
    command = ["pdftoppm", "-gray", "-r", "25.4", "-singlefile"]  # a pixel is a millimetre
    image = Image.open(BytesIO(subprocess.check_output(command, input=pdf)))
    black = image.point(lambda level: 255 * (level < 60)).filter(ImageFilter.MinFilter(7))
    left, top, right, bottom = black.getbbox()
    assert (right - left + 6, bottom - top + 6) == pytest.approx((12, 12), abs=2)


def test_without_script_the_puzzle_can_still_be_read(play, pets, browser, chromium_only):
    page = browser.new_page(java_script_enabled=False)
    page.goto(play(pets()).page.url)
    assert page.is_visible("table")
    assert page.is_visible(".clue")
    assert page.is_visible("noscript p")
    assert not page.is_visible("#toolbar")
    page.close()
