from dataclasses import replace
from pathlib import Path

import pytest

import cwkit
from cwkit import Control, Effort, Question, Quiz, Sheet, Style, WordList

WEATHER = cwkit.read(Path(__file__).parents[3] / "examples/weather.cwf", Quiz)


def quiz_of(answers, **rest):
    return Quiz(tuple(Question(answer, f"clue {answer}") for answer in answers.split()), **rest)


def versions(quiz, seed=0, **changes):
    control = Control(seed=seed, effort=Effort.QUICK)
    return cwkit.generate_versions(replace(quiz, **changes), control=control)


def spelt(puzzle):
    return ["".join(puzzle.letters[cell] for cell in word) for word in puzzle.phrase.words]


def test_clues_and_line_order_do_not_move_the_grid_or_the_phrase():
    changed = tuple(replace(q, clue=q.clue[::-1]) for q in reversed(WEATHER.questions))
    (one,), (other,) = versions(WEATHER), versions(WEATHER, questions=changed)
    assert (one.rows, one.phrase) == (other.rows, other.phrase)


def test_the_phrase_takes_a_different_answer_for_every_letter():
    (puzzle,) = versions(WEATHER, solution="Bring a coat!")
    cells = {cell for word in puzzle.phrase.words for cell in word}
    assert spelt(puzzle) == ["BRING", "A", "COAT"] and len(cells) == 10
    assert sum(not cells.isdisjoint(entry.cells) for entry in puzzle.entries) >= 10


def test_a_phrase_may_need_every_copy_of_a_letter():
    (puzzle,) = versions(quiz_of("table stone ocean lesson", solution="eeee sss"))
    assert spelt(puzzle) == ["EEEE", "SSS"]
    assert len({cell for word in puzzle.phrase.words for cell in word}) == 7


def test_all_faults_of_a_quiz_come_at_once():
    quiz = quiz_of("table lesson", solution="jazz", given="lots", pick=3, language="German")
    with pytest.raises(cwkit.InputError) as caught:
        cwkit.generate(quiz, rows=5, cols=5)
    assert len(caught.value.faults) == 5
    assert "J (1 more), Z (2 more)" in str(caught.value)


def test_given_letters_by_number_share_and_first():
    (five,), (share,), (first,) = (versions(WEATHER, given=g) for g in ("5", "25 %", "First"))
    assert len(five.grid.givens) == 5
    assert len(share.grid.givens) == round(len(share.letters) / 4)
    assert set(first.grid.givens) == {entry.cells[0] for entry in first.entries}
    assert share.grid.givens.items() <= share.letters.items()
    assert not any(set(entry.cells) <= set(share.grid.givens) for entry in share.entries)
    assert not any(cell in share.grid.givens for word in share.phrase.words for cell in word)


@pytest.mark.parametrize("given", ["100%", "99"])
def test_giving_every_letter_away_is_announced(given, notices):
    versions(quiz_of("cat cow", given=given))
    assert ["nothing is left" in notice.cause for notice in notices] == [True]


def test_a_sign_that_changes_a_number_is_announced(notices):
    versions(quiz_of("3.14 -12 1914-18 A1 St.1"))
    announced = [notice.cause.split('"')[1] for notice in notices if "no cell" in notice.cause]
    assert announced == ["3.14", "-12"]


@pytest.mark.parametrize("style", [Style.BLOCKS, Style.BARS])
@pytest.mark.parametrize("seed", range(3))
def test_a_fill_in_has_one_solution_and_no_letter_to_spare(style, seed, notices):
    answers = "cat cot cut bat bit but tab tub tat act tact cart कमल कलम"
    (puzzle,) = versions(quiz_of(answers), seed, style=style, sheet=Sheet(fill_in=True))
    words, givens = WordList.from_lines(answers.split()), puzzle.grid.givens

    def solutions(known):
        grid = replace(puzzle.grid, givens=known)
        return [fill.letters for fill in cwkit.fill(grid, words, limit=2, solver="dlx")]

    assert solutions(givens) == [puzzle.letters]
    assert givens
    for spared in givens:
        assert len(solutions({cell: givens[cell] for cell in givens if cell != spared})) == 2


def test_versions_differ_and_have_labels_and_keys():
    puzzles = versions(quiz_of("table stone ocean lesson notes"), versions=8)
    assert len({str(puzzle.rows) for puzzle in puzzles}) == 8
    assert [(p.variant, p.sheet.key) for p in puzzles] == [(n, True) for n in range(1, 9)]


def test_versions_that_must_repeat_are_announced(notices):
    assert len(versions(quiz_of("cat cow"), versions=5, sheet=Sheet(key=False))) == 5
    assert ["repeat" in notice.cause for notice in notices] == [True]


def test_each_version_draws_its_own_questions_and_keeps_the_phrase():
    puzzles = versions(WEATHER, versions=4, pick=7, solution="fizz")
    assert {len(puzzle.entries) for puzzle in puzzles} == {7}
    assert len({frozenset(entry.clue for entry in puzzle.entries) for puzzle in puzzles}) == 4
    assert all(spelt(puzzle) == ["FIZZ"] for puzzle in puzzles)


def test_too_few_picks_for_the_phrase():
    with pytest.raises(cwkit.InputError, match="pick more"):
        versions(WEATHER, pick=1)
