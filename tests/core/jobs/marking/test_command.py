import csv
from pathlib import Path

import pytest

import cwkit

QUIZ = """\
    [options]
    title = Farm
    versions = 3
    [questions]
    Gives milk = cattle
    Has a mane = horse
    Gives wool = sheep
    Crows at dawn = rooster
    Pulls a plough = tractor
    Home of the horse = stable
"""


@pytest.fixture
def homework(cli, save, hand_in, tmp_path):
    """Three versions, and a result for each in which SHEEP is wrong."""
    assert cli("generate", save("farm.cwf", QUIZ), "-o", "class.json").code == 0
    (tmp_path / "in").mkdir()
    for name, file in {"Ann": "class-3.json", "Ben": "class.json", "Cy": "class-2.json"}.items():
        version = cwkit.read(file, cwkit.Puzzle)
        [sheep] = (entry for entry in version.entries if entry.clue == "Gives wool")
        save(f"in/{name}.txt", hand_in(version, name, wrong=sheep.cells[-1:], checks=len(name)))


@pytest.mark.parametrize("named", ["class.json", ".", "farm.cwf"])
def test_each_result_finds_its_version(cli, homework, named):
    done = cli("mark", named, "in")
    assert (done.code, done.err) == (0, "")
    lines = [line.split() for line in done.out.splitlines()]
    assert [line[:2] for line in lines[1:4]] == [["Ann", "3"], ["Ben", "1"], ["Cy", "2"]]
    assert lines[7] == ["SHEEP", "3", "0", "3", "Gives", "wool"]


def test_versions_in_another_format_and_with_one_missing(cli, homework):
    cli("generate", "farm.cwf", "-o", "farm.ipuz")
    Path("farm-2.ipuz").unlink()
    done = cli("mark", "farm.ipuz", "in")
    assert done.code == 2 and "Ann" in done.out and "Ben" in done.out
    assert 'Cy.txt:2: the result of "Cy" is for another puzzle or version' in done.err


def test_a_page_that_convert_laid_out_is_found_too(cli, save, hand_in):
    quiz = Path(__file__).parents[4] / "examples/weather.cwf"
    save("w.cwf", quiz.read_text("utf-8").replace("[options]", "[options]\nversions = 2"))
    cli("convert", "w.cwf", "w.json")
    done = cli("mark", "w.cwf", save("a.txt", hand_in(cwkit.read("w-2.json", cwkit.Puzzle))))
    assert done.code == 0 and done.out.splitlines()[1].split()[:4] == ["Ann", "2", "20", "20"]


@pytest.mark.parametrize("named", ["pets.json", "page.html", "in"])
def test_without_the_right_puzzle_the_message_says_to_save_it(cli, homework, puzzle, named):
    done = cli("mark", named, "in", "-o", "marks.csv")
    assert done.code == 2 and "as JSON beside the page" in done.err
    assert not Path("marks.csv").exists()


def test_a_missing_and_an_empty_file_stop_no_other(cli, homework, save):
    done = cli("mark", "class.json", "gone.txt", save("empty.txt", ""), "in", "--format", "csv")
    assert done.code == 2 and '"Ann",3,' in done.out
    assert "gone.txt: cannot be read" in done.err and "empty.txt: there is no result" in done.err


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        *((x, f"'{x}") for x in ["=1+1", "@SUM(A1)", "-2", "007", "1/2", "1e5", "TRUE", "Jan 2"]),
        *((x, x) for x in ["Jan", "O'Neil, Pat", '"Bo"', "7b Zoë", "李明"]),
        ("a;=1+1", "a;'=1+1"),
        ("\t=1\n+1", "'=1 +1"),
        ("Half \ud83d", "Half ?"),
    ],
)
def test_names_stay_text_in_a_spreadsheet(cli, puzzle, hand_in, save, name, cell):
    assert cli("mark", "pets.json", save("a.txt", hand_in(puzzle, name)), "-o", "m.csv").code == 0
    text = Path("m.csv").read_text("utf-8")
    rows = list(csv.reader(text.splitlines()))
    assert text.startswith("\ufeff") and rows[1][:3] == [cell, "4", "4"]
    assert rows[2] == [] and [row[0] for row in rows[3:5]] == ["Answer", "CAT"]


def test_names_stay_text_and_in_line_in_a_terminal(cli, puzzle, hand_in, save):
    text = hand_in(puzzle, "\x1b[2J\u202eA") + hand_in(puzzle, "李明")
    assert cli("mark", "pets.json", save("a.txt", text)).out.splitlines() == [
        "Name      Right  Out of  Unaided  Phrase  Letters revealed  Checks",
        "\\x1b[2JA      4       4        4  right                  0       0",
        "李明          4       4        4  right                  0       0",
    ]


def test_no_result_is_overwritten_but_earlier_marks_are(cli, homework):
    before = Path("in/Ann.txt").read_bytes()
    assert "would be overwritten" in cli("mark", "class.json", "in", "-o", "in/Ann.txt").err
    assert Path("in/Ann.txt").read_bytes() == before
    assert [cli("mark", "class.json", "in", "-o", "in/marks.txt").code for _ in "12"] == [0, 0]
    assert Path("in/marks.txt").read_text("utf-8").startswith("Name")
    assert "end the name with .csv" in cli("mark", "class.json", "in", "-o", "m.xlsx").err
