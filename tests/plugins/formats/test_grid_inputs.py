"""The wall matrix, the plain grid and the word list, taken together."""

import random
from contextlib import suppress

import pytest

import cwkit
from cwkit import Grid, InputError, Puzzle, Source, WordList

MATRICES = [
    "2 3\nnrn\nnxn\n",
    "1 2\nxx\n",
    "2 2\n*n\n**\n",
    "2 2\nn.\nNN\n",
    "Title\n2 2\nnn\nnd\n",
]
GRIDS = ["#..\n.A.\n..?\n", "2 2\n..\n.#\n", "CAT#\nO#A.\nWEBS\n", "Title:\n. . #\nÉ . .\n"]
LISTS = [
    "aaa\nbbb\naab\n",
    "and\nred\n23\ne\n",
    "AB;50\nCD;60;x\n",
    '"a b",5\n"c",7\n',
    "10 5\nab 7\n",
]
QUIZZES = ["cat It purrs all day\ndog It barks at night\n", "cat;It purrs\ndog;It barks\n"]


def source(text, name="file.txt"):
    return Source(name, text.encode())


@pytest.mark.parametrize("text", MATRICES + GRIDS + LISTS)
def test_content_picks_the_reader(text, notices):
    document = cwkit.read(source(text))
    assert isinstance(document, WordList if text in LISTS else Grid)
    assert getattr(document, "one_cell_slots", False) == (text in MATRICES)


@pytest.mark.parametrize("name", ["file.txt", "file.grid", "file"])
@pytest.mark.parametrize("text", [*MATRICES, *GRIDS, "....\n...\n..#.\n"])
def test_a_grid_is_refused_as_a_word_list(text, name):
    with pytest.raises(InputError, match=r":1: this is a grid .* not a word list"):
        cwkit.read(source(text, name), WordList)


@pytest.mark.parametrize(
    ("text", "name"), [(LISTS[0], "a.words"), *((x, "a.txt") for x in LISTS[1:])]
)
def test_a_word_list_is_refused_as_a_grid(text, name):
    with pytest.raises(InputError, match=r":1: this is a word list .* not a grid"):
        cwkit.read(source(text, name), (Grid, Puzzle))


@pytest.mark.parametrize("format", ["ipuz", "json", "xml"])
def test_a_puzzle_on_one_line_is_no_row_of_a_grid(format):
    puzzle = Puzzle.from_grid(Grid(2, 2, frozenset({(1, 1)})), title="?.#")
    text = "".join(map(str.strip, cwkit.export(puzzle, format)[0].decode().splitlines()))
    for name in ("standard input", "file.txt"):
        assert cwkit.read(source(text, name)).title == "?.#"


@pytest.mark.parametrize("text", QUIZZES)
@pytest.mark.parametrize("kind", [Grid, WordList])
def test_a_quiz_is_neither(text, kind):
    with pytest.raises(InputError, match=r"this is (a quiz|no )"):
        cwkit.read(source(text), kind)


PIECES = [*"\n\n\n \t#.?;,|\"'nrdN09xß\0\r\x1b\xa0\u0301\u200b\u2028…²٣🙂", "//", "9" * 30, "1e999"]


@pytest.mark.parametrize(
    ("reader", "texts"), [("matrix", MATRICES), ("grid", GRIDS), ("words", LISTS)]
)
def test_damaged_files_give_a_result_or_an_input_error(reader, texts, notices):
    rng, results = random.Random(reader), 0
    for _ in range(400):
        text = list(rng.choice(texts))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(text) + 1)
            text[at : at + rng.randrange(3)] = rng.choices(PIECES, k=rng.randrange(3))
        for name in (reader, None):
            with suppress(InputError):
                kinds = (Grid, WordList)
                results += bool(cwkit.read(source("".join(text)), kinds, format=name))
    assert results > 50
    assert not [notice for notice in notices if "passed over" in notice.cause]
