"""Sizes and places: the one-page rule, and that nothing is cut or overprinted."""

import random
from dataclasses import replace

import pytest

from cwkit import Direction, Emphasis, Grid, Mark, Paper
from cwkit_plugins.pages.print.content import Content
from cwkit_plugins.pages.print.engine import Engine
from cwkit_plugins.pages.print.fonts import choose_fonts
from cwkit_plugins.pages.print.geometry import MM
from cwkit_plugins.pages.print.planner import plan
from cwkit_plugins.pages.print.ruler import Ruler

UNPRINTABLE_EDGE = 8 * MM


@pytest.fixture(scope="module")
def ruler():
    with choose_fonts([], [], "") as fonts:
        yield Ruler(Engine(fonts))


def sizes(puzzle, ruler):
    """The number of pages, the cells' side in millimetres, and the clues' size in points."""
    planned = plan(Content.of(puzzle), ruler)
    pieces = [piece["data"] for page in planned.pages for piece in page.data()["pieces"]]
    [size] = {p["setting"]["size"] for p in pieces if p.get("paragraph", {}).get("label")}
    return len(planned.pages), round(planned.cell / MM, 2), size


def assert_tidy(pages):
    for page in pages:
        cores = []  # a word's box is as high as its font says, which is more than its ink
        for word in page.words:
            assert UNPRINTABLE_EDGE < word.left <= word.right < page.width - UNPRINTABLE_EDGE, word
            assert UNPRINTABLE_EDGE < word.top <= word.bottom < page.height - UNPRINTABLE_EDGE, word
            rim = (word.bottom - word.top) / 4
            cores.append(word._replace(top=word.top + rim, bottom=word.bottom - rim))
        level = []
        for a in sorted(cores, key=lambda word: word.top):
            level = [b for b in level if b.bottom > a.top]
            assert [b for b in level if min(a.right, b.right) - max(a.left, b.left) > 0.5] == [], a
            level.append(a)


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER])
def test_forty_answers_fit_one_page_with_good_cells(make, ruler, paper):
    pages, cell, size = sizes(make(27, 20, 40, phrase=(5, 4, 3, 4), paper=paper), ruler)
    assert (pages, cell >= 7, size >= 8) == (1, True, True)


def test_the_clues_shrink_before_the_cells_do(make, ruler):
    found = [sizes(make(27, 21, 40, length=length), ruler) for length in range(2, 26, 3)]
    cramped = [(cell, size) for pages, cell, size in found if pages == 1 and cell < 7]
    assert cramped
    assert all(cell >= 6 and size == 8 for cell, size in cramped)
    assert found[0][2] > 8
    assert found[-1][0] > 1


@pytest.mark.parametrize("paper", [Paper.A4, Paper.LETTER])
def test_a_newspaper_puzzle_fits_one_page(make, ruler, paper):
    puzzle = replace(make(15, 15, 78, length=6, paper=paper), solid_blocks=True, author="Class 5")
    pages, cell, _ = sizes(puzzle, ruler)
    assert (pages, cell >= 7) == (1, True)


def test_large_print_flows_on_rather_than_shrink(make, ruler):
    pages, cell, size = sizes(make(22, 17, 30, large_print=True), ruler)
    assert (pages, cell >= 10, size >= 14) == (2, True, True)


def test_a_grid_that_is_too_big_is_scaled_with_a_hint(make, printed, notices):
    assert_tidy(printed(make(50, 40, 30)))
    assert [(n.cause.count("4.6 mm"), n.hint) for n in notices] == [
        (1, "print on A3 with --paper a3")
    ]
    printed(make(50, 40, 30, paper=Paper.A3))
    assert len(notices) == 1


def test_the_paper_turns_for_a_wide_grid(make, printed):
    [page] = printed(make(8, 40))
    assert page.width > page.height


def test_a_key_is_one_page_however_many_answers_there_are(make, ruler):
    assert len(plan(Content.of(make(40, 30, 300), is_key=True), ruler).pages) == 1


def test_an_empty_wall_matrix_has_its_numbers(printed):
    [page] = printed(Grid(2, 2, bars_right=frozenset({(0, 0)})))
    assert sorted(page.text.split()) == ["1", "2", "3"]


@pytest.mark.parametrize(
    "text",
    ["W" * 900, "www ww " * 600, "w\n" * 150, "www.w/" * 90],
    ids=["word", "words", "lines", "url"],
)
def test_long_text_is_kept_whole(make, printed, text):
    puzzle = make()
    first, *others = puzzle.entries
    first = replace(first, clue=text, emphasis=(Emphasis(7, 400, Mark.BOLD),) * (len(text) > 400))
    wording = {"title": text, "author": text, "notes": text, "copyright": text}
    pages = printed(replace(puzzle, entries=(first, *others), **wording))
    assert_tidy(pages)
    rest = sum(entry.clue.count("w") for entry in others) + "Down".count("w")
    assert sum(p.text.lower().count("w") for p in pages) == 5 * text.lower().count("w") + rest


@pytest.mark.parametrize("seed", range(12))
def test_random_sheets_lose_and_overprint_nothing(make, printed, notices, seed):
    chance = random.Random(seed)
    rows, cols = chance.randint(9, 30), chance.randint(9, 30)
    aids = ("word_bank", "letter_counts", "large_print", "key", "numbered_solution")
    puzzle = make(
        rows,
        cols,
        clues=chance.randint(2, rows * cols // 6),
        phrase=[chance.choice((2, 5, 14)) for _ in range(chance.randint(0, 4))],
        length=chance.choice((0, 4, 18)),
        paper=chance.choice(list(Paper)),
        **{aid: chance.random() < 0.4 for aid in aids},
    )
    pages = printed(replace(puzzle, title="A title " * chance.randint(0, 12)))
    assert_tidy(pages)
    text = " ".join(page.text for page in pages)
    assert all(f"{entry.number} {entry.clue}" in text for entry in puzzle.entries)


def test_with_room_to_spare_each_list_has_its_own_column(make, printed):
    puzzle = make(clues=10)
    ways = [Direction.ACROSS] * 7 + [Direction.DOWN] * 3
    entries = (replace(e, direction=way) for e, way in zip(puzzle.entries, ways, strict=True))
    [page] = printed(replace(puzzle, entries=tuple(entries)))
    assert page.find("Across").top == page.find("Down").top
    assert page.find("clue6").left == page.find("clue0").left
