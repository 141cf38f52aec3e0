"""Times `cwkit fill` beside Orca, Ingrid and Qxw: whole processes, one thread, CPU seconds.

    python benchmarks/fill.py [GRIDS] WORDS [--orca PATH] [--ingrid PATH] [--qxw PATH]

GRIDS is a folder of plain grids, benchmarks/grids by default: every fill of a `count_*.txt` is
counted, and a `first_*.txt` is filled once. WORDS holds `WORD;SCORE` lines, and may be gzipped.
With the word list of docs/general/benchmarks.md, a count that differs from the folder's counts.tsv
is an error.
"""

import argparse
import csv
import gzip
import hashlib
import resource
import shutil
import statistics
import sys
import tempfile
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from measuring import CWKIT, GRIDS, Run, measure, print_table

FIRST_FILL_SECONDS = 20
"""A peer that has no fill by then is stopped, and charged this much."""
COUNT_SECONDS = 600
START_UP_RUNS = 9
POOR_SCORE = 60
REFERENCE_LIST_SHA256 = "e828efab780abb850fc83467193fae0ccf5d2a214d1521c05cf732b85b7fe213"
"""Of the word list that counts.tsv holds for, unpacked."""

Square = tuple[int, int]


class Outcome(NamedTuple):
    """A run, and what it printed."""

    run: Run
    output: str
    limit: int

    @property
    def seconds(self) -> float:
        """The CPU time that it is charged."""
        return self.limit if self.run.code < 0 else self.run.cpu

    def __str__(self) -> str:
        return f">{self.limit}" if self.run.code < 0 else f"{self.seconds:.2f}"


class Bench:
    """Runs the programs in a scratch folder, on the same words."""

    def __init__(self, folder: Path, words: Path, peers: dict[str, Path]) -> None:
        self._folder = folder
        self.peers = peers
        with words.open("rb") as file, (folder / "words.dict").open("wb") as copy:
            shutil.copyfileobj(gzip.GzipFile(fileobj=file) if words.suffix == ".gz" else file, copy)
        with (folder / "bare.txt").open("w") as bare:
            bare.writelines(f"{word}\n" for word, _ in self._entries())

    def has_reference_list(self) -> bool:
        """Whether the words are those that the expected counts were made with."""
        with (self._folder / "words.dict").open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == REFERENCE_LIST_SHA256

    def cwkit(self, rows: Sequence[str], *flags: str) -> Outcome:
        """Run `cwkit fill`."""
        command = [*CWKIT, "fill", self._save(rows), "words.dict", "-j", 1, *flags]
        return self._run(command, COUNT_SECONDS, codes=(0, 1))

    def orca(self, rows: Sequence[str], limit: int, *flags: str) -> Outcome:
        """Run Orca under cwkit's rule, that only whole words may not repeat."""
        grid = self._save([f"{len(rows)} {len(rows[0])}", *rows])
        rules = ["--disallow-shared-substring", 0, "--progress-interval", 0]
        return self._run([self.peers["Orca"], "fill", grid, "words.dict", *rules, *flags], limit)

    def first_fill(self, peer: str, rows: Sequence[str]) -> tuple[Outcome, list[str]]:
        """Return a peer's run and the words that it chose."""
        if peer == "Qxw":
            deck = self._save([deck_line(rows, slot) for slot in open_slots(rows)])
            command = [self.peers[peer], "-b", "-d", "bare.txt", deck]
            outcome = self._run(command, FIRST_FILL_SECONDS, codes=(0, 4))
            lines = outcome.output.splitlines()
            return outcome, [line.split()[1] for line in lines if line.startswith("W")]
        if peer == "Orca":
            outcome = self.orca(rows, FIRST_FILL_SECONDS, "-n", "1")
        else:
            command = [self.peers[peer], "--wordlist", "words.dict", self._save(rows)]
            outcome = self._run(command, FIRST_FILL_SECONDS, codes=(0, 1))
        return outcome, chosen_words(rows, outcome.output)

    def scores(self, words: Sequence[str]) -> list[int]:
        """Look words up on disk: a big table here would count towards the programs' memory."""
        wanted = set(words)
        return [int(score) for word, score in self._entries() if word in wanted]

    def _entries(self) -> Iterator[tuple[str, str]]:
        with (self._folder / "words.dict").open() as file:
            for line in file:
                word, _, score = line.partition(";")
                yield word.upper(), score

    def _save(self, lines: Sequence[str]) -> str:
        (self._folder / "grid.txt").write_text("".join(f"{line}\n" for line in lines))
        return "grid.txt"

    def _run(self, command: Sequence[object], limit: int, codes: Sequence[int] = (0,)) -> Outcome:
        killed = -9
        with tempfile.TemporaryFile("w+") as output:
            run = measure(
                command,
                codes=(*codes, killed),
                cwd=self._folder,
                stdout=output,
                preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (limit, limit)),
            )
            output.seek(0)
            return Outcome(run, output.read(1 << 16), limit)


def open_slots(rows: Sequence[str]) -> Iterator[list[Square]]:
    """Yield the slots that are not wholly given."""
    across = [[(r, c) for c in range(len(row))] for r, row in enumerate(rows)]
    for line in [*across, *zip(*across, strict=True)]:
        for _, run in groupby(line, lambda square: rows[square[0]][square[1]] == "#"):
            slot = list(run)
            if len(slot) > 1 and any(rows[r][c] == "." for r, c in slot):
                yield slot


def deck_line(rows: Sequence[str], slot: Sequence[Square]) -> str:
    """Describe a slot to Qxw: its cells' names, then their letters."""
    names = " ".join(f"r{r}c{c}" for r, c in slot)
    return f"{names} ={''.join(rows[r][c] for r, c in slot)}"


def chosen_words(rows: Sequence[str], output: str) -> list[str]:
    """Return the words in the open slots of the grid that was printed, if one was."""
    fill = [line for line in output.upper().split() if len(line) == len(rows[0])][-len(rows) :]
    if len(fill) < len(rows):
        return []
    return ["".join(fill[r][c] for r, c in slot) for slot in open_slots(rows)]


def expected_counts(bench: Bench, folder: Path) -> dict[str, int]:
    """Return the grids' known numbers of fills, if they hold for these words."""
    table = folder / "counts.tsv"
    if not (table.exists() and bench.has_reference_list()):
        print("No counts are known for these grids and words, so none is checked.\n")
        return {}
    rows = csv.DictReader(table.read_text().splitlines(), delimiter="\t")
    return {Path(row["grid"]).stem: int(row["fills"]) for row in rows}


def count_rows(
    bench: Bench, grids: dict[str, list[str]], expected: Mapping[str, int]
) -> Iterator[list[object]]:
    """Yield a row for each grid that is counted, and one of means."""
    ratios = []
    for name, rows in grids.items():
        ours = bench.cwkit(rows, "--count")
        count = int(ours.output)
        if count != expected.get(name, count):
            sys.exit(f"{name}: counted {count:,} fills, but there are {expected[name]:,}")
        row: list[object] = [name, f"{count:,}", ours, f"{ours.run.megabytes:.0f}"]
        if "Orca" in bench.peers:
            orca = bench.orca(rows, COUNT_SECONDS)
            ratios.append(orca.seconds / ours.seconds)
            row += [orca, f"{ratios[-1]:.1f}"]
        yield row
    if ratios:
        yield ["Geometric mean", *[""] * 4, f"{statistics.geometric_mean(ratios):.1f}"]


def first_rows(bench: Bench, grids: dict[str, list[str]]) -> Iterator[list[object]]:
    """Yield a row for each grid that is filled once, and one of means."""

    def describe(outcome: Outcome, words: list[str]) -> str:
        if not (scores := bench.scores(words)):
            return str(outcome) if outcome.run.code < 0 else f"{outcome} (no fill)"
        poor = sum(score < POOR_SCORE for score in scores)
        return f"{outcome} ({statistics.mean(scores):.1f}, {poor})"

    ratios: dict[str, list[float]] = {peer: [] for peer in bench.peers}
    for name, rows in grids.items():
        ours = bench.cwkit(rows, "--limit", "1")
        row: list[object] = [name, describe(ours, chosen_words(rows, ours.output))]
        row.append(f"{ours.run.megabytes:.0f}")
        for peer in bench.peers:
            theirs, words = bench.first_fill(peer, rows)
            ratios[peer].append(theirs.seconds / ours.seconds)
            row.append(describe(theirs, words))
        yield row
    if ratios:
        means = (f"{statistics.geometric_mean(each):.1f}" for each in ratios.values())
        yield ["Times cwkit's, geometric mean", "", "", *means]


def start_up(bench: Bench, rows: Sequence[str]) -> float:
    """Time a run that loads and indexes the list for a grid, but has next to no search."""
    fill = bench.cwkit(rows, "--limit", "1", "--effort", "quick").output.split()
    nearly_full = [
        "".join("." if r == c and letter != "#" else letter for c, letter in enumerate(row))
        for r, row in enumerate(fill)
    ]
    runs = (bench.cwkit(nearly_full, "--limit", "1") for _ in range(START_UP_RUNS))
    return statistics.median(outcome.seconds for outcome in runs)


def main() -> None:
    """Print the tables."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("grids", type=Path, nargs="?", default=GRIDS)
    parser.add_argument("words", type=Path)
    names = ("Orca", "Ingrid", "Qxw")
    for name in names:
        parser.add_argument(f"--{name.lower()}", dest=name, type=Path, metavar="PATH")
    args = parser.parse_args()
    peers = {name: path.resolve() for name in names if (path := getattr(args, name))}
    counted, filled = (
        {path.stem: path.read_text().split() for path in sorted(args.grids.glob(f"{kind}_*.txt"))}
        for kind in ("count", "first")
    )
    with tempfile.TemporaryDirectory() as folder:
        bench = Bench(Path(folder), args.words, peers)
        if counted:
            print("Counting every fill, in CPU seconds.\n")
            orca = ["Orca", "Times cwkit's"] if "Orca" in peers else []
            rows = count_rows(bench, counted, expected_counts(bench, args.grids))
            print_table(["Grid", "Fills", "cwkit", "MB", *orca], rows)
        if filled:
            print(f"The first fill, in CPU seconds (mean score, words below {POOR_SCORE}).\n")
            print_table(["Grid", "cwkit", "MB", *peers], first_rows(bench, filled))
            seconds = start_up(bench, next(iter(filled.values())))
            print(f"Start-up with the word list: {seconds:.2f} CPU seconds.")


if __name__ == "__main__":
    main()
