"""The core's part in a word search: choosing the generator, verifying it, and the options."""

import json

import pytest

import cwkit
from cwkit import Level, Question, Quiz, Style
from cwkit.model.languages import known_languages
from cwkit.model.languages.offensive import offensive_words
from cwkit.plugin import Generator, WordSearch, answer_fault

SEA = Quiz((Question("sea"),), style=Style.SEARCH, level=Level.EASY, solution="e")
TOP_ROW = ((0, 0), (0, 1), (0, 2))


@pytest.fixture
def returning(install):
    def generate(text, run=TOP_ROW):
        cells = {(r, c): x for r, row in enumerate(text.split()) for c, x in enumerate(row)}
        result = WordSearch(letters=cells, runs=[run])
        install(Generator("fixed", lambda problem, control: result, styles=(Style.SEARCH,)))
        return cwkit.generate(SEA, generator="fixed", rows=3)

    return generate


def test_a_right_grid_is_taken_as_it_is(returning):
    puzzle = returning("SEA EEE")
    assert puzzle.rows == [list("SEA"), list("EEE")] and puzzle.phrase.words == (((1, 0),),)


@pytest.mark.parametrize(
    ("rows", "run", "cause"),
    [
        ("SEA EE", TOP_ROW, "no rectangle"),
        ("SEA EEE EEE EEE", TOP_ROW, "past the limits"),
        ("SEE EEE", TOP_ROW, "not what its cells hold"),
        ("AES EEE", TOP_ROW[::-1], "level does not allow"),
        ("SEA AEE", TOP_ROW, "not the phrase"),
        ("SEA EE?", TOP_ROW, "letters that the words lack"),
        ("SEA EEE EEA", TOP_ROW, "found twice"),
        ("SEA EES EES", TOP_ROW, "banned word"),
    ],
)
def test_a_wrong_grid_is_the_plugins_fault(returning, rows, run, cause):
    with pytest.raises(cwkit.PluginError, match=f'"fixed".*{cause}'):
        returning(rows, run)


def test_a_generator_gets_only_the_styles_that_it_declares(install):
    install(Generator("released", lambda problem, control: [], priority=1000))
    assert cwkit.generate(SEA).kind is cwkit.Kind.WORD_SEARCH
    with pytest.raises(cwkit.InputError, match=r"(?s)cannot make the style search.*wordsearch"):
        cwkit.generate(SEA, generator="released")
    with pytest.raises(cwkit.InputError, match="cannot make the style blocks"):
        cwkit.generate(Quiz(SEA.questions), generator="wordsearch")


def test_a_crosswords_aids_are_left_out_with_a_warning(cli, save):
    quiz = save("q.cwf", "[options]\ngiven = 3\n[questions]\nMoos = cow\nPurrs = cat\n")
    done = cli("generate", quiz, "--style", "search", "--fill-in", "--format", "json")
    assert 'q.cwf:2: the option "given"' in done.err and '"fill in" is left out' in done.err
    assert done.code == 0 and not json.loads(done.out).get("givens")


@pytest.mark.parametrize("listed", ["words", "clues"])
def test_clues_are_missed_only_where_they_are_listed(cli, save, listed):
    quiz = save("q.csv", "answer,clue\ncow,It moos\ncat,\nhen,It clucks\n")
    done = cli("generate", quiz, "--style", "search", "--search-list", listed, "-o", "q.json")
    assert (done.code, "clue" in done.err) == (0, listed == "clues")
    assert (cli("check", "q.json").code == 0) == (listed == "words")


@pytest.mark.parametrize("language", known_languages())
def test_each_language_has_offensive_words_that_a_grid_could_spell(language):
    words = offensive_words(language)
    assert len(words) >= 20 and not any(answer_fault(word, language) for word in words)
