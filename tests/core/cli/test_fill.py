import io
import json
import threading
from pathlib import Path
from types import SimpleNamespace

import pytest

import cwkit
from cwkit.extension.registry import installed

PAIRS = "".join(f"{a}{b}\n" for a in "ABCDEFGH" for b in "ABCDEFGH")


@pytest.fixture
def fill(cli, save):
    """Fills a grid from a list. Both are given as lines parted by spaces."""

    def call(grid, words, *flags):
        save("grid.txt", grid if "\n" in grid else grid.replace(" ", "\n") + "\n")
        save("words.txt", words.replace(" ", "\n") + "\n")
        return cli("fill", "grid.txt", "words.txt", *flags)

    return call


def blocks(text):
    return sorted(text.strip().split("\n\n"))


@pytest.mark.parametrize("flags", [[], ["--all"], ["--solver", "dlx", "--all"], ["-o", "-"]])
def test_bare_rows_in_the_lists_case(fill, flags):
    done = fill(".. ..", "ab cd ac bd", *flags)
    assert done.out in ("ab\ncd\n\nac\nbd\n", "ac\nbd\n\nab\ncd\n")
    assert done.code == 0


def test_lower_case_follows_the_language(fill):
    assert fill("...#..", "ılı it", "--language", "tr").out == "ılı#it\n"
    assert fill("...", "ως1").out == "ωσ1\n"


def test_rows_are_those_of_the_exporter(fill):
    done = fill("Q..#.#..? ##.######", "QÄB BX", "-o", "-", "-o", "out.json")
    puzzle = cwkit.read("out.json", cwkit.Puzzle)
    assert done.out.replace("?", ".").encode() == cwkit.export(puzzle, "rows")[0].replace(
        b"?", b"."
    )
    assert done.out == "QÄB###..?\n##X######\n"


def test_one_cell_slots_of_a_wall_matrix(fill):
    matrix = "2 2\nnn\nrx\n"
    done = fill(matrix, "ab ac bd")
    assert (done.code, done.out) == (1, "")
    assert "no word of length 1" in done.err
    assert "try -n" in done.err
    counted = fill(matrix, "ab ac bd", "--count")
    assert (counted.code, counted.out, "try -n" in counted.err) == (0, "0\n", True)
    assert fill(matrix, "ab ac bd c d").out == fill(matrix, "ab ac bd", "-n").out == "ab\ncd\n"
    assert fill("1 3\nnrn\n", "ab", "-n").out == "ab#\n"


def test_ten_by_default_and_a_word_if_there_are_more(fill):
    done = fill("..", PAIRS)
    assert (len(blocks(done.out)), "there are more" in done.err) == (10, True)
    assert fill("..", PAIRS[:30]).err == ""
    done = fill("..", PAIRS, "--limit", 12)
    assert (len(blocks(done.out)), done.err) == (12, "")
    assert blocks(fill("..", PAIRS, "--limit", 10**30).out) == PAIRS.split()
    assert fill("..", PAIRS, "--count").out == "64\n"


def test_many_fills_stream_into_a_file(fill):
    done = fill("..#..", PAIRS, "--all", "-o", "fills.txt", "-j", 2)
    expected = [f"{a}#{b}" for a in PAIRS.split() for b in PAIRS.split() if a != b]
    assert (done.code, done.out, done.err) == (0, "", "4,032 fills\n")
    assert blocks(Path("fills.txt").read_text()) == expected


def test_a_mistyped_checkpoint_costs_no_fills(fill):
    flags = ["--all", "-o", "fills.txt", "--checkpoint"]
    assert "warning" not in fill("..", "AB", *flags, "saved.json").err
    assert "is now fills.old1.txt" in fill("..", "CD", *flags, "svaed.json").err
    assert "is now fills.old2.txt" in fill("..", "EF", *flags, "sved.json").err
    kept = [Path(f"fills{old}.txt").read_text() for old in (".old1", ".old2", "")]
    assert kept == ["AB\n", "CD\n", "EF\n"]


def test_scores_go_to_standard_error(fill, save):
    save("mine.dict", "CAT;70\n")
    done = fill("ZZ#..#...", "AB;61 CAT;10", "mine.dict")
    assert (done.out, done.err) == ("ZZ#AB#CAT\n", "fill 1: mean score 65.5, lowest 61 (AB)\n")


def test_exclusions_are_words_or_files(fill, save):
    save("banned.txt", "ef\nGH\n")
    save("nothing.txt", "")
    flags = ["--exclude", "ab, cd", "--exclude", "banned.txt", "--exclude", "nothing.txt"]
    assert fill("..", "AB CD EF GH IJ", *flags).out == "IJ\n"
    assert "missing.txt: cannot be read" in fill("..", "AB", "--exclude", "missing.txt").err
    assert "is an input" in fill("..", "AB", *flags, "-o", "banned.txt").err


def test_each_output_gets_one_fill_in_its_format(fill):
    assert fill("..", PAIRS, "-o", "a.txt", "-o", "a.json").out == ""
    (row,) = json.loads(Path("a.json").read_text())["rows"]
    assert Path("a.txt").read_text() == "".join(row) + "\n"
    assert "Q" in fill("..", "QZ", "--format", "text").out


def test_a_puzzle_format_on_standard_output_is_one_valid_file(fill):
    assert json.loads(fill("..", PAIRS, "--format", "ipuz").out)["dimensions"]["width"] == 2
    assert fill("..", PAIRS, "--format", "puz").code == 0
    assert len(blocks(fill("..", PAIRS, "--format", "rows").out)) == 10


def test_a_longer_extension_than_txt_names_its_own_format(fill):
    fill("..", "AB", "-o", "a.puz.txt")
    assert Path("a.puz.txt").read_text().startswith("<ACROSS PUZZLE>")


def test_exclusions_from_standard_input(fill, cli, monkeypatch):
    monkeypatch.setattr("sys.stdin", SimpleNamespace(buffer=io.BytesIO(b"ab\ncd\n")))
    assert fill("..", "AB CD EF", "--exclude", "-").out == "EF\n"
    assert "only once" in cli("fill", "grid.txt", "-", "--exclude", "-").err


def test_a_converted_matrix_still_heeds_no_singles(fill, cli):
    fill("1 3\nnrn\n", "ab")
    cli("convert", "grid.txt", "grid.json")
    assert cli("fill", "grid.json", "words.txt").code == 1
    assert cli("fill", "grid.json", "words.txt", "-n").out == "ab#\n"


def test_a_puzzle_file_is_a_grid(fill, cli, save):
    fill("AB#..?", "XY", "-o", "draft.json")
    save("more.txt", "CAT\n")
    draft = json.loads(Path("draft.json").read_text())
    assert draft["rows"] == [["A", "B", "#", "", "", ""]]
    fill("..", "AB", "-o", "done.json")
    save("words.txt", "CD\n")
    done = cli("fill", "done.json", "words.txt")
    assert (done.out, "filled afresh" in done.err) == ("CD\n", True)
    assert cli("fill", "draft.json", "more.txt").out == "AB#CAT\n"


@pytest.mark.parametrize(
    ("grid", "words", "flags", "reason"),
    [
        ("..#...", "AB", [], "no word of length 3 for 2-across"),
        ("..#..#..", "AB CD", [], "3 slots of length 2 cannot share 2 words"),
        ("..#Q..", "AB CAT", ["--all"], "no word fits 2-across, Q.."),
        ("..#Q..", "AB;9 CAT;9 QAT;1", ["--min-score", 5], "loosen --min-score"),
        ("..", "AB;9", ["--min-score", 50], "no word is left"),
        ("..", "AB", ["--min-score", 60], "the list has no scores"),
        ("AB#..", "AB", [], "try --repeats any"),
        (".. ..", "AB CD EF GH", [], "no words fit"),
        (
            "...##### ######## ...##A.. #######. #######Z",
            "ABC DEF GHI XYZ",
            [],
            "at the right, no words fit 3-across and 4-down together",
        ),
        (
            "...#### ####### ##A..## ####.## ####Z##",
            "ABC DEF GHI XYZ",
            [],
            "in the middle, no words fit",
        ),
        ("Q.. ... ..Q", "QAT SUQ ABC DEF GHI JKL", [], "fill: no words fit"),
    ],
)
def test_why_there_is_no_fill(fill, grid, words, flags, reason):
    done = fill(grid, words, *flags, "-o", "out.txt")
    assert (done.code, done.out) == (1, "")
    assert reason in done.err
    assert sorted(path.name for path in Path().iterdir()) == ["grid.txt", "words.txt"]


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        (["--all", "--count"], "exclude each other"),
        (["--all", "--limit", 2], "exclude each other"),
        (["--count", "-o", "n.txt"], "only a number"),
        (["--checkpoint", "c"], "add --all or --count"),
        (["--cluster", "local"], "add --all or --count"),
        (["--count", "--runner", "dask"], "add --cluster"),
        (["--all", "--checkpoint", "c"], "one file of bare rows"),
        (["--all", "--checkpoint", "c", "-o", "a.json"], "one file of bare rows"),
        (["--all", "--checkpoint", "a.txt", "-o", "./a.txt"], "a file each"),
        (["--count", "--checkpoint", "words.txt"], "is an input"),
        (["--count", "--checkpoint", "nowhere/c"], "cannot be written"),
        (["--count", "--checkpoint", "c", "--solver", "dlx"], "cannot search in parts"),
        (["-o", "words.txt"], "is an input"),
        (["--all", "-o", "a.json"], "past the limit of 1,000 fills"),
    ],
)
def test_flags_that_cannot_be_obeyed(fill, flags, complaint):
    done = fill("..#..", PAIRS, *flags)
    assert (done.code, done.out) == (2, "")
    assert complaint in done.err
    assert sorted(path.name for path in Path().iterdir()) == ["grid.txt", "words.txt"]


@pytest.mark.parametrize("grid", ["2 2\nnn\nnn\n", "..\n..\n"])
@pytest.mark.parametrize("words", ["ab cd ac bd", "ab;50 cd;50", "ab cat"])
def test_swapped_files(fill, cli, grid, words):
    fill(grid, words)
    done = cli("fill", "words.txt", "grid.txt")
    assert (done.code, done.out) == (2, "")
    assert ".txt:1: this is a" in done.err
    assert "the grid first" in done.err


@pytest.mark.parametrize("words", ["", "   "])
def test_an_empty_list(fill, words):
    done = fill("..", words)
    assert done.code == 2
    assert "words.txt" in done.err


def test_without_the_extra_the_cluster_flag_says_what_to_install(fill, monkeypatch, registry):
    monkeypatch.setattr("cwkit_plugins.runners.dask.find_spec", lambda name: None)
    installed.cache_clear()
    done = fill("..", "AB", "--count", "--cluster", "local")
    assert (done.code, "the extra cwkit[cluster]" in done.err) == (2, True)
    assert 'pip install ".[cluster]"' in done.err


def test_fills_found_before_the_time_ran_out_are_kept(fill, registry):
    def solve(problem, control):
        yield "AB"
        raise cwkit.GaveUp("the time ran out")

    offer = cwkit.hookimpl(lambda: [cwkit.Solver("mine", solve)])
    registry.add(SimpleNamespace(cwkit_solvers=offer), "test")
    done = fill("..", "AB CD", "--solver", "mine", "--limit", 2, "-o", "some.txt")
    assert (done.code, "ran out after 1 fill" in done.err) == (3, True)
    assert Path("some.txt").read_text() == "AB\n"
    assert fill("..", "AB CD", "--solver", "mine", "--all", "-o", "all.txt").code == 3
    assert not Path("all.txt").exists()


def test_a_count_that_is_stopped_says_how_far_it_got(fill, registry):
    def solve(problem, control):
        yield from ("AB", "CD")
        control.deadline = 0

    offer = cwkit.hookimpl(lambda: [cwkit.Solver("mine", solve)])
    registry.add(SimpleNamespace(cwkit_solvers=offer), "test")
    done = fill("..", "AB CD EF", "--solver", "mine", "--count")
    assert (done.code, done.out, "the time ran out after 2 fills" in done.err) == (3, "", True)
    assert "--checkpoint" not in done.err  # this solver cannot be resumed


@pytest.mark.parametrize("mode", ["--count", "--all"])
def test_time_stops_an_endless_search(fill, mode):
    before = set(threading.enumerate())
    done = fill("#".join([".."] * 20), PAIRS, mode, "--time", 0.1)
    assert (done.code, "--checkpoint" in done.err) == (3, True)
    assert not [t for t in set(threading.enumerate()) - before if "_work" in t.name]


def test_suggest_prints_a_word_list(cli, save):
    save("grid.txt", "..\n..\n")
    save("words.txt", "ab;60\ncd;50\nac;70\nbd;50\nxy;99\n")
    assert cli("suggest", "grid.txt", "1-across", "words.txt") == (0, "ac;70\nab;60\n", "")
    done = cli("suggest", "grid.txt", "1a", "words.txt", "--limit", 1)
    assert (done.out, "3 words further down" in done.err) == ("ac;70\n", True)
    assert cli("suggest", "grid.txt", "1a", "words.txt", "--exclude", "cd").code == 1
    assert cli("suggest", "grid.txt", "1a", "words.txt", "--time", 0).code == 3
    assert "not the name of a slot" in cli("suggest", "grid.txt", "words.txt", "1a").err


def test_suggest_owns_up_to_undecided_words(cli, save, registry):
    search = SimpleNamespace(run=lambda part, *_, **__: cwkit.PartResult(0, [], [part]))
    offer = cwkit.hookimpl(lambda: [cwkit.Solver("mine", None, prepare=lambda problem: search)])
    registry.add(SimpleNamespace(cwkit_solvers=offer), "test")
    done = cli(
        "suggest", save("g.txt", "..\n"), "1a", save("w.txt", "AB\nCD\n"), "--solver", "mine"
    )
    assert (done.code, done.out) == (3, "")
    assert "2 words left undecided at this --effort: AB, CD" in done.err
