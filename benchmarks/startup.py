"""Compares short everyday commands between this cwkit and another, as whole processes.

    python benchmarks/startup.py OTHER [--runs N]

OTHER is a `cwkit` executable. This cwkit is the executable beside the Python that runs the script.
The two alternate, so that changes in the machine's speed affect both alike. Times are medians, and
a ratio below 1 means that this cwkit is faster.
"""

import argparse
import os
import shutil
import sysconfig
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from measuring import BENCHMARKS, Run, measure, print_table

_COMMANDS = (
    "--version",
    "--help",
    "generate planets-8.cwf --effort quick",
    "fill mini.matrix mini.words -n",
    "convert puzzle.ipuz puzzle.puz",
    "check puzzle.ipuz",
)
_INPUTS = ("quizzes/planets-8.cwf", "../examples/mini.matrix", "../examples/mini.words")
_MAKE_PUZZLE = "generate planets-8.cwf --effort quick -o puzzle.ipuz"


def interleave(programs: Sequence[Path], command: str, runs: int, folder: Path) -> list[list[Run]]:
    """Return each program's runs of a command, after one run that fills the caches."""
    # Without saved bytecode, a run would measure the compiling of its modules.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    found: list[list[Run]] = [[] for _ in programs]
    order = list(zip(programs, found, strict=True))
    for _ in range(runs + 1):
        for program, results in order:
            results.append(measure([program, *command.split()], cwd=folder, env=env))
        order.reverse()
    return [results[1:] for results in found]


def compare(ours: Sequence[float], theirs: Sequence[float]) -> tuple[str, str, str]:
    """Return both medians in milliseconds, and the median ratio of runs made back to back."""
    ratio = median(one / other for one, other in zip(ours, theirs, strict=True))
    return f"{1000 * median(ours):.0f}", f"{1000 * median(theirs):.0f}", f"{ratio:.2f}"


def rows(this: Path, other: Path, runs: int, folder: Path) -> Iterator[tuple[str, ...]]:
    """Yield a row for each command."""
    for name in _INPUTS:
        shutil.copy(BENCHMARKS / name, folder)
    measure([other, *_MAKE_PUZZLE.split()], cwd=folder)
    for command in _COMMANDS:
        ours, theirs = interleave([this, other], command, runs, folder)
        cpu = compare([run.cpu for run in ours], [run.cpu for run in theirs])
        wall = compare([run.wall for run in ours], [run.wall for run in theirs])
        yield f"`{command}`", *cpu, *wall


def executable(name: str) -> Path:
    """Return the absolute path of a program."""
    if not (path := shutil.which(name)):
        raise argparse.ArgumentTypeError(f"{name} is not an executable")
    return Path(path).absolute()


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("other", type=executable)
    parser.add_argument("--runs", type=int, default=20, help="timings of each command")
    args = parser.parse_args()
    if args.runs < 1:
        parser.error("--runs must be 1 or more")
    this = Path(sysconfig.get_path("scripts"), "cwkit")
    head = ("Command", "CPU ms", "Other's", "Ratio", "Wall ms", "Other's", "Ratio")
    with tempfile.TemporaryDirectory() as scratch:
        print_table(head, rows(this, args.other, args.runs, Path(scratch)))


if __name__ == "__main__":
    main()
