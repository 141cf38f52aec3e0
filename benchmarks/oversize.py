"""Gives cwkit input past each of its limits, then costly input within them, under a 1 GB cap.

python benchmarks/oversize.py [PATTERN ...]

A pattern such as '*.md' chooses among the inputs, which extremes.py makes.
"""

import resource
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from pathlib import Path

from extremes import COSTLY, PAST_A_LIMIT
from measuring import BENCHMARKS, CWKIT, Run, measure, measure_request, print_table
from specimens import class_puzzle, picture_quiz

import cwkit

_GIGABYTE = 1 << 30
_CPU_SECONDS = 30
_PICTURES = (".png", ".jpg", ".gif", ".webp", ".svg")


def _write(path: Path) -> None:
    made = (PAST_A_LIMIT | COSTLY)[path.name]()
    files = {path.name: made} if isinstance(made, str | bytes) else made
    for name, data in {"picture.cwf": picture_quiz([path.name]), **files}.items():
        path.with_name(name).write_bytes(data if isinstance(data, bytes) else data.encode())
    cwkit.write(class_puzzle(), path.with_name("class.json"))


def _cap() -> None:
    resource.setrlimit(resource.RLIMIT_DATA, (_GIGABYTE, _GIGABYTE))
    resource.setrlimit(resource.RLIMIT_CPU, (_CPU_SECONDS, _CPU_SECONDS))


def _run(path: Path) -> Run:
    if path.suffix in (".do", ".upload"):
        return measure_request(path, preexec_fn=_cap)
    grid, name = BENCHMARKS.parent / "examples/small.grid", path.name
    commands: dict[str, list[object]] = {
        ".dict": ["fill", grid, name],
        ".toml": ["check", grid, "--rules", name],
        **{ending: ["convert", name, "out.csv"] for ending in (".md", ".xlsx")},
        ".cwf": ["generate", name, "-o", "out.html"],
        **{ending: ["generate", "picture.cwf", "-o", "out.pdf"] for ending in _PICTURES},
        **{ending: ["mark", "class.json", name] for ending in (".txt", ".zip", ".eml")},
    }
    command = commands.get(path.suffix, ["convert", name, "-"])
    return measure([*CWKIT, *command], codes=(), cwd=path.parent, preexec_fn=_cap)


def rows(names: list[str]) -> Iterator[tuple[object, ...]]:
    """Yield a row for each input."""
    for name in names:
        with tempfile.TemporaryDirectory() as folder:
            with ProcessPoolExecutor(1) as apart:  # so that this process stays small
                apart.submit(_write, Path(folder, name)).result()
            run = _run(Path(folder, name))
        errors = [line for line in run.errors.splitlines() if line.startswith("error: ")]
        outcome = errors[-1].rpartition(": ")[2][:90] if errors else f"exit code {run.code}"
        yield name, f"{run.cpu:.2f}", f"{run.megabytes:.0f}", outcome if run.code else "done"


if __name__ == "__main__":
    for title, inputs in {"Past a limit": PAST_A_LIMIT, "Within the limits": COSTLY}.items():
        chosen = [x for x in inputs if any(fnmatch(x, each) for each in sys.argv[1:] or ["*"])]
        print_table((title, "CPU seconds", "Peak MB", "Outcome"), rows(chosen))
