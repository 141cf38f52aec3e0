"""Times how long `cwkit fill` takes to fill or refute grids: whole processes, in CPU seconds.

    python benchmarks/hard_fills.py WORDS GRID... [--min-score N] [--other CWKIT] [--limit SECONDS]

CWKIT is another `cwkit` executable, such as an earlier release's, which takes turns with this one.
"""

import argparse
import resource
from collections.abc import Sequence
from pathlib import Path

from measuring import CWKIT, measure, print_table

VERDICTS = {0: "filled", 1: "no fill"}
KILLED = -9


def decide(program: Sequence[object], grid: Path, args: argparse.Namespace) -> str:
    """Return the time and the verdict. Showing why there is no fill is part of the time."""
    flags = [] if args.min_score is None else ["--min-score", args.min_score]
    run = measure(
        [*program, "fill", grid, args.words, "--limit", 1, "-j", 1, *flags],
        codes=(*VERDICTS, KILLED),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (args.limit, args.limit)),
    )
    return f">{args.limit}" if run.code == KILLED else f"{run.cpu:.1f}, {VERDICTS[run.code]}"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("words", type=Path)
    parser.add_argument("grids", type=Path, nargs="+")
    parser.add_argument("--min-score", type=int)
    parser.add_argument("--other", type=Path)
    parser.add_argument("--limit", type=int, default=20, help="in CPU seconds, for each run")
    args = parser.parse_args()
    programs: dict[str, Sequence[object]] = {"cwkit": CWKIT}
    if args.other:
        programs["Other"] = [args.other]
    rows = (
        [grid.stem, *(decide(program, grid, args) for program in programs.values())]
        for grid in args.grids
    )
    print_table(["Grid", *programs], rows)


if __name__ == "__main__":
    main()
