"""The problems that a solver is tested on."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random
from string import ascii_uppercase
from typing import NamedTuple

from cwkit.extension.problems import FillProblem
from cwkit.model.grid import Grid
from cwkit.model.words import MOST_COPIES, WordGroup, WordList, pack
from cwkit.testing.oracle import brute_force

_MOST_FILLS = 150
_ALPHABETS = ("AB", "ABC", "ABC", "AÉ7", "ΑΒЖ")
_IDEOGRAPHS = [chr(code) for code in range(0x4E00, 0x4E00 + 300)]


class Case(NamedTuple):
    """A problem and all its fills."""

    name: str
    problem: FillProblem
    fills: list[str]

    def __str__(self) -> str:
        problem = self.problem
        words = {w: n for group in problem.words.groups.values() for w, n in _copies(group)}
        shown = words if len(words) <= 40 else f"{len(words)} words"
        return (
            f"{self.name}: slots {problem.slots}, givens {dict(problem.givens)}, "
            f"max_shared {problem.max_shared}, words and copies {shown}"
        )


def _copies(group: WordGroup) -> Iterator[tuple[str, int]]:
    return zip(group, group.copies, strict=True)


def _problem(grid: Grid, words: WordList) -> FillProblem:
    cells = sorted({cell for slot in grid.slots for cell in slot.cells})
    number = {cell: place for place, cell in enumerate(cells)}
    slots = tuple(tuple(number[cell] for cell in slot.cells) for slot in grid.slots)
    givens = {number[cell]: letter for cell, letter in grid.givens.items() if cell in number}
    return FillProblem(len(cells), slots, givens, words)


def _from_rows(rows: str, words: Iterable[str], *, one_cell_slots: bool = False) -> FillProblem:
    """Make a problem from rows of `.`, `#` and givens, separated by spaces."""
    table = rows.split()
    cells = {(r, c): sign for r, row in enumerate(table) for c, sign in enumerate(row)}
    grid = Grid(
        len(table),
        len(table[0]),
        blocks=frozenset(cell for cell in cells if cells[cell] == "#"),
        givens={cell: sign for cell, sign in cells.items() if sign not in ".#"},
        one_cell_slots=one_cell_slots,
    )
    return _problem(grid, WordList.from_lines(words))


def _fixed_problems() -> Iterator[tuple[str, FillProblem]]:
    pairs = ["AA", "AB", "BA", "BB"]
    yield "a square", _from_rows(".. ..", ["AB", "CD", "AC", "BD", "XY"])
    yield "no fill", _from_rows(".. ..", ["AB", "CD", "EF", "GH"])
    yield "one copy of each word", _from_rows(".. ..", ["AB", "BA"])
    yield "two copies of each word", _from_rows(".. ..", pairs * 2)
    yield "a copy too few", _from_rows(".. ..", ["AA"] * 3)
    yield "copies to spare", _from_rows(".. ..", ["AA"] * 9)
    yield "equal slots that never cross", _from_rows("..#..#..", ["AB", "AB", "CD", "CD"])
    yield "givens", _from_rows("A. .B", pairs * 2)
    yield "a given that no word has", _from_rows("Z. ..", pairs * 2)
    yield "a given word, which uses a copy", _from_rows("AB#..", pairs)
    yield "nothing but givens", _from_rows("AB BA", pairs * 2)
    yield "one-cell slots", _from_rows(".. .#", [*pairs, "A", "A", "B"], one_cell_slots=True)
    yield "one cell in two slots", _from_rows(".", ["A", "B", "B"], one_cell_slots=True)
    yield "unchecked cells", _from_rows("... .#. ...", map("".join, product("AB", "AC", "AB")))
    yield "no slots", _from_rows("#", pairs)
    yield "a length that the list lacks", _from_rows("... ..#", pairs)
    yield "no words", _from_rows("..", [])
    long_words = ["A" * 69 + "B", "B" * 69 + "A", "A" * 70]
    yield "a long slot", _from_rows(f"{'.' * 70} {'#' * 69}.", [*long_words, "AB", "BA"])
    yield "Greek and Cyrillic", _from_rows(".. ..", ["ΑΒ", "ΓЖ", "ΑΓ", "ΒЖ", "ЖЖ"])
    yield "letters of several code points", _from_rows(".. .#", ["किला", "किसी", "लाल", "𐐀𐐁", "𐐀ल"])
    for size in (33, 65, 300):
        ring = [_IDEOGRAPHS[n] + _IDEOGRAPHS[(n + 1) % size] for n in range(size)]
        words = sorted({*ring[::2], *ring[1 :: size // 8 * 2], *ring[-3:]})
        yield f"an alphabet of about {size} letters", _from_rows(".. #.", words)
    runs = ["ABC", "BCD", "CAB", "DDD", "ABAB", "DBCA"]
    for most in (0, 1, 2):
        yield "shared runs", replace(_from_rows("...#...#....", runs), max_shared=most)
    yield "copies that share runs", replace(_from_rows("..#..", pairs * 2), max_shared=1)


def _random_problem(random: Random) -> FillProblem:
    """List the words of a random fill of a small grid, add others, and perhaps remove one."""
    height, width = random.choice([(2, 2), (2, 3), (3, 2), (3, 3), (2, 4), (3, 4)])
    cells = list(product(range(height), range(width)))
    alphabet = random.choice(_ALPHABETS)
    letters = {cell: random.choice(alphabet) for cell in cells}
    blocks, right, below, given = (
        frozenset(cell for cell in cells if random.random() < 0.1) for _ in range(4)
    )
    grid = Grid(
        height,
        width,
        blocks=blocks,
        bars_right=right,
        bars_below=below,
        givens={cell: letters[cell] for cell in sorted(given)},
        one_cell_slots=random.random() < 0.3,
    )
    listed = ["".join(letters[cell] for cell in slot.cells) for slot in grid.slots]
    lengths = [len(word) for word in listed] or [2]
    for _ in range(random.randrange(12)):
        listed.append("".join(random.choices(alphabet, k=random.choice(lengths))))
    listed = random.sample(listed, len(listed) - bool(listed and random.random() < 0.2))
    most = random.choice([1, None, None, MOST_COPIES])
    copies = {word: most or listed.count(word) for word in listed}
    scored = random.random() < 0.5
    scores = {word: random.randrange(101) if scored else 50 for word in listed}
    problem = _problem(grid, WordList(pack(scores, copies), scored))
    return replace(problem, max_shared=random.choice([None, None, None, None, 1, 2]))


def cases(seed: int, random_count: int) -> list[Case]:
    """Return the fixed problems, then some random ones with few enough fills."""
    fixed = [Case(name, problem, brute_force(problem)) for name, problem in _fixed_problems()]
    random = Random(seed)
    generated: list[Case] = []
    while len(generated) < random_count:
        problem = _random_problem(random)
        if len(brute_force(replace(problem, max_shared=None))) <= _MOST_FILLS:
            name = f"random problem {len(generated) + 1} of seed {seed}"
            generated.append(Case(name, problem, brute_force(problem)))
    return fixed + generated


def endless() -> FillProblem:
    """Return a problem with far more fills than could ever be listed."""
    return _from_rows("#".join([".."] * 12), [letter * 2 for letter in ascii_uppercase])


def hard_unsatisfiable() -> FillProblem:
    """Return a problem with no fill, which plain search takes very long to refute."""
    words = map("".join, product("AB", ascii_uppercase[:15]))
    return _from_rows("#".join(["A."] * 16), words)
