import json
from contextlib import nullcontext

import pytest

QUIZ = "[questions]\nFurniture = table\nA rock = stone\nSalt water = ocean\nAn hour = lesson\n"


def generated(cli, *args):
    outcome = cli("generate", "quiz.cwf", "--format", "json", *args)
    assert outcome.code == 0, outcome.err
    return json.loads(outcome.out)


@pytest.mark.parametrize(
    "name",
    ["word bank", "letter counts", "large print", "key", "fill in", "numbered solution", "reveal"],
)
def test_a_switch_works_as_a_line_and_as_a_flag_and_the_flag_wins(cli, save, name):
    flag, field = name.replace(" ", "-"), name.replace(" ", "_")
    for line, flags, expected in [
        ("yes", [], True),
        ("no", [], False),
        ("no", [f"--{flag}"], True),
        ("yes", [f"--no-{flag}"], False),
    ]:
        save("quiz.cwf", f"{QUIZ}[options]\n{name} = {line}\n")
        assert generated(cli, *flags)["sheet"][field] is expected


def test_flags_replace_values_from_the_file(cli, save):
    save(
        "quiz.cwf",
        QUIZ + "[options]\ntitle = A\nsolution = jinx\ngiven = 1\npick = 2\npaper = a3\n",
    )
    flags = ["--title", "B", "-s", "", "--given", "3", "--pick", "4", "--paper", "Letter"]
    puzzle = generated(cli, *flags, "--language", "de")
    assert (puzzle["title"], puzzle["solution_phrase"], puzzle["language"]) == ("B", None, "de")
    assert (len(puzzle["givens"]), len(puzzle["entries"])) == (3, 4)
    assert puzzle["sheet"]["paper"] == "letter"


def test_a_fault_in_the_file_names_its_line_and_one_in_a_flag_does_not(cli, save):
    save("quiz.cwf", QUIZ + "[options]\nsolution = jet\n")
    assert "quiz.cwf:7: " in cli("generate", "quiz.cwf").err
    assert "quiz.cwf: " in cli("generate", "quiz.cwf", "-s", "jet").err


def test_many_versions_in_little_time_are_not_taken_for_a_hung_search(cli, save, monkeypatch):
    allowed = []
    monkeypatch.setattr("cwkit.cli.generate.watchdog", lambda s: nullcontext(allowed.append(s)))
    save("quiz.cwf", QUIZ)
    for versions in (1, 5):
        assert cli("generate", "quiz.cwf", "--time", 0, "--versions", versions).code == 0
    assert allowed[1] == pytest.approx(5 * allowed[0]) and allowed[0] > 0


def test_several_outputs_and_stats(cli, save, tmp_path):
    save("quiz.cwf", QUIZ)
    outcome = cli("generate", "quiz.cwf", "-o", "a.txt", "-o", "a.json", "-o", "-", "--stats")
    assert outcome.out == (tmp_path / "a.txt").read_text("utf-8")
    assert (tmp_path / "a.json").exists() and "4 answers" in outcome.err


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["missing.cwf"], "missing.cwf: cannot be read"),
        (["quiz.cwf", "-o", "a.doc"], "--format"),
        (["quiz.cwf", "-o", "nowhere/a.txt"], "cannot be written"),
        (["quiz.cwf", "-o", "quiz.cwf"], "is an input"),
        (["quiz.cwf", "--generator", "magic"], "choose from"),
        (["quiz.cwf", "--rows", "0"], "--rows"),
        (["quiz.cwf", "--seed", "x"], "--seed"),
        (["quiz.cwf", "--style", "round"], "blocks"),
        (["quiz.cwf", "-r", "5", "-c", "5"], 'quiz.cwf:5: the answer "lesson"'),
        ([], "QUIZ"),
    ],
)
def test_bad_usage_exits_2_and_writes_nothing(cli, save, tmp_path, args, words):
    save("quiz.cwf", QUIZ)
    outcome = cli("generate", *args)
    assert (outcome.code, outcome.out) == (2, "") and words in outcome.err
    assert [path.read_text() for path in tmp_path.iterdir()] == [QUIZ]


def test_control_characters_never_reach_the_terminal(cli, save):
    save("quiz.cwf", QUIZ + "Red \x1b[31m\x9b\x07 = stale\nstray \x1b]0;title\x07\n")
    outcome = cli("generate", "quiz.cwf")
    assert outcome.code == 0 and "stray" in outcome.err
    assert not set("\x1b\x9b\x07") & set(outcome.out + outcome.err)


@pytest.mark.parametrize("aid", ["--fill-in", "--word-bank"])
def test_strict_refuses_a_format_that_drops_an_aid(cli, save, tmp_path, aid):
    save("quiz.cwf", QUIZ)
    done = cli("generate", "quiz.cwf", aid, "--strict", "-o", "g.ipuz")
    assert (done.code, f"({aid})" in done.err, (tmp_path / "g.ipuz").exists()) == (2, True, False)
    assert cli("generate", "quiz.cwf", aid, "--strict", "-o", "g.html", "-o", "g.json").code == 0
