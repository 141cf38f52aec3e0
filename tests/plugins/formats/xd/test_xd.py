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


def crossing(rebus, across, down, sign="1"):
    return f"Rebus: {rebus}\n\n\n{sign}T\nN#\n\n\nA1. One ~ {across}\n\nD1. Two ~ {down}\n"


@pytest.mark.parametrize(
    ("text", "kept", "named"),
    [
        (crossing("1=CA/TE", "CAT", "TEN"), "CA", '"CA/TE"'),
        (crossing("1=TE/CA", "CAT", "TEN"), "CA", '"TE/CA"'),
        (crossing("1=CA 1=TE", "CAT", "TEN"), "CA", '"CA or TE"'),
        (crossing("1=A 1=I", "IT", "IN"), "I", '"A or I"'),
        (crossing("1=A 1=I", "AT ~ IT", "AN ~ IN"), "A", '"A or I"'),
        (crossing("", "AT\nA1 ^alt: IT", "AN", "*"), "A", '"A or I"'),
        (crossing("1=CA", "CAT", "TEN"), "CA", "answer of D1"),
    ],
)
def test_a_cell_of_two_readings_keeps_the_first_across_and_is_named(text, kept, named, notices):
    puzzle = read(text)
    assert (puzzle.rows[0][0], [e.clue for e in puzzle.entries]) == (kept, ["One", "Two"])
    assert [named in notice.cause for notice in notices] == [True]


@pytest.mark.parametrize("answers", [("A/CT", "A/CN"), ("1T", "a/cn")])
def test_a_slash_that_the_answers_have_is_part_of_the_cell(answers, notices):
    assert (read(crossing("1=A/C", *answers)).rows[0][0], notices) == ("A/C", [])


def test_a_second_answer_that_the_grid_lacks_is_a_warning(notices):
    read("## Grid\nAT\n## Clues\nA1. Word ~ AT ~ IT\n")
    assert [notice.cause for notice in notices] == ["the answer of A1 is not what the grid has"]


def test_without_headings_a_tilde_may_be_in_the_clue():
    assert read(crossing("1=A", "so ~ AT", "AN")).entries[0].clue == "One ~ so"


def test_all_but_a_to_z_is_declared_as_a_rebus():
    letters = {(0, col): text for col, text in enumerate(["A", "Ä", "1", ",", "*", "ST"])}
    text = cwkit.export(cwkit.Puzzle.from_grid(cwkit.Grid(1, 6), letters), "xd")[0].decode()
    assert {"Rebus: Ä=Ä 1=1 2=, 3=* 4=ST", "AÄ1234"} <= set(text.splitlines())
    assert read(text).letters == letters


def test_only_a_barred_grid_leaves_the_draft_for_what_puzzmo_needs():
    circled, barred = (
        cwkit.export(read(f"## Grid\nBÄR\n## Design\nO {{ {rule} }}\n.O.\n"), "xd")[0].decode()
        for rule in ("background: circle", "bar-left: true")
    )
    assert circled.endswith("## Design\n\na { background: circle }\n\n.a.\n")
    assert "<style>\na { bar-left: true }\n</style>" in barred
    assert ("Rebus: Ä=Ä" in circled, "Rebus" in barred) == (True, False)


def test_no_break_spaces_from_a_web_page_do_no_harm():
    assert read(OLD.replace("A1. Fur \\ or hair ~ ", "A1.\xa0Fur\xa0\\ or hair\xa0~\xa0")) == read(
        OLD
    )


def test_a_mistyped_first_clue_does_not_turn_the_rest_into_notes(notices):
    puzzle = cwkit.read(Source("pets.xd", OLD.replace("A1.", "Across 1:").encode()))
    assert (puzzle.entries[1].clue, [n.line for n in notices]) == ("Firm, briefly", [10])
