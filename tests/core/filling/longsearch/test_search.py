import itertools
import pickle
import random
import threading
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import cwkit
from cwkit import Cancelled, Control, Grid, InputError, Part, PluginError, Solver, WordList
from cwkit.extension.registry import installed
from cwkit.filling.longsearch.frontier import Frontier
from cwkit.filling.longsearch.job import Job, Turn
from cwkit.filling.longsearch.workers import Cluster
from cwkit.filling.resuming import open_checkpoint
from cwkit.filling.rules import Rules
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary


def task_of(seed, size=24):
    pool = ["".join(word) for word in itertools.product("ABCD", repeat=3)]
    words = WordList.from_lines(random.Random(seed).sample(pool, size))
    return Task(Grid(3, 3), Vocabulary(words, Rules()))


def solving_of(task, solver, control):
    return Solving(task, installed().get(Solver, solver), control)


def squares(task):
    words = set(task.listed.groups[3])
    for rows in itertools.permutations(sorted(words), 3):
        entries = {*rows, *map("".join, zip(*rows, strict=True))}
        if len(entries) == 6 and entries <= words:
            yield "".join(rows)


def in_small_steps(solver):
    """Make a solver hand back after every fill, so that there are many parts."""

    def prepare(problem):
        search = solver.prepare(problem)
        return SimpleNamespace(
            run=lambda part, steps, control, keep_fills, first_only: search.run(
                part, 20, control, keep_fills=keep_fills, first_only=True
            )
        )

    return replace(solver, prepare=prepare)


@settings(max_examples=8)
@given(seed=st.integers(0, 10**6))
def test_any_threads_solvers_and_interruptions_give_the_same_fills(tmp_path_factory, seed):
    task, path = task_of(seed), str(tmp_path_factory.mktemp("search") / "saved")
    found, count, plan = [], None, random.Random(seed)
    while count is None:
        control = Control(jobs=plan.randint(1, 3), seed=plan.randrange(9))
        solving = solving_of(task, plan.choice([None, "backtracking"]), control)
        solving.solver = in_small_steps(solving.solver)

        def take(fills, control=control):
            found.extend(fills)
            if plan.random() < 0.5:
                control.cancel()

        with suppress(Cancelled):
            count = solving.search_all(take, open_checkpoint(path, solving, keeps_fills=True))
    assert sorted(found) == list(squares(task))
    assert count == len(found)


@pytest.mark.parametrize("capacity", [1, 8, 64])
def test_the_frontier_stays_bounded_and_its_share_grows(capacity):
    task = task_of(1, 34)
    solving = solving_of(task, None, None)
    job = Job(task.problem, in_small_steps(solving.solver), Control())
    frontier, count, longest, shares = Frontier([Part()]), 0, 0, [0]
    while frontier:
        for ticket in frontier.lend(capacity):
            result = job(Turn(frontier.lent[ticket], 0))
            frontier.take_back(ticket, result.remaining)
            count += result.fill_count
        longest = max(longest, len(frontier.parts()))
        shares.append(frontier.share_done())
    assert count == solving.search_all() > 2000
    assert longest <= capacity * task.problem.cell_count * len("BCD")
    assert all(later > earlier - 1e-6 for earlier, later in itertools.pairwise(shares))
    assert shares[-1] == 1


def test_lending_splits_a_stack_and_keeps_every_part():
    parts = [Part(((0, letter),), (), 0.2) for letter in "ABCDE"]
    frontier = Frontier(parts)
    assert len(frontier.lend(3)) == 3
    assert frontier.lend(3) == []
    assert sorted(frontier.parts()) == parts


def test_threads_share_one_index_and_end_with_the_search():
    solving, prepared, threads = solving_of(task_of(1, 30), None, Control(jobs=4)), [], set()
    solver = in_small_steps(solving.solver)
    solving.solver = replace(solver, prepare=lambda p: prepared.append(p) or solver.prepare(p))
    before = set(threading.enumerate())
    solving.search_all(lambda fills: threads.update(threading.enumerate()))
    assert len(prepared) == 1
    assert len(threads - before) == 4
    assert set(threading.enumerate()) <= before


def offer_runner(registry, start, **rest):
    runner = cwkit.Runner("mine", start, **rest)
    registry.add(SimpleNamespace(cwkit_runners=cwkit.hookimpl(lambda: [runner])), "test")


def test_a_third_party_runner_gets_a_picklable_job_and_small_tasks(registry):
    sent, results = [], []

    @contextmanager
    def start(address, job, control):
        remote = pickle.loads(pickle.dumps(job))

        def submit(ticket, task):
            sent.append(pickle.dumps(task))
            results.append((ticket, remote(pickle.loads(sent[-1]))))

        assert address == "here"
        yield SimpleNamespace(
            turn_seconds=0, capacity=lambda: 5, submit=submit, collect=lambda _: results.pop()
        )

    offer_runner(registry, start)
    task, found = task_of(2), []
    solving_of(task, None, None).search_all(found.extend, None, Cluster("here", "mine"))
    assert sorted(found) == list(squares(task))
    assert not any(b"WordList" in task for task in sent)


def test_a_runner_that_raises_is_named(registry):
    offer_runner(registry, lambda address, job, control: 1 / 0)
    task = task_of(2)
    with pytest.raises(PluginError, match='the runner "mine" failed: ZeroDivisionError'):
        cwkit.count_fills(task.grid, task.listed, cluster="here", runner="mine")


def test_a_worker_of_another_version_refuses(monkeypatch, registry):
    packed = pickle.dumps(Job(task_of(1).problem, registry.get(Solver), Control()))
    monkeypatch.setattr("cwkit.filling.longsearch.job.__version__", "0.0")
    with pytest.raises(PluginError, match=r"a worker has cwkit 0\.0"):
        pickle.loads(packed)


def test_a_solver_without_parts_cannot_be_resumed(tmp_path):
    task = task_of(1)
    with pytest.raises(InputError, match="cannot search in parts"):
        cwkit.count_fills(task.grid, task.listed, solver="dlx", checkpoint=tmp_path / "saved")
