import pytest

import cwkit
from cwkit.generating.wordsearch.letters import banned_words
from cwkit.model.languages.offensive import offensive_words
from cwkit.plugin import WordScreen, WordSource, upper


@pytest.mark.parametrize(
    ("language", "offensive", "mild", "innocent"),
    [
        ("en-GB", "bullshitting tits pissed", "hell sex", "hello title scunthorpe pissarro"),
        ("de", "scheiße arschlöcher", "idioten", "barsch marsch sextant"),
        ("es", "putas gilipollas coño", "mariquita", "disputa año cono cálculo"),
        ("fr", "enculé emmerdeur con", "baiser", "calcul conte habite violon"),
        ("it", "cazzo stronzate", "finocchio", "anno figura cazzuola"),
        ("nl", "klootzakken stront", "eikel", "strontium negeren verhoeren"),
        ("pt", "caralho putas", "crioulo", "computador curso"),
        ("ru", "хуйня пиздец", "дурак", "хлеба страх рубля барсук"),
        ("ar", "العاهرة", "حمار", "كسر"),
        ("eu", "putasemea", "kaka", "aluminio"),
        ("fa", "جنده", "احمق", "کسی"),
        ("lv", "sūds", "idiots", "pistole"),
    ],
)
def test_a_screen_drops_the_offensive_and_lowers_the_mild(language, offensive, mild, innocent):
    offensive, mild, innocent = (upper(x, language).split() for x in (offensive, mild, innocent))
    found = WordScreen(language).apply(dict.fromkeys(offensive + mild + innocent, 80))
    assert found == dict.fromkeys(mild, 25) | dict.fromkeys(innocent, 80)


def test_a_screen_raises_no_score_and_passes_an_unknown_language():
    assert WordScreen("en").apply({"HELL": 10}) == {"HELL": 10}
    assert WordScreen("../en").apply({"HELL": 80}) == {"HELL": 80}


def test_every_default_list_has_a_screen(registry):
    languages = registry.get(WordSource, "frequency").languages
    assert [code for code in languages if not WordScreen(code).files] == []
    words = set(cwkit.load_word_list(language="ru").spellings())
    assert "ХЛЕБ" in words and "ЖОПА" not in words


def test_a_word_search_bans_stems_and_mild_words_but_no_pair_of_latin_letters():
    assert {"tit", "hell", "bitch"} <= set(offensive_words("en"))
    assert "cu" not in offensive_words("pt")
    assert tuple("ZAKIL") in banned_words("eu", "ZAKIL")
