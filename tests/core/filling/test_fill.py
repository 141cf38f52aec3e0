import itertools
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

import cwkit
from cwkit import Control, Entry, Grid, InputError, Phrase, Puzzle, WordList

SQUARE = "AB CD AC BD"


def test_a_square_has_a_fill_and_its_mirror(fills):
    assert fills(".. ..", SQUARE) == ["AB CD", "AC BD"]
    assert fills(".B ..", SQUARE) == ["AB CD"]
    assert len(fills(".. ..", SQUARE, limit=1)) == 1
    assert fills(".. ..", "AB CD") == []


@pytest.mark.parametrize(
    ("repeats", "expected"),
    [
        ("never", ["AA#BB", "BB#AA"]),
        ("listed", ["AA#AA", "AA#BB", "BB#AA"]),
        ("any", ["AA#AA", "AA#BB", "BB#AA", "BB#BB"]),
    ],
)
def test_repeats(fills, repeats, expected):
    assert fills("..#..", "AA AA BB", repeats=repeats) == expected


def test_a_given_entry_need_not_be_listed_but_uses_a_copy(fills):
    assert fills("ZZ#..", "AA") == ["ZZ#AA"]
    assert fills("AA#..", "AA BB") == ["AA#BB"]
    assert fills("AA#..", "AA AA") == ["AA#AA"]
    assert fills("AA#..", "AA AA", repeats="never") == []
    assert fills("AA#AA#..", "AA", repeats="any") == ["AA#AA#AA"]
    assert fills("AB CD", "XY") == ["AB CD"]


def test_slots_with_a_deferred_cell_are_left_out(fills):
    assert fills(".. .?", "AB AC") == ["AB C.", "AC B."]
    assert fills("... ##. ##?", "CAT") == ["CAT ##. ##."]


def test_a_cell_in_no_slot_becomes_a_block(fills):
    assert fills("..#.#Q", "AB") == ["AB###Q"]


def test_min_score_and_exclusions(fills):
    assert fills("..", "AA;10 BB;50 CC;60", min_score=50) == ["BB", "CC"]
    assert fills("...", "ITS CAT DOG", exclude=["it's", "Cat"]) == ["DOG"]
    assert fills("...", "CAT DOG", exclude="cat") == ["DOG"]
    many = ["".join(pair) for pair in itertools.product("ABCDEFGHI", repeat=2)]
    assert fills("..", " ".join(many), exclude=many[1:]) == ["AA"]


@pytest.mark.parametrize("solver", [None, "dlx"])
def test_max_shared_holds_against_given_entries_too(fills, solver):
    options = {"max_shared": 2, "solver": solver}
    assert fills("CATS#....", "SCAT OATH DOGS PITS", **options) == [
        "CATS#DOGS",
        "CATS#OATH",
        "CATS#PITS",
    ]
    assert fills("...#....", "CAT SCAT DOGS", **options) == ["CAT#DOGS"]


def test_the_later_score_wins_and_a_word_in_two_lists_counts_once(fills):
    assert fills("..", "AA;90 BB;10", "AA;10 BB;90", min_score=60) == ["BB"]
    assert fills("..", "AA;90", "AA CC", min_score=60) == ["AA"]
    assert fills("..#..", "AA", "AA") == []
    assert fills("..#..", "AA AA", "AA") == ["AA#AA"]


def test_lists_with_different_clusters_merge(fills):
    assert fills(".. .#", "किला", "माला किमा") == ["किमा ला#", "किला मा#"]


def test_a_rebus_stands_for_its_letters(words):
    grid = Grid(2, 2, blocks=frozenset({(1, 1)}), givens={(0, 0): "CAT"})
    found = cwkit.fill(grid, words("CATS CATO AS AT"))
    assert sorted(puzzle.rows[0] for puzzle in found) == [["CAT", "O"], ["CAT", "S"]]


def test_the_default_list_is_the_languages(grid):
    assert list(cwkit.suggest(grid("ICECREA."), "1a")) == [("ICECREAM", 70, True)]
    assert cwkit.count_fills(grid("DON.")) > 0 == cwkit.count_fills(grid("DOESN."))
    assert "ДОМ" in [each.word for each in cwkit.suggest(grid("ДО."), "1a", language="ru-RU")]
    with pytest.raises(InputError, match=r"(?s)no default word list.*de, en"):
        cwkit.fill(grid(".."), language="tlh")


@pytest.mark.parametrize("options", [{"repeats": "often"}, {"max_shared": 0}, {"solver": "x"}])
def test_bad_options_fail_at_the_call(grid, words, options):
    with pytest.raises(InputError):
        cwkit.fill(grid(".."), words("AB"), **options)


def test_fills_are_lazy_and_repeat_on_any_number_of_cores(grid):
    listed = WordList.from_lines((a + b, ord(a) + ord(b)) for a in "ABCDEFG" for b in "ABCDEFG")
    endless = grid("#".join([".."] * 20))
    first, second = (
        list(itertools.islice(cwkit.fill(endless, listed, control=Control(seed=3, jobs=jobs)), 3))
        for jobs in (1, 4)
    )
    assert first == second
    assert len({tuple(puzzle.rows[0]) for puzzle in first}) == 3


def test_a_stopped_search_raises(grid, words):
    with pytest.raises(cwkit.GaveUp):
        next(cwkit.fill(grid(".. .."), words(SQUARE), control=Control(seconds=0)))
    control = Control()
    control.cancel()
    with pytest.raises(cwkit.Cancelled):
        cwkit.count_fills(grid(".. .."), words(SQUARE), control=control)


def clued(puzzle):
    entries = tuple(replace(e, clue=f"{e.number} {e.direction}") for e in puzzle.entries)
    return replace(puzzle, entries=entries)


def test_a_puzzle_in_progress_keeps_what_is_still_true(words):
    letters = {(0, 0): "A", (0, 1): "B"}
    draft = clued(Puzzle.from_grid(Grid(2, 2), letters, title="T", circles=frozenset({(1, 1)})))
    (puzzle,) = cwkit.fill(replace(draft, phrase=Phrase("X", (((1, 1),),))), words(SQUARE))
    assert (puzzle.title, puzzle.circles, puzzle.phrase) == ("T", {(1, 1)}, None)
    assert [("".join(e.answer), e.clue) for e in puzzle.entries] == [
        ("AB", "1 across"),
        ("CD", ""),
        ("AC", ""),
        ("BD", ""),
    ]
    assert not puzzle.grid.givens


def test_a_finished_puzzle_is_filled_afresh_round_its_hints(words):
    shape = Grid(1, 5, blocks=frozenset({(0, 2)}), givens={(0, 0): "A"})
    old = clued(Puzzle.from_grid(shape, {(0, 0): "A", (0, 1): "B", (0, 3): "X", (0, 4): "Y"}))
    (puzzle,) = cwkit.fill(old, words("AB CD"))
    assert [e.clue for e in puzzle.entries] == ["1 across", ""]
    assert puzzle.grid == shape
    linked = replace(old, entries=(replace(old.entries[0], continued=(1,)), old.entries[1]))
    (puzzle,) = cwkit.fill(linked, words("AB CD"))
    assert puzzle.entries[0] == Entry(((0, 0), (0, 1)), ("A", "B"), number="1")


def test_the_solver_gets_only_what_it_needs(grid, words, offer):
    problems = []
    offer(lambda problem, control: iter(problems.append(problem) or ()))
    listed = words("AB;9 CD;60 EF;60 XY;60 ABC;60 ABCD;60")
    assert not list(cwkit.fill(grid("XY#C.#..?"), listed, min_score=50, solver="mine"))
    ((cell_count, slots, givens, groups),) = (
        (p.cell_count, p.slots, p.givens, p.words.groups) for p in problems
    )
    assert (cell_count, slots, givens) == (2, ((0, 1),), {0: "C"})
    assert {length: list(group) for length, group in groups.items()} == {2: ["CD", "EF"]}


def by_definition(grid, listed, repeats, max_shared):
    """Try every letter in every empty cell."""
    slots = [s.cells for s in grid.slots if grid.deferred.isdisjoint(s.cells)]
    empty = sorted({cell for slot in slots for cell in slot} - grid.givens.keys())
    copies = {w: {"listed": n, "never": 1, "any": 99}[repeats] for w, n in Counter(listed).items()}
    for letters in itertools.product("AB", repeat=len(empty)):
        cells = {**grid.givens, **dict(zip(empty, letters, strict=True))}
        entries = [("".join(map(cells.get, s)), not set(s).isdisjoint(empty)) for s in slots]
        uses = Counter(word for word, _ in entries)
        shared = max_shared and any(
            (chosen or other_chosen) and word[at : at + max_shared + 1] in other
            for (word, chosen), (other, other_chosen) in itertools.combinations(entries, 2)
            for at in range(len(word) - max_shared)
        )
        if not shared and all(uses[w] <= copies.get(w, 0) for w, chosen in entries if chosen):
            yield sorted(cells.items())


@given(
    signs=st.lists(st.sampled_from("......AB#?"), min_size=9, max_size=9),
    listed=st.lists(st.text("AB", min_size=1, max_size=3), min_size=8, max_size=30),
    singles=st.booleans(),
    repeats=st.sampled_from(["listed", "never", "any"]),
    max_shared=st.sampled_from([None, None, 2]),
    solver=st.sampled_from([None, "backtracking", "dlx"]),
)
def test_fills_and_counts_follow_the_rules(
    grid, signs, listed, singles, repeats, max_shared, solver
):
    rows = " ".join("".join(signs[at : at + 3]) for at in (0, 3, 6))
    shape = replace(grid(rows), one_cell_slots=singles)
    expected = sorted(by_definition(shape, listed, repeats, max_shared))
    options = {"repeats": repeats, "max_shared": max_shared, "solver": solver}
    packed = WordList.from_lines(listed)
    assert (
        sorted(sorted(p.letters.items()) for p in cwkit.fill(shape, packed, **options)) == expected
    )
    assert cwkit.count_fills(shape, packed, **options) == len(expected)
