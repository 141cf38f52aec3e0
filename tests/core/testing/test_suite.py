"""The conformance suite passes the built-in solvers, and catches each way of being wrong."""

import itertools
import runpy
from dataclasses import replace

import pytest

from cwkit import FillProblem, GaveUp, PartResult, Solver, WordList
from cwkit.extension.registry import installed
from cwkit.model.words import pack
from cwkit.testing import brute_force, check_solver
from cwkit_plugins.solvers.backtracking.solver import Prepared, solve

SQUARE = ((0, 1), (2, 3), (0, 2), (1, 3))


@pytest.mark.parametrize("name", ["backtracking", "dlx", "native"])
def test_a_built_in_solver_conforms(name):
    (solver,) = (record for record in installed().all(Solver) if record.name == name)
    if solver.unavailable:
        pytest.skip(solver.unavailable)
    check_solver(name)


@pytest.mark.parametrize(
    ("words", "givens", "max_shared", "fills"),
    [
        ("AB CD AC BD", {}, None, ["ABCD", "ACBD"]),
        ("AB CD AC BD", {1: "C"}, None, ["ACBD"]),
        ("AB CD AC BD", {}, 0, []),
        ("AB BA", {}, None, []),
        ("AB BA AB BA", {}, None, ["ABBA", "BAAB"]),
        ("AB BA AB BA", {}, 1, []),
    ],
)
def test_brute_force_gives_answers_known_by_hand(words, givens, max_shared, fills):
    problem = FillProblem(4, SQUARE, givens, WordList.from_lines(words.split()), max_shared)
    assert brute_force(problem) == fills


def drops_the_first(problem, control):
    return itertools.islice(solve(problem, control), 1, None)


def doubles(problem, control):
    return (fill for fill in solve(problem, control) for _ in range(2))


def with_copies(copies):
    def wrong(problem, control):
        words = [word for group in problem.words.groups.values() for word in group]
        groups = pack(dict.fromkeys(words, 50), dict.fromkeys(words, copies))
        return solve(replace(problem, words=WordList(groups)), control)

    return wrong


def without(**changes):
    return lambda problem, control: solve(replace(problem, **changes), control)


def only_latin(problem, control):
    return (fill.encode("latin-1").decode("latin-1") for fill in solve(problem, control))


def eager(problem, control):
    return iter(list(solve(problem, control)))


def hides_giving_up(problem, control):
    try:
        yield from solve(problem, control)
    except GaveUp:
        return


def without_a_deadline(problem, control):
    control.deadline = None
    return solve(problem, control)


def unseeded():
    seeds = itertools.count()

    def wrong(problem, control):
        control.seed = next(seeds)
        return solve(problem, control)

    return wrong


def tampering(change):
    class Tampered(Prepared):
        def run(self, part, *args, **flags):
            return change(super().run, part, args, flags)

    return {"prepare": Tampered}


def loses_a_part(run, part, args, flags):
    result = run(part, *args, **flags)
    return result._replace(remaining=result.remaining[:1])


def overlaps(run, part, args, flags):
    result = run(part, *args, **flags)
    return result._replace(remaining=[x._replace(excluded=()) for x in result.remaining])


def ignores_first_only(run, part, args, flags):
    return run(part, *args, keep_fills=flags["keep_fills"])


def counts_only_what_it_keeps(run, part, args, flags):
    _, fills, remaining = run(part, *args, **flags)
    return PartResult(len(fills), fills, remaining)


def raises_when_stopped(run, part, args, flags):
    args[1].check()
    return run(part, *args, **flags)


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"solve": drops_the_first}, "missed 1 of"),
        ({"solve": doubles}, "2 times"),
        ({"solve": with_copies(1)}, "missed .*\n  on two copies"),
        ({"solve": with_copies(9)}, "which is no fill"),
        ({"solve": without(givens={})}, "no fill\n  on givens"),
        ({"solve": without(max_shared=None), "limits_shared": True}, "on shared runs"),
        ({"solve": only_latin}, "raised UnicodeEncodeError"),
        ({"solve": eager}, "solve is lazy.*did not come"),
        ({"solve": hides_giving_up}, "not with GaveUp"),
        ({"solve": without_a_deadline}, "did not heed the control"),
        ({"solve": unseeded()}, "same seed"),
        ({"best": drops_the_first}, "best yields every fill"),
        ({"count": lambda problem, control: 0}, "counted 0 fills, not 2"),
        (tampering(loses_a_part), "cover the tree.*missed"),
        (tampering(overlaps), "cover the tree.*2 times"),
        (tampering(ignores_first_only), "first_only gave several"),
        (tampering(counts_only_what_it_keeps), "the parts counted 0"),
        (tampering(raises_when_stopped), "a stopped run loses nothing"),
    ],
)
def test_a_wrong_solver_is_caught(fields, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check_solver(replace(Solver("wrong", solve), **fields), problems=0, patience=0.3)


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_the_suite_runs_as_a_command(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["testing", "dlx", "--problems", "1"])
    runpy.run_module("cwkit.testing")
    assert "conforms" in capsys.readouterr().out
    monkeypatch.setattr("sys.argv", ["testing", "nobody"])
    with pytest.raises(SystemExit, match="no solver named"):
        runpy.run_module("cwkit.testing")
