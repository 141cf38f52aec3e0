import pytest
from hypothesis import given
from hypothesis import strategies as st

from cwkit import WordList, spell
from cwkit.model.spelling import enumeration

AWKWARD = "aiIßẞé\u0301 -'ʼ\n\u200dΐάςжกำ각\u1100\u1161\u11a8किｶﾞ🇩🇪👍🏽ŉ\U000f0000"


def cells_of(words):
    groups = words.groups.values()
    return {tuple(words.clusters.get(x, x) for x in word) for group in groups for word in group}


@pytest.mark.parametrize("language", ["", "tr", "el"])
@given(lines=st.lists(st.text(AWKWARD, max_size=5) | st.text(max_size=3), max_size=12))
def test_a_list_is_spelt_as_each_of_its_words_would_be(language, lines):
    expected = {tuple(cell for part in spell(line, language) for cell in part) for line in lines}
    assert cells_of(WordList.from_lines(lines, language)) == expected - {()}


@given(lines=st.lists(st.text(AWKWARD, max_size=7), max_size=12))
def test_a_phrase_has_the_enumeration_that_it_would_have_as_an_answer(lines):
    phrases = filter(enumeration, lines)
    expected = {"".join(map("".join, spell(line))): enumeration(line) for line in phrases}
    assert WordList.from_lines(lines).enumerations == expected


def test_the_last_breaks_win():
    lines = ["ice-cream", "ice cream", "icecream", "jack-in-the-box", "Straße - 1", "-ism", "it's"]
    expected = {"ICECREAM": "3,5", "JACKINTHEBOX": "4-2-3-3", "STRASSE1": "7,1"}
    assert WordList.from_lines(lines).enumerations == expected


def test_words_keep_their_order_and_their_last_score():
    words = WordList.from_lines([("cd", 1), "ab", ("CD", 9), "cd", "xyz"])
    assert list(words.groups[2]) == ["CD", "AB"]
    assert list(words.groups[2].scores) == [9, 50]
    assert list(words.groups[2].copies) == [1, 1]
    assert (len(words), words.scored, words.lower_case) == (3, True, False)


def test_copies_are_those_of_the_commonest_spelling():
    words = WordList.from_lines(["ab", "a-b", "ab", "a-b", "ab", "cd"])
    assert list(words.groups[2].copies) == [3, 1]
    assert (words.scored, words.lower_case) == (False, True)


def test_no_lines_make_an_empty_list():
    assert len(WordList.from_lines([])) == 0


def test_a_word_is_found_only_where_a_word_starts():
    group = WordList.from_lines(["ab", "cd", "bc"]).groups[2]
    assert [group.find(word) for word in ("AB", "BC", "DB", "ABC")] == [0, 2, None, None]
