"""Times `cwkit design` on a table of themes, and gives each grid's figures.

    python benchmarks/design.py WORDS [--themes FILE] [--seeds N] [FLAGS FOR DESIGN]

WORDS holds `WORD;SCORE` lines. The table has the columns name, size and theme, and perhaps
max_words and max_blocks. Times are CPU seconds of the whole process, and each row is a mean.
"""

import argparse
import csv
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean

from measuring import BENCHMARKS, CWKIT, measure, print_table

import cwkit

HEAD = "Theme", "Mean score", "Lowest", "Words", "Threes", "Blocks", "Cheaters", "CPU s", "MB"
THEMES = BENCHMARKS / "themes.tsv"


def read_themes(path: Path) -> list[dict[str, str]]:
    """Return the table's rows."""
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t"))


def answers_of(row: Mapping[str, str]) -> list[str]:
    """Return a row's theme, which is empty or a dash for a themeless."""
    return [answer for answer in row["theme"].split(", ") if answer.strip("-")]


def figures(file: Path, words: cwkit.WordList) -> list[float]:
    """Return the columns that describe a puzzle."""
    stats = cwkit.check(file, rules=cwkit.load_rules(), words=[words]).stats
    assert stats and stats.mean_score is not None and stats.lowest_score is not None
    counts = stats.words, stats.three_letter_words, stats.blocks, stats.cheater_blocks
    return [stats.mean_score, stats.lowest_score, *counts]


def rows(
    themes: Path, words: Path, seeds: int, flags: Sequence[str], folder: Path
) -> Iterator[list[str]]:
    """Yield a row for each theme, and one for all 15x15 grids."""
    table, runs = read_themes(themes), {}
    for row in table:  # before the list is loaded, which would count as the runs' memory
        command = [*CWKIT, "design", words, "--size", row["size"], *flags]
        command += [f"--theme={answer}" for answer in answers_of(row)]
        command += [f"--{x.replace('_', '-')}={row[x]}" for x in row if x.startswith("max_")]
        for seed in range(seeds):
            file = folder / f"{row['name']}-{seed}.json"
            runs[row["name"], file] = measure([*command, "--seed", seed, "-o", file])
    listed = cwkit.read(words, cwkit.WordList)
    groups = {f"{x['name']}, {x['size']}x{x['size']}": {x["name"]} for x in table}
    groups["All 15x15"] = {row["name"] for row in table if row["size"] == "15"}
    for label, names in groups.items():
        found = [
            [*figures(file, listed), run.cpu, run.megabytes]
            for (name, file), run in runs.items()
            if name in names
        ]
        yield [label, *(f"{fmean(column):.1f}" for column in zip(*found, strict=True))]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", type=Path)
    parser.add_argument("--themes", type=Path, default=THEMES)
    parser.add_argument("--seeds", type=int, default=1)
    args, flags = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as name:
        print_table(HEAD, rows(args.themes, args.words, args.seeds, flags, Path(name)))
