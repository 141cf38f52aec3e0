"""Reads a word list of 2.7 million lines, written in several ways, and loads the default lists.

python benchmarks/word_lists.py [--baseline PYTHON]

`--baseline` names the interpreter of another installation, to be run side by side.
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from string import ascii_lowercase

from measuring import measure, print_table

LINES = 2_700_000
READ = "import cwkit, sys; cwkit.read(sys.argv[1], cwkit.WordList)"
LOAD = """
import sys, time
from cwkit import list_plugins, load_word_list
list_plugins()
start = time.process_time()
words = load_word_list(language=sys.argv[1])
print(len(words), time.process_time() - start, file=sys.stderr)
"""
LANGUAGES = ("en", "es", "de", "pt")
_GERMAN = str.maketrans("qxy", "äöß")
_RUSSIAN = str.maketrans(ascii_lowercase, "".join(map(chr, range(0x430, 0x430 + 26))))
# Each makes a line from a word and its number.
KINDS: dict[str, Callable[[str, int], str]] = {
    "ASCII": lambda word, n: f"{word};{n % 90}",
    "One accent and one comment": lambda word, n: f"{word};{n % 90}" if n else "# a\nCAFÉ;50",
    "German": lambda word, n: f"{word.translate(_GERMAN)};{n % 90}",
    "Russian": lambda word, n: f"{word.translate(_RUSSIAN)};{n % 90}",
    "A million phrases": lambda word, n: f"{word[:3]}{' ' * (n % 27 < 10)}{word[3:]};{n % 90}",
    "Every word in quotes": lambda word, n: f'"{word}",{n % 90}',
}


def rows(path: Path, pythons: list[str]) -> Iterator[tuple[str, ...]]:
    """Yield each kind's time and memory with each interpreter."""
    for kind, line in KINDS.items():
        chance = Random(1)
        with path.open("w", encoding="utf-8") as file:
            for number in range(LINES):
                word = "".join(chance.choices(ascii_lowercase, k=5 + number % 10))
                file.write(line(word, number) + "\n")
        runs = [measure([python, "-c", READ, path], cwd=path.parent) for python in pythons]
        yield kind, *(f"{run.cpu:.2f} s, {run.megabytes:.0f} MB" for run in runs)


def default_rows(cache: str) -> Iterator[tuple[str, ...]]:
    """Yield the time that each default list takes to be built, and then to come from the cache."""
    env = {**os.environ, "CWKIT_CACHE": cache}
    for language in LANGUAGES:
        cells = []
        for _ in range(2):
            run = measure([sys.executable, "-c", LOAD, language], env=env)
            entries, seconds = run.errors.split()
            cells.append(f"{float(seconds):.2f} s, {run.megabytes:.0f} MB")
        yield language, f"{int(entries):,}", *cells


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", nargs=1, default=[], metavar="PYTHON")
    baseline = parser.parse_args().baseline
    with tempfile.TemporaryDirectory() as name:
        print_table(("Language", "Entries", "First use", "Cached"), default_rows(name))
        head = ("List", "cwkit", *["Baseline"] * len(baseline))
        print_table(head, rows(Path(name, "list.dict"), [sys.executable, *baseline]))
