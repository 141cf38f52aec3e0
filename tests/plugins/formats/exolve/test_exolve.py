from dataclasses import replace

import pytest

import cwkit
from cwkit import InputError, Source


def text_of(across="", grid="CAT\nO.O\nWET", more=""):
    return (
        "exolve-begin\nexolve-width: 3\nexolve-height: 3 # rows\n"
        f"exolve-grid:\n{grid}\nexolve-across\n{across}\n{more}\nexolve-end\n"
    )


def read(*parts, **named):
    return cwkit.read(Source("pets", text_of(*parts, **named).encode()))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        ("1 Pet (3) Felis", ("Pet", "3", "Felis")),
        ("1. Pet (1999) of a film (1,2)", ("Pet (1999) of a film", "1,2", "")),
        ("1 Pet (3) [] [t]his has (2) more", ("Pet", "3", "[t]his has (2) more")),
        ("1a Pet (3)* Hidden", ("Pet", "", "Hidden")),
        ("1 Pet (one word) Felis", ("Pet (one word)", "", "Felis")),
        ("1 Pet #1 [] Felis # a comment", ("Pet #1", "", "Felis")),
        ("1 ~{{blue}Pet}~ (3) _ _ _ [???] Felis", ("Pet", "3", "Felis")),
        ("1 ... and a pet", ("... and a pet", "", "")),
        ("1 *", ("", "", "")),
    ],
)
def test_what_follows_the_enumeration_is_no_part_of_the_clue(line, expected):
    entry = read(line).entries[0]
    assert (entry.clue, entry.enumeration, entry.annotation) == expected


@pytest.mark.parametrize("label", ["1, 2", "1a and 2dn", "1 & 2", "1/2d", "1, 2 down"])
def test_links_are_written_in_many_ways(label):
    entry = read(f"{label} Both (3,3)").entries[0]
    assert (entry.clue, entry.continued) == ("Both", (3,))


def test_a_heading_loses_its_colon():
    assert read("--- Pets:\n1 Purrs").entries[0].heading == "Pets"


def test_signs_after_a_cell_decorate_it():
    puzzle = read(grid="C@ A! T+\n? . &@\nW E| 0", more="exolve-colour: a1 red 2d")
    assert puzzle.rows == [["C", "A", "T"], ["", "#", "@"], ["W", "E", ""]]
    assert (puzzle.circles, puzzle.grid.givens) == ({(0, 0)}, {(0, 1): "A"})
    assert (puzzle.grid.bars_right, puzzle.grid.bars_below) == ({(0, 2), (2, 1)}, {(0, 2)})
    assert puzzle.shading == dict.fromkeys([(2, 0), (1, 2), (2, 2)], "#ff0000")


def test_options_allow_digits_and_rebuses():
    puzzle = read(grid="CAT 0 1\nO . O\nW E T", more="exolve-option: rebus-cells allow-digits")
    assert puzzle.rows[0] == ["CAT", "0", "1"]


def test_a_skipped_number_shifts_the_rest_and_a_place_gives_a_label():
    puzzle = read("#a3 [X] Pet\n2 Damp", grid="C~AT\nO.O\nWET")
    assert puzzle.labels == {(0, 0): "X", (0, 2): "1", (2, 0): "2"}
    assert [("".join(e.answer), e.clue) for e in puzzle.entries[:2]] == [
        ("CAT", "Pet"),
        ("WET", "Damp"),
    ]


def test_a_reversed_light_is_numbered_at_its_other_end():
    entries = read("3 Backwards", more="exolve-reversals: a1-c1").entries
    assert [entry.answer for entry in entries if entry.clue] == [("T", "E", "W")]


def test_the_first_puzzle_is_cut_out_of_a_page(notices):
    page = f"<html><script>{'x' * 70_000}\ncreate(`{text_of('1 Pet')}`, `\n{text_of()}`)"
    assert cwkit.read(Source("page.html", page.encode())) == read("1 Pet")
    assert [notice.cause for notice in notices] == ["skipped: all but the first of 2 puzzles"]


def test_a_3d_grid_is_refused_by_name():
    with pytest.raises(InputError, match="3-D"):
        read(more="exolve-3d: 3")


def test_a_year_in_a_clue_is_kept_from_ending_it():
    puzzle = read()
    first = replace(puzzle.entries[0], clue="Film (1999) pet # one (3)")
    [content] = cwkit.export(replace(puzzle, entries=(first, *puzzle.entries[1:])), "exolve")
    assert b"1 Film &#40;1999) pet &#35; one (3)\n" in content


@pytest.mark.parametrize(
    ("letter", "line"),
    [("Ж", "language: und Cyrillic"), ("त्प", "language: und Devanagari 3"), ("7", "allow-chars:7")],
)
def test_letters_beyond_a_to_z_are_declared(letter, line):
    puzzle = read()
    [content] = cwkit.export(replace(puzzle, letters={(0, 0): letter}), "exolve")
    assert line in content.decode()


def test_no_break_spaces_from_a_web_page_do_no_harm():
    text = "exolve-width: 2\nexolve-height: 2\nexolve-grid:\nAT\nN.\nexolve-across:\n{}\n"
    clue = "1a and 1dn Near one (2,2)"
    puzzle = read(text.format(clue.replace(" ", "\xa0")))
    assert (puzzle.entries[0].clue, puzzle.entries[0].continued) == ("Near one", (1,))
