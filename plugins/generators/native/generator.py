"""Hands a layout problem to the kernel, and converts its result."""

import time
from collections import Counter

from cwkit import Control, Direction, Effort, GaveUp, Impossible, Style, limits
from cwkit.plugin import LayoutProblem, Placement

from . import _kernel

WORK_PERCENT = {Effort.QUICK: 20, Effort.NORMAL: 100, Effort.THOROUGH: 600}


def lay_out(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Return the tightest layout that the effort, or the time, finds."""
    largest = limits.GRID_SIDE.most
    rows, cols = (min(side or largest, largest) for side in (problem.max_rows, problem.max_cols))
    needed = _fewest_cells(problem)
    if needed > largest * largest:
        raise limits.GRID_SIDE.error()
    if needed > rows * cols:
        cause = f"the answers need at least {needed} cells, and {rows} by {cols} is {rows * cols}"
        raise Impossible(cause, hint="raise --rows or --cols, or leave some answers out")

    def report(share: float) -> None:
        if control.cancelled:  # the kernel checks the deadline itself, to keep its best layout
            control.check()
        control.progress(share)

    places = _kernel.lay_out(
        problem.words,
        phrase=problem.phrase,
        barred=problem.style is Style.BARS,
        max_rows=rows,
        max_cols=cols,
        seed=control.seed,
        effort=WORK_PERCENT[control.effort],
        seconds=None if control.deadline is None else max(0, control.deadline - time.monotonic()),
        threads=control.jobs > 1,
        report=report,
        homes=[
            (word, (row, col, direction == Direction.DOWN), word in problem.pins)
            for word, (row, col, direction) in {**problem.kept, **problem.pins}.items()
        ],
    )
    if places is None:
        room = "raise --rows or --cols" if min(rows, cols) < largest else "split the quiz"
        bars = "try --style bars, " if problem.style is Style.BLOCKS else ""
        pins = "pin fewer words, " if problem.pins else ""
        raise GaveUp(
            f"no layout was found within {rows} by {cols} cells",
            hint=f"{room}, {pins}{bars}or search longer with --effort thorough or --time",
        )
    return [
        Placement(row, col, Direction.DOWN if down else Direction.ACROSS)
        for row, col, down in places
    ]


def _fewest_cells(problem: LayoutProblem) -> int:
    """Count the cells that are needed even if every letter crosses that the phrase can spare."""
    wanted = Counter(problem.phrase)
    letters = Counter("".join(problem.words))
    return sum(max((count + 1) // 2, wanted[letter]) for letter, count in letters.items())
