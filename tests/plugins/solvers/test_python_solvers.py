"""What `backtracking` and `dlx` promise beyond the conformance suite."""

import itertools
import random
import string

import pytest

import cwkit
from cwkit import Control, FillProblem, Grid, InputError, Puzzle, Solver, WordList, limits
from cwkit.extension.registry import installed

NAMES = ["backtracking", "dlx"]
LETTERS = "EEEETTAAOOIINNSSHRDLCUMWFGYP"


@pytest.fixture(params=NAMES)
def solver(request):
    return installed().get(Solver, request.param)


def planted(grid, rng):
    return Puzzle.from_grid(grid, {cell: rng.choice(LETTERS) for cell in grid.open_cells})


def some_cells(side, share, rng):
    cells = itertools.product(range(side), repeat=2)
    return frozenset(cell for cell in cells if rng.random() < share)


def apart(count, length, words):
    """A problem of slots that do not cross."""
    slots = tuple(tuple(range(n * length, (n + 1) * length)) for n in range(count))
    return FillProblem(count * length, slots, {}, WordList.from_lines(words))


@pytest.mark.parametrize(("side", "seed"), [*((15, seed) for seed in range(12)), (50, 0)])
def test_a_wall_matrix_is_filled_from_its_exact_words(solver, side, seed):
    rng = random.Random(seed)
    right, below = some_cells(side, 0.17, rng), some_cells(side, 0.17, rng)
    grid = Grid(side, side, bars_right=right, bars_below=below, one_cell_slots=True)
    words = sorted("".join(entry.answer) for entry in planted(grid, rng).entries)
    slots = tuple(tuple(row * side + col for row, col in slot.cells) for slot in grid.slots)
    problem = FillProblem(side * side, slots, {}, WordList.from_lines(words))
    fill = next(solver.solve(problem, Control(seed=seed)))
    assert sorted("".join(fill[cell] for cell in slot) for slot in slots) == words


def test_a_search_may_be_deeper_than_pythons_stack(solver):
    problem = apart(1100, 1, "A" * 1100 + "B" * 1100)
    assert len(next(solver.solve(problem, Control()))) == 1100


def test_better_words_come_first(solver):
    problem = apart(1, 2, [("AB", 10), ("CD", 90), ("AE", 5), ("FG", 50)])
    assert list(solver.solve(problem, Control())) == ["CD", "FG", "AB", "AE"]


def test_the_seed_picks_among_equal_words(solver):
    problem = apart(2, 1, string.ascii_uppercase)
    assert len({next(solver.solve(problem, Control(seed=seed))) for seed in range(8)}) > 4


def test_the_best_fills_of_backtracking_differ_from_the_start():
    problem = apart(4, 1, string.ascii_uppercase)
    fills = installed().get(Solver, "backtracking").best(problem, Control())
    assert len({fill[0] for fill in itertools.islice(fills, 5)}) == 5


def test_backtracking_is_the_default_of_the_two():
    names = [solver.name for solver in installed().all(Solver)]
    assert names.index("native") < names.index("backtracking") < names.index("dlx")


def test_dlx_refuses_a_table_that_would_not_fit(monkeypatch):
    monkeypatch.setattr(limits, "LINKS", limits.LINKS._replace(most=5))
    with pytest.raises(InputError, match="another --solver"):
        next(installed().get(Solver, "dlx").solve(apart(2, 1, "ABC"), Control()))


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seed", range(4))
def test_an_exported_puzzle_is_solved_back(cli, tmp_path, notices, name, seed):
    rng = random.Random(seed)
    blocks, right, below = (some_cells(9, share, rng) for share in (0.25, 0.1, 0.1))
    slots = Grid(9, 9, blocks, bars_right=right, bars_below=below).slots
    unused = some_cells(9, 1, rng).difference(*(slot.cells for slot in slots))
    puzzle = planted(Grid(9, 9, unused, bars_right=right, bars_below=below), rng)
    cwkit.write(puzzle, [tmp_path / "p.matrix", tmp_path / "p.words"])
    code, out, _ = cli("fill", "p.matrix", "p.words", "-n", "--all", "--solver", name)
    assert code == 0
    assert "\n".join(map("".join, puzzle.rows)) in out
