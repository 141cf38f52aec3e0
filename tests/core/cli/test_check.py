import json
from dataclasses import replace

import pytest

import cwkit
from cwkit import Entry, Grid, Puzzle

LETTERS = {(0, 0): "C", (0, 1): "A", (0, 2): "T", (1, 0): "O", (2, 0): "W"}
GRID = Grid(3, 3, frozenset({(1, 1), (1, 2), (2, 1), (2, 2)}))
CAT, COW = (replace(e, clue="An animal") for e in Puzzle.from_grid(GRID, LETTERS).entries)
SOUND = Puzzle(GRID, LETTERS, (CAT, COW), title="Pets")


def problems(tmp_path, **changes):
    cwkit.write(replace(SOUND, **changes), tmp_path / "pets.json")
    return [problem.cause for problem in cwkit.check(tmp_path / "pets.json").problems]


def test_sound_files_are_described(cli, save):
    cwkit.write(SOUND, "pets.ipuz")
    save("quiz.csv", "cat,It purrs\ncow,It moos\n")
    save("mini.grid", "..#\n...\n")
    code, out, err = cli("check", "pets.ipuz", "quiz.csv", "mini.grid")
    assert (code, err) == (0, "")
    first, second, third = out.splitlines()
    assert first == 'pets.ipuz: puzzle (ipuz), "Pets", 3 rows by 3 columns, 2 clues: ok'
    assert second == "quiz.csv: quiz (csv), 2 questions: ok"
    assert third.endswith("2 rows by 3 columns, 4 slots: ok")


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"entries": (CAT, replace(COW, clue=""))}, "1 entry without a clue: 1 down"),
        ({"entries": (CAT,)}, "1 entry without a clue: 1 down"),
        ({"entries": (CAT, COW, Entry((), (), "Lost", "9"))}, '9 across "Lost"'),
        ({"entries": (CAT, replace(COW, number="2"))}, "2 down starts in a cell with 1"),
        ({"labels": {(0, 0): "1", (0, 2): "2"}}, "row 1, column 3 has 2 where no number is due"),
        ({"entries": (replace(CAT, enumeration="2,2"), COW)}, "1 across has 3 cells, not (2,2)"),
    ],
)
def test_a_puzzles_flaws(tmp_path, changes, expected):
    [found] = problems(tmp_path, **changes)
    assert expected in found


def test_a_folder_stands_for_its_files(cli, save, tmp_path):
    (tmp_path / "in" / "empty").mkdir(parents=True)
    cwkit.write(SOUND, "in/pets.ipuz")
    save("in/list.txt", "cat\ncow\n")
    save("in/cover.png", "")
    code, out, _ = cli("check", "in")
    names = [line.partition(":")[0][3:] for line in out.splitlines()]
    assert (code, names) == (0, ["list.txt", "pets.ipuz"])
    assert cli("check", "in/empty").code == 2


def test_a_linked_entry_needs_no_clue_of_its_own(tmp_path):
    head = replace(CAT, continued=(1,), enumeration="3,3")
    assert problems(tmp_path, entries=(head, replace(COW, clue=""))) == []


def test_a_solution_with_a_gap(tmp_path):
    letters = {cell: letter for cell, letter in LETTERS.items() if letter != "W"}
    entries = (CAT, replace(COW, answer=("C", "O", "")))
    expected = ["1 cell without a solution: row 3, column 1"]
    assert problems(tmp_path, letters=letters, entries=entries) == expected


def test_a_bad_checksum(cli, save):
    [data] = cwkit.export(SOUND, "puz")
    save("pets.puz", data.replace(b"An animal", b"An aminal"))
    code, out, _ = cli("check", "pets.puz")
    assert (code, "checksum" in out) == (2, True)


@pytest.mark.parametrize(
    ("extra", "expected"),
    [
        ("Fluff = fuzz", 'quiz.cwf:4: the answer "fuzz"'),
        ("[options]\nsolution = jinx", "phrase"),
        ("It purrs = CAT", "on line 2 too"),
        ("A stray line", "quiz.cwf:4: this line is ignored"),
    ],
)
def test_a_quizs_flaws(cli, save, extra, expected):
    save("quiz.cwf", f"[questions]\nIt purrs = cat\nIt moos = cow\n{extra}\n")
    code, out, _ = cli("check", "quiz.cwf")
    assert (code, expected in out) == (2, True), out


def test_json_has_a_record_for_each_file_even_after_a_bad_one(cli, save):
    save("bad.csv", "answer,clue\nC++,A language\nx,Short\n")
    cwkit.write(SOUND, "pets.json")
    code, out, _ = cli("check", "missing", "bad.csv", "pets.json", "--format", "json")
    missing, bad, sound = json.loads(out)
    assert (code, missing["ok"], missing["format"]) == (2, False, None)
    assert (bad["kind"], [problem["line"] for problem in bad["problems"]]) == ("quiz", [2, 3])
    assert (sound["file"], sound["ok"], sound["problems"]) == ("pets.json", True, [])


def test_control_characters_do_not_reach_the_terminal(cli):
    cwkit.write(replace(SOUND, title="\x1b[2JPets"), "pets.json")
    assert "\x1b" not in cli("check", "pets.json").out
