import random
import subprocess
import sys
from array import array
from dataclasses import replace
from itertools import combinations, islice, product
from statistics import mean
from textwrap import dedent

import pytest

from cwkit import Cancelled, Control, Effort, FillProblem, GaveUp, Part, WordGroup, WordList
from cwkit.testing import brute_force, check_solver
from cwkit_plugins.solvers.native import _kernel
from cwkit_plugins.solvers.native.solver import Prepared, best, count, solve

ALPHABETS = {
    "32 letters": "ABCDEFGHIJKLMNOPQRSTUVWXYZ012345",
    "Russian": "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
    "Hangul": "".join(map(chr, range(0xAC00, 0xAC00 + 2500))),
    "beyond 16 bits": "".join(map(chr, range(0x20000, 0x20000 + 100))),
}
OPEN_PLAN = [
    "....#....",
    "....#....",
    ".........",
    "###...###",
    ".........",
    "....#....",
    "....#....",
]


@pytest.fixture(scope="module")
def roomy(grids):
    """A scored problem with a vast number of fills, and lists long enough to be indexed."""
    slots = grids.slots_of(OPEN_PLAN)
    return grids.plant(slots, "ABCDEFGHIJ", decoys=3000, scores=range(1, 101))


def first(problem, number, **control):
    return list(islice(best(problem, Control(**control)), number))


def test_it_conforms(instructions):
    check_solver("native", problems=10)


def test_the_portable_path_can_be_forced(monkeypatch):
    monkeypatch.setenv("CWKIT_NO_SIMD", "1")
    assert not _kernel.choose_instructions()


@pytest.mark.parametrize("width", [4, 8, 9, 16, 17, 40])
def test_all_paths_take_the_same_steps(grids, monkeypatch, width):
    slots = grids.slots_of(["." * width] * 3)
    problem = grids.plant(slots, "ABCDEFG", fills=3, decoys=2500, scores=range(9))
    results = []
    for setting in ("0", "avx512", "1"):
        monkeypatch.setenv("CWKIT_NO_SIMD", setting)
        run = Prepared(problem).run(Part(), 3000, Control(), keep_fills=True)
        results.append((run, first(problem, 2, effort=Effort.QUICK)))
    assert results[0] == results[1] == results[2]


@pytest.mark.parametrize("width", [3, 7, 12, 20, 31, 33, 130])
def test_long_lists_of_any_width_give_the_exact_count(instructions, width):
    rng = random.Random(width)
    words = {"".join(rng.choices("ABCDEFGHIJKLMNOP", k=width)) for _ in range(2500)}
    slots = (tuple(range(width)), (width - 1, *range(width, 2 * width - 1)))
    problem = FillProblem(2 * width - 1, slots, {1: "A"}, WordList.from_lines(sorted(words)))
    across = [word for word in words if word[1] == "A"]
    pairs = sum(one[-1] == other[0] and one != other for one in across for other in words)
    assert count(problem, Control()) == pairs


@pytest.mark.parametrize("letters", ALPHABETS.values(), ids=ALPHABETS)
def test_any_alphabet_agrees_with_brute_force(grids, letters):
    problem = grids.plant(grids.slots_of(["...", ".#.", "..#"]), letters, fills=20, decoys=25)
    rare = WordList.from_lines(
        [*problem.words.groups[2], *problem.words.groups[3]] + [x * 2 for x in letters[:1100]]
    )
    problem = replace(problem, words=rare)
    fills = sorted(solve(problem, Control()))
    assert len(fills) == len(set(fills)) >= 20
    assert all(grids.judge(problem, fill) for fill in fills)
    small = replace(problem, givens={0: fills[0][0], 2: fills[0][2]})
    assert sorted(best(small, Control())) == brute_force(small)

    search, parts, found = Prepared(problem), [Part(excluded=((0, fills[0][0]),))], []
    while parts:
        result = search.run(parts.pop(), 20, Control(), keep_fills=True)
        found += result.fills
        parts += result.remaining
    assert sorted(found) == [fill for fill in fills if fill[0] != fills[0][0]]


@pytest.mark.parametrize(
    ("side", "letters"),
    [
        (15, "ABCD"),
        (50, "EEETTAAOINSHRDLCU"),
        (50, ALPHABETS["Hangul"]),
        (100, ALPHABETS["Russian"]),
    ],
    ids=["15 of four letters", "50", "50 in Hangul", "100 in Russian"],
)
def test_a_wall_matrix_is_filled_from_exactly_its_words(grids, side, letters):
    problem = grids.plant(grids.walled_slots(side, random.Random(side)), letters)
    grids.judge(problem, first(problem, 1, seconds=60)[0])


@pytest.mark.parametrize("max_shared", [1, 2, 3])
def test_shared_runs_agree_with_brute_force(grids, max_shared):
    slots = grids.slots_of(["....", ".##.", ".##.", "...."])
    problem = grids.plant(slots, "ABCDE", decoys=25, max_shared=max_shared)
    assert sorted(solve(problem, Control())) == brute_force(problem) != []


def test_more_effort_gives_better_words(grids, roomy):
    def score(fill):
        return mean(grids.judge(roomy, fill).values())

    [quick], [normal] = (first(roomy, 1, effort=e) for e in (Effort.QUICK, Effort.NORMAL))
    assert 60 < score(next(solve(roomy, Control()))) < score(quick) <= score(normal)


@pytest.mark.parametrize("scored", [True, False])
def test_the_first_fills_have_few_words_in_common(grids, roomy, scored):
    plain = WordList.from_lines(word for group in roomy.words.groups.values() for word in group)
    problem = roomy if scored else replace(roomy, words=plain)
    fills = [grids.judge(problem, fill) for fill in first(problem, 5, effort=Effort.QUICK)]
    assert max(len(a.keys() & b.keys()) for a, b in combinations(fills, 2)) <= len(roomy.slots) // 4


def test_the_listing_goes_on_after_the_selected_fills(grids, roomy):
    fills = first(roomy, 3000, effort=Effort.QUICK)
    assert len(set(fills)) == 3000
    assert all(grids.judge(roomy, fill) for fill in fills[::100])


def test_the_seed_decides_the_fills(roomy):
    one, again, other = (first(roomy, 2, seed=seed, effort=Effort.QUICK) for seed in (1, 1, 2))
    assert one == again != other


def test_a_small_puzzle_gets_its_best_fill_first(grids):
    problem = grids.plant(grids.slots_of(["..."] * 3), "ABCD", decoys=30, scores=(20, 90))
    totals = [sum(grids.judge(problem, fill).values()) for fill in best(problem, Control())]
    assert totals[0] == max(totals) > min(totals)


def test_an_unsatisfiable_corner_is_refuted_beside_a_roomy_grid(grids, roomy):
    corner = grids.plant(grids.slots_of(["....."] * 5), "QRSTUVWXYZ", fills=0, decoys=150)
    assert count(corner, Control()) == 0
    moved = tuple(tuple(cell + roomy.cell_count for cell in slot) for slot in corner.slots)
    words = replace(roomy.words, groups={**roomy.words.groups, 5: corner.words.groups[5]})
    problem = FillProblem(roomy.cell_count + 25, roomy.slots + moved, {}, words)
    assert first(problem, 1, seconds=60) == []
    assert count(problem, Control(seconds=60)) == 0


def test_a_first_fill_comes_in_one_run(grids, roomy):
    result = Prepared(roomy).run(
        Part(((0, "A"),)), 10**5, Control(), keep_fills=True, first_only=True
    )
    [fill] = result.fills
    assert grids.judge(replace(roomy, givens={0: "A"}), fill)


def test_a_run_hands_back_before_its_fills_pile_up(roomy):
    result = Prepared(roomy).run(Part(share=0.5), 10**12, Control(), keep_fills=True)
    assert 1000 < len(result.fills) == result.fill_count < 10_000
    assert sum(part.share for part in result.remaining) == pytest.approx(0.5, abs=0.01)


def test_local_search_heeds_the_control(roomy):
    control = Control(effort=Effort.THOROUGH, on_progress=lambda _: control.cancel())
    with pytest.raises(Cancelled):
        next(best(roomy, control))


def test_the_fill_being_improved_is_not_lost_when_the_time_runs_out(grids, roomy):
    control = Control(effort=Effort.THOROUGH, on_progress=lambda _: setattr(control, "deadline", 0))
    fills = best(roomy, control)
    assert grids.judge(roomy, next(fills))
    with pytest.raises(GaveUp):
        next(fills)


def group(length=2, text="AB", scores=(1,), copies=(1,)):
    return WordList({length: WordGroup(length, text, array("i", scores), array("H", copies))})


@pytest.mark.parametrize(
    "change",
    [
        {"cell_count": 3},
        {"cell_count": 2**32 - 1},
        {"cell_count": -1},
        {"slots": ((0, 2),)},
        {"slots": ((0, 1), ())},
        {"slots": ((0, 0), (1,))},
        {"slots": ((0, 1),) * 3},
        {"givens": {2: "A"}},
        {"givens": {0: "AB"}},
        {"givens": {0: ""}},
        {"max_shared": -1},
        {"words": group(text="ABC")},
        {"words": group(copies=())},
        {"words": group(copies=(0,))},
    ],
    ids=lambda change: next(iter(change)),
)
def test_a_malformed_problem_raises(change):
    problem = FillProblem(2, ((0, 1),), {}, group())
    assert count(problem, Control()) == 1
    with pytest.raises((ValueError, TypeError)):
        count(replace(problem, **change), Control())


@pytest.mark.parametrize("part", [Part(((2, "A"),)), Part(((0, ""),)), Part(excluded=((9, "A"),))])
def test_a_malformed_part_raises(part):
    with pytest.raises(ValueError, match="must be"):
        Prepared(FillProblem(2, ((0, 1),), {}, group())).run(part, 9, Control(), keep_fills=True)


@pytest.mark.parametrize("copies", [1, 2, 99])
@pytest.mark.parametrize("steps", [40, 10**6])
def test_separate_regions_are_counted_with_care_for_repeats(grids, copies, steps):
    problem = grids.plant(grids.slots_of(["..#..#...", "..#.####."]), "ABCD", decoys=14)
    groups = {
        length: replace(words, copies=array("H", [copies, 1] * len(words))[: len(words)])
        for length, words in problem.words.groups.items()
    }
    problem = replace(problem, words=WordList(groups), givens={2: "A", 4: "B"})
    search, parts, total = Prepared(problem), [Part()], 0
    while parts:
        result = search.run(parts.pop(), steps, Control(), keep_fills=False)
        total += result.fill_count
        parts += result.remaining
    assert total == len(brute_force(problem)) > 0


def test_separate_regions_are_counted_without_listing_their_product():
    words = WordList.from_lines(map("".join, product("ABCDEFGHIJ", repeat=4)))
    problem = FillProblem(8, ((0, 1, 2, 3), (4, 5, 6, 7)), {}, words)
    result = Prepared(problem).run(Part(), 10**5, Control(), keep_fills=False)
    assert result == (10_000 * 9_999, [], [])


@pytest.mark.parametrize("seed", range(8))
def test_nearly_exact_words_agree_with_brute_force(grids, seed):
    problem = grids.plant(
        grids.walled_slots(4, random.Random(seed)), "ABC", decoys=seed % 3, seed=seed
    )
    assert sorted(solve(problem, Control())) == brute_force(problem)


def test_too_few_words_for_some_slots_are_refuted_at_once():
    words = [f"{first}{second}" for first in "AB" for second in "CDEFGHIJKLMNOPQRSTUV"]
    slots = tuple((2 * n, 2 * n + 1) for n in range(21))
    problem = FillProblem(
        42, slots, dict.fromkeys(range(0, 42, 2), "A"), WordList.from_lines(words)
    )
    assert Prepared(problem).run(Part(), 1, Control(), keep_fills=False) == (0, [], [])


def test_a_grid_of_50_by_50_is_filled_without_repeats(grids):
    rows = ["".join("#" if (c - r) % 5 == 0 else "." for c in range(50)) for r in range(50)]
    problem = grids.plant(grids.slots_of(rows), "ABCDEFGHIJKL", decoys=6000, scores=range(100))
    grids.judge(problem, first(problem, 1, effort=Effort.QUICK, seconds=60)[0])


def test_python_may_exit_while_a_thread_is_searching():
    script = """
        import itertools, threading, time
        from cwkit import Control, FillProblem, WordList
        from cwkit_plugins.solvers.native.solver import count

        class Lingering:
            def __del__(self, sleep=time.sleep):
                sleep(0.2)

        words = WordList.from_lines(map("".join, itertools.product("ABCDEF", repeat=3)))
        chain = FillProblem(41, tuple((n, n + 1, n + 2) for n in range(0, 40, 2)), {}, words)
        threading.Thread(target=count, args=(chain, Control()), daemon=True).start()
        time.sleep(0.05)
        time.until_the_end = Lingering()
    """
    done = subprocess.run([sys.executable, "-c", dedent(script)], capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")
