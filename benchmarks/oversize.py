"""Gives cwkit input past each of its limits, under a 1 GB memory cap, and times the refusal.

python benchmarks/oversize.py
"""

import gzip
import io
import resource
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from measuring import CWKIT, measure, print_table

from cwkit import limits

_GIGABYTE = 1 << 30
_SIDE = limits.GRID_SIDE.most + 1
_IPUZ = '{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], '
_QUIZ = "[questions]\nA pet = cat\n"


def _zipped(name: str, content: bytes) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


def _han(count: int) -> str:
    return "".join(f"{chr(0x4E00 + n)}{chr(0x4E00 + n)}\n" for n in range(count))


# The file's name says how it is given to the command: a .dict as the word list of `fill`.
FILES: dict[str, Callable[[], str | bytes]] = {
    "file-size.dict": lambda: "WORD;50\n" * (limits.FILE_SIZE.most // 8 + 1),
    "file-size.cwf": lambda: _QUIZ + ("#" * 999 + "\n") * (limits.DOCUMENT_SIZE.most // 1000 + 1),
    "unpacked-size.dict": lambda: gzip.compress(bytes(10 * limits.UNPACKED_SIZE.most), 1),
    "unpacked-size.jpz": lambda: _zipped("a.xml", b" " * 10 * limits.UNPACKED_SIZE.most),
    "unpacked-size.xlsx": lambda: _zipped("xl/workbook.xml", b" " * 10 * limits.UNPACKED_SIZE.most),
    "line-length.cwf": lambda: _QUIZ + "=" * 5_000_000,
    "line-length.csv": lambda: "cat,A pet\ndog," + "a " * 2_500_000,
    "line-length.dict": lambda: "A" * 50_000_000,
    "lines.cwf": lambda: _QUIZ + "\n" * 5_000_000,
    "answers.cwf": lambda: _QUIZ + "A long clue: with = many : signs = cat\n" * 49_000,
    "answers.csv": lambda: "answer,clue\n" + "cat,A pet that purrs\n" * 49_000,
    "answers.md": lambda: "- **cat**: A pet that purrs\n" * 49_000,
    "markup.md": lambda: ("- cat: " + "[*a_" * 4000 + "\n") * 400,
    "answer-length.cwf": lambda: _QUIZ + ("Long = " + "é\u0329" * 2000 + "\n") * 900,
    "table-cells.csv": lambda: "answer,clue\n" + ("cat,A pet" + ",x" * 3000 + "\n") * 1200,
    "grid-side.grid": lambda: ("." * 2500 + "\n") * 2500,
    "grid-side.matrix": lambda: f"{_SIDE} {_SIDE}\n" + ("n" * _SIDE + "\n") * _SIDE,
    "grid-side.ipuz": lambda: _IPUZ + '"dimensions": {"width": 99999, "height": 99999}}',
    "grid-side.json": lambda: '{"width": 99999, "height": 99999, "rows": []}',
    "grid-side.xd": lambda: "Title: Big\n\n\n" + ("A" * 2500 + "\n") * 2500 + "\n\nA1. A ~ A\n",
    "words.dict": lambda: "word\n" * (limits.WORDS.most + 1),
    "alphabet.dict": lambda: _han(limits.ALPHABET.most + 1) * 50,
    "nesting.ipuz": lambda: _IPUZ + '"puzzle": ' + "[" * 1_000_000,
    "nesting.json": lambda: '{"rows": ' + "[" * 1_000_000,
    "nesting.jpz": lambda: "<crossword-compiler><rectangular-puzzle>" + "<a>" * 1_000_000,
}


def _write(path: Path) -> None:
    content = FILES[path.name]()
    path.write_bytes(content if isinstance(content, bytes) else content.encode())


def _cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (_GIGABYTE, _GIGABYTE))


def refusals(folder: Path) -> Iterator[tuple[object, ...]]:
    """Yield a row for each file."""
    (grid := folder / "grid.txt").write_text("..\n..\n")
    for path in map(folder.joinpath, FILES):
        with ProcessPoolExecutor(1) as apart:  # so that this process stays small
            apart.submit(_write, path).result()
        command = ["fill", grid, path] if path.suffix == ".dict" else ["convert", path, "-"]
        run = measure([*CWKIT, *command], codes=[2], preexec_fn=_cap_memory)
        message = run.errors.partition("\n")[0].rpartition(": ")[2]
        yield path.name, f"{run.wall:.2f}", f"{run.megabytes:.0f}", message
        path.unlink()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print_table(("Input", "Seconds", "Peak MB", "Message"), refusals(Path(scratch)))
