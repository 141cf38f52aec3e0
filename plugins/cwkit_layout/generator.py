"""Hands a layout problem to the kernel, and puts its answer in cwkit's terms."""

import time
from collections import Counter

from cwkit import Control, Direction, Effort, GaveUp, Impossible, LayoutProblem, Placement, Style
from cwkit_layout import _kernel

WORK_PERCENT = {Effort.QUICK: 20, Effort.NORMAL: 100, Effort.THOROUGH: 600}
LONGEST_SIDE = 1_000_000
"""A limit above this binds no layout, and might not fit the kernel's integers."""


def lay_out(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Return the tightest layout that the effort, or the time, finds."""
    _check_room(problem)

    def report(share: float) -> None:
        if control.cancelled:  # the kernel minds the deadline itself, to keep its best layout
            control.check()
        control.progress(share)

    places = _kernel.lay_out(
        problem.words,
        phrase=problem.phrase,
        barred=problem.style is Style.BARS,
        max_rows=problem.max_rows and min(problem.max_rows, LONGEST_SIDE),
        max_cols=problem.max_cols and min(problem.max_cols, LONGEST_SIDE),
        seed=control.seed,
        effort=WORK_PERCENT[control.effort],
        seconds=None if control.deadline is None else max(0, control.deadline - time.monotonic()),
        jobs=min(control.jobs, 2),
        report=report,
    )
    if places is None:
        raise GaveUp(
            f"no layout was found within {problem.max_rows} rows and {problem.max_cols} columns",
            hint=_remedy(problem, "search longer with --effort thorough or --time"),
        )
    return [
        Placement(row, col, Direction.DOWN if down else Direction.ACROSS)
        for row, col, down in places
    ]


def _check_room(problem: LayoutProblem) -> None:
    """Raise `Impossible` if the limits leave too few cells even were every letter crossed."""
    if problem.max_rows is None or problem.max_cols is None:
        return
    wanted = Counter(problem.phrase)
    letters = Counter("".join(problem.words))
    needed = sum(max((count + 1) // 2, wanted[letter]) for letter, count in letters.items())
    if needed > problem.max_rows * problem.max_cols:
        raise Impossible(
            f"the answers need at least {needed} cells, and {problem.max_rows} rows of "
            f"{problem.max_cols} columns have {problem.max_rows * problem.max_cols}",
            hint=_remedy(problem, "leave some answers out"),
        )


def _remedy(problem: LayoutProblem, otherwise: str) -> str:
    bars = "try --style bars, " if problem.style is Style.BLOCKS else ""
    return f"raise --rows or --cols, {bars}or {otherwise}"
