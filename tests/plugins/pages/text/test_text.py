import re
from dataclasses import replace
from textwrap import dedent

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

import cwkit
from cwkit import Emphasis, ExportOptions, Grid, Mark, Phrase, Puzzle, Sheet

CORNER = Grid(3, 3, blocks=frozenset({(1, 1), (1, 2), (2, 1), (2, 2)}))
ESCAPE = re.compile("\x1b\\[[0-9;]+m")


def pets(letters="CATOW", clue="It purrs", emphasis=(), **rest):
    cells = dict(zip(CORNER.open_cells, letters, strict=True))
    puzzle = Puzzle.from_grid(CORNER, cells, **{"solid_blocks": False, **rest})
    across, down = puzzle.entries
    entries = replace(across, clue=clue, emphasis=emphasis), replace(down, clue="It moos")
    return replace(puzzle, entries=entries)


def show(puzzles, **options):
    [text] = cwkit.export(puzzles, "text", options=ExportOptions(**options))
    return text.decode()


def test_a_blank_sheet():
    assert show(pets(title="Pets")) == dedent("""\
        Pets

        ┌1──┬───┬───┐
        │   │   │   │
        ├───┼───┴───┘
        │   │ ·   ·
        ├───┤
        │   │ ·   ·
        └───┘

        Across
         1  It purrs

        Down
         1  It moos
        """)


def test_an_empty_wall_matrix_shows_its_walls():
    grid = Grid(2, 3, bars_right=frozenset({(0, 1)}), bars_below=frozenset({(0, 0)}))
    assert show(grid) == dedent("""\
        ┏1━━┯2━━┳3━━┓
        ┃   │   ┃   ┃
        ┣4━━┽───╀───┨
        ┃   │   │   ┃
        ┗━━━┷━━━┷━━━┛
        """)


def test_circles_shading_blocks_and_rebuses():
    puzzle = pets(
        ["C", "HEART", "T", "O", "W"],
        circles=frozenset({(0, 0)}),
        shading={(0, 2): "#cccccc"},
        solid_blocks=True,
    )
    lines = show(puzzle, solved=True).splitlines()
    assert lines[1] == "│(C)│HEART│░T░│"
    assert lines[3] == "│ O │█████│███│"


def test_only_givens_show_on_a_blank_sheet():
    puzzle = pets()
    puzzle = replace(puzzle, grid=replace(CORNER, givens={(0, 1): "A"}))
    assert show(puzzle).splitlines()[1] == "│   │ A │   │"


def test_phrase_words_differ_without_colour():
    puzzle = pets(phrase=Phrase("To a", (((0, 2), (1, 0)), ((0, 1),))))
    assert "│ C │ A▲│ T●│" in show(puzzle, solved=True)
    assert "│  ●│  ●│   │  ▲│" in show(puzzle)
    numbered = replace(puzzle, sheet=Sheet(numbered_solution=True))
    assert "│   │  ₃│  ₁│" in show(numbered)


def test_colour_adds_nothing_but_colour():
    puzzle = pets(title="Pets", phrase=Phrase("To a", (((0, 2), (1, 0)), ((0, 1),))))
    coloured = show(puzzle, colour=True)
    assert len(set(re.findall(r"48;5;(\d+)", coloured))) == 2
    assert ESCAPE.sub("", coloured) == show(puzzle)


def test_emphasis_is_a_style_or_else_a_sign():
    puzzle = pets(clue="See Jaws now", emphasis=(Emphasis(4, 8, Mark.ITALIC),))
    assert "See _Jaws_ now" in show(puzzle)
    assert "See \x1b[3mJaws\x1b[0m now" in show(puzzle, colour=True)


@pytest.mark.parametrize("letters", ["ねこやずみ", ["A\u030a", "Q\u0303", "T", "O", "W"], "שלוםת"])
def test_columns_stay_aligned(letters):
    lines = show(pets(letters, solid_blocks=True), solved=True).splitlines()[:7]
    assert {cell_len(line) for line in lines} == {13}


def test_a_hebrew_grid_starts_on_the_right():
    lines = show(pets("שלוםת"), solved=True).replace("\u200e", "").splitlines()
    assert lines[:2] == ["┌───┬───┬──1┐", "│ ו │ ל │ ש │"]


def test_a_wide_grid_narrows_and_then_comes_in_strips():
    assert show(Grid(1, 21)).splitlines()[1] == "│  " * 21 + "│"
    text = show(Grid(1, 40))
    assert re.findall(r"\[.*\]", text) == ["[1–13/40]", "[14–26/40]", "[27–40/40]"]


def test_a_fill_in_sheet_has_words_and_no_numbers():
    text = show(pets(sheet=Sheet(fill_in=True)))
    assert text.startswith("┌───┬")
    assert text.endswith("3 letters\n  CAT   COW\n")


def test_keys_follow_all_the_sheets():
    versions = [pets(title="Pets", variant=n, sheet=Sheet(key=True)) for n in (1, 2)]
    assert re.findall("Pets.*", show(versions)) == [
        "Pets · Version 1",
        "Pets · Version 2",
        "Pets · Version 1 · Answer key",
        "Pets · Version 2 · Answer key",
    ]
    assert "Answer key" not in show(versions, solved=True)


@given(st.text(min_size=1), st.integers(20, 60))
def test_any_text_fits_and_has_no_control_characters(text, width):
    text += "\x1b[2J\x9b\x07"
    puzzle = pets(clue=text, title=text, notes=text, author=text, copyright=text)
    shown = show(puzzle, width=width)
    assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f]", shown)
    assert max(map(cell_len, shown.split("\n"))) <= width


def test_wrapping_loses_nothing():
    clue = "A fairly long clue with Donaudampfschifffahrtsgesellschaft in it\nand a second line"
    lines = show(pets(clue=clue), width=24).partition("Across\n")[2].partition("\n\n")[0]
    assert "".join(lines.split()) == "1" + "".join(clue.split())
    assert lines.endswith("\n    and a second line")
