"""Times what works without a compiler: the list reader, `backtracking` and `dlx`.

python benchmarks/python_solvers.py [WORDS [GRID ...]] [--matrices N]

The solvers fill random 15x15 wall matrices from their exact words. With a word list, its reading
is timed, and `backtracking` fills each grid from it: by default those of benchmarks/grids with 70
to 78 words. All times are CPU seconds.
"""

import argparse
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from pathlib import Path
from random import Random
from statistics import median

from measuring import GRIDS

import cwkit

_SIDE = 15
_WALL_SHARE = 0.17
_LETTERS = "EEEETTAAOOIINNSSHRDLCUMWFGYP"
_MOST_SECONDS = 20


def exact_matrix(seed: int) -> tuple[cwkit.Grid, cwkit.WordList]:
    """Return a wall matrix, and the words of one way to fill it."""
    chance = Random(seed)
    cells = list(product(range(_SIDE), range(_SIDE)))
    right, below = (frozenset(c for c in cells if chance.random() < _WALL_SHARE) for _ in "rd")
    grid = cwkit.Grid(_SIDE, _SIDE, bars_right=right, bars_below=below, one_cell_slots=True)
    puzzle = cwkit.Puzzle.from_grid(grid, {cell: chance.choice(_LETTERS) for cell in cells})
    return grid, cwkit.WordList.from_lines(sorted("".join(e.answer) for e in puzzle.entries))


@contextmanager
def timed(times: list[float]) -> Iterator[None]:
    """Append the CPU seconds that the block takes."""
    start = time.process_time()
    try:
        yield
    finally:
        times.append(time.process_time() - start)


def first_fill(grid: cwkit.Grid, words: cwkit.WordList, solver: str) -> None:
    """Find one fill on one thread."""
    control = cwkit.Control(seconds=_MOST_SECONDS, jobs=1)
    next(iter(cwkit.fill(grid, words, solver=solver, control=control)))


def main() -> None:
    """Print a line for each measurement."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="?")
    parser.add_argument("grids", nargs="*", type=Path, default=sorted(GRIDS.glob("first_15_7*")))
    parser.add_argument("--matrices", type=int, default=100)
    args = parser.parse_args()
    for solver in ("backtracking", "dlx"):
        times: list[float] = []
        for grid, words in map(exact_matrix, range(args.matrices)):
            with timed(times):
                first_fill(grid, words, solver)
        print(f"{solver}, exact words: median {median(times):.3f} s, slowest {max(times):.3f} s")
    if args.words:
        sys.modules["cwkit_plugins.formats.words._kernel"] = None  # type: ignore[assignment]
        with timed(times):
            words = cwkit.read(args.words, cwkit.WordList, format="words")
        print(f"reading {len(words):,} words in Python: {times[-1]:.2f} s")
        for path in args.grids:
            try:
                with timed(times):
                    first_fill(cwkit.read(path, cwkit.Grid), words, "backtracking")
                print(f"backtracking, {path.name}: {times[-1]:.2f} s")
            except (cwkit.GaveUp, cwkit.Impossible) as outcome:
                print(f"backtracking, {path.name}: {outcome.faults[0].cause}")


if __name__ == "__main__":
    main()
