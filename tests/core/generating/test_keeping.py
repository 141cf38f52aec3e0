"""Keeping an earlier layout, and pinning words."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import cwkit
from cwkit import Control, Direction, Grid, Pin, Puzzle, Question, Quiz, Sheet, Style
from cwkit.plugin import Generator, Placement

ACROSS, DOWN = Direction.ACROSS, Direction.DOWN
WORDS = "table stone ocean lesson notes planet rocket saturn comet meteor orbit lunar"


def generate(answers, seed=0, terms=None, **options):
    quiz = Quiz(tuple(map(Question, answers.split())), **options)
    return cwkit.generate(quiz, control=Control(seed=seed, effort="quick"), **terms or {})


def drawn(text):
    cells = {(r, c): x for r, row in enumerate(text.split()) for c, x in enumerate(row)}
    blocks = frozenset(cell for cell, x in cells.items() if x == "#")
    grid = Grid(*(last + 1 for last in max(cells)), blocks)
    return Puzzle.from_grid(grid, {cell: x for cell, x in cells.items() if x != "#"})


def rows(puzzle):
    return " ".join(map("".join, puzzle.rows))


def shift_and_moved(before, after):
    old = {entry.answer: entry for entry in before.entries}
    shifts = {
        "".join(new.answer).lower(): (new.cells[0][0] - row, new.cells[0][1] - col)
        if new.direction is old[new.answer].direction
        else None
        for new in after.entries
        if new.answer in old
        for row, col in old[new.answer].cells[:1]
    }
    ((shift, _),) = Counter(filter(None, shifts.values())).most_common(1)
    return shift, {answer for answer, own in shifts.items() if own != shift}


@pytest.mark.parametrize("style", [Style.BLOCKS, Style.BARS])
@pytest.mark.parametrize(
    "aids", [{"given": "20%"}, {"given": "first"}, {"given": "2", "sheet": Sheet(fill_in=True)}]
)
def test_an_unchanged_quiz_gives_the_same_puzzle_whatever_the_seed(style, aids):
    options = {"style": style, "solution": "a test", **aids}
    before = generate(WORDS, **options)
    assert generate(WORDS, 5, {"keep": before}, **options) == before


@pytest.mark.parametrize("generator", ["native", "greedy"])
@pytest.mark.parametrize("seed", range(4))
def test_an_edit_moves_few_answers_and_names_them(generator, seed):
    before, remarks = generate(WORDS, seed), []
    edited = WORDS.replace(Random(seed).choice(WORDS.split()), "treason")
    with cwkit.handle_remarks(remarks.append):
        after = generate(edited, terms={"keep": before, "generator": generator, "strict": True})
    _, moved = shift_and_moved(before, after)
    assert (
        len(moved) <= {"native": 3, "greedy": 5}[generator]
        and set(remarks[0].split('"')[1::2]) == moved
    )


def test_the_phrase_and_given_letters_stay_when_the_grid_grows():
    options = {"solution": "a test", "given": "6"}
    before = generate(WORDS, **options)
    after = generate(f"{WORDS} astronauts", 3, {"keep": before}, **options)
    (down, right), moved = shift_and_moved(before, after)
    words = tuple(tuple((r + down, c + right) for r, c in word) for word in before.phrase.words)
    assert not moved and after.phrase.words == words
    assert set(after.grid.givens) == {(r + down, c + right) for r, c in before.grid.givens}


def test_a_wide_grid_is_not_turned():
    assert rows(generate("cats cow", terms={"keep": drawn("CATS O### W###")})) == "CATS O### W###"


def test_a_corrected_answer_takes_the_place_even_in_a_full_grid():
    after = generate("bat ore wed bow are teds", terms={"keep": drawn("BAT ORE WED")})
    assert rows(after) == "BAT ORE WED ##S"


def test_answers_that_a_removed_one_held_apart_do_not_stay_side_by_side():
    before = drawn("#C### #A### STAR# ##X## ##E##")
    assert len(generate("cat axe", terms={"keep": before}).letters) == 5


def test_a_crossing_is_undone_for_a_letter_that_the_phrase_needs():
    after = generate("cat cot", terms={"keep": drawn("CAT O## T##")}, solution="cc")
    assert Counter(after.letters.values()) == Counter("CCAOT")


def test_repeated_answers_stay_with_their_clues():
    quiz = Quiz((Question("bat", "Flies"), Question("bat", "Hits"), Question("tab", "Key")))
    before = cwkit.generate(quiz)
    edited = replace(quiz, questions=(Question("bat", "Zooms"), *quiz.questions[1:]))
    clues = [entry.clue.replace("Flies", "Zooms") for entry in before.entries]
    assert [entry.clue for entry in cwkit.generate(edited, keep=before).entries] == clues


def test_limits_win_and_the_rest_stays():
    before = generate(WORDS)
    after = generate(WORDS, terms={"keep": before, "cols": before.grid.width - 1})
    assert after.grid.width < before.grid.width and len(shift_and_moved(before, after)[1]) <= 6


def test_a_draw_has_the_kept_and_the_pinned_answers():
    before = generate(WORDS, pick=5)
    assert generate(WORDS, 9, {"keep": before}, pick=5) == before
    for seed in range(3):
        drawn_again = generate(WORDS, seed, {"pins": [Pin("stone", (0, 0), DOWN)]}, pick=2)
        assert (tuple("STONE"), DOWN) in [(e.answer, e.direction) for e in drawn_again.entries]


@pytest.mark.parametrize(
    ("earlier", "options", "cause"),
    [
        ({"style": Style.BARS}, {}, "has bars.*\n.*--style bars"),
        ({"style": Style.SEARCH}, {}, "is a word search.*\n.*--style search"),
        ({}, {"style": Style.SEARCH}, "is a crossword"),
        ({}, {"versions": 2}, "2 different versions"),
    ],
)
def test_options_that_rule_keeping_out_are_refused(earlier, options, cause):
    quiz = Quiz(tuple(map(Question, WORDS.split())), **options)
    with pytest.raises(cwkit.InputError, match=cause):
        cwkit.generate_versions(quiz, keep=generate(WORDS, **earlier))


def test_another_quizs_puzzle_gets_a_warning(notices):
    assert generate("dog god", terms={"keep": drawn("CAT O## W##")}) == generate("dog god")
    assert ["none of the quiz's answers" in notice.cause for notice in notices] == [True]


def test_a_dragged_word_wins_over_the_kept_ones():
    before = drawn("CAT O## W##")
    after = generate("cat cow", terms={"keep": before, "pins": [Pin("cat", (1, 0), DOWN)]})
    assert rows(after) == "COW A## T##"


def test_pins_side_by_side_get_the_answer_that_crosses_both():
    pins = [Pin("cat", (0, 1), DOWN), Pin("axe", (2, 2), DOWN)]
    assert rows(generate("cat axe star", terms={"pins": pins})) == "#C## #A## STAR ##X# ##E#"


@pytest.mark.parametrize(
    ("pins", "cause"),
    [
        ([("cat", (0, 0)), ("cow", (0, 1), DOWN)], "different letters at row 1, column 2"),
        ([("cat", (0, 0)), ("tea", (0, 2))], "run into each other"),
        ([("cat", (0, 0)), ("cow", (1, 0))], "touch without crossing"),
        ([("cat", (0, 0)), ("cat", (5, 0))], "too many places"),
        ([("dog", (0, 0))], "not in the quiz"),
        ([("cat", (0, 0), (1, 1))], "cannot run in the direction"),
        ([("cat", (0, 0), Direction.OTHER)], "cannot run in the direction"),
        ([("cat", (0, 0)), ("cow", (0, 9))], "span 12 columns, but the grid has at most 8"),
        ([("cat", (10**12, 0))], "far outside"),
    ],
)
def test_contradictory_pins_are_refused(pins, cause):
    with pytest.raises(cwkit.InputError, match=cause):
        generate("cat cow tea", terms={"pins": [Pin(*pin) for pin in pins], "cols": 8})


def test_pins_may_leave_the_phrase_too_few_letters():
    pins = [Pin("cat", (0, 0)), Pin("cow", (0, 0), DOWN)]
    with pytest.raises(cwkit.Impossible, match="the phrase needs: C"):
        generate("cat cow", terms={"pins": pins}, solution="cc")


def test_pins_too_far_apart_to_join_stay_so(notices):
    puzzle = generate("cat cow", terms={"pins": [Pin("cat", (0, 0)), Pin("cow", (0, 60))]})
    assert puzzle.grid.width == 63 and "pinned" in notices[0].hint


def test_a_generator_must_take_pins_and_keep_them(install):
    def lay_out(problem, control):
        return [Placement(0, 0, ACROSS), Placement(0, 0, DOWN)]

    install(Generator("old", lay_out, priority=999), Generator("deaf", lay_out, takes_pins=True))
    pins = [Pin("cat", (0, 0), DOWN)]
    assert rows(generate("cat cow", terms={"pins": pins})) == "COW A## T##"
    with pytest.raises(cwkit.InputError, match='"old" cannot keep words in place'):
        generate("cat cow", terms={"pins": pins, "generator": "old"})
    with pytest.raises(cwkit.PluginError, match=r'"deaf".*moved a pinned word'):
        generate("cat cow", terms={"pins": pins, "generator": "deaf"})


@pytest.mark.parametrize("saved", ["saved.json", "saved.ipuz"])
def test_the_command_updates_a_saved_layout_in_place(cli, save, saved):
    lines = "[questions]\n" + "".join(f"Clue {n} = {w}\n" for n, w in enumerate(WORDS.split()))
    cli("generate", save("q.cwf", lines), "--effort", "quick", "-o", saved)
    before = cwkit.read(saved, Puzzle)
    done = cli("generate", save("q.cwf", f"{lines}New = treason\n"), "--keep", saved, "-o", saved)
    assert done.code == 0 and "12 answers stayed in place, and none moved" in done.err
    after = cwkit.read(saved, Puzzle)
    assert len(after.entries) == 13 and not shift_and_moved(before, after)[1]
