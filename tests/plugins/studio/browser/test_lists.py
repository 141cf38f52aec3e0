from io import BytesIO
from zipfile import ZipFile

import pytest

import cwkit
from cwkit import Notice
from cwkit_plugins.studio.browser.job import shown

PETS = ("cat=It purrs", "tiger=It roars", "rabbit=It hops", "parrot=It talks", "goat=It bleats")


def places(answer):
    return {word["place"]["answer"]: word["place"] for word in answer["words"]}


def offsets(answer, words):
    """Returns where some words are, as seen from the first."""
    found = [places(answer)[word] for word in words]
    top, left = found[0]["cell"]
    return [(x["cell"][0] - top, x["cell"][1] - left, x["step"]) for x in found]


def test_an_opened_quiz_has_the_command_s_sheet(desk, example):
    path = example("weather.cwf")
    (page,) = desk(path).sheet()["pages"]
    assert [page["svg"].encode()] == cwkit.export(cwkit.generate(cwkit.read(path)), "svg")
    x, y, width, height = page["grid"]
    assert 0 < x < x + width < page["box"][2] and 0 < y < y + height < page["box"][3]


@pytest.mark.parametrize(
    "settings",
    [
        {},
        {"style": "bars"},
        {"style": "search", "solution": "Hi"},
        {"solution": "Tar", "given": "30%"},
        {"fill_in": True},
        {"pick": "3", "versions": "2"},
    ],
)
def test_neither_a_clue_nor_asking_again_changes_the_grid(desk, settings):
    own = desk()
    first = own.type(*PETS, **settings)
    assert own.sheet()["layout"] == first["layout"]
    own.document["rows"][0]["clue"] = "Quite another clue"
    second = own.sheet()
    assert places(second) == places(first)
    for part in ("rows", "givens", "solution_phrase"):
        assert second["layout"]["puzzle"].get(part) == first["layout"]["puzzle"].get(part)


def test_a_new_answer_keeps_the_rest(desk):
    own = desk()
    first = own.type(*PETS)
    second = own.type("horse=It neighs")
    assert offsets(second, places(first)) == offsets(first, places(first))
    assert "HORSE" in places(second)


def test_another_style_or_all_new_answers_get_a_new_layout(desk):
    own = desk()
    own.type(*PETS)
    assert own.type(style="search")["messages"] == []
    own.document["rows"] = []
    assert own.type("one=1", "ten=10")["messages"] == []


def test_faults_stand_at_their_rows_and_settings_and_the_rest_is_laid_out(desk):
    answer = desk().type("cat=a", "=", "a+b=b", "=c", "tiger=d", solution="zoo", versions="0")
    assert {(x["row"], x["setting"]) for x in answer["messages"]} == {
        ("r3", None),
        ("r4", None),
        (None, "solution"),
        (None, "versions"),
    }
    assert set(places(answer)) == {"CAT", "TIGER"} and len(answer["pages"]) == 1


@pytest.mark.parametrize(
    ("hint", "left"),
    [
        ("write it in letters; --skip-bad leaves it out", "write it in letters"),
        ("add an answer, or try another --seed", "add an answer"),
        ("try -n, or add well-known words", "add well-known words"),
        ("allow more with --time", ""),
    ],
)
def test_no_remedy_names_a_flag(hint, left):
    assert shown(Notice("x", hint=hint))["hint"] == left


def test_a_pin_holds_and_follows_the_grid_as_it_shifts(desk):
    own = desk()
    old = places(own.type(*PETS))["RABBIT"]
    own.document["pins"] = [old | {"cell": [-3, -3], "step": old["step"][::-1]}]
    new = places(own.sheet())["RABBIT"]
    assert new["step"] == old["step"][::-1] and own.document["pins"] == [new]


def test_pins_that_clash_move_nothing_and_those_of_removed_answers_go(desk):
    own = desk()
    first = own.type(*PETS)
    cat = places(first)["CAT"]
    own.document["pins"] = [cat, cat | {"answer": "GOAT"}, cat | {"answer": "GONE"}]
    second = own.sheet()
    assert places(second) == places(first)
    assert [x["cause"][:18] for x in second["messages"]] == ["the pinned answers"]
    assert [pin["answer"] for pin in own.document["pins"]] == ["CAT"]


def test_a_grid_that_grew_word_by_word_is_found_loose(desk, example):
    own = desk(example("weather.cwf"))
    own.sheet()
    assert own.ask("tighter")["saving"] < 0.1
    rows, own.document["layout"] = own.document["rows"], None
    for count in range(2, len(rows) + 1, 2):
        own.document["rows"] = rows[:count]
        own.sheet()
    assert own.ask("tighter")["saving"] > 0.1


def test_the_first_of_several_versions_is_the_one_in_view(desk):
    own = desk()
    shown_rows = own.type(*PETS, versions="3")["layout"]["puzzle"]["rows"]
    file, _ = own.export("json")
    with ZipFile(BytesIO(file.content)) as archive:
        puzzles = [cwkit.read(cwkit.Source(x, archive.read(x))) for x in archive.namelist()]
    assert puzzles[0].rows == shown_rows and [x.variant for x in puzzles] == [1, 2, 3]
    assert len({str(puzzle.rows) for puzzle in puzzles}) == 3
