"""Screen readers, small screens, paper, and browsers that run no script."""

import pytest

RUN_AXE = """async () => {
  const { violations } = await axe.run({
    rules: { "target-size": { enabled: true } },
    resultTypes: ["violations"],
  });
  return violations.flatMap((rule) => rule.nodes.map((node) => `${rule.id}: ${node.html}`));
}"""


def violations(player, axe, schemes=("light", "dark")):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(axe)
    found = []
    for scheme in schemes:
        player.page.emulate_media(color_scheme=scheme)
        found += [f"{scheme}: {fault}" for fault in player.page.evaluate(RUN_AXE)]
    return found


@pytest.mark.parametrize("device", ["desktop", "phone"])
def test_axe_finds_no_violation_in_mid_game(play, everything, axe, device):
    player = play(everything, device)
    player.type("sxxx")
    player.choose("check", "puzzle")
    player.press("Tab")
    player.choose("reveal", "word")
    assert violations(player, axe) == []
    player.page.click("summary")
    assert violations(player, axe) == []
    player.page.click("[data-action=help]")
    assert violations(player, axe) == []


def test_axe_finds_no_violation_in_other_kinds_of_page(play, build, pets, axe):
    long_lists = build(*["AB#AB#AB"] * 12, diagramless=True)
    for puzzle in (build("بيت", language="ar"), pets(sheet={"fill_in": True}), long_lists):
        assert violations(play(puzzle), axe, ["light"]) == []


def test_a_screen_reader_hears_the_clue_once_and_then_each_square(play, pets):
    player = play(pets(circles=frozenset({(2, 1)})))
    player.press("Tab")
    heard = "3 Across Clue 3a. letter 1 of 5, blank, solution word 2"
    assert player.text("[aria-live]") == heard
    player.type("t")
    assert player.text("[aria-live]") == "letter 2 of 5, blank, circled"
    assert player.page.get_by_role("cell", name="3: T, solution word 2").count() == 1


def test_a_big_grid_on_a_phone_follows_the_cursor_and_can_shrink_to_fit(play, build):
    player = play(build(*["A" * 30] * 30), "phone")
    player.page.set_viewport_size({"width": 320, "height": 300})  # what a keyboard leaves
    player.press("End", "ArrowDown", "End")
    for row in (29, 0):
        square, bar = player.square(row, 29).bounding_box(), player.page.locator("#bar")
        assert 0 <= square["x"] <= 320 - square["width"]
        assert bar.bounding_box()["y"] >= 0
        assert bar.bounding_box()["y"] + bar.bounding_box()["height"] <= square["y"]
        assert square["y"] + square["height"] <= 300
        player.press("Home")
    assert player.page.evaluate("document.documentElement.scrollWidth") == 320
    player.page.get_by_role("button", name="Whole grid").tap()
    assert player.page.locator("table").bounding_box()["width"] <= 320


@pytest.mark.parametrize(("width", "scrolls"), [(320, True), (375, False)])
def test_squares_are_large_enough_to_tap(play, build, width, scrolls):
    player = play(build("A" * 15), "phone")
    player.page.set_viewport_size({"width": width, "height": 640})
    assert player.square(0, 7).bounding_box()["width"] >= 24
    assert (player.page.locator("table").bounding_box()["width"] > width) == scrolls
    assert player.page.evaluate("document.documentElement.scrollWidth") == width


def test_paper_gets_black_on_white_with_no_buttons_or_cursor(play, pets):
    player = play(pets())
    player.page.emulate_media(media="print", color_scheme="dark")
    look = player.square(0, 0).evaluate("square => ({ ...getComputedStyle(square) })")
    assert (look["color"], look["backgroundColor"]) == ("rgb(22, 24, 29)", "rgba(0, 0, 0, 0)")
    assert not player.page.is_visible("#toolbar")
    assert not player.page.is_visible("#bar")
    assert player.page.is_visible(".clue")


def test_without_script_the_puzzle_can_still_be_read(play, pets, browser):
    page = browser.new_page(java_script_enabled=False)
    page.goto(play(pets()).page.url)
    assert page.is_visible("table")
    assert page.is_visible(".clue")
    assert page.is_visible("noscript p")
    assert not page.is_visible("#toolbar")
    page.close()
