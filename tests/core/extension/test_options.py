import pickle
import struct
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path

import pytest

import cwkit
from cwkit import Feature, Grid, InputError, Question, Quiz, Setting, WordList
from cwkit.plugin import Exporter, Generator, Match, Reader, Runner, Solver, WordSource
from cwkit.testing import check_solver

LEVEL = Setting("top_level", int, 1, help="How high.", least=1, most=9)


def write(puzzles, options, *, top_level):
    return [repr(top_level).encode()]


@pytest.fixture
def exporters(install):
    install(*(Exporter(name, write, holds=Feature.GRID, options=(LEVEL,)) for name in "ab"))
    return lambda: [cwkit.export(Grid(1, 1), name)[0] for name in "ab"]


def test_a_record_gets_its_default_or_the_typed_value(exporters):
    assert exporters() == [b"1", b"1"]
    with cwkit.plugin_options({"a.top-level": "3", "top_level": 2}):
        assert exporters() == [b"3", b"2"]
        with cwkit.plugin_options({"b.top_level": 4}):
            assert exporters() == [b"3", b"4"]
    assert exporters() == [b"1", b"1"]


@pytest.mark.parametrize(
    ("values", "complaint"),
    [
        ({"top_level": 10}, "from 1 up to 9"),
        ({"level": 1}, "a.top_level"),
        ({"c.top_level": 1}, "no plugin has"),
    ],
)
def test_a_wrong_option_is_refused_before_any_work(exporters, values, complaint):
    with pytest.raises(InputError, match=complaint), cwkit.plugin_options(values):
        pytest.fail("the block ran")


def test_an_option_that_the_job_does_not_use_is_reported(exporters, notices):
    with cwkit.plugin_options({"a.top_level": 2}):
        cwkit.export(Grid(1, 1), "b")
    assert ['does not use the exporter "a"' in notice.cause for notice in notices] == [True]


def test_every_role_gets_its_options(install, registry, save):
    seen = {}

    def noting(role, function):
        def call(*args, top_level):
            seen[role] = top_level
            return function(*args)

        return call

    quiz, rest = Quiz((Question("cat"),)), {"options": (LEVEL,), "priority": -1}
    install(
        Reader(
            "x",
            noting("read", lambda *_: quiz),
            sniff=lambda source: Match.NO,
            produces=Quiz,
            **rest,
        ),
        Generator("x", noting("lay out", registry.get(Generator, "greedy").lay_out), **rest),
        Solver("x", noting("solve", registry.get(Solver, "dlx").solve), **rest),
        WordSource("x", noting("load", lambda _: WordList.from_lines(["at"])), **rest),
    )
    with cwkit.plugin_options({"top_level": 7}):
        cwkit.generate(cwkit.read(save("a", "a"), format="x"), generator="x")
        assert cwkit.count_fills(Grid(1, 2), cwkit.load_word_list("x"), solver="x") == 1
    assert seen == dict.fromkeys(["read", "lay out", "solve", "load"], 7)
    check_solver("x", problems=1)


def test_options_reach_a_runner_and_the_solver_on_its_workers(install, registry):
    seen, usual = [], registry.get(Solver, "backtracking")

    def prepare(problem, *, top_level):
        seen.append(top_level)
        return usual.prepare(problem)

    class Workers(list):
        turn_seconds = 0.1

        def capacity(self):
            return 1

        def submit(self, ticket, task):
            self.append((ticket, self.job(task)))

        def collect(self, seconds):
            return self.pop()

    def start(address, job, control, *, top_level):
        seen.append(top_level)
        workers = Workers()
        workers.job = pickle.loads(pickle.dumps(job))
        return nullcontext(workers)

    solver = replace(usual, name="s", prepare=prepare, options=(LEVEL,), priority=-1)
    install(solver, Runner("r", start, options=(LEVEL,)))
    with cwkit.plugin_options({"r.top_level": 2, "s.top_level": 3}):
        words = WordList.from_lines(["at"])
        assert cwkit.count_fills(Grid(1, 2), words, solver="s", cluster="x", runner="r") == 1
    assert seen == [2, 3]


def test_the_command_lists_and_sets_options(cli, save, exporters):
    assert "[options: top_level]" in cli("plugins").out
    shown = cli("plugins", "a").out
    assert (
        "--option a.top_level=VALUE  How high. It takes a whole number from 1 up to 9; 1 by"
        in shown
    )
    assert cli("plugins", "nothing").code == 2
    grid = save("a.grid", "..\n")
    assert cli("convert", grid, "-", "--format", "a", "--option", "top-level=5") == (0, "5", "")
    assert "write NAME=VALUE" in cli("convert", grid, "-", "--option", "top-level").err


def test_options_reach_every_file_of_a_batch(cli, save):
    grids = [save(f"{n}.grid", "..\n") for n in range(2)]
    done = cli("convert", *grids, "out/", "--format", "png", "--option", "ppi=50")
    assert (done.code, "warning" in done.err) == (0, False)
    widths = {struct.unpack(">I", png.read_bytes()[16:20])[0] for png in Path("out").iterdir()}
    assert widths == {round(210 / 25.4 * 50)}
