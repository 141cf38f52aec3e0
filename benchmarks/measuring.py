"""What the benchmarks share: their inputs, running a whole process, and printing a table."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

BENCHMARKS = Path(__file__).resolve().parent
GRIDS = BENCHMARKS / "grids"
CWKIT = (sys.executable, "-m", "cwkit")
_UNITS_PER_MEGABYTE = 1 << (20 if sys.platform == "darwin" else 10)


class Run(NamedTuple):
    """How a process ended, and what it cost."""

    code: int
    wall: float
    cpu: float
    megabytes: float
    """Of its largest process. That is at least what this process had when it started the run."""
    errors: str


def measure(command: Sequence[object], *, codes: Sequence[int] = (0,), **options: Any) -> Run:
    """Run a command, and end the benchmark if its exit code is not among `codes`."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            words, **{"stdout": subprocess.DEVNULL, **options}, stderr=errors
        )
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode("utf-8", "replace")
    if codes and process.returncode not in codes:
        sys.exit(f"exit code {process.returncode}: {' '.join(words)}\n{said}")
    cpu = usage.ru_utime + usage.ru_stime
    return Run(process.returncode, wall, cpu, usage.ru_maxrss / _UNITS_PER_MEGABYTE, said)


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is known."""
    print("|", " | ".join(head), "|")
    print("|---" * len(head) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
