"""Puts the kernel behind the solver's contract."""

from collections.abc import Iterator

from cwkit import Control, Effort, GaveUp
from cwkit.plugin import FillProblem, Part, PartResult

from . import _kernel

_IMPROVE_STEPS = {Effort.QUICK: 60, Effort.NORMAL: 500, Effort.THOROUGH: 10_000}
"""The steps for each cell that go into improving a fill."""
_SELECTED_FILLS = 50
"""How many fills `best` finds and improves one by one, before it lists the rest as they come."""
_STEPS_PER_RUN = 100_000
_MOST_STEPS = 2**63
_MOST_THREADS = 2**16


def solve(problem: FillProblem, control: Control) -> Iterator[str]:
    """Yield every fill, the first one soon."""
    return _fills(problem, control, selected_fills=1, improve_steps=0)


def best(problem: FillProblem, control: Control) -> Iterator[str]:
    """Yield every fill, starting with good ones that have few words in common."""
    return _fills(
        problem,
        control,
        selected_fills=_SELECTED_FILLS,
        improve_steps=_IMPROVE_STEPS[control.effort],
    )


def count(problem: FillProblem, control: Control) -> int:
    """Count the fills."""
    search, parts, total, done = Prepared(problem), [Part()], 0, 0.0
    while parts:
        control.check()
        part = parts.pop()
        result = search.run(part, _STEPS_PER_RUN, control, keep_fills=False)
        total += result.fill_count
        parts += result.remaining
        done += part.share - sum(rest.share for rest in result.remaining)
        control.progress(min(max(done, 0), 1))
    return total


class Prepared:
    """A problem with its word index, whose parts any number of threads may run."""

    def __init__(self, problem: FillProblem) -> None:
        self._search = _kernel.PartSearch(_translate(problem))

    def run(
        self,
        part: Part,
        steps: int,
        control: Control,
        *,
        keep_fills: bool,
        first_only: bool = False,
    ) -> PartResult:
        """Search `part` for `steps` steps, each of about a microsecond."""
        fill_count, fills, remaining = self._search.run(
            *part,
            steps=min(max(steps, 0), _MOST_STEPS),
            seed=control.seed,
            keep_fills=keep_fills,
            first_only=first_only,
            stopped=lambda: control.stopped,
        )
        return PartResult(fill_count, fills, [Part(*rest) for rest in remaining])


def _fills(
    problem: FillProblem, control: Control, *, selected_fills: int, improve_steps: int
) -> Iterator[str]:
    def report(share: float) -> None:
        control.check()
        control.progress(share)

    fills = _kernel.Fills(
        _translate(problem),
        seed=control.seed,
        selected_fills=selected_fills,
        improve_steps=improve_steps,
        threads=min(max(control.jobs, 1), _MOST_THREADS),
    )
    try:
        control.check()
        while (fill := fills.next(report)) is not None:
            yield fill
            control.check()
    except GaveUp:
        if (fill := fills.unfinished()) is not None:
            yield fill
        raise


def _translate(problem: FillProblem) -> _kernel.Problem:
    _kernel.choose_instructions()
    groups = [(g.length, g.text, g.scores, g.copies) for g in problem.words.groups.values()]
    shared = None if problem.max_shared is None else min(problem.max_shared, problem.cell_count)
    return _kernel.Problem(
        problem.cell_count, problem.slots, list(problem.givens.items()), groups, shared
    )
