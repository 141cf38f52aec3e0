"""The jobs as a program calls them."""

from dataclasses import replace

import pytest

import cwkit
from cwkit import Grid, Phrase, Puzzle, Question, Quiz, Source, WordList

CAT = Puzzle.from_grid(Grid(1, 3), {(0, 0): "C", (0, 1): "A", (0, 2): "T"})


@pytest.mark.parametrize(
    ("value", "kind", "problem"),
    [
        (CAT, "puzzle", "1 entry without a clue"),
        (replace(CAT, grid=Grid(1, 2)), "puzzle", "outside its grid"),
        (replace(CAT, phrase=Phrase("Ät!", (((0, 0), (0, 2)),))), "puzzle", 'spell "CT"'),
        (Grid(1, 1), "grid", "no room for a word"),
        (Quiz((Question("C++", "A language"),)), "quiz", "cannot be an answer"),
        (Source("a.grid", b".#\n#.\n"), "grid", "no room for a word"),
    ],
)
def test_check_takes_values(value, kind, problem):
    report = cwkit.check(value)
    assert report.kind == kind and problem in "\n".join(map(str, report.problems))


def test_sound_values_have_no_problems():
    report = cwkit.check(WordList.from_lines(["at"]))
    assert (report.path, report.format, report.summary, report.problems) == ("", None, "1 word", ())
    questions = Question("Bär", "Brummt"), Question("Bart", "Kratzt")
    quiz = Quiz(questions, solution="Är!", accents=cwkit.Accents.GERMAN)
    assert cwkit.check(cwkit.generate(quiz)).problems == ()


def test_a_batch_says_what_became_of_each_file(save, tmp_path):
    paths = [save("a.grid", "..\n"), save("b.ipuz", "{")]
    outcomes = list(cwkit.Batch(paths, tmp_path / "out", "json").run())
    assert [(x.path, bool(x.faults)) for x in outcomes] == [
        (str(paths[0]), False),
        (str(paths[1]), True),
    ]
    assert list(cwkit.find_files([tmp_path / "out"])) == [str(tmp_path / "out/a.json")]


def test_a_puzzle_that_becomes_a_fill_in_has_one_solution(save, tmp_path):
    cwkit.convert(save("a.grid", "AB#CD\n"), tmp_path / "a.json")
    cwkit.write(
        replace(cwkit.read(tmp_path / "a.json"), grid=Grid(1, 5, frozenset({(0, 2)}))),
        tmp_path / "a.json",
    )
    cwkit.convert(tmp_path / "a.json", tmp_path / "b.json", sheet={"fill_in": True})
    assert len(cwkit.read(tmp_path / "b.json").grid.givens) == 1


@pytest.mark.parametrize(
    "call",
    [
        lambda: cwkit.export(CAT, "matrix"),
        lambda: cwkit.read(Source("a.cwf", b"[questions]\nPurrs = cat\nstray\n")),
        lambda: cwkit.generate(Quiz((Question("ab"), Question("cd")))),
    ],
)
def test_a_python_warning_points_at_the_caller(call):
    with pytest.warns(cwkit.CwkitWarning) as caught:
        call()
    assert {(x.filename, x.lineno) for x in caught} == {(__file__, call.__code__.co_firstlineno)}
