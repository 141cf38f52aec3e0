"""What puzzles from other formats bring, and the worksheet's aids."""

from dataclasses import replace

import pytest

import cwkit
from cwkit import Emphasis, Entry, Gaps, Grid, Letters, Mark, Puzzle, Source

SOLVED = "Solved. Well done!"


def style(locator, name, pseudo=None):
    read = "(element, [name, pseudo]) => getComputedStyle(element, pseudo)[name]"
    return locator.evaluate(read, [name, pseudo])


def test_markup_in_any_text_stays_text(play, build):
    text = '</script><script>document.title = "run"</script><!-- <img src=x> &amp; "'
    puzzle = build("AB", title=text, author=text, notes=text, copyright=text, language=text)
    entry = replace(puzzle.entries[0], clue=text, number=text, heading=text, annotation=text)
    player = play(replace(puzzle, entries=(entry,), labels={(0, 0): text}))
    assert player.page.title() == text
    assert player.text("#current") == f"{text} {text} {text}"
    player.type("ab")
    for place in ("h1", ".byline", ".notes", "footer", "h2", "small", ".text", ".annotation"):
        assert player.text(place) == text
    assert (player.count("script"), player.count("img")) == (2, 0)


def test_the_grid_shows_its_marks(play, everything):
    player = play(everything)
    assert player.rows == ["....#", "O..#.", ".....", "...#."]
    assert player.places(".block") == [(1, 3), (3, 3)]
    assert style(player.square(0, 4), "borderTopWidth") == "0px"
    assert style(player.square(2, 1), "borderRightWidth") == "4px"
    assert style(player.square(2, 2), "borderRightWidth") == "1px"
    assert style(player.square(0, 1), "borderRadius", "::before") == "50%"
    assert style(player.square(1, 1), "backgroundColor") == "rgb(16, 16, 96)"
    assert style(player.square(1, 1), "color") == "rgb(255, 255, 255)"
    assert player.page.inner_html("#current .text").startswith("H<sub>2</sub>O<br>and more")


def test_a_linked_answer_is_typed_in_one_go(play, everything):
    player = play(everything)
    player.page.get_by_role("button", name="See 4").click()
    assert (player.cursor, player.text("#current strong")) == ((1, 4), "4, 5 Across")
    player.press("Home")
    player.type("oakbet")
    assert player.rows == ["....#", "OAK#B", "....E", "...#T"]


def test_unclued_slanting_and_cell_less_entries(play, everything):
    player = play(everything)
    player.press("Space", "Space")
    assert player.places(".in-word") == [(0, 0), (1, 1)]
    player.square(2, 0).dblclick()
    assert player.text("#current") == "6 Across No clue"
    assert player.text("div.clue") == "X A clue without cells"


def test_a_rebus_by_key_and_by_button(play, build):
    player = play(build("ONE S TWO"))
    player.press("Insert", "o", "n", "x", "Backspace", "e", "Enter", "s")
    player.page.get_by_role("button", name="Rebus").click()
    player.type("two")
    assert (player.rows, player.message) == (["ONESTWO"], SOLVED)


@pytest.mark.parametrize("typed", ["camel", "aml"])
def test_given_letters_may_be_typed_or_left_out(play, pets, typed):
    player = play(pets(grid={"givens": {(0, 0): "C", (0, 3): "E"}}))
    player.type(typed)
    assert player.rows[0] == "CAMEL"
    player.choose("clear", "word")
    assert player.rows[0] == "C..E."


def test_without_a_solution_nothing_is_checked_or_revealed(play, build):
    player = play(build("??"))
    assert player.page.locator("summary").all_text_contents() == ["Clear"]
    player.type("ab")
    assert player.message == "The grid is full."


def test_an_unknown_square_is_never_wrong(play, build):
    player = play(build("A?"))
    player.type("xy")
    player.choose("reveal", "letter")
    assert (player.rows, player.message) == (
        ["XY"],
        "1 Across, letter 2 of 2 – The solution is not known here.",
    )
    player.choose("check", "word")
    assert player.places(".wrong") == [(0, 0)]


def test_a_diagramless_puzzle_hides_its_blocks_and_numbers(play, build):
    player = play(build("AB#", "#CD", diagramless=True))
    assert (player.rows, player.count("small"), player.count("button.clue")) == (["..."] * 2, 0, 0)
    player.type("ab\n.cd")
    assert (player.places(".block"), player.message) == ([(1, 0)], SOLVED)


def test_a_fill_in_lists_words_and_strikes_out_those_used(play, pets):
    player = play(pets(sheet={"fill_in": True}))
    assert (player.count("small"), player.count(".clue")) == (0, 0)
    player.type("tiger")
    assert player.text("#current") == "Across 5 letters · CAMEL"
    assert player.page.locator(".bank li").all_text_contents() == ["CAT", "LAR", "CAMEL", "TIGER"]
    assert player.page.locator(".bank .done").all_text_contents() == ["TIGER"]


def test_word_bank_letter_counts_and_large_print(play, pets):
    usual = style(play(pets()).page.locator(".clue").first, "fontSize")
    player = play(pets(sheet={"word_bank": True, "letter_counts": True, "large_print": True}))
    assert player.page.locator(".bank li").all_text_contents() == ["CAMEL", "CAT", "LAR", "TIGER"]
    assert player.text(".clue") == "1 Clue 1a (5)"
    large = style(player.page.locator(".clue").first, "fontSize")
    assert float(large.removesuffix("px")) > 1.3 * float(usual.removesuffix("px"))


def test_a_solved_page_is_a_key_that_leaves_saved_progress_alone(play, pets):
    play(pets()).type("x")
    key = play(pets(), solved=True)
    key.type("zz")
    assert (key.rows[0], key.phrase, key.count("summary")) == ("CAMEL", "MERAT", 0)
    assert play(pets()).rows[0] == "X...."


def test_every_square_can_be_reached_without_entries_or_slots(play):
    grid = Grid(1, 4, frozenset({(0, 2)}))
    player = play(Puzzle(grid, {(0, 0): "A", (0, 1): "B", (0, 3): "+"}))
    player.type("ab\n+")
    assert player.message == SOLVED


def test_a_grid_of_nothing_but_blocks_still_shows_its_clues(play):
    player = play(Puzzle(Grid(1, 1, frozenset({(0, 0)})), entries=(Entry((), (), "Alone"),)))
    assert player.page.get_by_text("Alone").is_visible()


LINKED = b"""exolve-width: 4
exolve-height: 3
exolve-grid:
CREW
A..E
RAID
exolve-across:
1 Team (4)
3 see 1d
exolve-down:
1,3,2 Three parts (3,4,3)
2 See 1 for a hint, then marry
"""


def test_an_exolve_line_that_only_points_leads_to_the_whole_linked_answer(play):
    player = play(cwkit.read(Source("linked.exolve", LINKED)))
    player.page.click(".clue:has-text('see 1d')")
    assert player.text("#current") == "1, 3, 2 Down Three parts (3,4,3)"
    assert (player.cursor, player.count(".in-word")) == ((2, 0), 8)
    player.type("raidwed")
    assert player.rows == ["...W", ".##E", "RAID"]
    player.page.click(".clue:has-text('marry')")
    assert player.count(".in-word") == 3


def test_pictures_emphasis_and_emoji_show_in_the_list_and_the_bar(play, pets, reclue, picture):
    clue, bold = f"Name {picture.placeholder} now", Emphasis(0, 4, Mark.BOLD)
    puzzle = reclue(pets(), clue=clue, pictures=(picture,), emphasis=(bold,))
    player = play(reclue(puzzle, 1, clue="🐅"), "phone")
    for place in ("#current", ".clue"):
        assert player.page.get_attribute(f"{place} img", "alt") == picture.description
        assert player.text(f"{place} .text b") == "Name"
        assert player.box(f"{place} img")["height"] >= 48
    player.page.wait_for_function("[...document.images].every(x => x.naturalWidth === 300)")
    assert player.unseen("#current img") == 0
    assert picture.description in player.text("#speech")
    player.press("Tab")
    assert player.box("#current .emoji")["height"] >= 48


def test_a_worksheet_shows_its_instructions_breaks_gaps_and_small_letters(play, pets, reclue):
    sheet = {"instructions": "Use <a> pen", "gaps": Gaps.BLACK, "letters": Letters.LOWER}
    puzzle = pets(sheet=sheet, solid_blocks=False, grid={"givens": {(0, 0): "C"}})
    player = play(reclue(puzzle, enumeration="2,1-2"))
    player.type("camel")
    assert player.text(".instructions") == "Use <a> pen"
    assert (player.places(":has(.break)"), player.places(":has(.hyphen)")) == (
        [(0, 2), (0, 3)],
        [(0, 3)],
    )
    assert style(player.square(1, 1), "backgroundColor") == "rgb(22, 24, 29)"
    assert player.page.locator("tr:first-child b").all_inner_texts() == list("camel")
