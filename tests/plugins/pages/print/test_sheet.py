"""What a sheet says, read back from the PDF."""

import re
import struct
import xml.etree.ElementTree as ET
from dataclasses import replace

import pytest

import cwkit
from cwkit import Emphasis, ExportOptions, Grid, Mark, Paper, Puzzle
from cwkit_plugins.pages.print import export


def letters_on(page):
    return len(re.findall("[QXZ]", page.text))


def with_clue(puzzle, clue, **rest):
    first, *others = puzzle.entries
    return replace(puzzle, entries=(replace(first, clue=clue, **rest), *others))


def test_a_blank_sheet_has_everything_but_the_letters(make, printed):
    puzzle = replace(make(phrase=(3, 2)), author="Class 5", copyright="© 2026", notes="Take care.")
    [page] = printed(puzzle)
    for text in ("Rivers", "Name", "Date", "Class 5", "Take care.", "Solution", "Across", "© 2026"):
        assert text in page.text
    assert all(f"{entry.number} {entry.clue}" in page.text for entry in puzzle.entries)
    assert letters_on(page) == 0


def test_a_solved_sheet_fills_the_grid_and_the_phrase(make, printed):
    puzzle = with_clue(make(phrase=(3, 2)), "Clue", annotation="because")
    [page] = printed(puzzle, solved=True)
    assert letters_on(page) == len(puzzle.letters) + 5
    assert "Answer key" in page.text
    assert "because" in page.text
    assert "Name" not in page.text
    assert "because" not in printed(puzzle)[0].text


def test_givens_are_printed(make, printed):
    puzzle = make()
    givens = {cell: puzzle.letters[cell] for cell in puzzle.grid.open_cells[:3]}
    assert letters_on(printed(replace(puzzle, grid=replace(puzzle.grid, givens=givens)))[0]) == 3


@pytest.mark.parametrize("batch_load", [export._BATCH_LOAD, 1])
def test_versions_come_first_and_then_their_keys(make, printed, monkeypatch, batch_load):
    monkeypatch.setattr(export, "_BATCH_LOAD", batch_load)
    versions = [replace(make(key=True), variant=number) for number in (1, 2)]
    tags = [re.findall(r"Answers|Version \d", page.text) for page in printed(versions)]
    assert tags == [["Version 1"], ["Version 2"], ["Answers", "Version 1", "Version 2"]]
    assert cwkit.export(versions, "pdf") == cwkit.export(versions, "pdf")


def test_a_puzzle_without_a_solution_gets_no_key(make, printed, notices):
    assert len(printed(replace(make(key=True), letters={}))) == 1
    assert "no solution" in notices[0].cause


def test_the_aids(make, printed):
    puzzle = make(word_bank=True, letter_counts=True)
    clues, _, bank = printed(puzzle)[0].text.partition("Word bank")
    assert sorted(bank.split()) == sorted("".join(entry.answer) for entry in puzzle.entries)
    assert all(f"{entry.clue} ({len(entry.cells)})" in clues for entry in puzzle.entries)


def test_a_numbered_phrase_numbers_its_cells_and_its_boxes(printed):
    grid = Grid(1, 3)
    phrase = cwkit.Phrase("", (((0, 2), (0, 1)),))
    sheet = cwkit.Sheet(numbered_solution=True)
    [page] = printed(Puzzle(grid, phrase=phrase, labels={}, sheet=sheet))
    assert sorted(re.findall(r"\d", page.text)) == ["1", "1", "2", "2"]


def test_a_fill_in_sheet_has_no_clues_and_no_numbers(make, printed):
    [page] = printed(make(fill_in=True))
    assert "clue" not in page.text
    assert not re.search(r"\d", re.sub(r"\d letters", "", page.text))


@pytest.mark.parametrize(
    ("paper", "size"), [(Paper.A4, (595, 842)), (Paper.LETTER, (612, 792)), (Paper.A3, (842, 1191))]
)
def test_paper(make, printed, paper, size):
    [page] = printed(make(paper=paper))
    assert (round(page.width), round(page.height)) == size


def test_markup_and_control_characters_stay_text(make, printed):
    text = '#read("x") *b* $y$ <script> @me _low_ \\n // -- "q"'
    puzzle = replace(with_clue(make(), text + "\x1b\ud800"), title=text, notes=text, author=text)
    page = printed(puzzle)[0].text
    assert page.count(text) == 4
    assert "x1b" not in page
    [svg] = cwkit.export(puzzle, "svg")
    assert not any(node.tag.endswith("script") for node in ET.fromstring(svg).iter())


@pytest.mark.parametrize("mark", Mark)
def test_each_emphasis_shows(make, mark):
    marked = with_clue(make(), "a word", emphasis=(Emphasis(2, 6, mark),))
    assert cwkit.export(marked, "svg") != cwkit.export(with_clue(make(), "a word"), "svg")


def test_a_line_break_and_a_linked_clue(make, printed):
    puzzle = with_clue(make(), "upper\nlower", continued=(1,))
    [page] = printed(puzzle)
    assert page.find("lower").top > page.find("upper").top + 8
    assert f"{puzzle.entries[0].number}, {puzzle.entries[1].number} upper" in page.text


@pytest.mark.parametrize(
    "change",
    [
        {"circles": frozenset({(0, 0)})},
        {"shading": {(0, 0): "#ff0000"}},
        {"labels": {(0, 0): "A"}},
        {"solid_blocks": True},
    ],
)
def test_what_a_grid_has_is_drawn(change):
    plain = Puzzle.from_grid(Grid(2, 2, frozenset({(1, 1)})), solid_blocks=False)
    assert cwkit.export(replace(plain, **change), "svg") != cwkit.export(plain, "svg")


def test_a_hebrew_sheet_runs_from_the_right(printed):
    puzzle = Puzzle.from_grid(Grid(1, 2), {(0, 0): "א", (0, 1): "ב"}, labels={})
    [page] = printed(with_clue(puzzle, "ששש"), solved=True)
    assert page.find("א").left > page.find("ב").left
    assert page.width / 2 < page.find("ששש").left < page.find("1").left


@pytest.mark.parametrize("format", ["pdf", "svg", "png"])
def test_files_repeat_byte_for_byte(make, format):
    options = ExportOptions(solved=True)
    first, second = (cwkit.export(make(phrase=(3,)), format, options=options) for _ in range(2))
    assert first == second


def test_a_picture_holds_one_page(make):
    pictures = cwkit.export(make(key=True), "png")
    assert [struct.unpack(">II", picture[16:24]) for picture in pictures] == [(1654, 2339)] * 2
