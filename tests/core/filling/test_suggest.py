import itertools
import random
from types import SimpleNamespace

import pytest

import cwkit
from cwkit import Control, Impossible, InputError, PartResult, Solver

LISTED = "AB;60 CD;50 AC;70 BD;50 XY;99"


def test_only_words_that_lead_to_a_fill_come_best_first(grid, words):
    found = cwkit.suggest(grid(".. .."), "1-across", words(LISTED))
    assert list(found) == [("AC", 70, True), ("AB", 60, True)]
    found = cwkit.suggest(grid(".. .."), "1-across", words(LISTED), limit=1)
    assert list(found) == [("AC", 70, True)]


@pytest.mark.parametrize("name", ["2-down", "2d", "2 Down", " 2DN", "2_down", "D2", "down 2"])
def test_slot_names(grid, words, name):
    assert [each.word for each in cwkit.suggest(grid(".B .."), name, words(LISTED))] == ["BD"]


@pytest.mark.parametrize(
    ("name", "complaint"),
    [
        ("words.txt", "not the name of a slot"),
        ("2-across", r"(?s)has no 2-across.*are 1, 3"),
        ("1-across", "already filled, with AB"),
        ("2-down", "left for later"),
    ],
)
def test_slots_that_cannot_be_asked_about(grid, words, name, complaint):
    with pytest.raises(InputError, match=complaint):
        cwkit.suggest(grid("AB .?"), name, words(LISTED))


def test_a_fill_without_the_word_proves_nothing(grid, words, offer):
    offer(lambda problem, control: ["AB"])
    with pytest.raises(cwkit.PluginError, match="changes a given letter"):
        list(cwkit.suggest(grid(".."), "1a", words(LISTED), solver="mine"))


def test_no_fill_is_explained(grid, words):
    with pytest.raises(Impossible, match=r"no word fits 2-down, Q\."):
        list(cwkit.suggest(grid(".Q .."), "3a", words(LISTED)))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("solver", [None, "backtracking", "dlx"])
def test_suggestions_are_the_words_that_the_fills_have(grid, seed, solver):
    chance = random.Random(seed)
    pool = ["".join(w) for n in (2, 3) for w in itertools.product("ABCD", repeat=n)]
    listed = cwkit.WordList.from_lines((w, chance.randrange(9)) for w in chance.sample(pool, 34))
    shape = grid("..## ...# #... ##..")
    expected = {"".join(p.entries[0].answer) for p in cwkit.fill(shape, listed)}
    one, three = (
        list(cwkit.suggest(shape, "1a", listed, solver=solver, control=Control(jobs=jobs)))
        for jobs in (1, 3)
    )
    assert one == three
    assert sorted(word for word, _, proven in one if proven) == sorted(expected)
    assert len(one) == len(expected)


def test_fills_that_the_core_drops_prove_nothing(grid, words, offer, registry):
    prepare = registry.get(Solver, "backtracking").prepare
    offer(
        prepare=lambda problem: prepare(cwkit.FillProblem(**vars(problem) | {"max_shared": None}))
    )
    listed = words("CAT ATE SCAT CATE")
    found = cwkit.suggest(grid("...#...."), "1a", listed, max_shared=2, solver="mine")
    assert list(found) == [("ATE", 50, True)]


def test_a_word_that_is_not_decided_is_marked(grid, words, offer):
    def run(part, *_, **__):
        known = {"AB": PartResult(1, ["AB"], []), "CD": PartResult(0, [], [])}
        return known.get("".join(x for _, x in part.fixed), PartResult(0, [], [part]))

    offer(prepare=lambda problem: SimpleNamespace(run=run))
    found = cwkit.suggest(grid(".."), "1a", words("AB;1 CD;2 EF;3"), solver="mine")
    assert list(found) == [("EF", 3, False), ("AB", 1, True)]
