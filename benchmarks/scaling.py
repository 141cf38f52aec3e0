"""Runs every command on a job of the usual size and on one ten times as large.

python benchmarks/scaling.py [TEXT ...]

With texts, it runs only the commands that have one. Times are CPU seconds. It makes its own
quizzes, lists and grids from the default English word list.
"""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from measuring import CWKIT, Run, measure, measure_request, print_table
from specimens import (
    class_puzzle,
    drawing,
    grid_request,
    list_request,
    mail,
    photo,
    picture_quiz,
    result,
    zipped,
)

import cwkit

# What is counted, how many is usual, and the command, in which {n} is that number.
# `studio FILE` sends the file to a new studio: see `measure_request`.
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
    ("photos", 12, "generate photos.cwf -o out.pdf"),
    ("photos", 12, "generate photos.cwf -o out.html"),
    ("megapixels", 2, "generate photo.cwf -o out.pdf"),
    ("shapes", 1000, "generate drawing.cwf -o out.pdf"),
    ("answers", 40, "convert list.md out.cwf"),
    ("answers", 40, "convert table.md out.cwf"),
    ("answers", 40, "generate quiz.cwf --markup -o out.html"),
    ("rules", 20, "check puzzle.puz --rules house.toml"),
    ("results", 30, "mark class.json results"),
    ("results", 30, "mark class.json results.zip"),
    ("results", 30, "mark class.json results.mbox"),
    ("answers", 40, "studio list.sheet.do"),
    ("answers", 40, "studio list.create.do"),
    ("cells", 225, "studio grid.sheet.do"),
    ("cells", 225, "studio grid.write.do"),
    ("cells", 225, "studio grid.review.do"),
    ("megapixels", 2, "studio picture.upload"),
    ("listed words", 250_000, "studio words.upload"),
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
    shutil.copyfile(folder / "words.dict", folder / "words.upload")
    cwkit.write(class_puzzle(), folder / "class.json")
    (folder / "results").mkdir()
    questions = cwkit.read(folder / "quiz.cwf", cwkit.Quiz).questions
    for name, content in (_pictures(scale) | _texts(scale, questions, puzzle)).items():
        (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())


def _pictures(scale: int) -> dict[str, str | bytes]:
    photos = dict.fromkeys(
        map("{}.jpg".format, range(_SIZES["photos"] * scale)), photo("JPEG", (4000, 3000))
    )
    side = round((_SIZES["megapixels"] * scale * 1e6) ** 0.5)
    shapes = (
        f'<path d="M{n % 97} {n % 89}q4 9 8 0z" fill="#{n % 999:03}"/>'
        for n in range(_SIZES["shapes"] * scale)
    )
    return {
        **photos,
        "photos.cwf": picture_quiz(photos),
        **dict.fromkeys(("photo.webp", "picture.upload"), photo("WEBP", (side, side))),
        "photo.cwf": picture_quiz(["photo.webp"]),
        "drawing.svg": drawing("".join(shapes)),
        "drawing.cwf": picture_quiz(["drawing.svg"]),
    }


def _texts(
    scale: int, questions: Sequence[cwkit.Question], puzzle: cwkit.Puzzle
) -> dict[str, str | bytes]:
    results = {f"results/{n}.txt": result(name=str(n)) for n in range(_SIZES["results"] * scale)}
    mails = (b"From a@example.org Mon\n" + mail([text.encode()]) for text in results.values())
    rules = (f"{side} = {side * 5}\n" for side in range(1, _SIZES["rules"] * scale + 1))
    as_list = list_request({"answer": x.answer, "clue": x.clue} for x in questions)
    as_grid = grid_request(puzzle, letters=[[[0, 0], "Q"]])
    return {
        "list.md": "".join(f"- **{x.answer}**: *{x.clue}*\n" for x in questions),
        "table.md": "Answer|Clue\n-|-\n" + "".join(f"{x.answer}|{x.clue}\n" for x in questions),
        "house.toml": f"[max_words]\n{''.join(rules)}",
        **results,
        "results.zip": zipped(results),
        "results.mbox": b"".join(mails),
        **{f"list.{action}.do": as_list for action in ("sheet", "create")},
        **{f"grid.{action}.do": as_grid for action in ("sheet", "write", "review")},
    }


def _run(command: list[str], folder: Path) -> Run:
    if command[0] != "studio":
        return measure(
            [*CWKIT, *command], codes=(0, 1, 2) if "--rules" in command else (0,), cwd=folder
        )
    if (run := measure_request(folder / command[1])).code:
        sys.exit(run.errors)
    return run


def rows(scratch: Path) -> Iterator[tuple[object, ...]]:
    """Yield each job's figures at both sizes."""
    folders = {scale: scratch / str(scale) for scale in (1, 10)}
    with ProcessPoolExecutor(1) as apart:  # so that this process stays small
        list(apart.map(make_inputs, folders.values(), folders))
    for unit, size, command in (
        job for job in JOBS if any(x in job[2] for x in sys.argv[1:] or [""])
    ):
        runs = [
            _run(command.format(n=size * scale).split(), folder)
            for scale, folder in folders.items()
        ]
        figures = (f"{run.cpu:.2f} s, {run.megabytes:.0f} MB" for run in runs)
        yield f"`{command.format(n='N')}`", f"{size:,} {unit}", *figures


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        print_table(("Command", "Usual size", "At that size", "At ten times"), rows(Path(name)))
