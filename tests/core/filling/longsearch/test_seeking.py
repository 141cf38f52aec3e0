from contextlib import suppress
from dataclasses import replace
from types import SimpleNamespace

import pytest

from cwkit import Cancelled, Control, FillProblem, Part, Solver, WordList
from cwkit.extension.problems import PartResult
from cwkit.extension.registry import installed
from cwkit.filling.longsearch.job import Job, Turn
from cwkit.filling.longsearch.search import LongSearch
from cwkit.filling.longsearch.seeking import Seeking

PROBLEM = FillProblem(2, ((0, 1),), {}, WordList.from_lines(["AB", "AC", "BA"]))
SMALL, LARGE, REST = (
    Part(((0, letter),), (), share) for letter, share in [("B", 1), ("A", 8), ("C", 2)]
)


def job_of(look, control=None, *, keeps_fills=True):
    """A job whose sweep never ends, and whose looks for a first fill go to `look`."""

    def run(part, steps, control, keep_fills, first_only):
        if first_only:
            return look(part)
        return PartResult(0, [], [part._replace(excluded=() if part.excluded else ((1, "Z"),))])

    solver = replace(installed().get(Solver), prepare=lambda _: SimpleNamespace(run=run))
    verify = (lambda solver, fills, part: fills) if keeps_fills else None
    return Job(PROBLEM, solver, control or Control(jobs=1), verify)


@pytest.mark.parametrize(
    ("outcome", "left"),
    [
        (PartResult(1, ["AB"], [REST]), [SMALL, REST]),
        (PartResult(0, [], []), [SMALL]),
        (PartResult(0, [], [REST]), [LARGE, SMALL]),
    ],
    ids=["a fill", "refuted", "undecided"],
)
def test_a_look_replaces_the_largest_part_only_if_it_decides(outcome, left):
    stopped = Control()
    stopped.cancel()
    job = job_of({LARGE: outcome}.get, stopped)
    assert job(Turn([LARGE, SMALL], 0, 1)) == (outcome.fill_count, outcome.fills, left)


def test_a_sweep_without_fills_is_interrupted_to_find_one():
    control, found = Control(seconds=60), []

    def take(fills):
        found.extend(fills)
        control.cancel()

    with suppress(Cancelled):
        LongSearch(job_of(lambda part: PartResult(1, ["AB"], [REST])), control, take).run()
    assert found == ["AB"]


def test_looks_leave_the_sweep_time_and_stop_for_a_brisk_sweep():
    def seconds_looking(share_per_second):
        seeking, looking, now = Seeking(0), 0, 0
        while now < 50:
            now += 0.01
            if seeking.is_due(now):
                seconds = seeking.seconds_to_look(now, now * share_per_second)
                looking, now = looking + seconds, now + seconds
        return looking / now

    assert 0.2 < seconds_looking(0) < 0.76
    assert seconds_looking(0.01) < 0.05


def test_looks_grow_rare_as_the_search_ages():
    seeking = Seeking(0)
    seeking.note_fill(1000)
    assert not seeking.is_due(1050)
    assert seeking.is_due(1200)
