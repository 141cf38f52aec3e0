from dataclasses import replace

import pytest

import cwkit
from cwkit import Direction, Entry, Exporter, Grid, InputError, Phrase, Puzzle


def clued(*rows, **rest):
    letters = {(r, c): x for r, row in enumerate(rows) for c, x in enumerate(row)}
    puzzle = Puzzle.from_grid(Grid(len(rows), len(rows[0])), letters, **rest)
    entries = (replace(e, clue="".join(e.answer).lower()) for e in puzzle.entries)
    return replace(puzzle, entries=tuple(entries))


def listed(puzzle):
    return [(e.number, "".join(x or "." for x in e.answer), e.clue) for e in puzzle.entries]


CAT = clued("CAT", "ORE", "WED")


def test_answers_follow_replaced_letters():
    changed = replace(CAT, letters={**CAT.letters, (0, 0): "B"})
    assert listed(changed)[0] == ("1", "BAT", "cat")
    text = cwkit.export(changed, "xd")[0].decode()
    assert "cat ~ BAT" in text and "CAT" not in text
    assert listed(replace(CAT, letters={}))[0] == ("1", "...", "cat")


def test_a_puzzle_without_letters_takes_them_from_its_answers():
    assert Puzzle(CAT.grid, entries=CAT.entries) == CAT


def test_other_letters_keep_the_clues_and_move_the_givens():
    grid = replace(CAT.grid, givens={(0, 0): "C", (2, 2): "D"})
    changed = replace(CAT, grid=grid).with_letters({(0, 0): "B", (2, 2): ""})
    assert listed(changed)[:3] == [("1", "BAT", "cat"), ("4", "ORE", "ore"), ("5", "WE.", "wed")]
    assert changed.grid.givens == {(0, 0): "B"} and (2, 2) not in changed.letters


def test_a_phrase_goes_only_with_one_of_its_letters():
    puzzle = replace(CAT, phrase=Phrase("At", (((0, 1), (0, 2)),)))
    assert puzzle.with_letters({(0, 0): "B"}).phrase == puzzle.phrase
    assert puzzle.with_letters({(0, 2): "R"}).phrase is None
    assert puzzle.with_grid(Grid(3, 2)).phrase is None


def test_another_grid_keeps_the_clues_of_unchanged_slots():
    changed = CAT.with_grid(Grid(3, 3, blocks=frozenset({(0, 0)})))
    assert listed(changed) == [
        ("1", "AT", ""),
        ("3", "ORE", "ore"),
        ("4", "WED", "wed"),
        ("1", "ARE", "are"),
        ("2", "TED", "ted"),
        ("3", "OW", ""),
    ]
    assert CAT.with_grid(CAT.grid) == CAT


def test_another_grid_keeps_links_marks_and_free_entries_where_it_can():
    diagonal = Entry(((0, 0), (1, 1)), (), "slant", direction=Direction.OTHER)
    linked = replace(CAT.entries[0], continued=(2, 6, 1))
    puzzle = replace(
        CAT, entries=(linked, *CAT.entries[1:], diagonal), circles=frozenset({(0, 0), (2, 2)})
    )
    changed = puzzle.with_grid(Grid(2, 3))
    assert [changed.entries[at].clue for at in changed.entries[0].continued] == ["slant", "ore"]
    assert changed.circles == {(0, 0)}
    assert cwkit.export(changed, "json")


@pytest.mark.parametrize(
    ("puzzle", "cause"),
    [
        (replace(CAT, grid=Grid(2, 3)), "letter at row 3, column 1, outside its grid of 2 rows"),
        (replace(CAT, grid=Grid(3, 3, frozenset({(1, 1)}))), "4 across runs through row 2, col"),
        (replace(CAT, circles=frozenset({(-1, 0)})), "circle at row 0"),
        (replace(CAT, phrase=Phrase("X", (((5, 5),),))), "phrase uses row 6"),
        (replace(CAT, entries=(replace(CAT.entries[0], continued=(1,)),)), "goes on in an entry"),
        (
            Puzzle(CAT.grid, entries=(clued("BAT").entries[0], CAT.entries[3])),
            "answer of 1 across is not what its cells hold",
        ),
    ],
)
def test_every_exporter_refuses_a_contradiction_with_its_cause(registry, puzzle, cause):
    for exporter in registry.available(Exporter):
        with pytest.raises(InputError, match=cause):
            cwkit.export(puzzle, exporter.name)


def test_letters_that_were_changed_in_place_are_noticed():
    puzzle = clued("CAT")
    puzzle.letters[0, 0] = "B"
    with pytest.raises(InputError, match="not what its cells hold"):
        cwkit.export(puzzle, "xd")


@pytest.mark.parametrize("grid", [Grid(5, 4), Grid(3, 3, bars_right=frozenset({(0, 0)}))])
def test_entries_that_are_no_longer_slots_fault_no_exporter(registry, notices, grid):
    for exporter in registry.available(Exporter):
        if exporter.name not in ("png", "svg"):
            assert cwkit.export(replace(CAT, grid=grid), exporter.name)
