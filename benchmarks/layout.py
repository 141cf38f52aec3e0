"""Measures how tight the layouts of a folder of quizzes are, and how long the command takes.

python benchmarks/layout.py [FOLDER] [--generator NAME] [--seeds N] [--only tightness|speed]
    [--efforts EFFORT ...]

FOLDER holds .cwf files, and is benchmarks/quizzes by default. If it has a peers.tsv with the
columns quiz, best_area and best_area_crossings, areas are given as a share of those; if not, in
cells per letter.
"""

import argparse
import csv
import tempfile
import time
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import cycle, islice, product
from pathlib import Path
from statistics import geometric_mean, mean, median
from typing import NamedTuple

from measuring import BENCHMARKS, CWKIT, measure, print_table

import cwkit

_SIZES = (20, 200, 500)
_VERSIONS = 30


class Figures(NamedTuple):
    """A layout's size and crossings, or the means of several."""

    area: float
    crossings: float


def read_peers(folder: Path) -> dict[str, Figures]:
    """Return the best figures of other tools by quiz, if the folder has them."""
    if not (folder / "peers.tsv").exists():
        return {}
    rows = csv.DictReader((folder / "peers.tsv").read_text("utf-8").splitlines(), delimiter="\t")
    return {r["quiz"]: Figures(int(r["best_area"]), int(r["best_area_crossings"])) for r in rows}


def lay_out(quiz: cwkit.Quiz, effort: cwkit.Effort, generator: str | None, seeds: int) -> Figures:
    """Return a quiz's mean figures over the first seeds."""
    controls = (cwkit.Control(seed=seed, effort=effort) for seed in range(seeds))
    puzzles = [cwkit.generate(quiz, generator=generator, control=control) for control in controls]
    return Figures(
        geometric_mean(puzzle.grid.height * puzzle.grid.width for puzzle in puzzles),
        mean(sum(len(e.cells) for e in puzzle.entries) - len(puzzle.letters) for puzzle in puzzles),
    )


def print_tightness(
    quizzes: Mapping[str, cwkit.Quiz],
    peers: Mapping[str, Figures],
    generator: str | None,
    seeds: int,
    efforts: Sequence[cwkit.Effort],
) -> None:
    """Print the area and crossings of each style and effort, then each quiz at normal effort."""
    if peers:
        quizzes = {name: quiz for name, quiz in quizzes.items() if name in peers}
    unit = "Area / best peer's" if peers else "Cells per letter"
    reference = {
        name: peers[name].area if peers else sum(len(q.answer) for q in quiz.questions)
        for name, quiz in quizzes.items()
    }
    rows: list[Sequence[object]] = []
    normal: dict[cwkit.Style, dict[str, Figures]] = {}
    for style, effort in product((cwkit.Style.BLOCKS, cwkit.Style.BARS), efforts):
        start = time.process_time()
        found = {
            name: lay_out(replace(quiz, style=style), effort, generator, seeds)
            for name, quiz in quizzes.items()
        }
        seconds = (time.process_time() - start) / seeds
        ratios = [figures.area / reference[name] for name, figures in found.items()]
        crossings = round(sum(figures.crossings for figures in found.values()))
        ratio, worst = f"{geometric_mean(ratios):.3f}", f"{max(ratios):.3f}"
        rows.append((style, effort, ratio, worst, crossings, f"{seconds:.1f}"))
        if effort is cwkit.Effort.NORMAL:
            normal[style] = found
    print_table(("Style", "Effort", unit, "Worst quiz", "Crossings", "CPU seconds"), rows)

    columns: dict[str, Mapping[str, Figures]] = {"Best peer": peers} if peers else {}
    columns |= {style.capitalize(): found for style, found in normal.items()}
    cell = "{0.area:.0f} ({0.crossings:.0f})".format
    print_table(
        ("Quiz: area (crossings)", *columns),
        ((name, *(cell(column[name]) for column in columns.values())) for name in quizzes),
    )


def quiz_of(size: int, quizzes: Iterable[cwkit.Quiz]) -> cwkit.Quiz:
    """Return the first quiz of this size, or else one made of the questions of all."""
    quizzes = list(quizzes)
    pool = cycle(question for quiz in quizzes for question in quiz.questions)
    made = cwkit.Quiz(tuple(islice(pool, size)))
    return next((quiz for quiz in quizzes if len(quiz.questions) == size), made)


def time_command(arguments: Sequence[object], runs: int) -> tuple[str, str]:
    """Return the median seconds and the peak megabytes of a fresh cwkit process."""
    found = [measure([*CWKIT, *arguments]) for _ in range(runs)]
    if "versions repeat" in found[0].errors:
        raise SystemExit(f"the versions are not all different\n{found[0].errors}")
    return f"{median(run.wall for run in found):.2f}", f"{max(run.megabytes for run in found):.0f}"


def print_speed(quizzes: Sequence[cwkit.Quiz], generator: str | None, runs: int) -> None:
    """Print the wall time and memory of whole commands."""
    rows = [("`cwkit --version`", *time_command(["--version"], 3 * runs))]
    jobs: list[tuple[int, list[object]]] = [(size, []) for size in _SIZES]
    jobs.append((_SIZES[0], ["--versions", _VERSIONS, "--effort", "quick"]))
    with tempfile.TemporaryDirectory() as scratch:
        source, target = Path(scratch, "quiz.cwf"), Path(scratch, "quiz.pdf")
        command: list[object] = ["generate", source, "-o", target]
        command += ["--generator", generator] if generator else []
        for size, flags in jobs:
            cwkit.write(quiz_of(size, quizzes), source)
            job = f"{size} answers to PDF" + (f", `{' '.join(map(str, flags))}`" if flags else "")
            rows.append((job, *time_command([*command, *flags], runs)))
    print_table(("Command", "Seconds", "Peak MB"), rows)


def main() -> None:
    """Print the tables that were asked for."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("folder", type=Path, nargs="?", default=BENCHMARKS / "quizzes")
    parser.add_argument("--generator")
    parser.add_argument("--seeds", type=int, default=1, help="layouts of each quiz")
    parser.add_argument("--runs", type=int, default=3, help="timings of each command")
    parser.add_argument("--only", choices=("tightness", "speed"))
    parser.add_argument("--efforts", type=cwkit.Effort, nargs="+", default=list(cwkit.Effort))
    args = parser.parse_args()

    documents = {path.stem: cwkit.read(path) for path in sorted(args.folder.glob("*.cwf"))}
    found = ((name, quiz) for name, quiz in documents.items() if isinstance(quiz, cwkit.Quiz))
    quizzes = dict(sorted(found, key=lambda item: len(item[1].questions)))
    if not quizzes:
        parser.error(f"{args.folder} has no .cwf file")
    # Speed comes first: a child's peak memory includes what its parent had when it forked.
    if args.only != "tightness":
        print_speed(list(quizzes.values()), args.generator, args.runs)
    if args.only != "speed":
        print_tightness(quizzes, read_peers(args.folder), args.generator, args.seeds, args.efforts)


if __name__ == "__main__":
    main()
