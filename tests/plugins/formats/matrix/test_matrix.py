import random

import pytest

import cwkit
from cwkit import Grid, InputError, Source

CLEAN = "3 4\ndnnn\nnrxn\nnnnn\n"
GRID = Grid(
    3,
    4,
    bars_right=frozenset({(1, 1), (1, 2)}),
    bars_below=frozenset({(0, 0), (1, 2)}),
    one_cell_slots=True,
)


def read(content, name="m.txt"):
    return cwkit.read(Source(name, content if isinstance(content, bytes) else content.encode()))


def faults(content):
    with pytest.raises(InputError) as caught:
        read(content, "m.matrix")
    return [(fault.line, fault.cause) for fault in caught.value.faults]


def test_each_character_gives_its_walls():
    assert read(CLEAN) == GRID


@pytest.mark.parametrize("sign", ["#", ".", "0", "é", "👨‍👩‍👧", ";", "X"])
def test_any_other_character_is_both_walls(sign):
    assert read(CLEAN.replace("x", sign)) == GRID


def test_a_row_may_start_like_a_comment():
    assert read("2 2\n#n\nnn\n").bars_right == {(0, 0)}


def test_walls_on_the_edge_are_dropped():
    assert read("2 2\nnr\ndx\n") == Grid(2, 2, one_cell_slots=True)


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.rstrip(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("utf-16"),
        CLEAN.replace("\n", " \t\xa0\n\n  "),
        CLEAN.replace("3 4", "\n\n 3\xa0\xa04 "),
        *(CLEAN.replace("3 4", size) for size in ("3x4", "3 × 4", "3,4", "3;4", "3\t4", "03 4")),
        "3 4\nd n n n\nn r x n\nn n n n\n",
        "3;4;;\nd;n;n;n\nn;r;x;n\nn;n;n;n\n;;;\n",
        "# my puzzle\n3 4 # rows, columns\ndnnn\n// the middle\nnrxn\nnnnn\n# end\n",
        f"```\n{CLEAN}```\n",
    ],
)
def test_untidy_files_read_as_the_clean_one(content):
    assert read(content) == GRID


@pytest.mark.parametrize(
    ("content", "line", "word"),
    [
        (CLEAN.upper(), 2, "capitals"),
        (CLEAN.replace("x", "N"), 3, "capital N, R or D"),
        (CLEAN.replace("x", " "), 3, "a space"),
        (f"Monday's puzzle\n\n{CLEAN}", 1, "skipped"),
    ],
)
def test_doubtful_files_get_a_warning(content, line, word, notices):
    assert read(content) == GRID
    ((cause, _, at, _),) = notices
    assert at == line
    assert word in cause


def test_a_row_of_spaces_counts_where_the_size_needs_it(notices):
    assert read("2 2\n  \nnn\n").bars_below == {(0, 0), (0, 1)}
    assert len(notices) == 1


def test_all_faults_are_listed_at_once():
    assert faults("5 3\nnnn\nnn\n\nnnn\nnnnn\n") == [
        (1, "the number of rows is 4, but the size says 5"),
        (3, "this row's length is 2, but the size says 3"),
        (6, "this row's length is 4, but the size says 3"),
    ]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("3 2\nnnn\nnnn\n", 1, "says 3 by 2, rows by columns, but the matrix is 2 by 3"),
        ("3 3\n", 1, "number of rows is 0"),
        ("\n0 0\n", 2, "at least one row"),
        ("nnn\nnrn\n", 1, "not the size"),
        ("-2 3\nnnn\nnnn\n", 1, "not the size"),
        ("", None, "empty"),
        ("256 1\nn\n", 1, "limit of 255"),
        ("2 " + "9" * 5000 + "\nnn\n", 1, "limit of 255"),
        ("2 2\n" + "nn\n" * 40_000, 257, "limit of 255"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_its_line_and_cause(content, line, words):
    ((at, cause),) = faults(content)
    assert at == line
    assert words in cause


def test_a_block_is_written_walled_in():
    grid = Grid(3, 3, blocks=frozenset({(1, 1)}), bars_right=frozenset({(2, 0)}))
    assert cwkit.export(grid, "matrix") == [b"3 3\nndn\nrxn\nrnn\n"]


@pytest.mark.parametrize("seed", range(20))
def test_a_written_grid_keeps_its_slots(seed):
    rng = random.Random(seed)
    height, width = rng.randint(1, 7), rng.randint(1, 7)
    cells = [(row, col) for row in range(height) for col in range(width)]
    blocks, right, below = (frozenset(c for c in cells if rng.random() < 0.2) for _ in range(3))
    grid = Grid(height, width, blocks, bars_right=right, bars_below=below)
    again = read(cwkit.export(grid, "matrix")[0])
    assert [s.cells for s in again.slots if len(s.cells) > 1] == [s.cells for s in grid.slots]
