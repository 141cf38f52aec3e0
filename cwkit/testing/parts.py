"""The checks for a solver that offers `prepare`."""

import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import product
from random import Random

from cwkit.extension.control import Control
from cwkit.extension.problems import Part, PartResult, PartSearch
from cwkit.testing.cases import Case
from cwkit.testing.oracle import is_in
from cwkit.testing.verdicts import require, require_same

_AMPLE_STEPS = 1_000_000
_MOST_RUNS = 20_000


def check_parts(search: PartSearch, case: Case) -> None:
    """However the work is cut up, each fill is found once."""
    for steps, first_only in [(1, False), (4, False), (_AMPLE_STEPS, False), (_AMPLE_STEPS, True)]:
        parts, runs = [Part()], 0
        while parts:
            runs += 1
            require(runs < _MOST_RUNS, f"runs of {steps} steps never come to an end")
            part = parts.pop()
            result = search.run(part, steps, Control(), keep_fills=True, first_only=first_only)
            _check_result(result, part, case)
            require(not first_only or result.fill_count <= 1, "first_only gave several fills")
            parts += pickle.loads(pickle.dumps(list(result.remaining)))


def check_foreign_parts(search: PartSearch, case: Case) -> None:
    """Parts that the solver did not make itself are searched rightly too."""
    random, cells = Random(0), range(case.problem.cell_count)
    fills = case.fills or ["A" * len(cells)]
    for _ in range(4 if cells else 0):
        one, other, third = random.choices(fills, k=3)
        fixed = tuple((cell, one[cell]) for cell in cells if random.random() < 0.2)
        cell = random.choice(cells)
        part = Part(fixed, ((cell, "".join(sorted({other[cell], third[cell], "Z"}))),))
        _check_result(search.run(part, _AMPLE_STEPS, Control(), keep_fills=True), part, case)


def check_counting_in_threads(search: PartSearch, case: Case) -> None:
    """Several threads can run parts of one search, and count without keeping the fills."""

    def run(part: Part) -> PartResult:
        return search.run(part, 3, Control(), keep_fills=False)

    parts, total, runs = [Part()], 0, 0
    with ThreadPoolExecutor(3) as pool:
        while parts:
            runs += len(parts)
            require(runs < _MOST_RUNS, "runs that only count never come to an end")
            results = list(pool.map(run, parts))
            total += sum(result.fill_count for result in results)
            parts = [part for result in results for part in result.remaining]
    require(total == len(case.fills), f"the parts counted {total} fills, not {len(case.fills)}")


def check_stopped_parts(search: PartSearch, case: Case) -> None:
    """A run that is stopped hands back its work and does not raise."""
    cancelled = Control()
    cancelled.cancel()
    for control, steps in product((cancelled, Control(seconds=0)), (1, _AMPLE_STEPS)):
        _check_result(search.run(Part(), steps, control, keep_fills=True), Part(), case)


def _check_result(result: PartResult, part: Part, case: Case) -> None:
    """Fail unless the fills and the remaining parts make up just what was in `part`."""
    kept = len(result.fills)
    require(result.fill_count == kept, f"a run counted {result.fill_count} fills but kept {kept}")
    left = [fill for rest in result.remaining for fill in case.fills if is_in(rest, fill)]
    expected = [fill for fill in case.fills if is_in(part, fill)]
    require_same([*result.fills, *left], expected, f"the run of {part} with its remaining parts")
