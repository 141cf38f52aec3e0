from dataclasses import replace

import puz
import pytest

import cwkit
from cwkit import InputError, Source

PETS = """<ACROSS PUZZLE V2>
<TITLE>
  Pets
<SIZE>
  3x2
<GRID>
  c1T
  O..
<REBUS>
  MARK;
  1:OA:O
<ACROSS>
  Fur

<DOWN>
  Firm
<NOTEPAD>
One
  <DOWN>
"""


def read(text):
    return cwkit.read(Source("pets.txt", text.encode()))


@pytest.mark.parametrize("version", ["V2", "v2"])
def test_version_2_has_rebuses_and_circles(version):
    puzzle = read(PETS.replace("V2", version))
    assert (puzzle.rows, puzzle.circles) == ([["C", "OA", "T"], ["O", "#", "#"]], {(0, 0)})
    assert [entry.clue for entry in puzzle.entries] == ["Fur", "Firm"]
    assert puzzle.notes == "One\n  <DOWN>"


def test_without_mark_a_small_letter_is_just_a_letter():
    assert read(PETS.replace("MARK;", "")).circles == set()


def test_a_grid_of_x_has_no_solution_and_colons_make_it_diagramless():
    puzzle = read(PETS.replace("c1T", "XXX").replace("O..", "X::"))
    assert (puzzle.letters, puzzle.diagramless) == ({}, True)


def test_a_webdings_symbol_is_read_as_its_letter(notices):
    assert read(PETS.replace("OA:O", "[75]:E")).rows[0][1] == "E"
    assert "Webdings" in notices[0].cause


def test_too_many_clues_are_a_warning(notices):
    read(PETS.replace("Fur\n", "Fur\nMore"))
    assert [(n.line, n.cause) for n in notices] == [(12, "there are 2 across clues for 1 slots")]


@pytest.mark.parametrize("last", ["<DOWN>", "  Firm"])
def test_a_file_that_ends_early_is_truncated(last):
    with pytest.raises(InputError, match="truncated"):
        read(PETS[: PETS.index(last)])


def test_every_wrong_row_is_named():
    with pytest.raises(InputError) as refusal:
        read(PETS.replace("3x2", "4x2"))
    assert [fault.line for fault in refusal.value.faults] == [7, 8]


@pytest.mark.parametrize("text", ["<ACROSS>", "<notepad>", "<sigh>", "<i>x</i>", "&lt;", "Q&A"])
def test_no_text_is_taken_for_a_tag(text):
    puzzle = read(PETS)
    entries = tuple(replace(entry, clue=text) for entry in puzzle.entries)
    puzzle = replace(puzzle, title=text, author=text, notes=f"One\n{text}\nTwo", entries=entries)
    written = cwkit.export(puzzle, "acrosstext")[0].decode()
    assert read(written) == puzzle
    file = puz.load_text(written.replace("V2", "v2"))
    assert (len(file.clues), file.notes.endswith("Two")) == (2, True)


def test_tags_and_entities_become_emphasis_and_characters():
    first, second = read(PETS.replace("Fur", "<b>Fur</b> &amp; Q&A").replace("Firm", "<b>")).entries
    assert (first.clue, first.emphasis, second.clue) == ("Fur & Q&A", ((0, 3, "bold"),), "<b>")


def test_a_grid_of_question_marks_has_no_solution():
    assert read(PETS.replace("c1T", "???").replace("O..", "?..")).letters == {}
