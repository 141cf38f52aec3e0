"""Letters of every script, as keyboards and input methods deliver them."""

from dataclasses import replace

import pytest

import cwkit
from cwkit import Accents, Question, Quiz, graphemes


def word(build, answer, language=""):
    return build(" ".join(graphemes(answer)), language=language)


def is_solved(player):
    return player.count("body.solved") == 1


@pytest.mark.parametrize(
    ("language", "typed", "answer"),
    [
        ("tr", "ıi", "Iİ"),
        ("en", "ii", "II"),
        ("en", "h2o", "H₂O"),
        ("de", "größe", "GRÖSSE"),
        ("de", "größe", "GROESSE"),
        ("fr", "cœur d’été", "COEURDETE"),
        ("fr", "e\u0301te\u0301", "ÉTÉ"),
        ("el", "γάτος", "ΓΑΤΟΣ"),
        ("ru", "ёжик", "ЁЖИК"),
        ("he", "שלום", "שלומ"),
        ("hi", "क्षत्रिय", "क्षत्रिय"),
        ("hi", "किताबें", "किताबें"),
        ("th", "น้ำแข็ง", "น้ำแข็ง"),
        ("en", "r&b 2", "R&B2"),
        ("ja", "ねこ", "ネコ"),
        ("ja", "ネこ", "ねコ"),
        ("he", "שלומ", "שלום"),
        ("he", "שָׁלוֹם", "שלום"),
        ("he", "שלום", "שָׁלוֹם"),
        ("en", "pinata", "PIÑATA"),
        ("", "pinata", "PIÑATA"),
    ],
)
def test_typing_key_by_key_spells_as_the_answers_do(play, build, language, typed, answer):
    player = play(word(build, answer, language))
    player.type(typed)
    assert is_solved(player), player.rows


@pytest.mark.parametrize(
    ("language", "accents", "typed", "shown"),
    [
        ("", Accents.GERMAN, "Käse", "KAESE"),
        ("de", Accents.ASCII, "Käse", "KASE"),
        ("nl", Accents.LOCAL, "ijsje", "IJSJE"),
    ],
)
def test_typing_follows_the_rule_that_spelt_the_grid(play, language, accents, typed, shown):
    quiz = Quiz((Question(typed, "Food"),), language=language, accents=accents)
    player = play(cwkit.generate(quiz))
    player.type(typed)
    assert ("".join(player.texts("td b")), is_solved(player)) == (shown, True)


def test_a_languages_own_letter_is_no_plain_one_and_has_a_key(play, build):
    player = play(word(build, "AÑO", "es"), "phone")
    player.type("ano")
    assert not is_solved(player)
    player.press("Home", "a")
    assert player.texts("#keys button") == ["Ñ"]
    player.page.click("#keys button")
    assert (is_solved(player), player.cursor) == (True, (0, 2))


def test_a_dead_key_fills_one_square(play, build, chromium_only):
    player = play(word(build, "ÉTÊS"))
    player.compose("´", "é")
    player.type("t")
    player.compose("ˆ", commit=False)
    assert player.rows == ["ÉT.."]
    player.compose("ê")
    assert (player.rows, player.cursor) == (["ÉTÊ."], (0, 3))


def test_an_input_method_gives_back_the_squares_that_it_borrowed(play, build, chromium_only):
    player = play(word(build, "日本語学"))
    player.press("ArrowRight", "ArrowRight")
    player.compose("ご", "語")
    player.press("Home")
    player.compose("n", "に", "にh", "にほ", "にほん", "日本")
    assert (player.rows, player.cursor) == (["日本語."], (0, 2))


def test_korean_syllables_grow_in_place(play, build, chromium_only):
    player = play(word(build, "한글"))
    player.compose("ㅎ", "하", "한")
    player.compose("ㄱ", "그", "글")
    assert is_solved(player)


def test_a_phone_keyboard_that_composes_whole_words(play, pets, chromium_only):
    player = play(pets(), "phone")
    player.compose("c", "ca", "cam", "camx", "cam", commit=False)
    assert (player.rows[0], player.cursor) == ("CAM..", (0, 3))
    player.tap(player.square(2, 0))
    player.compose("t", "ti")
    assert player.rows == ["CAM..", ".###.", "TI..."]


def test_a_phone_keyboard_that_erases_without_a_key_code(play, pets):
    player = play(pets(), "phone")
    player.page.keyboard.insert_text("cam")
    for _ in range(2):
        player.page.evaluate("document.execCommand('delete')")
    assert (player.rows[0], player.cursor) == ("C....", (0, 1))


def test_a_hebrew_grid_runs_from_the_right_and_arrows_follow_the_eye(play, build):
    puzzle = build("כלב", "ד##", language="he")
    across, down = puzzle.entries
    player = play(replace(puzzle, entries=(replace(across, clue="נובח"), down)))
    assert player.cursor == (0, 2)
    assert player.square(0, 2).bounding_box()["x"] > player.square(0, 0).bounding_box()["x"]
    player.press("ArrowLeft")
    assert player.cursor == (0, 1)
    player.press("ArrowRight")
    player.type("כלב")
    assert player.rows[0] == "בלכ"
    directions = "clues => clues.map(clue => getComputedStyle(clue).direction)"
    assert player.page.eval_on_selector_all(".clue", directions) == ["rtl", "ltr"]
    assert player.text("summary") == "בדיקה"
