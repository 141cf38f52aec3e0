import io
import json
import sys
from dataclasses import replace
from pathlib import Path

import pytest

import cwkit
from cwkit import Exporter, Feature, Grid, Puzzle, Quiz, hookimpl

QUIZ = "Pets\nanswer,clue\ncat,It purrs\ncow,It moos\n"
PUZZLE_FORMATS = ["json", "ipuz", "puz", "jpz", "xd", "exolve"]


def puzzle(title="Pets"):
    rows = ["BAT", "ORE", "WET"]
    letters = {(r, c): letter for r, row in enumerate(rows) for c, letter in enumerate(row)}
    bare = Puzzle.from_grid(Grid(3, 3), letters, title=title)
    entries = [replace(e, clue=f"Clue for {''.join(e.answer).lower()}") for e in bare.entries]
    return replace(bare, entries=tuple(entries))


def put(path, title="Pets"):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    cwkit.write(puzzle(title), path)


def titles(folder):
    files = sorted(path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): cwkit.read(path).title for path in files}


@pytest.mark.parametrize("format", PUZZLE_FORMATS)
def test_a_plain_puzzle_converts_without_a_word(cli, format):
    put("in.json")
    assert cli("convert", "in.json", f"out.{format}", "--strict") == (0, "", "")
    assert cwkit.read(f"out.{format}").rows == puzzle().rows


def test_a_quiz_is_laid_out_as_generate_does_it(cli, save):
    save("quiz.csv", QUIZ)
    generated = cli("generate", "quiz.csv", "--format", "json")
    assert cli("convert", "quiz.csv", "-", "--format", "json") == generated
    assert json.loads(generated.out)["title"] == "Pets"


def test_a_quiz_goes_to_a_quiz_format_as_it_is(cli, save):
    save("quiz.csv", QUIZ)
    assert cli("convert", "quiz.csv", "quiz.cwf", "--language", "de") == (0, "", "")
    assert cwkit.read("quiz.cwf") == replace(cwkit.read("quiz.csv"), language="de")


def test_a_puzzle_gives_its_answers_and_clues(cli):
    put("in.json")
    code, _, err = cli("convert", "in.json", "out.csv")
    assert (code, "grid" in err) == (0, True)
    assert cwkit.read("out.csv", Quiz).questions[0] == cwkit.Question("BAT", "Clue for bat")


def test_strict_refuses_a_loss_and_writes_nothing(cli):
    put("in.json")
    assert cli("convert", "in.json", "out.csv", "--strict").code == 2
    assert not Path("out.csv").exists()


@pytest.mark.parametrize("style", ["blocks", "bars"])
def test_a_matrix_and_a_word_list_are_solved_back(cli, save, style):
    save("quiz.csv", QUIZ + "water,It is wet\ntiger,It has stripes\n")
    cli("generate", "quiz.csv", "--style", style, "-o", "in.json")
    assert cli("convert", "in.json", "out.matrix").code == 0
    assert cli("convert", "in.json", "out.words").code == 0
    fills = cli("fill", "out.matrix", "out.words", "-n", "--all").out.strip().split("\n\n")
    assert "\n".join(map("".join, cwkit.read("in.json").rows)) in fills


@pytest.mark.parametrize(("cell", "letter"), [("STAR", "S"), ("#", "X"), (";", "X"), ("-1", "1")])
def test_a_cell_that_is_not_one_letter_is_solved_back_as_one(cli, cell, letter):
    letters = {(0, 0): cell, (0, 1): "T", (1, 0): "O"}
    cwkit.write(Puzzle.from_grid(Grid(2, 2, frozenset({(1, 1)})), letters), "in.json")
    cli("convert", "in.json", "out.matrix")
    assert f"{letter}O stands for {cell}O" in cli("convert", "in.json", "out.words").err
    fills = cli("fill", "out.matrix", "out.words", "-n", "--all").out.strip().split("\n\n")
    assert sorted(fills) == [f"{letter}O\nT#", f"{letter}T\nO#"]


def test_a_grid_prints_empty(cli, save):
    save("mini.grid", "..#\n...\n")
    code, out, _ = cli("convert", "mini.grid", "-", "--format", "json")
    assert (code, json.loads(out)["rows"]) == (0, [["", "", "#"], ["", "", ""]])


def test_standard_input_and_the_sheet_flags(cli, monkeypatch):
    [data] = cwkit.export(puzzle(), "json")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
    out = cli("convert", "-", "-", "--letter-counts", "--language", "de").out
    assert "Clue for bat (3)" in out
    assert "senkrecht" in out.lower()


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (["list.words", "out.json"], "word list"),
        (["mini.grid", "out.csv"], "no answers"),
        (["in.json"], "no output"),
        (["in.json", "in.json"], "overwritten"),
        (["in.json", "out.what"], "--format"),
        (["missing.puz", "out.json"], "cannot be read"),
        (["in.json", "out.json", "--from", "what"], "no reader"),
        (["in.json", "mini.grid", "out.json"], "cannot go into one json file"),
        (["in.json", "mini.grid", "out"], "--format"),
        (["in.json", "-", "out", "--format", "json"], "standard input"),
    ],
)
def test_what_makes_no_sense_is_refused(cli, save, args, message):
    save("list.words", "cat\ndog\n")
    save("mini.grid", "..#\n...\n")
    put("in.json")
    code, _, err = cli("convert", *args)
    assert (code, message in err) == (2, True), err
    assert not list(Path().glob("out*"))


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_folder_with_a_bad_file(cli, jobs):
    expected = {f"{number:02}.ipuz": f"No. {number}" for number in range(40)}
    expected["more/deep.ipuz"] = "Deep"
    for name, title in expected.items():
        put(Path("in", name).with_suffix(".json"), title)
    for name in ("20-bad.json", "cover.png", ".hidden.json"):
        Path("in", name).write_text("{")
    code, _, err = cli("convert", "in", "out", "--format", "ipuz", "-j", jobs)
    assert (code, titles("out")) == (2, expected)
    assert "20-bad.json" in err
    assert "41 of 42 files converted; 1 failed; 1 other file passed over" in err


def test_notes_and_word_lists_in_a_folder_are_passed_over(cli, save):
    put("in/a.puz.txt")
    save("in/README.txt", "These are my puzzles.\nSee the website for more of them.\n")
    save("in/list.txt", "cat\ncow\n")
    save("in/list.dict", "CAT;50\n")
    code, _, err = cli("convert", "in", "out", "--format", "json")
    assert (code, "1 of 1 file converted; 3 other files passed over" in err) == (0, True)


def test_losses_name_their_input(cli):
    put("a.json")
    assert "warning: a.json: csv cannot" in cli("convert", "a.json", "out/", "--format", "csv").err


def test_inputs_of_one_name_keep_their_outputs_apart(cli):
    inputs = ["a.json", "A.ipuz", "b/a.json", "c/a.json"]
    for name in inputs:
        put(name, name)
    code, _, err = cli("convert", *inputs, "./a.json", "out", "--format", "json")
    assert (code, err.count("usual name")) == (0, 3)
    assert sorted(titles("out").values()) == sorted(inputs)


def test_no_input_is_overwritten_in_its_own_folder(cli):
    put("in/a.json", "From JSON")
    put("in/a.ipuz", "Original")
    assert cli("convert", "in", "in", "--format", "ipuz").code == 0
    assert cli("convert", "in/a.ipuz", "in", "--format", "ipuz").code == 2
    assert titles("in") == {"a.ipuz": "Original", "a.json": "From JSON", "a.json.ipuz": "From JSON"}


def test_an_output_folder_inside_the_input_is_not_read(cli):
    put("in/a.json")
    for _ in range(2):
        assert "1 of 1 file" in cli("convert", "in", "in/out", "--format", "ipuz").err


def test_a_second_page_does_not_take_another_inputs_name(cli, registry):
    class Pages:
        @hookimpl
        def cwkit_exporters(self):
            def write(puzzles, _options):
                return [f"{puzzles[0].title} {page}".encode() for page in (1, 2)]

            yield Exporter("pages", write, holds=~Feature(0))

    registry.add(Pages(), "pages")
    put("a.json", "A")
    put("a-2.json", "B")
    assert cli("convert", "a.json", "a-2.json", "out", "--format", "pages").code == 0
    assert sorted(p.read_text() for p in Path("out").iterdir()) == ["A 1", "A 2", "B 1", "B 2"]


def test_the_api_returns_the_losses(tmp_path, notices):
    put(tmp_path / "in.json")
    losses = cwkit.convert(tmp_path / "in.json", tmp_path / "out.csv")
    assert {loss.feature for loss in losses} == {Feature.GRID, Feature.TITLE}
