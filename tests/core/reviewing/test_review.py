import json
from dataclasses import replace

import pytest

import cwkit
from cwkit import Grid, HouseRules, InputError, Kind, WordList
from cwkit.plugin import WordSource

RULES = HouseRules()
THEME = {"theme": True}


@pytest.fixture
def listed(draw):
    """Makes a puzzle with each answer in a row of its own."""

    def call(clues, **rest):
        width = max(map(len, clues))
        return draw(f" {'#' * width} ".join(x.ljust(width, "#") for x in clues), clues, **rest)

    return call


def found(puzzle, rule, rules=RULES, words=None):
    """The messages, with a question mark before those that are advice."""
    findings = cwkit.check(puzzle, rules=rules, words=words).findings
    return ["?" * x.advice + x.message for x in findings if x.rule == rule]


def test_repeats_are_of_whole_answers_however_the_cells_part_them(draw):
    puzzle = draw("EAT# #### E.T# #### E.T# #### XT##").with_letters({(6, 0): "EA"})
    assert found(puzzle, "repeat") == ["EAT is in 2 places: 1-across; 4-across"]
    assert found(replace(puzzle, entries=()), "repeat") == found(puzzle, "repeat")
    assert found(draw("EAT ### EAT", {"EAT": THEME}), "repeat")[0][0] == "?"


@pytest.mark.parametrize(
    ("clues", "expected"),
    [
        (
            {"EAT": "", "EATING": "", "HEATER": ""},
            "forms of one word: 1-across EAT; 2-across EATING",
        ),
        (
            {"EATS": "", "EATUP": {"enumeration": "3,2"}},
            "?forms of one word: 1-across EATS; 2-across EAT UP",
        ),
        (
            {"EATS": "", "EATUP": "Finish (3,2)"},
            "?forms of one word: 1-across EATS; 2-across EAT UP",
        ),
        (
            {"EATS": "", "EATUP": {"enumeration": "3,2", **THEME}},
            "forms of one word: 1-across EATS; 2-across EAT UP",
        ),
        ({"EATS": THEME, "EATUP": {"enumeration": "3,2", **THEME}}, None),
        ({"THE": "", "THEEND": {"enumeration": "3,3"}}, None),
    ],
)
def test_stems(listed, clues, expected):
    assert found(listed(clues), "stem") == ([expected] if expected else [])
    assert found(listed(clues), "stem", HouseRules(distinct_stems=False)) == []


def test_stems_by_the_lists_phrases_and_the_puzzles_language(listed):
    words = replace(WordList.from_scores({"ICECREAM": 60}), enumerations={"ICECREAM": "3,5"})
    puzzle = listed({"ICECREAM": "", "CREAMS": ""})
    assert (len(found(puzzle, "stem", words=words)), found(puzzle, "stem")) == (1, [])
    houses = {"HAUS": "", "HÄUSER": ""}
    assert found(listed(houses, language="de"), "stem") and not found(listed(houses), "stem")


@pytest.mark.parametrize(
    ("answer", "clue", "language", "expected"),
    [
        ("EAT", "What one eats", "", '1-across EAT has "eats" in its own clue'),
        ("EAT", "Heat in a theatre", "", None),
        ("THE", "The article", "", '1-across THE has "The" in its own clue'),
        ("ITS", "Belonging to it", "", None),
        ("ICECREAM", "Ice-cream, say", "", '1-across ICECREAM has "Ice cream" in its own clue'),
        ("ICECREAM", "It's on ice (3,5)", "", '?1-across ICE CREAM has "ice" in its own clue'),
        ("DOWN", "Like 3-Down", "", None),
        ("ETE", "L'été", "fr", '1-across ETE has "été" in its own clue'),
        ("BAER", "Der Bär", "de", '1-across BAER has "Bär" in its own clue'),
        ("ANO", "Un año", "es", None),
        ("İKİ", "Bir, iki", "tr", '1-across İKİ has "iki" in its own clue'),
        ("КОТ", "Много котов", "ru", '1-across КОТ has "котов" in its own clue'),
    ],
)
def test_an_answer_in_its_own_clue(listed, answer, clue, language, expected):
    puzzle = listed({answer: clue}, language=language)
    assert found(puzzle, "answer-in-clue") == ([expected] if expected else [])


def test_other_clues_count_only_for_long_and_uncommon_words(listed):
    clues = {"OREO": "Cookie with a cat", "CAT": "Pet", "WITH": "Among", "DIP": "Dunk Oreos"}
    expected = '?1-across OREO is in the clue of 4-across, as "Oreos"'
    assert found(listed(clues), "answer-in-clue") == [expected]
    assert found(listed(clues | {"CAT": "Oreo", "WITH": "Oreo"}), "answer-in-clue") == []


def test_linked_entries_are_one_answer(listed):
    puzzle = listed({"ICE": {"clue": "Icecream", "continued": (1,)}, "CREAM": ""})
    assert found(puzzle, "answer-in-clue") == ['1-across ICE CREAM has "Icecream" in its own clue']
    assert found(puzzle, "missing-clue") == []
    parts = WordList.from_scores({"ICE": 60, "CREAM": 40})
    assert found(puzzle, "weak", words=parts) == ["?1-across ICE CREAM scores 40, below 50"]
    assert found(puzzle, "weak", words=[parts, WordList.from_scores({"ICECREAM": 60})]) == []


def test_weak_entries_and_scores(listed):
    puzzle = listed({"QQQ": "", "ESNE": "", "CAT": "", "ZZZ": THEME, "DO.": ""})
    lists = [{"ESNE": 90, "CAT": 50, "ZZZ": 1}, {"ESNE": 20}]
    words = [*map(WordList.from_scores, lists), WordList.from_lines(["esne"])]
    expected = ["?2-across ESNE scores 20, below 50", "?1-across QQQ is not listed"]
    assert (found(puzzle, "weak", words=words), found(puzzle, "weak")) == (expected, [])
    stats = cwkit.check(puzzle, rules=RULES, words=words).stats
    assert (stats.mean_score, stats.lowest_score, stats.theme_cells) == (35, 20, 3)
    assert len(found(puzzle, "weak", HouseRules(weak_below=60), words[-1])) == 2


def test_an_installed_list_is_in_the_puzzles_language(listed, install):
    install(WordSource("test", lambda code: WordList.from_lines([f"{code}x"])))
    puzzle = listed({"DEX": "", "ENX": ""}, language="de")
    assert found(puzzle, "weak", words="test") == ["?2-across ENX is not listed"]


def test_missing_clues_and_lengths_are_summed_up(listed):
    puzzle = listed({"CAT": "", "DOG": "", "COW": "Moo (3)", "HEN": "Cluck"})
    assert found(puzzle, "missing-clue") == ["2 entries without a clue: 1-across; 2-across"]
    problems = cwkit.check(puzzle, rules=RULES).problems
    assert sum("without a clue" in problem.cause for problem in problems) == 1
    expected = ["?1 clue without the answer's length: 4-across"]
    assert found(puzzle, "enumeration", "british") == expected
    assert found(puzzle.grid, "missing-clue") == found(puzzle, "enumeration") == []


def test_figures(draw):
    stats = cwkit.check(draw("##A.... #...... ...#... ......# ....##Z"), rules=RULES).stats
    assert (stats.words, stats.blocks, stats.cheater_blocks, stats.unchecked_cells) == (14, 7, 5, 1)
    assert stats.lengths == {2: 2, 3: 4, 4: 4, 5: 2, 6: 2} and stats.three_letter_words == 4
    assert (stats.mean_length, stats.missing_letters) == (3.86, "BCDEFGHIJKLMNOPQRSTUVWXY")


@pytest.mark.parametrize(("rows", "language", "end"), [("AÅ", "sv", "ZÄÖ"), ("ДА", "ru", "ЭЮЯ")])
def test_missing_letters_are_of_the_languages_alphabet(draw, rows, language, end):
    assert cwkit.check(draw(rows, language=language), rules=RULES).stats.missing_letters[-3:] == end
    assert cwkit.check(draw("ねこ"), rules=RULES).stats.missing_letters is None


def test_a_diagramless_may_have_many_blocks(draw):
    puzzle = draw("...## ...## ..... ##... ##...")
    assert found(puzzle, "block-count", "american")
    assert not found(replace(puzzle, diagramless=True), "block-count", "american")


def test_what_is_no_crossword_is_checked_as_usual(draw):
    search = draw("CAT XYZ", kind=Kind.WORD_SEARCH)
    for document in (search, WordList.from_lines(["cat"])):
        assert cwkit.check(document, rules="american") == cwkit.check(document)


def test_words_need_rules():
    with pytest.raises(InputError, match="--rules"):
        cwkit.check(Grid(3, 3), words=WordList.from_lines(["cat"]))


def test_the_command_passes_a_puzzle_with_advice(cli, draw, save):
    answers = ["CAT", "ORE", "WED", "COW", "ARE", "TED"]
    cwkit.write(draw("CAT ORE WED", dict.fromkeys(answers, "Clue")), "mini.json")
    save("mine.dict", "".join(f"{word};{30 if word == 'TED' else 60}\n" for word in answers))
    save("quiz.csv", "cat,It purrs\ncow,It moos\n")
    code, out, _ = cli(
        "check", "mini.json", "quiz.csv", "--rules", "american", "--words", "mine.dict"
    )
    assert code == 0 and out.splitlines() == [
        "mini.json: puzzle (json), 3 rows by 3 columns, 6 clues: ok",
        "  weak (advice)",
        "    3-down TED scores 30, below 50",
        "    hint: look for a better word with cwkit suggest",
        "  figures",
        "    words            6; of three letters: 6; mean length: 3.00",
        "    by length        6 of 3",
        "    blocks           0",
        "    unchecked        0 cells",
        "    missing letters  B F G H I J K L M N P Q S U V X Y Z",
        "    scores           mean: 55.0; lowest: 30",
        "quiz.csv: quiz (csv), 2 questions: ok",
        "  the house rules were not applied: they are for grids and crosswords",
    ]


def test_the_commands_json(cli, draw, save):
    cwkit.write(draw("#CAT .... .... ....", {"CAT": "Pet"}), "half.json")
    save("mine.toml", "shortest_word = 3")
    code, out, _ = cli(
        "check", "half.json", "lost.json", "--rules", "mine.toml", "--format", "json"
    )
    half, lost = json.loads(out)
    assert code == 2 and [x["rule"] for x in half["problems"]] == [
        "file",
        "symmetry",
        "missing-clue",
    ]
    assert half["problems"][1]["cells"] == [[0, 0]] and half["advice"] == []
    assert (half["stats"]["lengths"], lost["stats"]) == ({"3": 2, "4": 6}, None)
    [plain] = json.loads(cli("check", "half.json", "--format", "json").out)
    assert "stats" not in plain and "rule" not in plain["problems"][0]
