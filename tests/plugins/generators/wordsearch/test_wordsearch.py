"""Word searches, judged by reading every line of the grid."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cwkit
from cwkit import Control, Direction, Kind, Level, Pin, Question, Quiz, Style
from cwkit.model.languages.offensive import offensive_words

WAYS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1) if down or right]
FORWARD = {(0, 1), (1, 0), (1, 1), (-1, 1)}
FRUIT = (
    "apple banana cherry damson elder fig guava kiwi lemon mango nectarine orange papaya quince "
    "raisin satsuma tomato walnut almond lychee"
)


def search(answers, seed=0, terms=None, **options):
    quiz = Quiz(tuple(map(Question, answers.split())), style=Style.SEARCH, **options)
    return cwkit.generate(quiz, control=Control(seed=seed, effort="quick"), **terms or {})


def readings(puzzle, word):
    """The sets of cells in which a word can be read."""
    runs = (
        [(row + k * down, col + k * right) for k in range(len(word))]
        for (row, col), letter in puzzle.letters.items()
        if letter == word[0]
        for down, right in WAYS
    )
    return {frozenset(run) for run in runs if tuple(map(puzzle.letters.get, run)) == tuple(word)}


def strays(puzzle, words):
    hidden = [set(entry.cells) for entry in puzzle.entries]
    return [w for w in words for run in readings(puzzle, w) if not any(run <= x for x in hidden)]


def unused(puzzle):
    return sorted(puzzle.letters.keys() - {cell for e in puzzle.entries for cell in e.cells})


def way(entry):
    return entry.cells[1][0] - entry.cells[0][0], entry.cells[1][1] - entry.cells[0][1]


@pytest.mark.parametrize(
    ("level", "ways"),
    [(Level.EASY, {(0, 1), (1, 0)}), (Level.MEDIUM, FORWARD), (Level.HARD, set(WAYS))],
)
def test_a_level_uses_all_its_directions_in_a_tight_square(level, ways):
    puzzle = search(FRUIT, level=level)
    letters = len(FRUIT.replace(" ", ""))
    assert set(map(way, puzzle.entries)) == ways
    assert puzzle.grid.height - puzzle.grid.width in (0, 1)
    assert len(puzzle.letters) <= 1.4 * letters
    assert len(puzzle.letters) - len(unused(puzzle)) <= letters - 4
    assert all(len(readings(puzzle, entry.answer)) == 1 for entry in puzzle.entries)


def test_the_puzzle_has_the_quizs_entries_and_no_numbers_in_its_grid():
    questions = Question("sea lion", "It barks"), Question("o'clock", "Sharp"), Question("ant")
    puzzle = cwkit.generate(Quiz(questions, style=Style.SEARCH, level=Level.HARD, title="Zoo"))
    assert (puzzle.kind, puzzle.labels, puzzle.title) == (Kind.WORD_SEARCH, {}, "Zoo")
    assert puzzle.is_finished and not puzzle.solid_blocks and not puzzle.grid.blocks
    assert [
        (e.number, "".join(e.answer), e.clue, e.enumeration, e.spelling) for e in puzzle.entries
    ] == [
        ("1", "ANT", "", "", ""),
        ("2", "OCLOCK", "Sharp", "", "O'CLOCK"),
        ("3", "SEALION", "It barks", "3,4", ""),
    ]
    plain = {(0, 1): Direction.ACROSS, (1, 0): Direction.DOWN}
    assert all(e.direction is plain.get(way(e), Direction.OTHER) for e in puzzle.entries)


@pytest.mark.parametrize("answers", [FRUIT, "кошка собака хомяк", "कमल नमस्ते किताब पानी"])
def test_the_other_letters_are_the_answers_own(answers):
    puzzle = search(answers)
    own = {letter for entry in puzzle.entries for letter in entry.answer}
    assert unused(puzzle) and set(puzzle.letters.values()) == own


@pytest.mark.parametrize(
    ("answers", "language"),
    [("shut this hits stash harass sass tart sex-ed", "en"), ("rasch schar chars schach", "de")],
)
@pytest.mark.parametrize("seed", range(4))
def test_letters_that_invite_offence_spell_none(answers, language, seed):
    puzzle = search(answers, seed, language=language, level=Level.HARD)
    banned = [word.upper() for word in (*offensive_words("en"), *offensive_words(language))]
    assert strays(puzzle, banned) == []


def test_the_phrase_is_the_first_unused_letters_and_nearly_all_of_them():
    questions = tuple(map(Question, FRUIT.split()))
    puzzle = cwkit.generate(Quiz(questions, style=Style.SEARCH, solution="Six jokes, folks!"))
    assert list(map(len, puzzle.phrase.words)) == [3, 5, 5]
    cells = [cell for word in puzzle.phrase.words for cell in word]
    assert cells == unused(puzzle)[:13] and len(unused(puzzle)) <= 13 + 6
    assert "".join(map(puzzle.letters.get, cells)) == "SIXJOKESFOLKS"


def test_a_long_phrase_may_have_an_offensive_word_within_its_own():
    assert search("cow hen", solution="Hello class, pass the glass shells. " * 4).phrase


def test_an_answer_within_the_phrase_is_broken_up_or_else_announced(notices):
    assert len(readings(search(FRUIT, solution="A fig tree"), "FIG")) == 1 and not notices
    search("ox hen", terms={"rows": 1}, solution="ox " * 9)
    assert ["in the solution phrase" in notice.cause for notice in notices] == [True]


@settings(max_examples=30)
@given(
    words=st.lists(st.text("ABCS", min_size=2, max_size=5), min_size=1, max_size=6),
    level=st.sampled_from(Level),
    rows=st.none() | st.integers(1, 8),
)
def test_no_answer_is_found_outside_the_hidden_ones(words, level, rows):
    with cwkit.handle_warnings(lambda notice: None):
        puzzle = search(" ".join(words), terms={"rows": rows}, level=level)
    assert sorted("".join(entry.answer) for entry in puzzle.entries) == sorted(words)
    assert strays(puzzle, [*words, "ASS"]) == [] and puzzle.grid.height <= (rows or 255)
    assert not cwkit.check(puzzle).problems


def test_repeated_and_contained_answers_are_announced(notices):
    puzzle = search("cat cat art cart rats star noon")
    causes = " / ".join(notice.cause for notice in notices)
    assert '"cat" is repeated' in causes and '"art" can also be found in "cart"' in causes
    assert 'backwards in "star"' in causes and "noon" not in causes
    assert Counter(entry.cells for entry in puzzle.entries).most_common(1)[0][1] == 2


def test_the_seed_decides_the_grid_and_the_order_of_lines_does_not():
    backwards = " ".join(reversed(FRUIT.split()))
    assert search(FRUIT, 1) == search(backwards, 1) != search(FRUIT, 2)


def test_limits_that_are_too_tight():
    with pytest.raises(cwkit.Impossible, match="at least 12 cells"):
        search("abc def ghi jkl", terms={"rows": 3, "cols": 3})
    with pytest.raises(cwkit.GaveUp, match="within 4 by 3"):
        search("abcd efgh ijkl bel", terms={"rows": 4, "cols": 3})


def test_cancelling_stops_the_search_and_a_deadline_does_not_lose_it():
    quiz = Quiz(tuple(map(Question, FRUIT.split())), style=Style.SEARCH, solution="yum")
    assert cwkit.generate(quiz, control=Control(seconds=0)).is_finished
    control = Control(seconds=3600, on_progress=lambda share: control.cancel())
    with pytest.raises(cwkit.Cancelled):
        cwkit.generate(quiz, control=control)


def test_versions_draw_without_regard_to_the_phrase():
    questions = tuple(map(Question, FRUIT.split()))
    quiz = Quiz(questions, style=Style.SEARCH, solution="xxx", versions=3, pick=4)
    puzzles = cwkit.generate_versions(quiz, control=Control(effort="quick"))
    assert len({str(p.rows) for p in puzzles}) == 3 and {len(p.entries) for p in puzzles} == {4}


@pytest.mark.parametrize("solution", ["", "Well done"])
def test_a_kept_grid_is_the_same_whatever_the_seed(solution):
    before = search(FRUIT, solution=solution)
    assert search(FRUIT, 7, {"keep": before}, solution=solution) == before


@pytest.mark.parametrize("seed", range(3))
def test_a_changed_answer_leaves_the_others_and_most_letters(seed):
    before = search(FRUIT, seed)
    removed = Random(seed).choice(FRUIT.split())
    after = search(FRUIT.replace(removed, "persimmon"), seed, {"keep": before})
    old = {entry.answer: entry for entry in before.entries}
    pairs = [(old[e.answer], e) for e in after.entries if e.answer in old]
    ((down, right),) = {
        (new[0] - was[0], new[1] - was[1])
        for one, other in pairs
        for was, new in zip(one.cells, other.cells, strict=True)
    }
    changed = [
        (r, c)
        for r, c in unused(before)
        if after.letters[r + down, c + right] != before.letters[r, c]
    ]
    assert len(changed) <= len("persimmon") + 2 and not readings(after, removed.upper())


def test_kept_words_make_way_for_a_smaller_grid():
    before = search("apple banana cherry damson elder")
    terms = {"keep": before, "rows": 5, "cols": 9}
    assert search("apple banana cherry damson elder", terms=terms).grid.height == 5


def test_a_pin_may_run_any_way():
    pins = [Pin("lemon", (9, 9), (-1, -1)), Pin("mango", (7, 7), Direction.DOWN)]
    entries = {"".join(e.answer): e for e in search(FRUIT, terms={"pins": pins}).entries}
    assert way(entries["LEMON"]) == (-1, -1) and way(entries["MANGO"]) == (1, 0)
    assert entries["LEMON"].cells[2] == entries["MANGO"].cells[0]


def test_pins_that_spell_an_offensive_word_are_refused():
    with pytest.raises(cwkit.InputError, match="spell an offensive word"):
        search("was sun", terms={"pins": [Pin("was", (0, 0)), Pin("sun", (0, 3))]})


def test_check_finds_an_answer_in_a_second_place():
    puzzle = search("cow hen", terms={"rows": 1}, solution="xyz")
    first, second = puzzle.entries
    twice = puzzle.with_letters(dict(zip(second.cells, first.answer, strict=True)))
    (problem,) = cwkit.check(replace(twice, entries=twice.entries[:1])).problems
    assert 'also in another place: "COW"' in problem.cause
