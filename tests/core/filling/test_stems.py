import pickle
from dataclasses import replace
from itertools import combinations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cwkit
from cwkit import FillSearch, Grid, Impossible, InputError, Puzzle, WordList
from cwkit.model.stems import Stemmer
from cwkit.plugin import Part, Solver

SOLVERS = ["native", "backtracking", "dlx"]
STEM = Stemmer().stem


def rows(*lengths, given=""):
    """Slots that do not cross, the first of which may be given."""
    width = max(lengths)
    cells = product(range(2 * len(lengths) - 1), range(width))
    blocks = {(row, col) for row, col in cells if row % 2 or col >= lengths[row // 2]}
    givens = {(0, col): letter for col, letter in enumerate(given)}
    return Grid(2 * len(lengths) - 1, width, frozenset(blocks), givens=givens)


def some_words(*letters):
    return st.sets(st.sampled_from(list(map("".join, product(*letters)))), min_size=7, max_size=9)


def fills(grid, lines, **rules):
    found = cwkit.fill(grid, WordList.from_lines(lines), **rules)
    return sorted(tuple("".join(entry.answer) for entry in x.entries) for x in found)


@pytest.mark.parametrize("solver", SOLVERS)
def test_forms_of_a_word_and_words_of_a_phrase_clash_but_not_look_alikes(solver):
    lines = ["eat", "eating", "heater", "eat out"]
    assert fills(rows(3, 6), lines, distinct_stems=True, solver=solver) == [("EAT", "HEATER")]


def test_a_given_theme_keeps_its_mark_and_its_words_out_of_the_fill():
    bare = Puzzle.from_grid(rows(11, 4, given="EATINGFOROX"))
    theme = replace(bare.entries[0], theme=True, enumeration="6,3,2")
    draft = replace(bare, entries=(theme, bare.entries[1]))
    [filled] = cwkit.fill(draft, WordList.from_lines(["eats", "heat"]), distinct_stems=True)
    assert (filled.entries[0], "".join(filled.entries[1].answer)) == (theme, "HEAT")


def test_given_entries_may_share_a_stem():
    grid = rows(3, 4, 3, given="EAT")
    grid = replace(grid, givens={**grid.givens, **{(2, n): x for n, x in enumerate("EATS")}})
    assert fills(grid, ["eat", "tea"], distinct_stems=True, repeats="any") == [
        ("EAT", "EATS", "TEA")
    ]


def test_the_stemmer_is_the_languages():
    lines = ["haus", "hauses"]
    assert fills(rows(4, 6), lines, distinct_stems=True, language="de") == []


@pytest.mark.parametrize("solver", SOLVERS)
def test_no_fill_is_proved_without_going_through_the_rest_of_the_grid(solver):
    others = ["".join(letters) for letters in product("bcdfg", "aiou", "kpxz", "kpxz")]
    words = WordList.from_lines(["eat", "eating", *others])
    search = FillSearch(rows(3, 6, *[4] * 8), words, distinct_stems=True, solver=solver)
    with pytest.raises(Impossible, match=r"one stem, such as EAT and EATING\n.*--distinct-stems"):
        next(search.best())
    with pytest.raises(Impossible, match="one stem"):
        FillSearch(rows(3, 6), words, distinct_stems=True, solver=solver).find_all(_Sink())


class _Sink:
    _start = _add_all = staticmethod(lambda _: None)


@pytest.mark.parametrize("solver", SOLVERS)
@settings(max_examples=10)
@given(some_words("ast", "at", "ast"), some_words("ast", "at", "at", "st"))
def test_fills_counts_and_suggestions_are_exact(solver, threes, fours):
    grid = Grid(3, 4, frozenset([(1, 1), (1, 2)]))
    lines = sorted(threes | fours)
    right = [
        fill
        for fill in fills(grid, lines)
        if all(STEM(one) != STEM(other) for one, other in combinations(fill, 2))
    ]
    assert fills(grid, lines, distinct_stems=True, solver=solver) == right
    words = WordList.from_lines(lines)
    assert cwkit.count_fills(grid, words, distinct_stems=True, solver=solver) == len(right)
    if right:
        offered = cwkit.suggest(grid, "1a", words, distinct_stems=True, solver=solver)
        assert {(x.word, x.proven) for x in offered} == {(fill[0], True) for fill in right}


def test_a_clusters_verifier_drops_clashes_too():
    words = WordList.from_lines(["eat", "eat out", "heater"])
    verifier = FillSearch(rows(3, 6), words, distinct_stems=True)._solving(None).verifier
    sent = pickle.loads(pickle.dumps(verifier))
    assert sent(Solver("mine", None), ["EATEATOUT", "EATHEATER"], Part()) == ["EATHEATER"]


@pytest.mark.parametrize("rule", [{"distinct_stems": True}, {"max_score": 60}])
def test_a_checkpoint_resumes_only_under_its_own_rules(tmp_path, rule):
    grid, words, saved = rows(3, 6), WordList.from_lines(["eat", "heater"]), tmp_path / "saved.json"
    assert cwkit.count_fills(grid, words, checkpoint=saved, **rule) == 1
    with pytest.raises(InputError, match="options"):
        cwkit.count_fills(grid, words, checkpoint=saved)


def test_capped_scores_are_the_ones_that_are_seen():
    words = WordList.from_scores({"ZOO": 100, "APE": 60, "ELK": 40})
    found = cwkit.suggest(rows(3), "1a", words, max_score=60)
    assert [(x.word, x.score) for x in found] == [("APE", 60), ("ZOO", 60), ("ELK", 40)]
    assert list(words.groups[3].scores) == [100, 60, 40]
    with pytest.raises(InputError, match="capped at 50"):
        FillSearch(rows(3), words, min_score=60, max_score=50)
