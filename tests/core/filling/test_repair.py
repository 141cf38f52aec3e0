from dataclasses import replace
from functools import cache
from itertools import combinations, product
from random import Random

import pytest

import cwkit
from cwkit import Change, FillSearch, GaveUp, Grid, Impossible, InputError, Puzzle, WordList
from cwkit.filling.repairing import searching
from cwkit.model.stems import Stemmer

RING = "CAT A#O BOW"


@pytest.fixture
def puzzle(grid):
    """A finished puzzle in which each entry's clue is its answer in lower case."""

    def make(rows, theme=(), **rest):
        shape = grid(rows)
        bare = Puzzle.from_grid(replace(shape, givens={}), shape.givens, **rest)
        clued = (replace(x, clue=text(x).lower(), theme=text(x) in theme) for x in bare.entries)
        return replace(bare, entries=tuple(clued))

    return make


@pytest.fixture(params=["exact", "solver"])
def either_search(request, monkeypatch):
    """Runs a test again with no steps for the exact search, as if the repair were too big."""
    if request.param == "solver":
        monkeypatch.setattr(searching, "_STEPS", dict.fromkeys(cwkit.Effort, 0))
        monkeypatch.setattr(searching, "_STEPS_PER_REPAIR", 0)
    return request.param


def text(entry):
    return "".join(entry.answer)


def new_words(repair):
    return [change.new for change in repair.changes]


def test_all_else_stays(puzzle, words, either_search):
    old = puzzle(RING, theme=["BOW"], title="Ring", circles=frozenset({(2, 1)}))
    repair = cwkit.repair(old, "cat", words("CAT;50 COT;60 CUT;70 RAT;99 RAB;99 BOW;9"))
    assert repair.changes == [Change(slot="1-across", old="CAT", new="CUT", score=70)]
    assert repair.smallest
    unclued = replace(old.entries[0], clue="")
    assert repair.puzzle == replace(old, entries=(unclued, *old.entries[1:])).with_letters(
        {(0, 1): "U"}
    )


def test_no_word_scores_below_the_lowest_listed_one(puzzle, words, notices, either_search):
    old, lines = puzzle(RING), "CAT;60 TOW;50 COT;49"
    assert new_words(cwkit.repair(old, "1a", words(lines + " RAT;50 RAB;50"))) == ["RAT", "RAB"]
    both = words(lines + " RAT;50 RAB;50")
    assert new_words(cwkit.repair(old, "1a", both, min_score=40)) == ["RAT", "RAB"]
    with pytest.raises(Impossible, match=r"that score 50 or more .*\n.*below 50 with --min-score"):
        cwkit.repair(old, "1a", words(lines))
    assert not notices
    assert new_words(cwkit.repair(old, "1a", words(lines), min_score=40)) == ["COT"]
    assert "falls from 50 to 49" in notices[0].cause


def test_the_theme_and_locked_entries_stay_and_are_named(puzzle, words):
    lines = words("RAT RAB CAP POW")
    assert new_words(cwkit.repair(puzzle(RING, theme=["CAB"]), "CAT", lines)) == ["CAP", "POW"]
    assert new_words(cwkit.repair(puzzle(RING), "CAT", lines, lock="2d")) == ["RAT", "RAB"]
    with pytest.raises(Impossible, match=r"C\.T .* crosses 1-down CAB and 2-down TOW.*\n.*--lock"):
        cwkit.repair(puzzle(RING, theme=["CAB"]), "CAT", lines, lock=["tow"])


def test_a_theme_entry_that_is_named_goes_with_a_warning(puzzle, words, notices):
    repair = cwkit.repair(puzzle(RING, theme=["CAT"]), "CAT", words("COT"))
    assert not repair.puzzle.entries[0].theme
    assert [x.cause for x in notices] == ["the theme loses 1-across CAT"]


def test_long_entries_change_only_as_a_last_resort(puzzle, words, notices, either_search):
    rows, short_way = "CONTAINER A######## BOW######", "RONTAINER RAB"
    long_way = words(f"{short_way} CAP POW CUP")
    assert new_words(cwkit.repair(puzzle(rows), "CAB", long_way))[1] == "POW"
    marked = puzzle(rows, theme=["BOW"])
    assert new_words(cwkit.repair(marked, "CAB", long_way)) == ["RAB", "RONTAINER"]
    assert not notices
    assert new_words(cwkit.repair(puzzle(rows), "CAB", words(short_way))) == ["RAB", "RONTAINER"]
    assert "keeps the long entry CONTAINER" in notices[0].cause


def test_circled_letters_change_only_as_a_last_resort(puzzle, words):
    old = puzzle(RING, circles=frozenset({(0, 1)}))
    assert new_words(cwkit.repair(old, "CAT", words("COT RAT RAB"))) == ["RAT", "RAB"]


def test_a_listed_word_can_come_from_elsewhere_in_the_grid(puzzle, words, either_search):
    old, lines = puzzle("CAT#EMU A###### B######"), words("COT OWL")
    assert new_words(cwkit.repair(puzzle("CAT#COT A###### B######"), "CAT", lines)) == [
        "COT",
        "OWL",
    ]
    with pytest.raises((Impossible, GaveUp)):
        cwkit.repair(old, "CAT", words("EAB OWL"))


def test_rebuses_bars_and_other_alphabets(words, either_search):
    shape = Grid(2, 3, bars_right=frozenset({(1, 0)}), bars_below=frozenset({(0, 1), (0, 2)}))
    letters = dict(
        zip(product(range(2), range(3)), ["СТО", "Л", "Ы", "Г", "कि", "ला"], strict=True)
    )
    old = Puzzle.from_grid(shape, letters)
    repair = cwkit.repair(old, ["столы", "किला"], words("СТОПА ПЛИТА मेला"))
    assert repair.puzzle.rows == [["СТО", "П", "А"], ["Г", "मे", "ला"]]


def test_a_new_word_keeps_clear_of_stems_that_the_old_ones_may_share(puzzle, words, either_search):
    old = puzzle("CAT#EATS#EATING#TOPHAT")
    hat = replace(old.entries[3], enumeration="3,3")
    old = replace(old, entries=(*old.entries[:3], hat))
    lines = words("EAT;90 HAT;80 OAT;70")
    assert new_words(cwkit.repair(old, "CAT", lines, distinct_stems=True)) == ["OAT"]


def test_an_excluded_word_is_not_let_in_and_one_that_stays_is_named(puzzle, words, notices):
    repair = cwkit.repair(puzzle(RING), "CAT", words("COT;90 CUT;60"), exclude=["cot", "bow"])
    assert new_words(repair) == ["CUT"]
    assert [x.cause for x in notices] == ["BOW in 3-across stays although it is excluded"]


def test_the_new_word_can_be_chosen(puzzle, words, either_search):
    lines = words("CAT;50 COT;90 RAT;20 RAB;50")
    assert new_words(cwkit.repair(puzzle(RING), "1a=rat", lines)) == ["RAT", "RAB"]


def test_a_linked_clue_goes_with_its_answer(puzzle, words, notices):
    old = puzzle("CAT#FLAP")
    old = replace(old, entries=(replace(old.entries[0], continued=(1,)), old.entries[1]))
    assert [x.clue for x in cwkit.repair(old, "CAT", words("MUD")).puzzle.entries] == ["", ""]
    assert "2-across lost a clue" in notices[0].cause
    assert new_words(cwkit.repair(old, "cat flap", words("MUD PIES"))) == ["MUD", "PIES"]


def test_replacements_rank_by_changes_and_then_by_score(puzzle, words, either_search):
    lines = words("CAT;10 COT;60 CUT;70 RAT;99 RAB;50 RAP;80 POW;50 RIP;5")
    found = FillSearch(puzzle(RING), lines).replacements("1a")
    assert [(x.changes[0].new, len(x.changes)) for x in found][:3] == [
        ("CUT", 1), ("COT", 1), ("RAT", 2)
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("rows", "unwanted", "lock", "cause"),
    [
        (RING, "DOG", (), 'no entry "DOG"'),
        (RING, "9a", (), "no 9-across"),
        (RING, "", (), 'no entry ""'),
        (RING, [], (), "no entry is to be replaced"),
        (RING, "CAT", "1a", "both locked and to be replaced"),
        (RING, "1a=goat", (), "does not fit"),
        (RING, "1a=cat", (), "is there already"),
        (RING, "1a=cet", (), "is not listed"),
        ("CAT A#. BOW", "CAT", (), "has 1 empty cell"),
    ],
)
def test_a_wrong_request_is_explained(grid, words, rows, unwanted, lock, cause):
    with pytest.raises(InputError, match=cause):
        cwkit.repair(grid(rows), unwanted, words("COT"), lock=lock)


def test_a_search_that_is_stopped_proves_nothing(puzzle, words):
    with pytest.raises(GaveUp, match="time ran out"):
        cwkit.repair(puzzle(RING), "CAT", words("COT"), control=cwkit.Control(seconds=0))


@cache
def random_case(seed):
    """A small grid with all its fills, in which words may repeat, and one of them to start from."""
    chance = Random(seed)
    spellings = ["".join(x) for n in (2, 3, 4) for x in product("AEST", repeat=n)]
    while True:
        shape = Grid(3, 4, frozenset(chance.sample(list(product(range(3), range(4))), 3)))
        listed = (x for x in spellings if chance.random() < 1.7 / len(x) ** 1.5)
        scores = {word: chance.choice([40, 50, 60]) for word in listed}
        search = FillSearch(shape, WordList.from_scores(scores), repeats="any")
        if 2 < search.find_all(control=cwkit.Control(jobs=1)) <= 500:
            fills = list(search.best(control=cwkit.Control(effort="quick")))
            every = sorted([word for word, _ in fill.words] for fill in fills)
            return scores, chance.choice(fills).puzzle, every


@pytest.mark.parametrize("seed", range(16))
def test_repairs_agree_with_trying_every_fill(seed, either_search):
    chance, (scores, start, every) = Random(seed), random_case(seed)
    old, stem = list(map(text, start.entries)), Stemmer().stem
    targets = chance.sample(range(len(old)), chance.choice([1, 1, 2]))
    rules = {"distinct_stems": seed % 2 == 0, "max_shared": 2 if seed % 3 == 0 else None}
    floor = min(map(scores.get, old))

    def clash(one, other):
        runs = {one[at : at + 3] for at in range(len(one) - 2) if rules["max_shared"]}
        kin = rules["distinct_stems"] and stem(one) == stem(other)
        return one == other or kin or any(run in other for run in runs)

    def rank(fill):
        changed = {n for n, word in enumerate(fill) if word != old[n]}
        pairs = (x for x in combinations(range(len(fill)), 2) if changed.intersection(x))
        new = [scores[fill[n]] for n in changed]
        if not changed.issuperset(targets) or min(new) < floor:
            return None
        back = {fill[n] for n in changed} & {old[n] for n in targets}
        fine = not back and not any(clash(fill[a], fill[b]) for a, b in pairs)
        return (len(new), -min(new), -sum(new)) if fine else None

    ranks = sorted(filter(None, map(rank, every)))
    search = FillSearch(start, WordList.from_scores(scores), **rules)
    names = [f"{start.entries[n].number}-{start.entries[n].direction}" for n in targets]
    try:
        found = search.repairs(names, limit=3)
    except Impossible:
        assert not ranks
    except GaveUp:
        assert either_search == "solver"
    else:
        reached = [rank(list(map(text, x.puzzle.entries))) for x in found]
        assert None not in reached
        assert len({str(x.puzzle.rows) for x in found}) == len(found)
        if either_search == "exact":
            assert (reached[0], reached) == (ranks[0], sorted(reached))
