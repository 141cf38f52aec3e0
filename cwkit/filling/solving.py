"""Runs a solver on a task: for a few good fills, for all of them, or for their number."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING

from cwkit.errors import Impossible
from cwkit.extension.control import Control, within
from cwkit.extension.problems import FillProblem, Part
from cwkit.extension.records import Solver
from cwkit.extension.registry import blame, fault_of
from cwkit.filling.patches import lacks_words
from cwkit.filling.task import Task
from cwkit.filling.verifying import DuplicateCheck, Verifier

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint
    from cwkit.filling.longsearch.workers import Cluster

_PATCH_SECONDS, _FEWEST_PATCH_STEPS = 0.05, 500
"""At the solver's stated pace. A patch that takes longer is too tight to have good fills."""

OnFills = Callable[[Sequence[str]], object]
Verdict = str | bool | None
"""A fill, false if there is none, or `None` if the effort did not tell."""
_Solve = Callable[[FillProblem, Control], Iterator[str]]


class Solving:
    """A task with its solver. Every fill that comes out of it has been verified."""

    def __init__(self, task: Task, solver: Solver, control: Control | None) -> None:
        self.task, self.problem = task, task.problem
        self.solver = solver
        self.control = control or Control()
        self.verifier = Verifier(self.problem, task.clashes)
        self.found = 0
        """How many fills `search_all` had found when it ended, even if it was stopped."""

    @property
    def lacks_words(self) -> bool:
        """Whether some slot has no word of its length, which no solver need be asked about."""
        return lacks_words(self.problem)

    @property
    def drops_fills(self) -> bool:
        """Whether the solver leaves `max_shared` to the core."""
        return self.problem.max_shared is not None and not self.solver.limits_shared

    def best(self) -> Iterator[str]:
        """Yield every fill, the good ones first, in an order that depends only on the seed."""
        if not self.problem.slots:
            return iter([""])
        return self._distinct(self.solver.best or self.solver.solve, self.problem, self.control)

    def any_fill(self, problem: FillProblem, control: Control) -> str | None:
        """Return a fill of a variant of the task's problem, if there is one."""
        return next(self._distinct(self.solver.solve, problem, control), None)

    def refill(self, patch: FillProblem, control: Control, *, good: bool) -> str | None:
        """Return a fill of a patch, whatever its stems, unless a few steps find none."""
        found = self.try_patch(patch, control, _PATCH_SECONDS, good=good)
        return found if isinstance(found, str) else None

    def try_patch(
        self, patch: FillProblem, control: Control, seconds: float, *, good: bool
    ) -> Verdict:
        """Look for a fill, whatever its stems, for the steps that the solver takes in `seconds`.

        A solver without parts counts no steps, so it searches to the end.
        """
        from cwkit.filling.longsearch.job import Job

        control, solver = within(control), self.solver
        best = solver.best if good else None
        if solver.prepare and not lacks_words(patch):
            steps = max(int(seconds * solver.pace), _FEWEST_PATCH_STEPS)
            found = Job(patch, solver, control, Verifier(patch)).run(Part(), steps, first_only=True)
            control.check()
            if not found.fills:
                return None if found.remaining else False
            if not best:
                return found.fills[0]
        return next(self._verified(best or solver.solve, patch, control), False)

    def search_all(
        self,
        on_fills: OnFills | None = None,
        checkpoint: "Checkpoint | None" = None,
        cluster: "Cluster | None" = None,
    ) -> int:
        """Return the number of fills. If `on_fills` is given, it gets them all, in batches."""
        trivial = self.lacks_words or not self.problem.slots
        keep_fills = on_fills is not None or self.drops_fills or self.task.rules.distinct_stems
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
        fills = self._verified(self.solver.solve, self.problem, self.control)
        for fill in fills if self.problem.slots else [""]:
            if self.task.clashes and self.task.clashes.first(self.verifier.words(fill)):
                continue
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
        return within(self.control)

    def _distinct(self, solve: _Solve, problem: FillProblem, control: Control) -> Iterator[str]:
        if self.task.clashes is None:
            return self._verified(solve, problem, control)
        from cwkit.filling.distinct import distinct_fills

        return distinct_fills(
            problem,
            self.task.clashes,
            lambda narrowed: self._verified(solve, narrowed, control),
            lambda patch: self.refill(patch, control, good=solve is self.solver.best),
        )

    def _verified(self, solve: _Solve, problem: FillProblem, control: Control) -> Iterator[str]:
        if lacks_words(problem):
            return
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
