import unicodedata

import pytest

import cwkit
from cwkit import Grid, InputError, Puzzle, ReadOptions, Source

CLEAN = "#...\n.AB.\n..?#\n"
GRID = Grid(
    3,
    4,
    blocks=frozenset({(0, 0), (2, 3)}),
    givens={(1, 1): "A", (1, 2): "B"},
    deferred=frozenset({(2, 2)}),
)


def read(content, name="g.txt", language=""):
    source = Source(name, content if isinstance(content, bytes) else content.encode())
    return cwkit.read(source, Grid, options=ReadOptions(language=language))


def faults(content):
    with pytest.raises(InputError) as caught:
        read(content, "g.grid")
    return [(fault.line, fault.cause) for fault in caught.value.faults]


@pytest.mark.parametrize(
    "content",
    [
        CLEAN,
        CLEAN.lower().rstrip(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        "\n" + CLEAN.replace("\n", " \xa0\t\n\n  "),
        CLEAN.replace("...", "…").encode("cp1252"),
        "# . . .\n. A B .\n. . ? #\n",
        "#;.;.;.;\n.;A;B;.;\n.;.;?;#;\n;;;;\n",
        "#\t.\t.\t.\n.\tA\tB\t.\n.\t.\t?\t#\n",
        "|#|.|.|.|\n|.|A|B|.|\n|.|.|?|#|\n",
        f"3 4\n{CLEAN}",
        f"# A first try\n{CLEAN}// to do\n; more\n",
        f"```text\n{CLEAN}```\n",
    ],
)
def test_untidy_files_read_as_the_clean_one(content):
    assert read(content) == GRID


@pytest.mark.parametrize("title", ["My first grid\n", "Monday\n\n", "Grid:\n", "No. 12\n3 4\n"])
def test_a_title_is_skipped_with_a_warning(title, notices):
    assert read(title + CLEAN) == GRID
    assert [notice.line for notice in notices] == [1]


@pytest.mark.parametrize(
    ("row", "language", "letters"),
    [
        ("éж7.", "", "É Ж 7"),
        (unicodedata.normalize("NFD", "äöü."), "", "Ä Ö Ü"),
        ("किला語.", "", "कि ला 語"),
        ("iıs.", "tr", "İ I S"),
        ("iab.", "tr", "İ A B"),
    ],
)
def test_givens_may_be_in_any_script(row, language, letters):
    grid = read(f"{row}\n....\n", language=language)
    assert (grid.width, list(grid.givens.values())) == (4, letters.split())


def test_spaces_in_the_same_columns_are_ignored_with_a_warning(notices):
    assert read(".. ..\n.. ..\n") == Grid(2, 4)
    assert "spaces" in notices[0].cause


def test_a_title_in_capitals_is_no_row_with_a_space(notices):
    assert read("MY GRID\n.......\n.......\n") == Grid(2, 7)


def test_a_grid_may_be_all_letters():
    assert len(read("AB\nCD\n").givens) == 4


@pytest.mark.parametrize(
    ("content", "rows", "said"),
    [
        ("  ..\n....\n..  \n", "##.. .... ..##", "a space is taken for a block"),
        (".. \n. .\n ..\n", "..# .#. #..", "a space is taken for a block"),
        (" ...\n. ..\n.. .\n...\n", "#... .#.. ..#. ...#", "a space is taken for a block"),
        ("....\n.\n. .\n", ".... .### .#.#", "a space is taken for a block"),
        ("#   \n    \n   #\n", "#... .... ...#", "a space is taken for an empty cell"),
        ("   \n # \n   \n", "... .#. ...", "a space is taken for an empty cell"),
        ("#\n\n   #\n", "#... .... ...#", "a space is taken for an empty cell"),
        ("# AB\n    \nC  #\n", "#.AB .... C..#", "a space is taken for an empty cell"),
        ("2 4\n#  #\n#  #\n", "#..# #..#", "a space is taken for an empty cell"),
        ("   \n * \n   \n", "... .#. ...", "* is taken for a block"),
        ("3 3\n#  \n   \n  #\n", "#.. ... ..#", "a space is taken for an empty cell"),
        ("*...\n.A..\n...*\n", "#... .A.. ...#", "* is taken for a block"),
        ("* . .\n. . *\n", "#.. ..#", "* is taken for a block"),
        ("#***\n*A**\n", "#... .A..", "* is taken for an empty cell"),
        ("CAT\n***\n***\n", "CAT ... ...", "* is taken for an empty cell"),
        ("CAT*\nO*O*\nWEEP\n", "CAT# O#O# WEEP", "* is taken for a block"),
        ("CAT \nO O \nWEEP\n", "CAT# O#O# WEEP", "a space is taken for a block"),
        (".***\n****\n***.\n", "#... .... ...#", ". is taken for a block"),
        ("*   *\n     \n*   *\n", "#...# ..... #...#", "* is taken for a block"),
        ("Monday\n\n**  \n    \nAB *\n", "##.. .... AB.#", "* is taken for a block"),
    ],
)
def test_spaces_and_stars_of_other_programs(content, rows, said, notices):
    assert read(content) == read(rows.replace(" ", "\n"))
    assert said in notices[0].cause


@pytest.mark.parametrize("content", ["..*\n*..\n", "#  \n  #\n", "CAT*\nO*O*\nWEEP\n", "**\n**\n"])
def test_such_a_grid_is_not_taken_for_a_word_list(content, notices):
    assert isinstance(cwkit.read(Source("g.txt", content.encode())), Grid)


@pytest.mark.parametrize(
    "content",
    [
        "ICE CREAM\nSEA LIONS\n",
        "* cat\n* dog\n",
        "ST. PAUL\nDOG\n",
        "CAT  \nHORSE\n",
        "AB\nCD\n  \n",
    ],
)
def test_a_list_with_spaces_or_stars_is_no_grid(content, notices):
    assert not isinstance(cwkit.read(Source("g.txt", content.encode())), Grid)


@pytest.mark.parametrize(
    "content",
    [
        "CA|..\n-   -\n....\n",
        "C A|. .\n_     _\n. . . .\n",
        "+---+---+---+---+\n| C   A | .   . |\n+---+   +   +---+\n"
        "| .   .   .   . |\n+---+---+---+---+\n",
    ],
)
def test_bars_across_and_down(content):
    grid = read(content)
    assert (grid.height, grid.width, grid.givens) == (2, 4, {(0, 0): "C", (0, 1): "A"})
    assert (grid.bars_right, grid.bars_below) == ({(0, 1)}, {(0, 0), (0, 3)})


@pytest.mark.parametrize("rule", ["", "|---|---|\n", "+-+-+\n", "-----\n"])
def test_the_lines_of_a_table_are_no_bars(rule):
    assert read(f"|.|.|\n{rule}|.|.|\n") == Grid(2, 2)


def test_a_first_row_of_letters_above_bars_is_no_title():
    grid = cwkit.read(Source("g.txt", b"CA|T\n_\nO..\n"))
    assert (grid.height, grid.bars_right, grid.bars_below) == (2, {(0, 1)}, {(0, 0)})


def test_marks_close_the_cells_that_they_stand_below():
    grid = read(".|.|.\n    -\n.|..\n--\n...\n")
    assert (grid.bars_right, grid.bars_below) == ({(0, 0), (0, 1), (1, 0)}, {(0, 2), (1, 0)})


def test_rows_are_written_without_bars(notices):
    assert cwkit.export(read("A.|..\n"), "rows") == [b"A...\n"]
    assert notices


def test_all_faults_are_listed_at_once():
    assert faults("#...\n...\n.*..\n....\n.ß..\n") == [
        (2, "this row's length is 3, but that of the others is 4"),
        (3, '"*" in column 2 is no cell'),
        (5, '"ß" in column 2 is spelt SS'),
    ]


@pytest.mark.parametrize(
    ("content", "line", "words"),
    [
        ("ABC\n....\n....\n", 1, "length is 3"),
        (f"4 4\n{CLEAN}", 1, "says 4 by 4"),
        ("A .#\n.. #\n", 1, "a space where a cell should be"),
        (".\t\t.\n.\t\t#\n", 1, "not expected"),
        ("..-.\n....\n", 1, '"-" in column 3 is no cell'),
        ("A.\n..\n\nB.\n..\n", 4, "second grid"),
        (". .\n -\n. .\n", 2, "below no cell"),
        (". . .\n. .\n. . .\n", 2, "length is 2"),
        ("  ...\n  ..\n  ...\n", 2, "length is 2"),
        ("", None, "no rows"),
        ("." * 256, 1, "limit of 255"),
        ("..\n" * 40_000, 256, "limit of 255"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_fault_has_its_line_and_cause(content, line, words):
    ((at, cause),) = faults(content)
    assert at == line
    assert words in cause


def test_rows_are_written_with_a_blank_line_between_puzzles():
    grid = Grid(2, 2, blocks=frozenset({(1, 1)}))
    fills = [
        Puzzle.from_grid(grid, dict(zip(grid.open_cells, x, strict=True))) for x in ("ABЖ", "XYZ")
    ]
    assert cwkit.export(fills, "rows") == ["AB\nЖ#\n\nXY\nZ#\n".encode()]


def test_an_unfilled_grid_is_written_as_it_was_read():
    assert cwkit.export(GRID, "rows") == [CLEAN.encode()]


def test_many_letters_beyond_ascii_before_a_bracket_are_no_grid(notices):
    content = "достопримечательность " * 5 + "(ж) = sight\nкошка = cat\n"
    source = Source("list.txt", content.encode())
    assert not isinstance(cwkit.read(source), Grid)
