"""Runs a solver on a task: for a few good fills, for all of them, or for their number."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from cwkit.errors import Impossible
from cwkit.extension.control import Control, Stage
from cwkit.extension.problems import FillProblem
from cwkit.extension.records import Solver
from cwkit.extension.registry import blame, fault_of
from cwkit.filling.task import Task
from cwkit.filling.verifying import DuplicateCheck, Verifier

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint
    from cwkit.filling.longsearch.workers import Cluster

OnFills = Callable[[Sequence[str]], object]
_Solve = Callable[[FillProblem, Control], Iterator[str]]


class Solving:
    """A task with its solver. Every fill that comes out of it has been verified."""

    def __init__(self, task: Task, solver: Solver, control: Control | None) -> None:
        self.task, self.problem = task, task.problem
        self.solver = solver
        self.control = control or Control()
        self.verifier = Verifier(self.problem)
        self.found = 0
        """How many fills `search_all` had found when it ended, even if it was stopped."""

    @property
    def lacks_words(self) -> bool:
        """Whether some slot has no word of its length, which no solver need be asked about."""
        return any(len(slot) not in self.problem.words.groups for slot in self.problem.slots)

    @property
    def drops_fills(self) -> bool:
        """Whether the solver leaves `max_shared` to the core."""
        return self.problem.max_shared is not None and not self.solver.limits_shared

    def best(self) -> Iterator[str]:
        """Yield every fill, the good ones first, in an order that depends only on the seed."""
        return self._one_by_one(self.solver.best or self.solver.solve)

    def any_fill(self, problem: FillProblem, control: Control) -> str | None:
        """Return a fill of a variant of the task's problem, if there is one."""
        return next(self._verified(self.solver.solve, problem, control), None)

    def search_all(
        self,
        on_fills: OnFills | None = None,
        checkpoint: "Checkpoint | None" = None,
        cluster: "Cluster | None" = None,
    ) -> int:
        """Return the number of fills. If `on_fills` is given, it gets them all, in batches."""
        trivial = self.lacks_words or not self.problem.slots
        keep_fills = on_fills is not None or self.drops_fills
        if not trivial and (self.solver.prepare or checkpoint or cluster):
            return self._in_parts(on_fills, checkpoint, cluster, keep_fills=keep_fills)
        if self.solver.count and not keep_fills and not trivial:
            count = 0
            with blame(self.solver), suppress(Impossible):
                count = self.solver.count(self.problem, self.control)
            self.control.check()  # a count that was cut short is no count
            if not isinstance(count, int) or count < 0:
                raise fault_of(self.solver, f"returned {count!r} as a count")
            return count
        for fill in self._one_by_one(self.solver.solve):
            self.found += 1
            if on_fills:
                on_fills([fill])
        return self.found

    def _in_parts(
        self,
        on_fills: OnFills | None,
        checkpoint: "Checkpoint | None",
        cluster: "Cluster | None",
        *,
        keep_fills: bool,
    ) -> int:
        from cwkit.filling.longsearch.job import Job
        from cwkit.filling.longsearch.search import LongSearch

        duplicates = DuplicateCheck(self.solver)

        def take(fills: Sequence[str]) -> None:
            duplicates.check(fills)
            if on_fills:
                on_fills(fills)

        job = Job(self.problem, self.solver, self.stage(), self.verifier if keep_fills else None)
        search = LongSearch(job, self.control, take, checkpoint)
        try:
            return search.run(cluster)
        finally:
            self.found = search.count

    def stage(self) -> Control:
        """Return a control that stops with the user's, but can also be cancelled by itself."""
        deadline = self.control.deadline
        seconds = None if deadline is None else deadline - time.monotonic()
        return Stage(self.control, seed=self.control.seed, seconds=seconds)

    def _one_by_one(self, solve: _Solve) -> Iterator[str]:
        if not self.problem.slots:
            yield ""
        elif not self.lacks_words:
            yield from self._verified(solve, self.problem, self.control)

    def _verified(self, solve: _Solve, problem: FillProblem, control: Control) -> Iterator[str]:
        verifier = self.verifier if problem is self.problem else Verifier(problem)
        duplicates = DuplicateCheck(self.solver)
        control.check()
        for fill in self._unverified(solve, problem, control):
            if verifier.accepts(self.solver, fill):
                duplicates.check([fill])
                yield fill
            control.check()
        control.check()  # a solver that ends because it was told to stop has proved nothing

    def _unverified(self, solve: _Solve, problem: FillProblem, control: Control) -> Iterator[str]:
        with blame(self.solver), suppress(Impossible):
            yield from solve(problem, control)
