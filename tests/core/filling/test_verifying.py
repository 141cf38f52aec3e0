from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import FillProblem, Part, PartResult, PluginError, Solver, WordList
from cwkit.filling.verifying import Verifier
from cwkit.testing import brute_force


@pytest.mark.parametrize(
    ("returned", "complaint"),
    [
        (["ABC"], "not a string of 4 letters"),
        ([None], "not a string"),
        (["CDAB"], "changes a given letter"),
        (["ABZZ"], '"ZZ" although it is not allowed'),
        (["ABAB"], '"AB" more often'),
        (["ABCD", "ABCD"], "the same fill twice"),
        (None, "failed: TypeError"),
    ],
)
def test_a_wrong_fill_names_the_solver(fills, offer, returned, complaint):
    offer(lambda problem, control: returned)
    with pytest.raises(PluginError, match=f'the solver "mine".*{complaint}'):
        fills("A.#..", "AB CD", solver="mine")


def test_a_solver_that_raises_midway_is_named(grid, words, offer):
    def solve(problem, control):
        yield "AB"
        raise KeyError("oops")

    offer(solve)
    found = cwkit.fill(grid(".."), words("AB CD"), solver="mine")
    assert next(found).rows == [["A", "B"]]
    with pytest.raises(PluginError, match='"mine" failed: KeyError'):
        next(found)


@pytest.mark.parametrize("has_count", [False, True])
def test_a_solver_that_ends_when_told_to_stop_has_proved_nothing(grid, words, offer, has_count):
    def solve(problem, control):
        control.cancel()
        return []

    offer(solve, count=(lambda *given: len(solve(*given))) if has_count else None)
    with pytest.raises(cwkit.Cancelled):
        cwkit.count_fills(grid(".."), words("AB"), solver="mine")
    with pytest.raises(cwkit.Cancelled):
        list(cwkit.fill(grid(".."), words("AB"), solver="mine"))


def test_a_solver_may_raise_that_there_is_no_fill(grid, words, offer, fills):
    def refuse(problem, control):
        raise cwkit.Impossible("none")

    offer(refuse, count=refuse)
    assert cwkit.count_fills(grid(".."), words("AB"), solver="mine") == 0
    assert fills("..", "AB", solver="mine") == []


def test_a_solver_is_held_to_its_word_on_shared_runs(fills, offer):
    offer(lambda problem, control: ["CATSCAT"], limits_shared=True)
    with pytest.raises(PluginError, match="share too long a run"):
        fills("...#....", "CAT SCAT", max_shared=2, solver="mine")


def test_a_solvers_own_count_is_used_and_checked(grid, words, offer):
    counts = iter([7, -1])
    offer(count=lambda problem, control: next(counts))
    assert cwkit.count_fills(grid(".."), words("AB"), solver="mine") == 7
    with pytest.raises(PluginError, match="-1 as a count"):
        cwkit.count_fills(grid(".."), words("AB"), solver="mine")


@pytest.mark.parametrize(
    ("answer", "complaint"),
    [
        (lambda part: PartResult(2, ["AB"], []), "miscounted"),
        (lambda part: PartResult(0, [], ["rest"]), "no Part"),
        (lambda part: PartResult(0, [], [part]), "handed a whole part back"),
        (lambda part: PartResult(2, ["AB", "AB"], []), "twice"),
        (lambda part: PartResult(1, ["AB"], [] if part.fixed else [Part(((0, "A"),))]), "twice"),
        (lambda part: PartResult(1, ["AB"], [] if part.fixed else [Part(((0, "C"),))]), "not in"),
        (lambda part: None, "failed: TypeError"),
        (lambda part: 1 / 0, "failed: ZeroDivisionError"),
    ],
)
def test_a_wrong_part_names_the_solver(grid, words, offer, answer, complaint):
    search = SimpleNamespace(run=lambda part, *_, **__: answer(part))
    offer(prepare=lambda problem: search)
    with pytest.raises(PluginError, match=f'the solver "mine".*{complaint}'):
        cwkit.count_fills(grid(".."), words("AB CD"), max_shared=9, solver="mine")


LISTED = [a + b for a in "ABЖ" for b in "ABЖ"] + ["AA"]
PROBLEM = FillProblem(7, ((0, 1), (2, 3), (4, 5), (5, 6)), {0: "A"}, WordList.from_lines(LISTED))
RIGHT = brute_force(PROBLEM)


@given(
    start=st.integers(0, len(RIGHT) - 40),
    size=st.integers(8, 40),
    place=st.integers(0, 7),
    cell=st.integers(0, 6),
    letter=st.sampled_from(["A", "B", "Ж", "Z", "\n", "", "\ud800"]),
)
def test_a_batch_is_refused_just_if_one_of_its_fills_is_wrong(start, size, place, cell, letter):
    batch, solver = RIGHT[start : start + size], Solver("mine", None)
    batch[place] = batch[place][:cell] + letter + batch[place][cell + 1 :]
    if batch[place] in RIGHT:
        assert Verifier(PROBLEM)(solver, batch, Part()) == batch
    else:
        with pytest.raises(PluginError):
            Verifier(PROBLEM)(solver, batch, Part())


@pytest.mark.parametrize("part", [Part(((6, RIGHT[0][6]),)), Part((), ((6, "Ж"),))])
def test_a_batch_must_lie_in_its_part(part):
    with pytest.raises(PluginError, match="not in the part"):
        Verifier(PROBLEM)(Solver("mine", None), RIGHT[:20], part)
