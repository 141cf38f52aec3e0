import codecs
import re
from collections import Counter
from pathlib import Path

import pytest

import cwkit
from cwkit.plugin import WordSource
from cwkit_plugins.wordlists import default
from cwkit_plugins.wordlists.default.english import grading, hunspell

DAILY = Path(__file__).parents[3] / "examples/daily.grid"


@pytest.fixture(scope="module")
def english():
    return cwkit.load_word_list()


@pytest.fixture(scope="module")
def scores(english):
    return {
        w: n for each in english.groups.values() for w, n in zip(each, each.scores, strict=True)
    }


@pytest.mark.parametrize(
    ("words", "lowest", "highest"),
    [
        ("ICECREAM PIECEOFCAKE GARDEN ALOE", 60, 74),
        ("ADVERB BARISTA TORONTO EMMA COLOR ICECUBES CARDS", 50, 60),
        ("ETUI ASEA TIMELINES RANAT", 40, 40),
        ("PHOTOING FUNAFUTI", 30, 30),
        ("SUICIDE HELL", 25, 25),
    ],
)
def test_scores_are_on_the_constructors_scale(scores, words, lowest, highest):
    assert [word for word in words.split() if not lowest <= scores[word] <= highest] == []


def test_junk_and_obscenities_are_left_out(scores):
    rude = codecs.decode("SHPXVAT FUVGGL FYHGF CRAVF OVGPURF GVGF PUVAX QVPX", "rot13")
    assert scores.keys().isdisjoint([*rude.split(), "HOPPLES", "CELLOBIOSE", "XXIV", "DOESN"])
    assert all(re.fullmatch("[A-Z]+", word) for word in scores)


def test_innocent_words_that_contain_an_obscenity_stay(scores):
    words = "CLASSIC ASSASSIN COCKTAIL TITLE GRAPE ANALYST SHIITAKE THERAPIST SPICE CUMIN SUSSEX"
    assert [word for word in words.split() if scores[word] < 40] == []


def test_phrases_have_their_enumerations(english, scores):
    breaks = english.enumerations
    assert [breaks[x] for x in ("ICECREAM", "TSHIRT", "ONEWAYTICKET", "DONTPANIC")] == [
        "3,5",
        "1-5",
        "3-3,6",
        "4,5",
    ]
    assert len(breaks) > 15_000 and breaks.keys() <= scores.keys()
    for word, enumeration in breaks.items():
        assert sum(map(int, re.split("[,-]", enumeration))) == len(word), word


def test_each_entry_has_one_grade():
    counts = Counter(entry.word for entry in grading.entries())
    assert [word for word, count in counts.items() if count > 1] == []


def test_a_daily_grid_is_filled_with_acceptable_entries(scores):
    [puzzle] = cwkit.fill(cwkit.read(DAILY, cwkit.Grid), limit=1)
    found = [scores["".join(entry.answer)] for entry in puzzle.entries]
    assert sum(score < 50 for score in found) <= 4 and min(found) > 25


def test_a_dictionarys_affixes_are_applied(save):
    rules = "PFX A Y 1\nPFX A 0 re .\nSFX S Y 2\nSFX S y ies [^aeiou]y\nSFX S 0 s [^y]\n"
    found = hunspell.forms(save("a.dic", "3\ntry/AS\nRome\no'er/S\n"), save("a.aff", rules))
    assert dict(found) == {
        "try": "try",
        "tries": "try",
        "retry": "retry",
        "retries": "retry",
        "Rome": "Rome",
    }


def test_the_frequency_list_can_still_be_named():
    group = cwkit.load_word_list("frequency").groups[3]
    assert group.scores[group.find("THE")] == 100


def test_a_plugin_of_any_higher_priority_is_the_default(install):
    mine = cwkit.WordList.from_scores({"A": 1})
    install(WordSource("mine", lambda language: mine, languages=("en",), priority=1))
    assert cwkit.load_word_list() is mine


def test_a_missing_package_is_named(monkeypatch):
    monkeypatch.setattr(default, "package_folder", lambda name: name != "spylls")
    assert [each.unavailable for each in default.cwkit_word_lists()] == ["pip install spylls", None]
