"""Times `cwkit convert` on folders of 15x15 .puz files, which it makes itself.

python benchmarks/convert.py [COUNT ...] [--format NAME] [-j N]
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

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


def measure(count: int, samples: list[bytes], flags: list[str]) -> str:
    """Convert `count` files in a fresh process, and return a line of figures."""
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "in"), Path(scratch, "out")
        source.mkdir()
        for number in range(count):
            (source / f"{number}.puz").write_bytes(samples[number % len(samples)])
        start = time.perf_counter()
        command = [sys.executable, "-m", "cwkit", "convert", str(source), str(target), *flags]
        process = subprocess.Popen(command, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - start
        if status or len(list(target.iterdir())) < count:
            sys.exit("not every file was converted")
    megabytes = usage.ru_maxrss / (1 << (20 if sys.platform == "darwin" else 10))
    return f"{count:>6} {seconds:8.2f} {usage.ru_utime + usage.ru_stime:8.2f} {megabytes:8.1f}"


def main() -> None:
    """Print the time, and the peak memory of the largest process, for each count."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", nargs="*", type=int, default=[100, 1000, 10_000])
    parser.add_argument("--format", default="ipuz")
    parser.add_argument("-j", "--jobs")
    args = parser.parse_args()
    flags = ["--format", args.format, *(["--jobs", args.jobs] if args.jobs else [])]
    samples = [cwkit.export(make_puzzle(seed), "puz")[0] for seed in range(_DISTINCT_PUZZLES)]
    print(" files   wall s    CPU s  peak MB")
    for count in args.counts:
        print(measure(count, samples, flags), flush=True)


if __name__ == "__main__":
    main()
