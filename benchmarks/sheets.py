"""Times the jobs of a teacher that go beyond one plain sheet.

python benchmarks/sheets.py [--runs N]

The photos are made here: 12 megapixels of shapes, grain and texture, stored sideways as a phone
does. The saved puzzles each have 20 other questions of the quizzes in benchmarks/quizzes.
"""

import argparse
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random
from statistics import median

from measuring import BENCHMARKS, CWKIT, measure, print_table
from PIL import Image, ImageChops

import cwkit

_QUIZZES = BENCHMARKS / "quizzes"
_PHOTO_SIZE = 4000, 3000
_SAVED_PUZZLES = 30
_ORIENTATION, _SIDEWAYS = 0x0112, 6


def write_photo(path: Path, chance: Random) -> None:
    """Write a JPEG with detail at every scale, so that scaling it down does not flatten it."""
    photo = Image.new("RGB", _PHOTO_SIZE, "grey")
    for width, share in ((8, 1.0), (60, 0.4), (500, 0.25), (2000, 0.15)):
        size = width, width * 3 // 4
        noise = Image.frombytes("RGB", size, chance.randbytes(3 * size[0] * size[1]))
        photo = ImageChops.blend(photo, noise.resize(_PHOTO_SIZE, Image.Resampling.BILINEAR), share)
    exif = Image.Exif()
    exif[_ORIENTATION] = _SIDEWAYS
    photo.save(path, quality=92, exif=exif)


def write_inputs(folder: Path) -> None:
    """Write the quiz with photos, and a folder of saved puzzles."""
    chance = Random(1)
    quiz = cwkit.read(_QUIZZES / "biology-20.cwf", cwkit.Quiz)
    for number in range(len(quiz.questions)):
        write_photo(folder / f"{number}.jpg", chance)
    questions = (replace(q, clue=f"![]({n}.jpg)") for n, q in enumerate(quiz.questions))
    cwkit.write(replace(quiz, questions=tuple(questions)), folder / "photos.cwf")
    quizzes = [cwkit.read(path, cwkit.Quiz) for path in sorted(_QUIZZES.glob("*.cwf"))]
    pool = [question for each in quizzes for question in each.questions]
    (folder / "saved").mkdir()
    for number in range(_SAVED_PUZZLES):
        drawn = (replace(q, clue=f"{q.clue} {number}") for q in chance.sample(pool, 20))
        own = cwkit.Quiz(tuple(drawn), title=f"Week {number}")
        puzzle = cwkit.generate(own, control=cwkit.Control(effort=cwkit.Effort.QUICK))
        cwkit.write(puzzle, folder / f"saved/{number}.json")


def row(name: str, arguments: Sequence[object], target: Path, runs: int) -> tuple[str, ...]:
    """Return a job's median seconds, its peak memory and the size of its output."""
    found = [measure([*CWKIT, *arguments, target]) for _ in range(runs)]
    seconds, memory = median(run.wall for run in found), max(run.megabytes for run in found)
    return name, f"{seconds:.2f}", f"{memory:.0f}", f"{target.stat().st_size / 1000:,.0f}"


def main() -> None:
    """Print the table."""
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--runs", type=int, default=5, help="timings of each command")
    runs = parser.parse_args().runs
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        with ProcessPoolExecutor(1) as other:  # so that its memory is not counted as the commands'
            other.submit(write_inputs, folder).result()
        book = ["convert", "--title", "Term", folder / "saved"]
        search = ["generate", _QUIZZES / "history-40.cwf", "--style", "search", "--key", "-o"]
        jobs: list[tuple[str, Sequence[object], str]] = [
            ("20 answers to Word", ["generate", _QUIZZES / "biology-20.cwf", "-o"], "docx"),
            ("20 answers with photos to PDF", ["generate", folder / "photos.cwf", "-o"], "pdf"),
            ("30 saved puzzles to a PDF booklet, with keys", book, "pdf"),
            ("The same in Word", book, "docx"),
            ("A word search of 40 words to PDF, with its key", search, "pdf"),
        ]
        rows = (row(name, words, folder / f"out.{end}", runs) for name, words, end in jobs)
        print_table(("Job", "Seconds", "Peak MB", "File, kB"), rows)


if __name__ == "__main__":
    main()
