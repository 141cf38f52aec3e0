"""Lists as people type them: what is tidied, skipped and respelt, and how that is announced."""

import json
from itertools import product

import pytest

import cwkit
from cwkit import Accents, Control, Emphasis, Mark, Question, Quiz, Sheet, WordList
from cwkit.plugin import word_bank

WORDS = [("l'école (f)", "school"), ("le/la collègue", "colleague"), ("se lever", "to get up")]
DECK = "answer,clue\nstone,A rock\n+,Plus\n,Nothing\nnote,A tone\n"


def generate(pairs, **settings):
    quiz = Quiz(tuple(Question(*pair, line) for line, pair in enumerate(pairs, 1)), **settings)
    return cwkit.generate(quiz, control=Control(effort="quick"))


def clues(puzzle):
    return {"".join(entry.answer): entry.clue for entry in puzzle.entries}


def test_one_warning_lists_what_was_tidied_and_strict_refuses_it(notices):
    assert sorted(clues(generate(WORDS))) == ["LECOLLÈGUE", "LÉCOLE", "SELEVER"]
    assert [notice.cause for notice in notices] == [
        """tidied 2 answers: "l'école (f)" to "l'école"; "le/la collègue" to "le collègue\""""
    ]
    with pytest.raises(cwkit.InputError, match="tidied 1 answer"):
        cwkit.generate(Quiz((Question("ami(e)"),)), strict=True)


def test_a_dropped_article_stands_with_the_clue(notices):
    assert clues(generate(WORDS, articles=cwkit.Articles.DROP)) == {
        "ÉCOLE": "school (l'…)",
        "COLLÈGUE": "colleague (le/la\xa0…)",
        "SELEVER": "to get up",
    }
    notices.clear()
    generate([("lever", "")], articles=cwkit.Articles.DROP)
    assert "no answer starts with an article" in notices[0].cause


@pytest.mark.parametrize("flags", [["--skip-bad"], ["--pick", 2], ["--skip-bad", "--strict"]])
def test_bad_rows_are_left_out_with_their_lines(cli, save, flags):
    done = cli("generate", save("deck.csv", DECK), "--format", "json", *flags)
    assert sorted(entry["answer"] for entry in json.loads(done.out)["entries"]) == ["NOTE", "STONE"]
    assert "deck.csv:3: left out" in done.err and "deck.csv:4: left out" in done.err


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ([], "--skip-bad leaves it out"),
        (["--pick", 2, "--no-skip-bad"], "deck.csv:3"),
        (["--pick", 3], "picked from 2"),
    ],
)
def test_bad_rows_are_otherwise_an_error(cli, save, flags, complaint):
    done = cli("generate", save("deck.csv", DECK), *flags)
    assert done.code == 2 and complaint in done.err


@pytest.mark.parametrize("option", ["skip bad = yes", "pick = 1"])
def test_a_cwf_file_can_skip_its_own_bad_lines(cli, save, option):
    quiz = save("a.cwf", f"[options]\n{option}\n[questions]\nPlus = +\nA rock = stone\n")
    assert cli("generate", quiz).code == 0 and cli("generate", quiz, "--no-skip-bad").code == 2


def test_many_skipped_questions_share_a_warning_and_all_cannot_be_skipped(notices):
    assert list(clues(generate([("+", "")] * 12 + [("at", "")], skip_bad=True))) == ["AT"]
    assert len(notices) == 11 and notices[-1].cause.endswith("2 more questions, on lines 11, 12")
    with pytest.raises(cwkit.InputError, match="cannot be an answer"):
        generate([("+", "")], skip_bad=True)


def test_a_deck_may_be_larger_than_one_crossword(cli, save):
    rows = "".join(f"{''.join(word)},Its clue\n" for word in product("abcdefg", repeat=4))
    deck = save("deck.csv", "answer,clue\n" + rows)
    assert cli("generate", deck, "--pick", 5).code == 0
    assert "2,000 answers\n  hint: draw some with --pick" in cli("generate", deck).err


def test_the_word_bank_and_key_keep_apostrophes_and_stops():
    pairs = [("she'll", "a"), ("St. Elmo’s fire", "b"), ("shell", "c")]
    puzzle = generate(pairs, sheet=Sheet(word_bank=True))
    stored = cwkit.read(cwkit.Source("a.json", cwkit.export(puzzle, "json")[0]))
    assert word_bank(stored) == word_bank(puzzle) == ["SHE'LL", "SHELL", "ST. ELMO’S FIRE"]
    [first] = (entry.cells[0] for entry in puzzle.entries if entry.clue == "a")
    assert not [word for word in word_bank(puzzle.with_letters({first: "W"})) if "'" in word]


def test_an_enumerations_apostrophe_is_no_space():
    entry = cwkit.Entry((), tuple("OCLOCK"), enumeration="1'5")
    assert cwkit.spaced_answer(entry) == "O'CLOCK"


@pytest.mark.parametrize(
    ("language", "answer", "said"),
    [
        ("es", "año", '"año" is ANO'),
        ("", "año", "ANO"),
        ("sv", "hår", "HAR"),
        ("en", "piñata", ""),
        ("es", "más", ""),
    ],
)
def test_dropping_an_accent_that_makes_a_letter_is_announced(notices, language, answer, said):
    generate([(answer, "x")], language=language, accents=Accents.ASCII)
    causes = [notice.cause for notice in notices if "accents" in notice.cause]
    assert [said in cause for cause in causes] == [True] * bool(said)


@pytest.mark.parametrize("language", ["", "xx"])
def test_local_accents_need_a_known_language(language):
    with pytest.raises(cwkit.InputError, match="no local accents"):
        generate([("año", "x")], language=language, accents=Accents.LOCAL)


@pytest.mark.parametrize("answer", ["IJ", "het IJ"])
def test_an_answer_that_local_spelling_makes_one_cell_is_bad(answer, notices):
    pairs = [("water", "x"), (answer, "y")]
    settings = {"language": "nl", "accents": Accents.LOCAL, "articles": cwkit.Articles.DROP}
    with pytest.raises(cwkit.InputError, match="at least two letters"):
        generate(pairs, **settings)
    assert list(clues(generate(pairs, skip_bad=True, **settings))) == ["WATER"]


def test_a_dutch_ij_is_one_cell_throughout():
    settings = {
        "language": "nl",
        "accents": Accents.LOCAL,
        "solution": "ij",
        "sheet": Sheet(fill_in=True),
    }
    puzzle = generate([("vrij uur", "a"), ("ijs", "b"), ("ruis", "c")], **settings)
    assert [entry.enumeration for entry in puzzle.entries if entry.clue == "a"] == ["3,3"]
    assert puzzle.letters[puzzle.phrase.words[0][0]] == "IJ"


def test_a_questions_emphasis_reaches_its_entry_or_is_written_out(notices):
    raised = (Emphasis(2, 3, Mark.SUPERSCRIPT),)
    quiz = Quiz((Question("million", "106", emphasis=raised),))
    puzzle = cwkit.generate(quiz)
    assert puzzle.entries[0].emphasis == raised
    for item, format in [
        (quiz, "csv"),
        (quiz, "cwf"),
        (puzzle, "csv"),
        (puzzle, "acrosstext"),
        (puzzle, "text"),
    ]:
        assert "10⁶" in cwkit.export(item, format)[0].decode()
    assert sum("cannot hold emphasis in 1 clue" in notice.cause for notice in notices) == 4


def test_a_fill_in_of_one_length_has_one_solution():
    numbers = [str(1000 + 137 * n * n % 9000) for n in range(1, 41)]
    puzzle = generate([(number, "") for number in numbers], sheet=Sheet(fill_in=True))
    assert 0 < len(puzzle.grid.givens) < len(numbers)
    assert cwkit.count_fills(puzzle.grid, WordList.from_lines(numbers)) == 1


def test_a_fill_in_is_unique_even_when_every_search_and_the_time_run_out(monkeypatch, notices):
    for name in ("_SEARCH_SECONDS", "_FEWEST_STEPS"):
        monkeypatch.setattr(f"cwkit.generating.fill_in.{name}", 0)
    words = ["".join(word) for word in product("ab", "cd", "ab")]
    quiz = Quiz(tuple(map(Question, words)), sheet=Sheet(fill_in=True))
    puzzle = cwkit.generate(quiz, control=Control(seconds=0))
    assert cwkit.count_fills(puzzle.grid, WordList.from_lines(words)) == 1


@pytest.mark.parametrize(
    ("name", "text"), [("a.csv", "answer\ncat\ntack\n"), ("a.txt", "cat\ntack\n")]
)
def test_a_fill_in_needs_no_clues(cli, save, name, text):
    assert "no clue" in cli("generate", save(name, text)).err
    assert cli("generate", name, "--fill-in")[::2] == (0, "")
