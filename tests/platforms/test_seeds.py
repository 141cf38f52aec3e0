"""A seed gives the same layout, fill and design on every system, processor and compiler.

seeds.txt has what Linux on x86-64 gives. After a change to a search, CWKIT_REFRESH=1 rewrites it.
"""

from functools import cache
from pathlib import Path
from random import Random

import pytest

import cwkit
from cwkit import Control, Grid, Question, Quiz, Source, Style, WordList

RESULTS = Path(__file__).with_name("seeds.txt")
DAILY = cwkit.read(Path(__file__).parents[2] / "examples/daily.grid", Grid)
LATIN = "EEEEAAAOOIISSSTTTRRNNLD"
WIDE = LATIN * 9 + "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞ"  # too many for the kernel's usual path


def made_up(letters, lengths, seed=1):
    """Not the default list, which changes with the libraries that it is built from."""
    chance = Random(seed)
    return ["".join(chance.choices(letters, k=length)) for length in lengths]


@cache
def words(letters=LATIN, each=3000):
    found = dict.fromkeys(made_up(letters, [*range(3, 16)] * each))
    lines = (f"{word};{30 + n * 7 % 60}\n" for n, word in enumerate(found))
    return cwkit.read(Source("words.dict", "".join(lines).encode()), WordList)


def quick(jobs=2):
    return Control(seed=7, effort="quick", jobs=jobs)


def layouts(generator, count, **settings):
    answers = made_up(LATIN + "BCFGHMPU", [4 + n % 9 for n in range(count)])
    quiz = Quiz(tuple(Question(answer, "A clue") for answer in answers), **settings)
    return [cwkit.generate(quiz, generator=generator, control=quick())]


def fills(solver, grid, words, limit=2):
    return list(cwkit.fill(grid, words, limit=limit, solver=solver, control=quick()))


def designs(designer, **settings):
    return cwkit.design(
        ["SENATORIS"], words(), size=9, designer=designer, control=quick(), **settings
    )


CASES = {
    "native layout": lambda: layouts("native", 20, solution="sent"),
    "native layout of 120": lambda: layouts("native", 120),
    "native layout with bars": lambda: layouts("native", 30, style=Style.BARS),
    "greedy layout": lambda: layouts("greedy", 12),
    "word search": lambda: layouts(None, 12, style=Style.SEARCH),
    "native fill": lambda: fills("native", Grid(15, 15, DAILY.blocks), words()),
    "native fill, open": lambda: fills("native", Grid(6, 6), words()),
    "native fill, many letters": lambda: fills("native", Grid(5, 5), words(WIDE)),
    "backtracking fill": lambda: fills("backtracking", Grid(4, 4), words(each=600)),
    "dlx fill": lambda: fills("dlx", Grid(3, 3), words(each=200)),
    "native design": lambda: designs("native"),
    "native design with bars": lambda: designs("native", rules=cwkit.load_rules("barred")),
    "simple design": lambda: designs("simple", solver="native"),
}


@pytest.mark.parametrize("case", CASES)
def test_a_seed_gives_what_it_gives_on_linux(case, generated, notices):
    if "native" in case or "design" in case:
        pytest.importorskip("cwkit_plugins.solvers.native._kernel", reason="no kernels")
    grids = ["/".join("".join(x or "." for x in row) for row in y.rows) for y in CASES[case]()]
    assert grids
    generated(RESULTS, rf"(?m)^{case}:.*", f"{case}: {' '.join(grids)}")
