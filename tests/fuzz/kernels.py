"""Gives the kernels random problems for so many seconds. The core verifies every result."""

import sys
import time
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice
from random import Random

import cwkit
from cwkit.testing import check_solver

ALPHABETS = [
    (0x41, 2),
    (0x41, 5),
    (0x41, 26),
    (0x410, 32),
    (0x4E00, 40),
    (0x4E00, 70),
    (0x4E00, 900),
]


def some_letters(chance):
    first, size = chance.choice(ALPHABETS)
    return [chr(first + step) for step in range(size)]


def some_control(chance):
    seconds = chance.choice([0, 0.01, 0.3, 1])
    jobs = chance.randint(1, 4)
    return cwkit.Control(seed=chance.getrandbits(64), effort="quick", seconds=seconds, jobs=jobs)


def lay_out(chance):
    letters, longest = some_letters(chance), chance.choice([2, 4, 12, 70, 100])
    lengths = [chance.randint(2, longest) for _ in range(chance.choice([1, 2, 5, 20, 150]))]
    answers = ["".join(chance.choices(letters, k=length)) for length in lengths]
    quiz = cwkit.Quiz(
        tuple(map(cwkit.Question, answers)),
        style=chance.choice([cwkit.Style.BLOCKS, cwkit.Style.BARS]),
        solution="".join(answers)[: chance.choice([0, 0, 3, 40])],
    )
    rows, cols = (chance.choice([None, None, chance.randint(1, 130)]) for _ in range(2))
    terms = {"rows": rows, "cols": cols, "generator": "native"}
    puzzle = cwkit.generate(quiz, control=some_control(chance), **terms)

    stay = chance.choice([0.5, 0.9, 1])
    edited = [answer for answer in answers if chance.random() < stay]
    edited += ["".join(chance.choices(letters, k=len(x))) for x in answers[: chance.randint(0, 3)]]
    still_there = [entry for entry in puzzle.entries if "".join(entry.answer) in edited]
    pins = [some_pin(chance, entry) for entry in still_there[: chance.choice([0, 1, 2, 6])]]
    if chance.random() < 0.3:
        terms |= {
            "rows": puzzle.grid.height + chance.randint(-1, 1) or 1,
            "cols": puzzle.grid.width,
        }
    cwkit.generate(
        replace(quiz, questions=tuple(map(cwkit.Question, edited))),
        keep=chance.choice([puzzle, puzzle, None]),
        pins=pins,
        control=some_control(chance),
        **terms,
    )


def some_pin(chance, entry):
    """Pins an entry where it is, or somewhere near."""
    if chance.random() < 0.6:
        return cwkit.Pin("".join(entry.answer), entry.cells[0], entry.direction)
    cell = tuple(line + chance.randint(-9, 9) for line in entry.cells[0])
    return cwkit.Pin("".join(entry.answer), cell, chance.choice([(0, 1), (1, 0)]))


def fill(chance):
    letters = some_letters(chance)
    height, width = (chance.randint(1, chance.choice([4, 9, 20, 70])) for _ in range(2))
    cells = [(row, col) for row in range(height) for col in range(width)]
    planted = {cell: chance.choice(letters) for cell in cells}

    def some_cells():
        share = chance.choice([0, 0.05, 0.3])
        return frozenset(cell for cell in cells if chance.random() < share)

    blocks = some_cells()
    grid = cwkit.Grid(
        height,
        width,
        blocks,
        bars_right=some_cells(),
        bars_below=some_cells(),
        givens={cell: planted[cell] for cell in sorted(some_cells() - blocks)},
        one_cell_slots=chance.random() < 0.2,
    )
    words = ["".join(map(planted.get, slot.cells)) for slot in grid.slots] or ["AB"]
    for _ in range(chance.choice([0, 50, 20_000])):
        words.append("".join(chance.choices(letters, k=len(chance.choice(words)))))
    scored = chance.random() < 0.5
    listed = cwkit.WordList.from_lines(
        (w, chance.randint(-5, 100) if scored else None) for w in words
    )
    rules = {
        "repeats": chance.choice(["listed", "never", "any"]),
        "max_shared": chance.choice([None, None, 2, 4]),
        "solver": "native",
        "control": some_control(chance),
    }
    if chance.random() < 0.5:
        cwkit.count_fills(grid, listed, **rules)
    else:
        list(islice(cwkit.fill(grid, listed, **rules), 12))


def design(chance):
    letters = some_letters(chance)
    height, width = (chance.randint(5, chance.choice([7, 12, 23])) for _ in range(2))

    def some_word(longest):
        return "".join(chance.choices(letters, k=chance.randint(2, longest)))

    rules = cwkit.HouseRules(
        style=chance.choice([cwkit.Style.BLOCKS, cwkit.Style.BARS]),
        symmetry=chance.choice(list(cwkit.Symmetry)),
        shortest_word=chance.choice([2, 3, 3, 4, 40]),
        unchecked_share=chance.choice([0, 0, 0.3, 1]),
        unchecked_in_a_row=chance.choice([1, 2, 99]),
        one_cell_joins=chance.random() < 0.5,
    )
    cells = [(chance.randrange(height), chance.randrange(width)) for _ in range(3)]
    givens = {cell: some_word(3)[: chance.choice([1, 1, 3])] for cell in cells}
    words = [(some_word(45), chance.randint(-5, 100)) for _ in range(chance.choice([3, 9000]))]
    designs = cwkit.design(
        [some_word(width)][: chance.randint(0, 1)],
        cwkit.WordList.from_lines(words),
        start=cwkit.Grid(height, width, givens=chance.choice([{}, givens])),
        rules=rules,
        max_words=chance.choice([None, 1, height * width // 3]),
        designer="native",
        control=some_control(chance),
    )
    list(designs)


def fill_tightly(chance):
    """Few enough words that the first search gives way to those for tight grids."""
    blocks = frozenset((r, c) for r in range(22) for c in range(22) if (c - r) % 6 == 0)
    size = chance.randint(270, 330)
    words = {"".join(chance.choices("ABCDEFGHIJ", k=n)) for n in range(2, 6) for _ in range(size)}
    grid, listed = cwkit.Grid(22, 22, blocks), cwkit.WordList.from_lines(sorted(words))
    control = cwkit.Control(seed=chance.getrandbits(64), seconds=5, jobs=chance.randint(2, 4))
    next(cwkit.fill(grid, listed, solver="native", control=control))


def read_words(chance):
    scraps = [
        b"WORD",
        b"ab",
        b"9",
        b";",
        b";50",
        b";-3",
        b"\n",
        b"\n",
        b"\r\n",
        b"\xff",
        b"A" * 300,
    ]
    data = b"".join(chance.choices(scraps, k=chance.randint(0, 30)))
    cwkit.read(cwkit.Source("input", data), format="words")


def main(seconds):
    end = time.monotonic() + seconds
    check_solver("native", patience=120)
    for seed in count():
        if seed and time.monotonic() > end:
            print(f"{seed} rounds, no fault")
            return
        for job in (lay_out, fill, design, read_words, *[fill_tightly] * (seed % 20 == 0)):
            print(f"{job.__name__} {seed}", end="  \r", flush=True)
            expected = suppress(cwkit.InputError, cwkit.GaveUp, cwkit.Impossible)
            with cwkit.handle_warnings(lambda notice: None), expected:
                job(Random(seed))


if __name__ == "__main__":
    main(float(sys.argv[1]))
