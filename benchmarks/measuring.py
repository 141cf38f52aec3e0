"""What the benchmarks share: their inputs, running a whole process, and printing a table."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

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


def measure(
    command: Sequence[object],
    *,
    codes: Sequence[int] = (0,),
    meanwhile: Callable[["subprocess.Popen[bytes]"], None] = lambda process: None,
    **options: Any,
) -> Run:
    """Run a command, and end the benchmark if its exit code is not among `codes`."""
    words = [str(word) for word in command]
    with tempfile.TemporaryFile() as errors:
        start = time.perf_counter()
        process = subprocess.Popen(
            words, **{"stdout": subprocess.DEVNULL, **options}, stderr=errors
        )
        meanwhile(process)
        _, status, usage = os.wait4(process.pid, 0)
        wall = time.perf_counter() - start
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        said = errors.read().decode("utf-8", "replace")
    if codes and process.returncode not in codes:
        sys.exit(f"exit code {process.returncode}: {' '.join(words)}\n{said}")
    cpu = usage.ru_utime + usage.ru_stime
    return Run(process.returncode, wall, cpu, usage.ru_maxrss / _UNITS_PER_MEGABYTE, said)


def measure_request(body: Path, **options: Any) -> Run:
    """Start a studio, send it one request, and stop it. Its faults count as a command's errors.

    A file `a.sheet.do` is sent to `do/sheet`, and `words.upload` to `upload/words`.
    """
    *_, name, kind = body.name.split(".")
    faults: list[str] = []

    def ask(process: "subprocess.Popen[bytes]") -> None:
        assert process.stdout
        address = urlsplit(process.stdout.readline().decode().strip())
        try:
            with closing(HTTPConnection(address.netloc)) as connection, body.open("rb") as file:
                length = {"Content-Length": str(body.stat().st_size)}
                connection.request("POST", f"{address.path}{kind}/{name}", file, length)
                parts = list(map(json.loads, connection.getresponse()))
                if not parts or parts[-1].keys().isdisjoint(("done", "faults")):
                    raise ValueError("it breaks off")
                for part in parts:
                    of_rows = [x for x in part.get("messages", ()) if x.get("fault")]
                    faults.extend(" ".join(x["cause"].split()) for x in part.get("faults", of_rows))
        except (OSError, HTTPException, ValueError) as error:
            faults.append(f"no answer ({error})")
        finally:
            os.kill(process.pid, signal.SIGKILL)

    with tempfile.TemporaryDirectory() as data:
        options |= {"stdout": subprocess.PIPE, "env": {**os.environ, "CWKIT_DATA": data}}
        run = measure([*CWKIT, "studio", "--no-browser"], codes=(), meanwhile=ask, **options)
    return run._replace(code=2 * bool(faults), errors="".join(f"error: {x}\n" for x in faults))


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a Markdown table, each row as soon as it is known."""
    print("|", " | ".join(head), "|")
    print("|---" * len(head) + "|")
    for row in rows:
        print("|", " | ".join(map(str, row)), "|", flush=True)
    print()
