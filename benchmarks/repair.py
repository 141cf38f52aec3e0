"""Times `cwkit fill --replace` on filled grids: whole processes, CPU seconds.

    python benchmarks/repair.py WORDS [--every N]

Each grid of benchmarks/grids is filled once, and every Nth of its entries is then replaced, but for
those that were given. WORDS holds `WORD;SCORE` lines.
"""

import argparse
import re
import statistics
import tempfile
from collections.abc import Iterator
from pathlib import Path

from measuring import CWKIT, GRIDS, Run, measure, print_table

import cwkit

_CHANGED = re.compile(r"repair 1: (\d+) entr")
HEAD = "Grid", "Repaired", "Proved smallest", "Entries changed", "Median", "Mean", "Longest", "MB"


def replace_entries(grid: Path, words: Path, every: int, folder: Path) -> Iterator[Run]:
    """Yield the run for each entry. One that finds no repair counts too."""
    draft, given = folder / "draft.json", cwkit.read(grid, cwkit.Grid).givens
    measure([*CWKIT, "fill", grid, words, "-o", draft])
    entries = [x for x in cwkit.read(draft, cwkit.Puzzle).entries if set(x.cells) - given.keys()]
    for entry in entries[::every]:
        slot, output = f"{entry.number}-{entry.direction}", folder / "repaired.json"
        command = [*CWKIT, "fill", draft, words, "--replace", slot, "-o", output]
        yield measure(command, codes=(0, 1, 3))


def row(name: str, runs: list[Run]) -> tuple[object, ...]:
    """Sum up some runs."""
    sizes = [int(found[1]) for run in runs if (found := _CHANGED.search(run.errors))]
    proved = len(sizes) - sum("fewer may be possible" in run.errors for run in runs)
    times = [run.cpu for run in runs]
    seconds = (f"{summary(times):.2f}" for summary in (statistics.median, statistics.mean, max))
    megabytes = round(max(run.megabytes for run in runs))
    changed = f"{statistics.mean(sizes or [0]):.1f}"
    return name, f"{len(sizes)} of {len(runs)}", proved, changed, *seconds, megabytes


def rows(words: Path, every: int, folder: Path) -> Iterator[tuple[object, ...]]:
    """Yield a row for each grid."""
    for grid in sorted(GRIDS.glob("first_*.txt")):
        runs = list(replace_entries(grid, words, every, folder))
        yield row(grid.stem.removeprefix("first_"), runs)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("--every", type=int, default=8, metavar="N")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        print_table(HEAD, rows(args.words, args.every, Path(name)))
