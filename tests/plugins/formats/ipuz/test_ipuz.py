import json

import pytest

import cwkit
from cwkit import InputError, Source

PETS = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "dimensions": {"width": 3, "height": 2},
    "puzzle": [[1, 0, 0], [0, "#", None]],
    "solution": [["c", "A", {"value": "T"}], ["O", None, None]],
    "clues": {"Down:Senkrecht": [["1", "Firm"]], "Across": [{"number": 1, "clue": "It purrs"}]},
}


def read(wrapper="{}", **changes):
    return cwkit.read(Source("pets", wrapper.format(json.dumps(PETS | changes)).encode()))


def test_the_shown_grid_tells_blocks_from_voids():
    puzzle = read("ipuz({})\n")
    assert puzzle.rows == [["C", "A", "T"], ["O", "#", None]]
    assert [(e.clue, e.heading) for e in puzzle.entries] == [
        ("It purrs", ""),
        ("Firm", "Senkrecht"),
    ]


def test_block_and_empty_can_be_redefined():
    assert read(block="*", empty=":", puzzle=[["1", ":", ":"], [":", "*", None]]) == read()


def test_cell_numbers_in_the_solution_are_no_letters():
    assert read(solution=PETS["puzzle"]).letters == {}


def test_zero_is_a_letter_among_other_digits():
    assert read(solution=[["1", "0", "0"], ["7", "#", None]]).rows[0] == ["1", "0", "0"]


@pytest.mark.parametrize("base", [0, 1])
def test_cells_are_counted_from_whichever_fits(base):
    cells = [[base + 1, base], [base, base + 1]]
    puzzle = read(clues={"Zones": [{"number": "Z", "clue": "Vowels", "cells": cells}]})
    assert (puzzle.entries[-1].answer, puzzle.entries[-1].heading) == (("A", "O"), "Zones")


def test_named_styles_give_bars_circles_and_colours():
    styles = {"odd": {"barred": "LB", "shapebg": "circle", "color": "FFEE00"}}
    shown = [[1, {"cell": 0, "style": "odd", "value": "A"}, 0], [0, "#", None]]
    puzzle = read(styles=styles, puzzle=shown, clues={})
    assert (puzzle.grid.bars_right, puzzle.grid.bars_below) == ({(0, 0)}, {(0, 1)})
    assert (puzzle.circles, puzzle.shading) == ({(0, 1)}, {(0, 1): "#ffee00"})
    assert puzzle.grid.givens == {(0, 1): "A"}


def test_a_diagramless_has_its_blocks_in_the_solution():
    puzzle = read(
        kind=["http://ipuz.org/crossword/diagramless#1"],
        puzzle=[[1, 2, 3], [4, 0, 0]],
        solution=[["#", "A", "T"], ["#", "N", "#"]],
    )
    assert puzzle.diagramless
    assert [("".join(e.answer), e.clue) for e in puzzle.entries] == [
        ("AT", "It purrs"),
        ("AN", "Firm"),
    ]


def test_text_is_html(notices):
    puzzle = read(title="R&B &amp; more", clues={"Across": [[1, "<i>Tom</i><br>&lt;3<img src=x>"]]})
    assert (puzzle.title, puzzle.entries[0].clue) == ("R&B & more", "Tom\n<3")
    assert [notice.cause for notice in notices] == ["skipped: pictures"]


@pytest.mark.parametrize("kind", ["sudoku", "acrostic", "wordsearch"])
def test_other_kinds_are_refused_by_name(kind):
    with pytest.raises(InputError, match=kind):
        read(kind=[f"http://ipuz.org/{kind}#1"])


def test_all_rows_of_the_wrong_length_are_listed():
    with pytest.raises(InputError) as refusal:
        read(puzzle=[[1], [0]])
    assert len(refusal.value.faults) == 2


@pytest.mark.parametrize("depth", [70, 100_000])
def test_nesting_is_bounded(depth):
    text = json.dumps(PETS)[:-1] + f', "x": {"[" * depth}{"]" * depth}}}'
    with pytest.raises(InputError, match="nesting"):
        cwkit.read(Source("deep", text.encode()))


def test_no_break_spaces_from_a_web_page_do_no_harm():
    assert cwkit.read(Source("pets", json.dumps(PETS).replace(" ", "\xa0").encode())) == read()


def test_a_list_with_a_free_name_runs_the_way_that_its_numbers_allow():
    clues = {"Horizontal": [[1, "Top"], [3, "Bottom"]], "Vertical": [[1, "Left"], [2, "Right"]]}
    size = {"width": 2, "height": 2}
    puzzle = read(dimensions=size, puzzle=[[1, 2], [3, 0]], solution=None, clues=clues)
    assert [(e.clue, e.cells) for e in puzzle.entries] == [
        ("Top", ((0, 0), (0, 1))),
        ("Bottom", ((1, 0), (1, 1))),
        ("Left", ((0, 0), (1, 0))),
        ("Right", ((0, 1), (1, 1))),
    ]


def test_answers_outside_the_grid_are_named_as_skipped(notices):
    read(solution=None, clues={"Across": [{"number": 1, "clue": "It purrs", "answer": "CAT"}]})
    assert "answers that stand in the clues" in notices[0].cause


def written(**changes):
    puzzle = read(**changes)
    [content] = cwkit.export(puzzle, "ipuz")
    assert cwkit.read(Source("back", content)) == puzzle
    return json.loads(content)


def test_a_whole_number_may_have_a_decimal_point():
    clues = {"Zones": [{"number": 7, "clue": "Vowels", "cells": [[2, 1], [1, 2]]}]}
    floats = json.loads(json.dumps(PETS | {"clues": clues, "empty": 0}), parse_int=float)
    assert read(**floats) == read(clues=clues)


def test_an_unclued_entry_keeps_its_place_in_the_list():
    assert written(clues={"Down": [[1, "Firm"]]})["clues"] == {
        "Across": [[1, ""]],
        "Down": [[1, "Firm"]],
    }


def test_if_one_clue_needs_cells_all_have_them():
    zones = {"Zones": [{"clue": "Vowels", "cells": [[2, 1], [1, 2]]}]}
    lists = written(clues=PETS["clues"] | zones)["clues"].values()
    assert [clue["cells"] for [clue] in lists] == [
        [[1, 1], [2, 1], [3, 1]],
        [[1, 1], [1, 2]],
        [[2, 1], [1, 2]],
    ]


def test_clues_out_of_order_have_cells():
    grid = {"dimensions": {"width": 2, "height": 2}, "puzzle": [[1, 2], [3, 0]], "solution": None}
    across = written(**grid, clues={"Across": [[3, "Below"], [1, "Top"]]})["clues"]["Across"]
    assert [clue["cells"][0] for clue in across] == [[1, 2], [1, 1]]


def test_clues_without_any_place_are_marked_so():
    assert written(fakeclues=True)["fakeclues"] is True


def test_an_annotation_is_written_as_the_explanation_and_read_from_the_older_field_too():
    document = written(**{"cwkit:annotations": {"Across": {"0": "C & <AT>"}}})
    assert document["clues"]["Across"][0]["explanation"] == "C &amp; &lt;AT&gt;"
    assert "cwkit:annotations" not in document
