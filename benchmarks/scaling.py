"""Runs every command on a job of the usual size and on one ten times as large.

python benchmarks/scaling.py

It makes its own quizzes, lists and grids from the default English word list.
"""

import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from measuring import CWKIT, measure, print_table

import cwkit

# What is counted, how many is usual, and the command, in which {n} is that number.
JOBS = (
    ("answers", 40, "generate quiz.cwf -o out.pdf"),
    ("answers", 40, "generate quiz.cwf --style bars --fill-in -o out.pdf"),
    ("answers", 40, "convert quiz.csv out.cwf"),
    ("answers", 40, "check quiz.cwf"),
    ("versions", 30, "generate small.cwf --versions {n} -o out.pdf"),
    ("cells", 225, "convert puzzle.ipuz out.puz"),
    ("cells", 225, "convert puzzle.puz out.jpz"),
    ("cells", 225, "convert puzzle.jpz out.xd"),
    ("cells", 225, "convert puzzle.xd out.exolve"),
    ("cells", 225, "convert puzzle.exolve out.html"),
    ("cells", 225, "convert puzzle.ipuz out.pdf"),
    ("cells", 225, "check puzzle.puz"),
    ("cells", 225, "fill puzzle.matrix puzzle.words -n --limit 1"),
    ("listed words", 250_000, "fill grid.txt words.dict --limit 1"),
    ("listed words", 250_000, "suggest seeded.txt 1-down words.dict"),
    ("fills", 10, "fill grid.txt usual.dict --limit {n}"),
)
_SIZES = {unit: size for unit, size, _ in JOBS}


def _puzzle(cells: int, chance: Random) -> cwkit.Puzzle:
    side = round(cells**0.5)
    squares = [(row, col) for row in range(side) for col in range(side)]
    grid = cwkit.Grid(side, side, frozenset(c for c in squares if (c[0] * 2 + c[1]) % 7 == 4))
    letters = {cell: chance.choice("EEETTAAOOIINNSSHRDLCUMWFGYP") for cell in grid.open_cells}
    bare = cwkit.Puzzle.from_grid(grid, letters)
    entries = (replace(e, clue=f"A clue for {''.join(e.answer).lower()}") for e in bare.entries)
    return replace(bare, entries=tuple(entries))


def make_inputs(folder: Path, scale: int) -> None:
    """Write the files that the jobs name."""
    from spellchecker import SpellChecker

    chance = Random(1)
    real = sorted(w.upper() for w in SpellChecker() if w.isascii() and w.isalpha() and len(w) > 2)

    def quiz(count: int) -> cwkit.Quiz:
        answers = chance.sample([word for word in real if len(word) < 11], count)
        return cwkit.Quiz(tuple(cwkit.Question(a, f"A clue for {a.lower()}") for a in answers))

    def word_list(count: int) -> str:
        """Real words, and to make up the count, the start of one joined to the end of another."""
        words = set(real)
        while len(words) < count:
            words.add(chance.choice(real)[:4] + chance.choice(real)[3:])
        return "".join(f"{word};{chance.randint(30, 90)}\n" for word in sorted(words))

    folder.mkdir()
    cwkit.write(quiz(_SIZES["answers"] * scale), [folder / "quiz.cwf", folder / "quiz.csv"])
    cwkit.write(quiz(20), folder / "small.cwf")
    endings = ("ipuz", "puz", "jpz", "xd", "exolve", "matrix", "words")
    with cwkit.handle_warnings(lambda _: None):
        puzzle = _puzzle(_SIZES["cells"] * scale, chance)
        cwkit.write(puzzle, [folder / f"puzzle.{ending}" for ending in endings])
    (folder / "usual.dict").write_text(word_list(_SIZES["listed words"]))
    (folder / "words.dict").write_text(word_list(_SIZES["listed words"] * scale))
    (folder / "grid.txt").write_text(
        (Path(__file__).parents[1] / "examples/daily.grid").read_text()
    )
    (folder / "seeded.txt").write_text("STARE\n" + ".....\n" * 4)


def rows(scratch: Path) -> Iterator[tuple[object, ...]]:
    """Yield each job's figures at both sizes."""
    folders = {scale: scratch / str(scale) for scale in (1, 10)}
    with ProcessPoolExecutor(1) as apart:  # so that this process stays small
        list(apart.map(make_inputs, folders.values(), folders))
    for unit, size, command in JOBS:
        runs = [
            measure([*CWKIT, *command.format(n=size * scale).split()], cwd=folder)
            for scale, folder in folders.items()
        ]
        figures = (f"{run.wall:.2f} s, {run.megabytes:.0f} MB" for run in runs)
        yield f"`{command.format(n='N')}`", f"{size:,} {unit}", *figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print_table(("Command", "Usual size", "At that size", "At ten times"), rows(Path(name)))
