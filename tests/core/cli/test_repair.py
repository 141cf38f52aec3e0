import json
from dataclasses import replace

import pytest

import cwkit


@pytest.fixture
def run(cli, save, tmp_path):
    """Runs a command on a finished ring of four words, as rows or with clues."""
    grid = cwkit.read(save("ring.grid", "CAT\nA#O\nBOW\n"), cwkit.Grid)
    bare = cwkit.Puzzle.from_grid(replace(grid, givens={}), grid.givens)
    entries = tuple(replace(x, clue="".join(x.answer).lower()) for x in bare.entries)
    cwkit.write(replace(bare, entries=entries), tmp_path / "ring.json")
    save("words.dict", "CAT;50\nCAB;50\nBOW;50\nTOW;50\nCUT;60\nRAT;90\nRAB;70\n")
    return lambda command, *args: cli(command, *args, "words.dict")


@pytest.mark.parametrize("file", ["ring.json", "ring.grid"])
def test_repairs_print_as_rows_and_name_their_changes(run, file):
    done = run("fill", file, "--replace", "cat", "--limit", 2)
    assert (done.code, done.out) == (0, "CUT\nA#O\nBOW\n\nRAT\nA#O\nBOW\n")
    assert done.err.splitlines() == [
        "repair 1: 1 entry changed and needs a clue",
        "  1-across CAT to CUT (60)",
        "repair 2: 2 entries changed and need clues",
        "  1-across CAT to RAT (90)",
        "  1-down CAB to RAB (70)",
    ]


def test_a_repaired_file_keeps_the_other_clues(run):
    done = run("fill", "ring.json", "--replace", "1a=rat", "--lock", "tow,3a", "--format", "json")
    assert [x["clue"] for x in json.loads(done.out)["entries"]] == ["", "bow", "", "tow"]


def test_suggest_shows_what_each_word_disturbs(run, save):
    done = run("suggest", "ring.json", "1a", "--limit", 2)
    assert done.out == "CUT;60;changes 1 entry\nRAT;90;changes 2 entries: 1-down CAB to RAB\n"
    assert list(cwkit.read(save("back.dict", done.out), cwkit.WordList).spellings()) == [
        "CUT",
        "RAT",
    ]
    assert "RAT;" not in run("suggest", "ring.json", "1a", "--lock", "1d").out


def test_filling_afresh_warns_and_points_to_replace(run):
    done = run("fill", "ring.json")
    assert done.err.startswith("warning: ")
    assert "theme and clues are dropped" in done.err and "--replace" in done.err


def test_excluding_a_given_word_warns_once(run, save):
    save("draft.grid", "CAT\n.#.\n...\n")
    done = run("fill", "draft.grid", "--exclude", "cat")
    assert (done.code, done.err.count("CAT in 1-across stays although it is excluded")) == (0, 1)


@pytest.mark.parametrize(
    ("flags", "code", "message"),
    [
        (["--replace", "bow"], 1, "3-across BOW cannot be replaced"),
        (["--replace", "cat", "--count"], 2, "--replace excludes"),
        (["--lock", "cat"], 2, "--lock is for repairs"),
    ],
)
def test_a_refusal_prints_nothing(run, flags, code, message):
    done = run("fill", "ring.json", *flags)
    assert (done.code, done.out, message in done.err) == (code, "", True)
