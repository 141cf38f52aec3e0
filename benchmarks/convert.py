"""Times `cwkit convert` on folders of 15x15 .puz files, which it makes itself.

python benchmarks/convert.py [COUNT ...] [--format NAME] [-j N]
"""

import argparse
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

from measuring import CWKIT, measure, print_table

import cwkit

_TOP_HALF = (
    "....#.....#....",
    "....#.....#....",
    "..........#....",
    "###....#.......",
    "......#......##",
    ".....#.....#...",
    "....#....#.....",
    "...#.......#...",
)
_ROWS = (*_TOP_HALF, *(row[::-1] for row in _TOP_HALF[-2::-1]))
_DISTINCT_PUZZLES = 100


def make_puzzle(seed: int) -> cwkit.Puzzle:
    """Return a newspaper-style puzzle with random letters and clues."""
    chance = Random(seed)
    blocks = {(r, c) for r, row in enumerate(_ROWS) for c, cell in enumerate(row) if cell == "#"}
    grid = cwkit.Grid(len(_ROWS), len(_ROWS), frozenset(blocks))
    letters = {cell: chance.choice(ascii_uppercase) for cell in grid.open_cells}
    bare = cwkit.Puzzle.from_grid(grid, letters, title=f"Puzzle {seed}")

    def clue() -> str:
        return " ".join("".join(chance.choices(ascii_lowercase, k=6)) for _ in range(4))

    return replace(bare, entries=tuple(replace(entry, clue=clue()) for entry in bare.entries))


def row(count: int, samples: list[bytes], flags: list[str]) -> tuple[str, ...]:
    """Convert `count` files in a fresh process, and return the figures."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "in"), Path(scratch, "out")
        source.mkdir()
        for number in range(count):
            (source / f"{number}.puz").write_bytes(samples[number % len(samples)])
        run = measure([*CWKIT, "convert", source, target, *flags])
        if len(list(target.iterdir())) < count:
            sys.exit("not every file was converted")
    return f"{count:,}", f"{run.wall:.2f}", f"{run.cpu:.2f}", f"{run.megabytes:.0f}"


def main() -> None:
    """Print the time, and the peak memory of the largest process, for each count."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[100, 1000, 10_000])
    parser.add_argument("--format", default="ipuz")
    parser.add_argument("-j", "--jobs")
    args = parser.parse_args()
    flags = ["--format", args.format, *(["--jobs", args.jobs] if args.jobs else [])]
    samples = [cwkit.export(make_puzzle(seed), "puz")[0] for seed in range(_DISTINCT_PUZZLES)]
    rows = (row(count, samples, flags) for count in args.counts)
    print_table(("Files", "Seconds", "CPU seconds", "Peak MB"), rows)


if __name__ == "__main__":
    main()
