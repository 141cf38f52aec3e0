"""Runs every check on a solver, and reports all that fail."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from threading import Timer
from typing import TypeVar

from cwkit.errors import Cancelled, GaveUp
from cwkit.extension.control import Control
from cwkit.extension.options import configured
from cwkit.extension.problems import FillProblem, Part, PartSearch
from cwkit.extension.records import Solver
from cwkit.extension.registry import installed
from cwkit.testing import parts
from cwkit.testing.cases import Case, cases, endless, hard_unsatisfiable
from cwkit.testing.oracle import brute_force
from cwkit.testing.verdicts import require, require_same, within

T = TypeVar("T")
Search = Callable[[FillProblem, Control], Iterator[str]]

_HEAD_START = 0.03
_FIRST_FILLS = 5
_HUNG_SECONDS = 60


def check_solver(
    solver: Solver | str, *, seed: int = 0, problems: int = 25, patience: float = 10
) -> None:
    """Check a solver, or the installed one of that name, against brute force and the contract.

    `seed` picks the random problems and `problems` says how many. `patience` is the seconds
    that a first fill or a stop may take. The `AssertionError` names each check that failed, with
    the first problem that shows it.
    """
    record = installed().get(Solver, solver) if isinstance(solver, str) else solver
    suite = _Suite(configured(record), cases(seed, problems), patience)
    suite.run()
    if suite.failures:
        raise AssertionError("\n".join([f'the solver "{record.name}" fails:', *suite.failures]))


class _Suite:
    def __init__(self, solver: Solver, all_cases: list[Case], patience: float) -> None:
        self._solver = solver
        self._patience = patience
        self._cases = [case if solver.limits_shared else _unlimited(case) for case in all_cases]
        self.failures: list[str] = []

    def run(self) -> None:
        solver = self._solver
        for name, search in (("solve", solver.solve), ("best", solver.best)):
            if search:
                self._on_cases(f"{name} yields every fill once", partial(_check_fills, search))
                self._try(f"{name} is lazy and repeatable", partial(self._check_first, search))
                self._try(f"{name} stops when told", partial(self._check_stopping, search))
        if count := solver.count:
            self._on_cases("count is exact", partial(_check_count, count))
            self._try("count stops when told", partial(self._check_count_stopping, count))
        if prepare := solver.prepare:
            for name, check in (
                ("parts are disjoint and cover the tree", parts.check_parts),
                ("any part can be run", parts.check_foreign_parts),
                ("parts can be counted in threads", parts.check_counting_in_threads),
                ("a stopped run loses nothing", parts.check_stopped_parts),
            ):
                self._on_cases(name, lambda case, check=check: check(prepare(case.problem), case))
            self._try("a run is bounded", partial(self._check_bounds, prepare))

    def _try(self, name: str, check: Callable[[], object], case: Case | None = None) -> bool:
        try:
            check()
        except Exception as error:
            what = str(error) if isinstance(error, AssertionError) else f"it raised {error!r}"
            self.failures.append(f"- {name}: {what}" + (f"\n  on {case}" if case else ""))
            return False
        return True

    def _on_cases(self, name: str, check: Callable[..., object]) -> None:
        for case in self._cases:
            call = partial(check, case)
            bounded = partial(within, _HUNG_SECONDS, call, Control(), "it did not end")
            if not self._try(name, bounded, case):
                break

    def _check_first(self, search: Search) -> None:
        def first_fills(control: Control) -> list[str]:
            return within(
                self._patience,
                lambda: list(islice(search(endless(), control), _FIRST_FILLS)),
                control,
                "the first of very many fills did not come",
            )

        one, other = (first_fills(Control(seed=7, jobs=jobs)) for jobs in (1, 2))
        require(len(one) == _FIRST_FILLS, "it ended although there were more fills")
        require(one == other, "the same seed gave other fills, or another order")

    def _check_stopping(self, search: Search) -> None:
        def drain(problem: FillProblem, control: Control) -> int:
            return sum(1 for _ in search(problem, control))

        for control, error in _stopping_controls():
            with suppress(error):
                self._await_stop(partial(drain, endless()), control)
                raise AssertionError(f"it ended as if done, and not with {error.__name__}")
        self._check_count_stopping(drain)

    def _check_count_stopping(self, count: Callable[[FillProblem, Control], int]) -> None:
        """A clever solver may refute the problem before it is stopped."""
        for control, error in _stopping_controls():
            with suppress(error):
                found = self._await_stop(partial(count, hard_unsatisfiable()), control)
                require(not found, "it found fills where there are none")

    def _check_bounds(self, prepare: Callable[[FillProblem], PartSearch]) -> None:
        search, free = prepare(endless()), Control()
        run = partial(search.run, Part(), keep_fills=False)
        result = within(self._patience, partial(run, 20, free), free, "20 steps did not end")
        require(result.remaining, "20 steps left nothing of a huge search")
        for control, _ in _stopping_controls():
            result = self._await_stop(partial(run, 10**15), control)
            require(result.remaining, "a stopped run left nothing of a huge search")

    def _await_stop(self, call: Callable[[Control], T], control: Control) -> T:
        complaint = "it did not heed the control, as control.check() does,"
        return within(self._patience, partial(call, control), control, complaint)


def _stopping_controls() -> Iterator[tuple[Control, type[Exception]]]:
    """Yield controls that stop a moment later, each with the error that it calls for."""
    control = Control()
    Timer(_HEAD_START, control.cancel).start()
    yield control, Cancelled
    yield Control(seconds=_HEAD_START), GaveUp


def _unlimited(case: Case) -> Case:
    """Drop `max_shared`, which the core enforces for a solver that does not."""
    if case.problem.max_shared is None:
        return case
    problem = replace(case.problem, max_shared=None)
    return Case(case.name, problem, brute_force(problem))


def _check_fills(search: Search, case: Case) -> None:
    fills = search(case.problem, Control(seed=len(case.fills)))
    require_same(islice(fills, 2 * len(case.fills) + 1), case.fills, "it")


def _check_count(count: Callable[[FillProblem, Control], int], case: Case) -> None:
    found = count(case.problem, Control())
    require(found == len(case.fills), f"it counted {found} fills, not {len(case.fills)}")
