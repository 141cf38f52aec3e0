"""What a worker does: search a stack of parts for a while, and hand back the rest."""

import threading
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from cwkit import __version__
from cwkit.errors import InputError, PluginError
from cwkit.extension.control import Control
from cwkit.extension.options import with_options
from cwkit.extension.problems import FillProblem, Part, PartResult, PartSearch
from cwkit.extension.records import Solver
from cwkit.extension.registry import blame, fault_of, installed

_MOST_STEPS = 1 << 40
_GROWTH = 4
# Fills wait in memory until they are handed back, so a turn ends early when it has many.
_MOST_KEPT_LETTERS = 1 << 21
_STEPS_PER_FILL = 8

Verify = Callable[[Solver, Sequence[str], Part], Sequence[str]]
"""Checks a part's fills, and returns those that count. It must be picklable."""


class Turn(NamedTuple):
    """A stack of parts, to be searched from its end for about so many seconds."""

    stack: Sequence[Part]
    seconds: float
    seeking_seconds: float = 0
    """Spent before those on looking for any one fill."""


def require_parts(solver: Solver) -> Callable[[FillProblem], PartSearch]:
    """Return the solver's `prepare`, or say which solvers have one."""
    if solver.prepare is None:
        names = ", ".join(each.name for each in installed().available(Solver) if each.prepare)
        cause = f'the solver "{solver.name}" cannot search in parts, which this job needs'
        raise InputError(cause, hint=f"choose from {names} with --solver")
    return solver.prepare


class Job:
    """A problem with its solver. It builds one index, which all of a process's threads share."""

    def __init__(
        self, problem: FillProblem, solver: Solver, control: Control, verify: Verify | None = None
    ) -> None:
        """Without `verify`, fills are counted but not kept."""
        self.problem, self.solver, self.control = problem, solver, control
        self._prepare, self._verify = require_parts(solver), verify
        self._most_fills = 1 + _MOST_KEPT_LETTERS // max(problem.cell_count, 32)
        self._lock = threading.Lock()
        self._search: PartSearch | None = None
        self._pace = float(solver.pace)

    def __reduce__(self) -> tuple[Any, ...]:
        """Send the solver by name, and leave the index for the worker to build."""
        options = {option.name: option.default for option in self.solver.options}
        solver, seed = self.solver.name, self.control.seed
        return _unpickle, (__version__, self.problem, solver, options, seed, self._verify)

    def __call__(self, task: Turn) -> PartResult:
        """Search depth first, so that the stack stays as short as the tree is deep."""
        stack, count = list(task.stack), 0
        fills: list[str] = []
        self._prepared()
        if task.seeking_seconds:
            count, found, stack = self._seek(stack, task.seeking_seconds)
            fills += found
        end = time.monotonic() + task.seconds
        while stack and not self.control.stopped:
            result = self._run_for(stack.pop(), max(end - time.monotonic(), task.seconds / 8))
            count += result.fill_count
            fills += result.fills
            stack += sorted(result.remaining, key=_smallest_last)
            if time.monotonic() >= end or len(fills) >= self._most_fills:
                break
        return PartResult(count, fills, stack)

    @property
    def keeps_fills(self) -> bool:
        """Whether turns hand back their fills."""
        return self._verify is not None

    def cancel(self) -> None:
        """Make every turn hand back now."""
        self.control.cancel()

    def run(self, part: Part, steps: int, *, first_only: bool = False) -> PartResult:
        """Run one part, and check what the solver says of it."""
        search, keep = self._prepared(), self.keeps_fills
        with blame(self.solver):
            count, fills, remaining = search.run(
                part, steps, self.control, keep_fills=keep, first_only=first_only
            )
            if not isinstance(count, int) or count < 0 or (keep and count != len(fills)):
                raise fault_of(self.solver, f"miscounted a part's fills as {count!r}")
            if not all(isinstance(rest, Part) for rest in remaining):
                raise fault_of(self.solver, "handed back something that is no Part")
        if self._verify is None:
            return PartResult(count, (), remaining)
        fills = self._verify(self.solver, fills, part)
        return PartResult(len(fills), fills, remaining)

    def _prepared(self) -> PartSearch:
        with self._lock, blame(self.solver):
            if self._search is None:
                self._search = self._prepare(self.problem)
            return self._search

    def _seek(self, stack: list[Part], seconds: float) -> tuple[int, Sequence[str], list[Part]]:
        """Look for a fill in the largest part. If there is one, the sweep goes on from there."""
        part = max(stack, key=lambda each: each.share)
        steps = min(_MOST_STEPS, max(1, int(self._pace * seconds)))
        count, fills, remaining = self.run(part, steps, first_only=True)
        if count or not remaining:
            stack.remove(part)
            stack += sorted(remaining, key=_smallest_last)
        return count, fills, stack

    def _run_for(self, part: Part, seconds: float) -> PartResult:
        """Run a part for the steps that `seconds` should hold, at the pace seen so far."""
        most = _MOST_STEPS if self._verify is None else self._most_fills * _STEPS_PER_FILL
        steps = min(most, max(1, int(self._pace * seconds)))
        while True:
            start = time.perf_counter()
            result = self.run(part, steps)
            if list(result.remaining) != [part] or self.control.stopped:
                break
            if result.fill_count or steps >= _MOST_STEPS:
                raise fault_of(self.solver, "handed a whole part back as still to be searched")
            steps *= _GROWTH
        if result.remaining:  # only then were all the steps used
            measured = steps / max(time.perf_counter() - start, 1e-6)
            self._pace = min(measured, self._pace * _GROWTH)
        return result


def _smallest_last(part: Part) -> tuple[float, int]:
    return -part.share, len(part.fixed) + len(part.excluded)


def _unpickle(
    version: str,
    problem: FillProblem,
    name: str,
    options: dict[str, Any],
    seed: int,
    verify: Verify | None,
) -> Job:
    if version != __version__:
        cause = f"a worker has cwkit {__version__}, but the search was started with {version}"
        raise PluginError(cause, hint="install the same version on every machine")
    solver = with_options(installed().get(Solver, name), options)
    return Job(problem, solver, Control(seed=seed, jobs=1), verify)
