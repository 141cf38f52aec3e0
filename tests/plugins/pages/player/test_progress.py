"""Saved progress: on `file:` pages, in several tabs, in frames, and from earlier releases."""

import json
from dataclasses import replace

import pytest


def test_progress_survives_a_mended_clue_but_not_another_version(play, pets):
    puzzle = pets()
    play(puzzle).type("camel")
    mended = replace(puzzle.entries[0], clue="Ship of the desert")
    assert play(replace(puzzle, entries=(mended, *puzzle.entries[1:]))).rows[0] == "CAMEL"
    assert play(pets(variant=2)).rows[0] == "....."


# Every later release must open these: never change them.
@pytest.mark.parametrize(
    "later",
    [{}, {"version": 2, "guessed": [], "helped": [2, 9], "found": [], "checks": 1, "name": "Zoë"}],
    ids=["version 1", "version 2"],
)
def test_stored_progress_still_opens(play, pets, later):
    saved = {"letters": [*"CXM", *[""] * 14], "revealed": [2], "wrong": [1], "cursor": [0, 2]}
    player = play(pets(), focus=False)
    store = "saved => { localStorage.clear(); localStorage['cwkit:07302e122e313dc2'] = saved }"
    player.page.evaluate(store, json.dumps(saved | later))
    player.page.reload()
    assert player.rows == ["CXM..", ".###.", "....."]
    assert (player.places(".wrong"), player.places(".revealed")) == ([(0, 1)], [(0, 2)])
    assert player.cursor == (0, 2)


@pytest.mark.parametrize("damage", ['{"letters": ["Q", 7]}', "null", "{"])
def test_damaged_progress_is_dropped(play, pets, damage):
    player = play(pets())
    player.type("xx")
    player.page.evaluate("text => localStorage.setItem(localStorage.key(0), text)", damage)
    player.page.reload()
    player.type("c")
    assert player.rows[0] == "C...."


def test_a_second_tab_follows_the_first_and_destroys_nothing(play, visit, pets):
    first = play(pets())
    second = visit(first.page.url)
    first.page.bring_to_front()
    first.type("camel")
    second.page.wait_for_selector("td:nth-child(5) b:text-is('L')")
    second.page.bring_to_front()
    second.square(2, 0).click()
    second.type("ti")
    first.page.bring_to_front()
    first.page.wait_for_selector("tr:nth-child(3) b:text-is('I')")
    assert first.cursor == (0, 4)
    first.page.reload()
    assert first.rows == ["CAMEL", ".###.", "TI..."]


def test_a_tab_that_was_not_told_of_a_change_still_keeps_it(play, pets):
    player = play(pets())
    player.type("c")
    player.page.evaluate("""() => {
      const saved = JSON.parse(localStorage.getItem(localStorage.key(0)));
      saved.letters[7] = "T";
      localStorage.setItem(localStorage.key(0), JSON.stringify(saved));
    }""")
    player.type("am")
    assert player.rows == ["CAM..", ".###.", "T...."]


@pytest.fixture
def framed(play, visit, tmp_path):
    def call(puzzle, attributes=""):
        outer = tmp_path / "platform.html"
        url = play(puzzle).page.url
        outer.write_text(f'<iframe {attributes} src="{url}" width="700" height="600"></iframe>')
        return visit(outer.as_uri(), framed=True)

    return call


def test_a_frame_plays_and_keeps_its_progress(framed, visit, pets):
    player = framed(pets())
    player.square(0, 0).click()
    player.type("camel")
    assert not player.page.is_visible("#not-saved")
    again = visit(player.tab.url, framed=True)
    assert again.rows[0] == "CAMEL"
    again.page.evaluate("localStorage.clear()")


def test_a_sandboxed_frame_without_storage_still_plays_and_says_so(framed, pets):
    player = framed(pets(sheet={"hand_in": True}), 'sandbox="allow-scripts"')
    assert player.page.is_visible("#not-saved")
    player.page.press("summary:text('Reveal')", "Enter")
    player.page.press("[data-action=reveal][data-scope=puzzle]", "Enter")
    player.page.press("dialog[open] [value=yes]", "Enter")
    assert player.rows[0] == "CAMEL"
    player.page.press("[data-action=hand_in]", "Enter")
    player.page.fill("#name", "Ann")
    assert "BEGIN CWKIT RESULT" in player.page.input_value("#result")
