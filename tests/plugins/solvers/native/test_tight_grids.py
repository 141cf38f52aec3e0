"""Grids that restarts do not decide at once, so that growers and planned trees take part."""

from dataclasses import replace
from itertools import islice

import pytest

from cwkit import Cancelled, Control, Effort, FillProblem, Part
from cwkit.testing.oracle import is_in
from cwkit_plugins.solvers.native.solver import Prepared, best, count, solve

LETTERS = "ABCDEFGHIJ"
STRIPES = ["".join("#" if (c - r) % 6 == 0 else "." for c in range(22)) for r in range(22)]
ROOMS = [
    "".join("#" if (r % 5 == 4 and c % 5 != 1) or (c % 5 == 4 and r % 5 != 2) else "." for c in row)
    for r, row in enumerate([range(19)] * 19)
]


@pytest.fixture(scope="module")
def tight(grids):
    return grids.plant(grids.slots_of(STRIPES), LETTERS, fills=0, decoys=310)


def test_threads_do_not_change_what_a_seed_gives(grids, tight, monkeypatch):
    def first(jobs, simd):
        monkeypatch.setenv("CWKIT_NO_SIMD", simd)
        return next(best(tight, Control(jobs=jobs, effort=Effort.QUICK)))

    fill = first(1, "0")
    assert grids.judge(tight, fill)
    assert first(3, "avx512") == fill


def test_threads_end_when_the_search_is_cancelled(grids):
    problem = grids.plant(grids.slots_of(STRIPES), LETTERS, fills=0, decoys=260)
    reports = []

    def report(share):
        reports.append(share)
        if len(reports) == 12:
            control.cancel()

    control = Control(jobs=4, on_progress=report)
    with pytest.raises(Cancelled):
        next(solve(problem, control))


def test_a_grid_is_refuted_by_its_tightest_part(grids):
    problem = grids.plant(grids.slots_of(ROOMS), LETTERS, fills=0, decoys=200)
    assert list(solve(problem, Control(jobs=2, seconds=60))) == []
    assert count(problem, Control(seconds=60)) == 0


def test_a_grown_first_fill_leaves_each_other_fill_in_one_part(grids, tight):
    result = Prepared(tight).run(Part(), 10**8, Control(), keep_fills=True, first_only=True)
    [fill] = result.fills
    assert grids.judge(tight, fill)
    assert not any(is_in(part, fill) for part in result.remaining)
    nearby = replace(tight, givens=dict(enumerate(fill[:300])))
    others = set(islice(solve(nearby, Control()), 20)) - {fill}
    assert others
    assert all(sum(is_in(part, other) for part in result.remaining) == 1 for other in others)


def test_every_one_of_many_separate_regions_gets_its_best_fill(grids):
    one = grids.plant(grids.slots_of(["..."] * 3), "ABCD", decoys=30, scores=(20, 90))
    group = one.words.groups[3]
    group.copies[:] = type(group.copies)("H", [2**16 - 1] * len(group))
    slots = tuple(tuple(9 * n + cell for cell in slot) for n in range(300) for slot in one.slots)

    def totals(problem):
        fill = next(best(problem, Control()))
        words = ["".join(fill[cell] for cell in slot) for slot in problem.slots]
        scores = [group.scores[group.find(word)] for word in words]
        return {sum(scores[at : at + 6]) for at in range(0, len(scores), 6)}

    assert totals(FillProblem(9 * 300, slots, {}, one.words)) == totals(one)
