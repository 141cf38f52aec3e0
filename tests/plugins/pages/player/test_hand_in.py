"""The result that a pupil hands in, and a page that is a test."""

import json
import zlib
from base64 import b64decode
from dataclasses import replace

import cwkit
from cwkit.plugin import fingerprint

HAND_IN = {"hand_in": True}


def decoded(text):
    _, begin, *code, end = text.splitlines()
    assert (begin, end) == ("-----BEGIN CWKIT RESULT-----", "-----END CWKIT RESULT-----")
    assert {len(line) for line in code[:-1]} == {60}
    content = b64decode("".join(code), validate=True)
    assert zlib.crc32(content[:-4]).to_bytes(4) == content[-4:]
    return json.loads(content[:-4])


def result_of(player, name="Ann"):
    player.page.click("[data-action=hand_in]")
    player.page.fill("#name", name)
    return player.page.input_value("#result")


def test_only_a_page_that_asks_for_it_has_the_button(play, pets, chromium_only):
    assert play(pets()).count("[data-action=hand_in]") == 0
    assert play(pets(sheet=HAND_IN), solved=True).count("[data-action=hand_in]") == 0


def test_a_result_keeps_the_help_that_was_used_before_clear_and_a_reload(play, pets):
    puzzle = pets(sheet=HAND_IN)
    player = play(puzzle)
    player.choose("reveal", "letter")
    player.choose("check", "word")
    player.page.click(".boxes .square")
    player.choose("reveal", "letter")
    player.choose("clear", "puzzle")
    player.confirm()
    player.page.reload()
    player.type("cax")
    name = "Zoë <b> -----BEGIN CWKIT RESULT-----"
    text = result_of(player, name)
    assert text.startswith("Zoë <b> -BEGIN CWKIT RESULT- – Pets\n")
    assert decoded(text) == {
        "version": 1,
        "puzzle": fingerprint(puzzle),
        "title": "Pets",
        "name": name,
        "letters": [*"CAX", *[""] * 9],
        "phrase": [""] * 5,
        "revealed": [0, 2],
        "checks": 1,
        "found": [],
    }


def test_letters_are_in_the_models_order_in_mirrored_and_diagramless_grids(play, build):
    player = play(build("אב#", "#גד", diagramless=True, sheet=HAND_IN))
    player.type("אבג\nד.ד")
    assert decoded(result_of(player))["letters"] == ["א", "ב", "", "ד"]


def test_a_word_searchs_result_has_its_runs(play, search):
    player = play(search(rows=("אבגד", "הוזח", "טיכל", "מנסע"), sheet=HAND_IN))
    player.mark((3, 3), (1, 1))
    player.choose("reveal", "letter")
    result = decoded(result_of(player))
    assert (result["letters"], result["found"], result["revealed"]) == ([], [[12, 6]], [0])


def test_a_name_is_needed_and_kept_and_the_text_can_be_copied(play, pets):
    player = play(pets(sheet=HAND_IN))
    player.page.click("[data-action=hand_in]")
    player.type("  ")
    player.page.click("#copy")
    assert (player.text("#handed-in"), player.count("#name:invalid")) == ("", 1)
    player.page.fill("#name", "Ann")
    player.page.reload()
    player.page.click("[data-action=hand_in]")
    player.page.click("#copy")
    player.page.wait_for_selector("#handed-in:has-text('Copied')")
    player.page.evaluate("document.querySelector('dialog[open]').innerHTML = '<textarea>'")
    player.page.press("textarea", "ControlOrMeta+v")
    assert decoded(player.page.input_value("textarea"))["name"] == "Ann"


def test_a_test_goes_from_the_browser_to_its_marks(play, pets, cli, download, tmp_path):
    puzzle = replace(pets(sheet={"check": False, **HAND_IN}), title="Pets: 1/2")
    cwkit.write(puzzle, tmp_path / "pets.json")
    player = play(puzzle)
    assert player.texts("summary") == ["Clear"]
    player.type("camel\ntixer\ncat\nlar\nmerat")
    assert player.message == "The grid is full."
    result_of(player, "Zoë")
    name, content = download(player.page, "#save")
    assert name == "Zoë – Pets 12.txt"
    (tmp_path / name).write_bytes(content)
    code, out, _ = cli("mark", "pets.json", name)
    assert (code, out.splitlines()[1].split()[:5]) == (0, ["Zoë", "3", "4", "3", "right"])


def test_a_test_starts_apart_from_the_practice_page_and_takes_signs(play, build):
    play(build("A+B")).type("a")
    player = play(build("A+B", sheet={"check": False}))
    assert player.rows == ["..."]
    player.type("x+ y")
    assert player.rows == ["X+Y"]
