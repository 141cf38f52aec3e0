"""Measures long searches: threads, checkpoints, a Dask cluster, memory, and the cost of a part.

    python benchmarks/long_search.py [GRID] WORDS [--only threads parts]

The grid should take one thread half a minute or more, as benchmarks/grids/long.grid, the default,
does with the word list of docs/general/benchmarks.md. The machine needs two idle cores.
"""

import argparse
import os
import pickle
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from measuring import CWKIT, GRIDS, print_table

import cwkit
from cwkit.extension.registry import installed
from cwkit.filling.longsearch.job import Job, Turn
from cwkit.filling.longsearch.search import LongSearch
from cwkit.filling.longsearch.workers import Cluster
from cwkit.filling.resuming import open_checkpoint
from cwkit.filling.rules import Rules
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary
from cwkit.plugin import Solver

COMMAND = [*CWKIT, "fill"]
SAVE_PAUSE = 5
SAMPLE_TURNS = 400
Rows = Iterator[tuple[str, str]]


class Benchmark:
    """Each measurement yields rows of the table."""

    def __init__(self, args: argparse.Namespace, scratch: Path) -> None:
        self.args, self.scratch = args, scratch
        self.counts: set[int] = set()
        self.seconds = cache(self._time_count)

    def _time_count(self, *flags: str) -> float:
        start = time.perf_counter()
        command = [*COMMAND, self.args.grid, self.args.words, "--count", *flags]
        self.counts.add(int(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout))
        if len(self.counts) > 1:
            sys.exit(f"the counts differ: {self.counts}")
        return time.perf_counter() - start

    def threads(self) -> Rows:
        """Time the whole process on one thread and on two."""
        one, two = self.seconds("-j", "1"), self.seconds("-j", "2")
        yield "One thread", f"{one:.1f} s for {min(self.counts):,} fills"
        yield "Two threads", f"{two:.1f} s, {one / two:.2f} times as fast"

    def checkpoint(self) -> Rows:
        """Run the search with and without a checkpoint side by side, and time a save by itself.

        One after the other, the two would differ by more through the machine's own drift.
        """
        with ThreadPoolExecutor(2) as pool:
            plain = pool.submit(self._time_count, "-j", "1")
            saving = self._time_count("-j", "1", "--checkpoint", self._file(1))
        without = plain.result()
        result = f"{saving:.1f} s beside {without:.1f} s, {saving / without - 1:+.1%}"
        yield "One thread with a checkpoint, beside one without", result
        search = self._search_for(1)
        saved = open_checkpoint(self._file(2), self._solving(), keeps_fills=False)
        start = time.perf_counter()
        for _ in range(20):
            saved.save(search.count, search.frontier.parts())
        cost = (time.perf_counter() - start) / 20
        yield "One save", f"{cost * 1000:.1f} ms, {cost / SAVE_PAUSE:.2%} of the time between saves"

    def cluster(self) -> Rows:
        """Time two Dask workers, with their start and end."""
        seconds, plain = self.seconds("-j", "2", "--cluster", "local"), self.seconds("-j", "2")
        yield "Two Dask workers", f"{seconds:.1f} s, {seconds / plain - 1:+.1%} against two threads"

    def memory(self) -> Rows:
        """Watch the process's memory while fills stream through a pipe."""
        import psutil  # type: ignore[import-untyped]

        command = [*COMMAND, self.args.many, self.args.words, "--all"]
        start, lines, peaks = time.perf_counter(), 0, [0] * 10
        lines_wanted = self.args.fills * (cwkit.read(self.args.many, cwkit.Grid).height + 1)
        with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
            assert process.stdout is not None
            watched = psutil.Process(process.pid)
            while lines < lines_wanted:
                if not (block := process.stdout.read(1 << 18)):
                    sys.exit(f"{self.args.many} has fewer than {self.args.fills:,} fills")
                tenth = 10 * lines // lines_wanted
                peaks[tenth] = max(peaks[tenth], watched.memory_info().rss >> 20)
                lines += block.count(b"\n")
        yield f"Streaming {self.args.fills:,} fills", f"{time.perf_counter() - start:.1f} s"
        yield "Most memory in each tenth of them", f"{', '.join(map(str, peaks))} MB"

    def parts(self) -> Rows:
        """Measure what a part costs a worker, and what a turn costs the client and scheduler."""
        job, stack = self._job(cwkit.Control()), self._search_for(1).frontier.parts()
        costs = []
        for part in stack * 5:
            start = time.process_time()
            job.run(part, 1)
            costs.append(time.process_time() - start)
        yield "Taking a part up and handing it back", f"{statistics.median(costs) * 1000:.2f} ms"
        turn = Turn(stack, 0)
        yield "A turn's stack", f"{len(stack)} parts, {len(pickle.dumps(turn)):,} bytes"
        yield "The job, sent once to each worker", f"{len(pickle.dumps(job)):,} bytes"
        with Cluster("local").start(job, cwkit.Control(jobs=2)) as workers:
            _round_trips(workers, turn, workers.capacity())
            start = time.process_time()  # a local cluster's scheduler runs in this process
            _round_trips(workers, turn, SAMPLE_TURNS)
            cost = (time.process_time() - start) / SAMPLE_TURNS
        yield "CPU time of client and scheduler for a turn", f"{cost * 1000:.1f} ms"

    def _file(self, number: int) -> str:
        return os.fspath(self.scratch / f"checkpoint-{number}.json")

    def _solving(self) -> Solving:
        words = Vocabulary(cwkit.read(self.args.words, cwkit.WordList), Rules())
        task = Task(cwkit.read(self.args.grid, cwkit.Grid), words)
        return Solving(task, installed().get(Solver), None)

    def _job(self, control: cwkit.Control) -> Job:
        solving = self._solving()
        return Job(solving.problem, solving.solver, control)

    def _search_for(self, seconds: float) -> LongSearch:
        search = LongSearch(self._job(cwkit.Control(jobs=1)), cwkit.Control(seconds=seconds))
        with suppress(cwkit.GaveUp):
            search.run()
        return search


def _round_trips(workers: cwkit.Workers, task: Any, count: int) -> None:
    for ticket in range(count + workers.capacity()):
        if ticket < count:
            workers.submit(ticket, task)
        if ticket >= workers.capacity() and workers.collect(60) is None:
            sys.exit("the workers do not answer")


def main() -> None:
    """Print the chosen measurements as a Markdown table."""
    names = ["threads", "checkpoint", "cluster", "memory", "parts"]
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("grid", nargs="?", default=os.fspath(GRIDS / "long.grid"))
    parser.add_argument("words")
    parser.add_argument("--only", nargs="+", choices=names, default=names)
    many = os.fspath(GRIDS / "many.grid")
    parser.add_argument("--many", default=many, help="a grid with very many fills, for memory")
    parser.add_argument("--fills", type=int, default=10_000_000, help="how many of them to stream")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        benchmark = Benchmark(args, Path(scratch))
        rows = (row for name in args.only for row in getattr(benchmark, name)())
        print_table(("Measurement", "Result"), rows)


if __name__ == "__main__":
    main()
