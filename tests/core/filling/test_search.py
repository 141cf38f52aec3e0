from pathlib import Path

import pytest

import cwkit
from cwkit import Control, FillSearch, Grid, Impossible, InputError, PluginError, WordList
from cwkit.filling import word_groups
from cwkit.plugin import WordSource

PAIRS = " ".join(a + b for a in "ABCDEFGH" for b in "ABCDEFGH")


def test_a_fill_has_its_puzzle_and_its_scored_words(grid, words):
    search = FillSearch(grid("ZZ#..#..."), words("ab;61 cat;70"))
    (fill,) = search.best()
    assert fill.words == [("AB", 61), ("CAT", 70)] and fill.puzzle.is_finished
    assert [slot.number for slot in search.slots] == [2, 3]
    assert (search.scored, search.as_listed("CAT")) == (True, "cat")


def test_a_program_gets_the_reason_for_no_fill(grid, words, tmp_path):
    search = FillSearch(grid(".. .."), words("AB CD EF GH"))
    assert search.quick_reasons() == [] and search.find_all() == 0
    with pytest.raises(Impossible, match="no words fit"):
        next(search.best())
    with (
        pytest.raises(Impossible, match="no words fit"),
        search.open_output(tmp_path / "a.txt") as output,
    ):
        search.find_all(output)
    assert not list(tmp_path.iterdir())
    assert "no word of length 3" in search.with_grid(Grid(1, 3)).quick_reasons()[0].cause


def test_each_length_is_prepared_once_for_all_grids(grid, words, monkeypatch):
    selected, select = [], word_groups.select
    monkeypatch.setattr(
        word_groups, "select", lambda g, x: selected.append(g.length) or select(g, x)
    )
    lists = [words("AB;9 CD;1 EF;9 CAT;9 DOG;1"), words("GH;9")]
    search = FillSearch(grid(".."), lists, min_score=5, exclude=iter(["ef"]))
    counts = [search.with_grid(grid(rows)).find_all() for rows in ("AB#..", "..#...", "...", "..")]
    assert (counts, selected) == ([1, 2, 1, 2], [2, 3])


def test_a_program_resumes_a_listing(grid, words, tmp_path):
    search, resumed = FillSearch(grid("..#..#.."), words(PAIRS)), []
    path, saved = tmp_path / "all.txt", tmp_path / "saved"

    def run(control):
        with search.open_output(path) as output:
            return search.find_all(
                output,
                checkpoint=saved,
                control=control,
                on_resume=lambda *state: resumed.append(state),
            )

    with pytest.raises(cwkit.GaveUp, match="the search is saved"):
        run(Control(seconds=0))
    total = 64 * 63 * 62
    assert run(Control()) == run(Control()) == total
    assert resumed == [(0, False), (total, True)]
    assert len(fills := path.read_text().split()) == len(set(fills)) == total


def test_an_output_takes_only_the_fills_of_its_search(grid, words, tmp_path):
    search = FillSearch(grid(".."), words("AB"))
    with search.open_output([tmp_path / "a.grid", tmp_path / "a.json"]) as output:
        output.add(next(search.best()))
        with pytest.raises(ValueError, match="another search"):
            output.add(next(search.with_grid(grid("A.")).best()))
    assert (tmp_path / "a.grid").read_text() == "AB\n"
    assert cwkit.read(tmp_path / "a.json").rows == [["A", "B"]]


def test_candidates_come_untried_or_decided(grid, words):
    search = FillSearch(grid(".. .."), words("XY;99 AC;70 AB;60 CD;50 BD;50"))
    assert [(x.word, x.fillable) for x in search.candidates("1a")[:2]] == [
        ("XY", None),
        ("AC", None),
    ]
    tried = [(x.word, x.score, x.fillable) for x in search.try_candidates("1a", limit=1)]
    assert tried == [("XY", 99, False), ("AC", 70, True)]


@pytest.mark.parametrize("amount", [[], ["--all"]])
def test_rows_report_the_walls_that_they_lose(cli, save, amount):
    files = save("a.matrix", "1 4\nnrnn\n"), save("a.words", "ab\ncd\n"), "-n", *amount
    assert "cannot hold" not in cli("fill", *files).err
    for target in (["-o", "x.grid"], ["-o", "x.txt"], ["--format", "rows"], []):
        done = cli("fill", *files, *target, "--strict")
        assert (done.code, done.out, "rows cannot hold 1 bar" in done.err) == (2, "", True)
    assert not list(Path().glob("x.*"))
    done = cli("fill", *files, "-o", "x.grid")
    assert done.code == 0 and done.err.count("warning: x.grid: rows cannot hold 1 bar") == 1
    assert Path("x.grid").read_text()[:4] in ("abcd", "cdab")


def test_a_rebus_is_shown_whole_but_takes_one_cell_of_a_file(words, tmp_path, notices):
    search, shown = FillSearch(Grid(1, 2, givens={(0, 0): "CA"}), words("CAT")), []
    for path in ("-", tmp_path / "a.grid"):
        with search.open_output(path, show=shown.append) as output:
            output.add(next(search.best()))
    assert (shown, (tmp_path / "a.grid").read_text()) == ([b"CAT\n"], "CT\n")
    assert ["1 rebus" in notice.cause for notice in notices] == [True]


def test_the_default_list_is_the_best_one_of_the_language(install):
    mine = WordList.from_lines(["QX"])
    install(WordSource("mine", lambda language: mine, languages=("xx", "de"), priority=1))
    assert cwkit.load_word_list(language="de-CH") is mine
    assert next(cwkit.fill(Grid(1, 2), language="xx")).rows == [["Q", "X"]]
    assert "HOUSE" in cwkit.load_word_list().spellings()
    with pytest.raises(InputError, match="no words in the language"):
        cwkit.load_word_list("mine", language="en")


@pytest.mark.parametrize("load", [lambda language: 1 / 0, lambda language: ["AB"]])
def test_a_faulty_word_source_is_named(install, load):
    install(WordSource("mine", load))
    with pytest.raises(PluginError, match='the word list "mine"'):
        cwkit.load_word_list("mine")


def test_the_possible_letters_are_those_that_crossings_leave(grid, words):
    search = FillSearch(grid("A. .."), words("AB AC BD CE DE QQQ"))
    letters = {(0, 1): ("B", "C"), (1, 0): ("B", "C"), (1, 1): ("D", "E")}
    assert search.possible_letters() == letters
    assert search.with_grid(grid("Z. ..")).possible_letters()[0, 1] == ()
    assert set(search.with_grid(grid("....")).possible_letters().values()) == {()}


@pytest.mark.parametrize("rows", ["... ..# ...", "A.# ... #..", "..B .#. ..."])
def test_every_fill_has_only_possible_letters(grid, words, rows):
    listed = words(f"{PAIRS} ABA BAB AAB BBA ACA CAB BCB CCB ABC")
    possible = FillSearch(grid(rows), listed).possible_letters()
    fills = list(cwkit.fill(grid(rows), listed, limit=200))
    assert fills and all(x.letters[cell] in possible[cell] for x in fills for cell in possible)


def test_no_fill_names_the_cells_of_its_cause(grid, words):
    search = FillSearch(grid("..#... ..#### ###..."), words("AB CD EF GH CAT DOG"))
    with pytest.raises(Impossible) as corner:
        next(search.best())
    assert {(0, 1), (1, 0)} & set(corner.value.cells) and max(x for _, x in corner.value.cells) == 1
    with pytest.raises(Impossible) as slot:
        next(search.with_grid(grid("Z.#...")).best())
    assert slot.value.cells == ((0, 0), (0, 1))


def test_the_candidates_can_be_limited_to_the_best(grid, words):
    search = FillSearch(grid(".."), words("EF;5 CD;9 AB;5 GH;1"))
    assert [x.word for x in search.candidates("1a", limit=3)] == ["CD", "AB", "EF"]
