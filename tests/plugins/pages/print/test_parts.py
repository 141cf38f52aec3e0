"""Gaps, pictures, cropping, word searches and booklets, as they are printed."""

import re
from dataclasses import replace
from io import BytesIO
from itertools import groupby

import pytest
from PIL import Image
from pypdf import PdfReader

import cwkit
from cwkit import Direction, Gaps, Grid, Paper, Puzzle, Question, Quiz, Sheet, Style, load_picture

PPI = 254
CELL, MARGIN = 98, 10  # of a cropped grid, in pixels


def drawn(puzzle, **options):
    with cwkit.plugin_options({"ppi": PPI}):
        files = cwkit.export(puzzle, "png", options=cwkit.ExportOptions(**options))
    return Image.open(BytesIO(files[-1])).convert("RGB")


def grey(picture, row, col):
    return picture.convert("L").getpixel((MARGIN + int(col * CELL), MARGIN + int(row * CELL)))


def dark_stretches(values):
    return sum(is_dark for is_dark, _ in groupby(value < 128 for value in values))


def cropped(answer, **settings):
    return cwkit.generate(
        Quiz((Question(answer),), sheet=Sheet(grid_only=True), **settings), rows=1
    )


@pytest.mark.parametrize(
    ("gaps", "corner", "hole"),
    [(Gaps.GREY, 204, 204), (Gaps.WHITE, 255, 204), (Gaps.BLACK, 26, 26)],
)
def test_gaps_are_plain_and_a_hole_is_never_white(gaps, corner, hole):
    grid = Grid(3, 3, frozenset({(0, 0), (1, 1)}))
    picture = drawn(
        Puzzle.from_grid(grid, solid_blocks=False, sheet=Sheet(gaps=gaps, grid_only=True))
    )
    assert picture.size == (3 * CELL + 2 * MARGIN,) * 2
    assert {grey(picture, x, x) for x in (0.2, 0.5, 0.8)} == {corner}
    assert {grey(picture, x, x) for x in (1.2, 1.5, 1.8)} == {hole}


def test_the_phrases_tints_are_far_lighter_than_gaps_in_grey():
    picture = drawn(cropped("abcdefghijkl", solution="a b c d e f g h i j k l"))
    assert min(grey(picture, 0.8, col + 0.5) for col in range(12)) >= 228


def test_a_space_doubles_an_edge_and_a_hyphen_crosses_it():
    picture = drawn(cropped("ab cd-ef"))
    edges = [[grey(picture, 0.8, col + x / CELL) for x in range(-15, 15)] for col in range(1, 6)]
    assert list(map(dark_stretches, edges)) == [1, 2, 1, 1, 1]
    assert [grey(picture, 0.5, col + 0.09) < 128 for col in (3, 4)] == [False, True]


def test_a_key_rings_the_longest_word_in_its_place():
    puzzle = cropped("abcdefghijklmnopqrst", style=Style.SEARCH, level=cwkit.Level.EASY)
    first, last = (puzzle.entries[0].cells[end][1] for end in (0, -1))
    for solved in (False, True):
        picture = drawn(puzzle, solved=solved)
        top = [grey(picture, 0.13, col) < 128 for col in (first + 0.6, last + 0.4)]
        assert top == [solved, solved]


def test_the_grid_alone_has_no_words(make, printed):
    sheet, key = printed(make(grid_only=True, key=True, instructions="Go"))
    assert not re.search("[a-zA-Z]", sheet.text) and not re.search("[a-z]", key.text)


def test_a5_has_its_instructions_and_no_name_line(make, printed):
    [page] = printed(make(paper=Paper.A5, instructions="#Use *ink*", name_line=False))
    assert (round(page.width), round(page.height)) == (420, 595)
    assert "#Use *ink*" in page.text and "Name" not in page.text


def test_large_print_has_its_own_face_and_a_bank_as_large_as_its_clues(make, printed):
    puzzle = make(5, 5, 3, large_print=True, word_bank=True)
    [page] = printed(puzzle)
    clue, word = page.find("clue0"), page.find("".join(puzzle.entries[0].answer))
    assert word.bottom - word.top == pytest.approx(clue.bottom - clue.top, abs=0.01)
    assert b"AtkinsonHyperlegible" in cwkit.export(puzzle, "pdf")[0]


@pytest.mark.parametrize("clues", [24, 40, 60, 150])
def test_no_column_goes_on_level_with_a_heading(make, printed, clues):
    pages = printed(make(24, 24, clues, length=3))
    for page in pages:
        starts = [word for word in page.words if word.text.startswith("clue")]
        headings = [word for word in page.words if word.text in ("Across", "Down")]
        assert bool(headings) == bool(starts)
        for heading in headings:
            if not any(w.top < heading.top and abs(w.left - heading.left) < 30 for w in starts):
                tops = [min(x.top for x in starts if x.left == word.left) for word in starts]
                assert not [top for top in tops if abs(top - heading.top) < 6]


def test_pictures_are_large_and_stored_once(make, image):
    drawing = b'<svg viewBox="0 0 1 1"><rect width="1" height="1" fill="lime"/></svg>'
    pictures = load_picture(image("JPEG", (400, 400)), "a flag"), load_picture(drawing)
    puzzle = make(clues=3)
    entries = (
        replace(
            entry, clue=f"See {picture.placeholder}", pictures=(picture,), direction=Direction.DOWN
        )
        for entry, picture in zip(puzzle.entries, (pictures[0], *pictures), strict=True)
    )
    puzzle = replace(puzzle, entries=tuple(entries))
    [page] = PdfReader(BytesIO(cwkit.export(puzzle, "pdf")[0])).pages
    assert len(page.images) == 1 and "flag" not in page.extract_text()
    picture = drawn(puzzle)
    green = {colour: count for count, colour in picture.getcolors(1 << 24)}[0, 255, 0]
    assert green**0.5 > 20 * PPI / 25.4


def test_an_emoji_clue_is_as_large_as_a_picture(make, printed):
    puzzle = make(clues=2)
    entries = (
        replace(e, clue=text) for e, text in zip(puzzle.entries, ("♠", "Not ♣"), strict=True)
    )
    [page] = printed(replace(puzzle, entries=tuple(entries)))
    large, small = page.find("♠"), page.find("♣")
    assert large.right - large.left > 4 * (small.right - small.left)


def test_a_booklet_has_contents_page_numbers_and_shared_keys(make, printed):
    sizes = [(8, 8, 5), (30, 26, 150), (9, 9, 5), (70, 60, 5), (9, 9, 5)]
    puzzles = [replace(make(*size, key=True), title=f"Part{n}") for n, size in enumerate(sizes)]
    with cwkit.handle_warnings(lambda notice: None):
        cover, *pages = printed(puzzles, booklet=True, title="Term")
    assert [page.words[-1].text for page in pages] == [str(n + 1) for n in range(len(pages))]
    listed = re.findall(r"(Part\d|Answers)[ .]+(\d+)", cover.text)
    assert len(listed) == 6 and all(pages[int(n) - 1].words[0].text == name for name, n in listed)
    keys = [re.findall(r"Part\d", page.text) for page in pages[int(listed[-1][1]) - 1 :]]
    assert [name for page in keys for name in page] == [f"Part{n}" for n in range(5)]
    assert len(keys[0]) > 1 and ["Part3"] in keys


def test_a_shared_key_keeps_its_phrase_and_explanations(make, printed):
    puzzle = make(phrase=(3,), key=True)
    first = replace(puzzle.entries[0], annotation="An anagram")
    puzzle = replace(puzzle, entries=(first,), phrase=replace(puzzle.phrase, text="Zzz!"))
    assert (
        re.findall("Zzz!|An anagram", printed([puzzle, puzzle])[-1].text)
        == ["Zzz!", "An anagram"] * 2
    )
