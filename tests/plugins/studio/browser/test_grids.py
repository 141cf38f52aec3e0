import pytest

import cwkit
from cwkit import Cancelled, Impossible, InputError
from cwkit_plugins.studio.browser.job import Job

WORDS = "CAT;60 ORE;60 WED;60 COW;60 ARE;60 TED;60 BAT;55 BOW;55 HAT;40 HOW;40 ZAP;70 RAT;10"
TOP, LEFT = [[0, 0], [0, 1], [0, 2]], [[0, 0], [1, 0], [2, 0]]


@pytest.fixture
def board(desk, save):
    """Opens a grid, whose rows are parted by spaces, with a small word list."""

    def call(rows, words=WORDS):
        own = desk(save("a.grid", "\n".join(rows.split()) + "\n"))
        own.upload("words", "small.dict", "\n".join(words.split()))
        own.document |= {"lists": ["small.dict"], "symmetry": "rotational", "rules": "american"}
        return own

    return call


def listed(words):
    return [(word["word"], word["proved"]) for word in words]


@pytest.mark.parametrize(
    ("symmetry", "rows", "bars"),
    [
        ("rotational", "#... .... ...#", [[0, 1], [2, 1]]),
        ("mirror", "#..# .... ....", [[0, 1]]),
        ("none", "#... .... ....", [[0, 1]]),
    ],
)
def test_blocks_and_bars_follow_the_symmetry(board, symmetry, rows, bars):
    own = board(".... .... ....")
    own.document["symmetry"] = symmetry
    own.change("toggle", marking="blocks", cells=[[0, 0]])
    own.change("toggle", marking="bars_right", cells=[[0, 1], [1, 3]])
    assert (own.rows, own.document["puzzle"]["bars"]["right"]) == (rows, bars)
    own.change("toggle", marking="blocks", cells=[[0, 0]])
    assert own.rows == ".... .... ...."


def test_letters_are_spelt_as_in_a_grid_and_a_rebus_counts_as_its_letters(board):
    own = board("..")
    own.change("write", letters=[[[0, 0], "ca"]])
    (word,) = own.ask("words", cells=[[0, 0], [0, 1]])["words"]
    assert word["letters"] == [[[0, 0], "CA"], [[0, 1], "T"]]


def test_words_come_by_score_at_once_and_then_with_their_proofs(board):
    own = board("... ... ..D")
    own.ask("words", cells=TOP)
    first, *_, last = (part["words"] for part in own.parts if "words" in part)
    assert listed(first)[:3] == [("ZAP", False), ("ARE", False), ("CAT", False)]
    assert listed(last) == [(x, True) for x in ("CAT", "COW", "BAT", "BOW", "HAT", "HOW")]


def test_a_full_grid_lists_replacements_with_what_else_they_change(board):
    own = board("CAT ORE WED")
    best = own.ask("words", cells=TOP)["words"][0]
    assert (best["word"], best["others"], best["letters"]) == ("BAT", ["BOW"], [[[0, 0], "B"]])
    own.change("replace", cells=TOP)
    assert own.rows == "BAT ORE WED"


def test_a_word_is_replaced_in_an_unfinished_grid_with_its_crossings(board):
    own = board("CAT#... ORE#... WED#...")
    own.change("replace", cells=TOP)
    assert own.rows[:3] != "CAT" and own.rows.count(".") == 9 and own.rows[3:7] == "#..."


def test_the_survey_shows_tight_cells_and_the_place_that_has_no_fill(board):
    tight = board(".AT ORE WED").ask("survey")
    assert (tight["tight"], tight["verdict"]) == ([[[0, 0], ["B", "C", "H"]]], "fillable")
    dead = board("Q.. ### ...").ask("survey")
    assert (dead["dead"], dead["verdict"]) == (TOP, "unfillable")


def test_a_fill_keeps_letters_and_filling_again_keeps_locked_entries(board):
    own = board("... ORE ...")
    own.change("fill")
    assert own.rows == "CAT ORE WED"
    own.document["locked"] = [[[1, 0], [1, 1], [1, 2]]]
    own.change("fill")
    assert own.rows == "BAT ORE WED"
    own.document["locked"] += [TOP, LEFT]
    with pytest.raises(Impossible, match="no other words"):
        own.change("fill")


def test_a_selection_is_filled_even_if_the_rest_cannot_be(board):
    own = board("... ### Q..")
    own.change("fill", cells=TOP)
    assert own.rows == "ZAP ### Q.."


def test_a_locked_entry_takes_no_letter_and_no_block(board):
    own = board("CAT ... ...")
    own.document["locked"] = [TOP]
    own.change("write", letters=[[[0, 0], "X"], [[1, 0], "O"]])
    assert own.rows == "CAT O.. ..."
    with pytest.raises(InputError, match="locked entry"):
        own.change("toggle", marking="blocks", cells=[[2, 2]])


def test_a_clue_leaves_with_its_word_and_comes_back_with_it(board):
    own = board("CAT ORE WED")
    own.document["puzzle"]["entries"][0]["clue"] = "It purrs"
    clues = []
    for letter in ("B", "", "C"):
        own.change("write", letters=[[[0, 0], letter]])
        clues.append(own.document["puzzle"]["entries"][0]["clue"])
    assert clues == ["", "", "It purrs"]


def test_saving_asks_about_each_clue_that_has_left_the_grid(board):
    own = board("CAT ORE WED")
    for entry in own.document["puzzle"]["entries"]:
        entry |= {"clue": "A clue", "enumeration": "1-2"}
    for cell in ([0, 0], [2, 2]):
        own.change("write", letters=[[cell, "X"]])
        question = own.ask("save", name="a")["question"]
        assert question["reasons"] == ["loses_shelf"]
        own.ask("save", name="a", consent=question["consent"])
    own.change("write", letters=[[[0, 0], "C"]])
    assert own.document["puzzle"]["entries"][0]["enumeration"] == "1-2"


def test_a_linked_clue_follows_its_whole_answer(board):
    own = board("CAT ORE WED")
    own.document["puzzle"]["entries"][0] |= {"clue": "Both", "continued": [2]}
    own.change("write", letters=[[[2, 0], "R"]])
    assert own.document["puzzle"]["entries"][0]["clue"] == ""
    assert own.document["shelf"]["CATWED"]["clue"] == "Both"


def test_a_clue_that_cannot_be_shelved_is_a_warning(board):
    own = board("... ... ...")
    own.document["puzzle"]["entries"][0]["clue"] = "Early"
    (notice,) = own.ask("toggle", marking="blocks", cells=[[0, 1]])["notices"]
    assert notice.cause == 'the clue "Early" has lost its entry'


def test_words_are_listed_unproved_if_another_corner_has_no_fill(board):
    assert listed(board("... ### Q..").ask("words", cells=TOP)["words"])[0] == ("ZAP", False)


def test_words_can_be_looked_for_by_their_letters(board):
    words = board("... ORE ...").ask("words", cells=TOP, having="a")["words"]
    assert dict(listed(words)) == {
        "ZAP": False,
        "ARE": False,
        "CAT": True,
        "BAT": True,
        "HAT": True,
    }


def test_the_list_added_last_overrules_and_one_of_the_same_name_is_kept(board):
    own = board("CAT ORE WED")
    name = own.upload("words", "small.dict", "CAT;99\n")["name"]
    assert name == own.upload("words", "small.dict", "CAT;99\n")["name"] == "2 small.dict"
    own.document["lists"].append(name)
    assert own.ask("review")["scores"].items() >= {"CAT": 99, "ORE": 60}.items()


def test_the_check_and_an_opened_file_have_the_grid_s_symmetry(board, desk, tmp_path):
    own = board("#...# ..... .....")
    own.document["symmetry"] = "mirror"
    assert "symmetry" not in {finding["rule"] for finding in own.ask("review")["findings"]}
    cwkit.write(cwkit.Grid(4, 4, bars_below=frozenset({(0, 0), (0, 3)})), tmp_path / "b.json")
    assert desk(tmp_path / "b.json").document["symmetry"] == "mirror"


def test_bans_and_scores_are_a_plain_file_that_the_command_reads(board, cli):
    own = board("... ORE ...")
    personal = own.studio.word_lists.personal
    personal.write_text("# Mine\nice cream;61\ncat;45\n")
    undoing = own.ask("score", changes={"CAT": 0, "HAT": 90, "HOW": 90})["undoing"]
    assert personal.read_text() == "# Mine\nice cream;61\nCAT;0\nHAT;90\nHOW;90\n"
    own.document["min_score"] = 0
    assert [word["word"] for word in own.ask("words", cells=TOP)["words"]] == ["HAT", "BAT"]
    lists = own.studio.folder / "lists/small.dict", personal
    assert cli("fill", "a.grid", *lists, "--limit", 1).out.split()[0] == "HAT"
    assert own.ask("score", changes=undoing)["personal"] == {"ICECREAM": 61, "CAT": 45}


def test_the_review_has_the_findings_figures_and_scores(board):
    review = board("CAT ORE WEX").ask("review")
    assert {finding["rule"] for finding in review["findings"]} >= {"missing-clue", "weak"}
    assert review["stats"]["words"] == 6
    assert (review["scores"]["CAT"], review["scores"]["WEX"]) == (60, None)


def test_a_designed_grid_has_its_theme_locked(desk):
    own = desk()
    own.document = {"kind": "grid", "theme": "Rain bow\n", "size": "7x7"}
    own.change("start", designed=True)
    (theme,) = (entry for entry in own.document["puzzle"]["entries"] if entry.get("theme"))
    assert (theme["answer"], theme["enumeration"]) == ("RAINBOW", "4,3")
    assert own.document["locked"] == [theme["cells"]] and "." not in own.rows


@pytest.mark.parametrize("size", ["", "0", "3x", "256"])
def test_a_wrong_size_is_refused(desk, size):
    with pytest.raises(InputError, match=r"no size|past the limit"):
        desk().ask("start", document={"kind": "grid", "size": size}, designed=False)


def test_cancelling_a_job_stops_its_searches_and_its_sending():
    sent = []
    job = Job(sent.append)
    control = job.control()
    job.cancel()
    with pytest.raises(Cancelled):
        next(cwkit.fill(cwkit.Grid(5, 5), control=control))
    with pytest.raises(Cancelled):
        job.send(words=[])
    assert sent == []


@pytest.mark.parametrize(
    ("enumeration", "problem"),
    [
        ("1,2", ""),
        ("3,x", 'has "3,x"'),
        ("three", 'has "three"'),
        ("3000,", "3 cells, not (3000,)"),
    ],
)
def test_an_enumeration_must_be_lengths_that_add_up(board, enumeration, problem):
    own = board("CAT ORE WED")
    own.document["puzzle"]["entries"][0]["enumeration"] = enumeration
    told = [x["cause"] for x in own.ask("review")["problems"]], own.export("ipuz")[1]
    for causes in told:
        own_causes = [cause for cause in causes if "1 enumeration" in cause]
        assert [problem in cause for cause in own_causes] == [True] * bool(problem)
