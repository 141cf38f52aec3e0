"""An American grid records the word breaks of its phrases, and shows them to no solver."""

from dataclasses import replace

import pytest

import cwkit
from cwkit import Grid, Puzzle, Sheet, Source
from cwkit.plugin import clue_lists

FORMATS = ["json", "ipuz", "puz", "acrosstext", "jpz", "xd", "exolve"]


def square(clue, *enumerations, **rest):
    letters = {(r, c): x for r, row in enumerate(["BAT", "ORE", "WET"]) for c, x in enumerate(row)}
    puzzle = Puzzle.from_grid(Grid(3, 3), letters, **rest)
    pairs = zip(puzzle.entries, [*enumerations, *[""] * 6], strict=False)
    return replace(puzzle, entries=tuple(replace(e, clue=clue, enumeration=x) for e, x in pairs))


def first_line(puzzle):
    line = clue_lists(puzzle)[0].lines[0]
    return f"{line.text} {line.enumeration}".strip()


@pytest.mark.parametrize("format", ["text", "svg", "html", "docx", "puz", "xd"])
def test_they_leave_no_trace_for_the_solver(format):
    plain = cwkit.export(square("Hint"), format)
    assert cwkit.export(square("Hint", "1,2"), format, strict=True) == plain


@pytest.mark.parametrize("format", ["json", "ipuz", "xml", "exolve"])
def test_they_are_kept_where_they_can_be_hidden(format):
    (content,) = cwkit.export(square("Hint", "1,2"), format)
    assert cwkit.read(Source("in", content)) == square("Hint", "1,2")
    assert b'format="' not in content and b'"showenumerations": true' not in content
    assert content.count(b"(1,2)") == content.count(b"(1,2)*")


def test_what_exolve_hides_stays_hidden_in_any_grid():
    (content,) = cwkit.export(square("Hint", "1,2", "3"), "exolve")
    assert first_line(cwkit.read(Source("in", content.replace(b"(1,2)", b"(1,2)*")))) == "Hint"


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("enumerations", [["1,2"], ["1,2", *"33333"]])
def test_one_without_a_clue_becomes_no_clue(format, enumerations, notices):
    (content,) = cwkit.export(square("", *enumerations), format)
    assert {entry.clue for entry in cwkit.read(Source("in", content)).entries} <= {"", "-"}


def test_other_puzzles_show_theirs():
    phrase = square("Hint", "1,2")
    others = [
        square("Hint", "1,2", "3"),
        replace(phrase, sheet=Sheet(letter_counts=True)),
        replace(phrase, solid_blocks=False),
        phrase.with_grid(Grid(3, 3, frozenset({(1, 1)}))),
    ]
    assert {first_line(puzzle) for puzzle in others} == {"Hint (1,2)"}


def test_a_format_that_drops_hidden_ones_says_so():
    remarks = []
    with cwkit.handle_remarks(remarks.append):
        for format in ("puz", "ipuz"):
            cwkit.export(square("Hint", "1,2"), format, strict=True)
    assert remarks == ["puz leaves out the word breaks of 1 phrase, which solvers are not shown"]
