import pytest

import cwkit
from cwkit import InputError, Source

OLD = """Title: Pets
Rebus: 1=OA,2=XY
Special: shaded


c1T
O#_


A1. Fur \\ or hair ~ COAT

D1. {/Firm/}, briefly ~ CO


Two
lines
"""
NEW = """## Clues
A1. What {\\~\\} is{\\\\}not ~ A|T
A1 ^Refs: D1
<!-- A3. Left out ~ NO
-->
D1. {@See here | href: none@} ~ A?
## GRID
CAT
.?.
## Start
C..
...
## Design
O, P { background: circle; }
P {
  bar-left: true
}
OP.
...
## Metadata
splitcharacter: |
"""


def read(text):
    return cwkit.read(Source("pets", text.encode()))


@pytest.mark.parametrize("text", [OLD, OLD.replace("shaded\n\n", "shaded\n"), f"\n\n{OLD}"])
def test_sections_without_headings_come_in_order(text):
    puzzle = read(text)
    assert (puzzle.title, puzzle.rows) == ("Pets", [["C", "OA", "T"], ["O", "#", None]])
    assert (list(puzzle.shading), puzzle.notes) == ([(0, 0)], "Two\nlines")
    assert [entry.clue for entry in puzzle.entries] == ["Fur\nor hair", "Firm, briefly"]
    assert puzzle.entries[1].emphasis == ((0, 4, "italic"),)


def test_sections_with_headings_come_in_any_order(notices):
    puzzle = read(NEW)
    assert puzzle.rows == [["C", "A", "T"], ["#", "", "#"]]
    assert (puzzle.grid.givens, puzzle.circles) == ({(0, 0): "C"}, {(0, 0), (0, 1)})
    assert [(e.answer, e.clue, e.enumeration) for e in puzzle.entries] == [
        (("A", "T"), "What ~ is\nnot", "1,1"),
        (("A", ""), "See here", ""),
    ]
    assert [(notice.line, notice.cause) for notice in notices] == [(6, "skipped: web links")]


def test_an_answer_that_disagrees_with_the_grid_is_a_warning(notices):
    read(OLD.replace("~ CO\n", "~ GO\n"))
    assert [(n.line, n.cause) for n in notices] == [
        (12, "the answer of D1 is not what the grid has")
    ]


def test_all_faults_are_listed_with_their_lines():
    with pytest.raises(InputError) as refusal:
        read(OLD.replace("O#_", "O#").replace("c1T", "c1T\nAB"))
    assert [fault.line for fault in refusal.value.faults] == [7, 8]


def test_a_stray_line_among_the_clues_is_named(notices):
    assert read(OLD.replace("COAT\n", "COAT\nStray words")) == read(OLD)
    assert [notice.line for notice in notices] == [11]


@pytest.mark.parametrize("rest", ["#_", ". {/Firm", "briefly"])
def test_a_file_that_ends_within_a_row_or_a_clue_is_truncated(rest):
    with pytest.raises(InputError, match="truncated"):
        cwkit.read(Source("pets.xd", OLD[: OLD.index(rest)].encode()))


def test_notes_may_look_like_other_sections_lines():
    notes = "Thanks\nTheme: birds\n1. One"
    assert read(f"## Grid\nAT\n## Clues\nA1. Near: by ~ AT\n## Notes\n{notes}\n").notes == notes
