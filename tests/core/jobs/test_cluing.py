import csv
from dataclasses import replace
from pathlib import Path

import openpyxl
import pytest

import cwkit
from cwkit import Emphasis, Grid, InputError, Mark, Puzzle, Question, Quiz, limits
from cwkit.jobs.cluing import sources


def puzzle_of(*rows, **rest):
    """A row is a string, or a list where it has a rebus."""
    cells = {(r, c): text for r, row in enumerate(rows) for c, text in enumerate(row)}
    blocks = frozenset(cell for cell, text in cells.items() if text == "#")
    letters = {cell: text for cell, text in cells.items() if text != "#"}
    return Puzzle.from_grid(Grid(len(rows), len(rows[0]), blocks), letters, **rest)


def changed(puzzle, place, **changes):
    entries = list(puzzle.entries)
    entries[place] = replace(entries[place], **changes)
    return replace(puzzle, entries=tuple(entries))


def quiz_of(*pairs, **rest):
    return Quiz(tuple(Question(*pair) for pair in pairs), **rest)


def clues(puzzle):
    return [entry.clue for entry in puzzle.entries]


PETS = puzzle_of("CAT", "O##", "W##")
SQUARE = changed(puzzle_of("BAT", "ORE", "WET"), 0, enumeration="1,2", theme=True)
OTHERS = [(f"word{n}", "Elsewhere") for n in range(5)]


@pytest.mark.parametrize(
    ("row", "typed", "language", "enumeration"),
    [
        ("ICECREAM", "Ice cream", "", "3,5"),
        ("XRAY", "x-ray!", "", "1-3"),
        ("ETE", "été", "", ""),
        ("ÉTÉ", "été", "", ""),
        ("BAER", "Bär", "", ""),
        ("AÑO", "áño", "es", ""),
        ("İKİ", "iki", "tr", ""),
        (["MY", "HEART", "S"], "my hearts", "", "1,2"),
        (["A", "SONG", "O"], "as on go", "", ""),
    ],
)
def test_an_answer_is_spelt_as_the_cells_are(row, typed, language, enumeration):
    (entry,) = cwkit.with_clues(puzzle_of(row, language=language), quiz_of((typed, "Hint"))).entries
    assert (entry.clue, entry.enumeration) == ("Hint", enumeration)


def test_the_exact_spelling_comes_first_and_then_the_first_line():
    quiz = quiz_of(("año", "Year"), ("ano", ""), ("ano", "First"), ("ano", "Second"), *OTHERS)
    assert clues(cwkit.with_clues(puzzle_of("ANO"), quiz)) == ["First"]


def test_an_own_list_replaces_clues_and_goes_before_a_collection():
    puzzle = changed(PETS, 0, clue="Old")
    collection = quiz_of(("cat", "Stock cat"), ("cow", "Stock cow"), *OTHERS)
    assert clues(cwkit.with_clues(puzzle, collection, strict=True)) == ["Old", "Stock cow"]
    own = [quiz_of(("cat", "New"), ("cow", "-")), quiz_of(("cat", "Later"), ("cow", "Moo"))]
    assert clues(cwkit.with_clues(puzzle, [collection, *own])) == ["New", "Moo"]


@pytest.mark.parametrize("nothing", ["", " ", "-", "(3)", "(1,2)"])
def test_what_is_no_clue_replaces_none_and_counts_as_missing(nothing, notices):
    puzzle = changed(changed(PETS, 0, clue="Old"), 1, clue=nothing)
    assert cwkit.with_clues(puzzle, quiz_of(("cat", nothing))) == puzzle
    assert [x.cause for x in notices] == ["1 entry still without a clue: 1 down COW"]


def test_an_answer_that_stands_twice_takes_a_line_for_each(notices):
    twice = puzzle_of("CAT", "A##", "T##")
    assert clues(cwkit.with_clues(twice, quiz_of(("cat", "A"), ("cat", "B")))) == ["A", "B"]
    assert clues(cwkit.with_clues(twice, quiz_of(("cat", ""), ("cat", "B")))) == ["", "B"]
    assert clues(cwkit.with_clues(twice, quiz_of(("cat", "A")))) == ["A", ""]


def test_strict_refuses_missing_and_unused_clues():
    with pytest.raises(InputError) as error:
        cwkit.with_clues(PETS, quiz_of(("cat", "Pet"), ("cwo", "Moo")), strict=True)
    causes = [fault.cause for fault in error.value.faults]
    assert causes == ['1 clue not used, for "cwo"', "1 entry still without a clue: 1 down COW"]


def test_a_puzzle_gives_all_that_belongs_to_a_clue():
    rich = {"emphasis": (Emphasis(0, 2, Mark.BOLD),), "annotation": "Why", "enumeration": "2,1"}
    source = changed(puzzle_of("COW"), 0, clue="It moos", **rich)
    target = changed(changed(PETS, 0, clue="Pet"), 1, theme=True)
    assert cwkit.with_clues(target, source) == changed(target, 1, clue="It moos", **rich)


def test_the_same_wording_keeps_its_emphasis():
    puzzle = changed(puzzle_of("WATER"), 0, clue="H2O", emphasis=(Emphasis(1, 2, Mark.SUBSCRIPT),))
    assert cwkit.with_clues(puzzle, quiz_of(("water", "H₂O"))) == puzzle


def test_a_linked_clue_is_found_by_its_whole_answer():
    linked = changed(PETS, 0, continued=(1,))
    assert clues(cwkit.with_clues(linked, quiz_of(("cat cow", "Pose")))) == ["Pose", ""]


def test_a_typed_enumeration_is_not_shown_twice():
    british = changed(PETS, 0, enumeration="3")
    entries = cwkit.with_clues(
        british, quiz_of(("cat", "Pet (1, 2)"), ("cow", "Born (12)"))
    ).entries
    assert [(e.clue, e.enumeration) for e in entries] == [("Pet", "1,2"), ("Born (12)", "")]


def test_a_british_source_gives_an_american_grid_no_enumerations(notices):
    source = changed(puzzle_of("ORE"), 0, clue="Rock", enumeration="3")
    assert cwkit.with_clues(SQUARE, source) == changed(SQUARE, 1, clue="Rock")


def test_markup_and_only_the_pictures_that_are_used_are_read(cli, save, image):
    cwkit.write(PETS, "pets.json")
    save("cow.png", image())
    rows = "".join(f"![](gone{n}.png)|word{n}\n" for n in range(5))
    save("db.txt", f"*Tom*|cat\n![a cow](cow.png)|cow\n{rows}")
    flags = "--markup", "--separator", "|", "--answer-column", "2"
    assert cli("convert", "pets.json", "out.json", "--clues", "db.txt", *flags).code == 0
    cat, cow = cwkit.read("out.json").entries
    assert (cat.clue, cat.emphasis) == ("Tom", (Emphasis(0, 3, Mark.ITALIC),))
    assert (cow.clue, len(cow.pictures)) == ("[a cow]", 1)


def test_a_collection_is_past_a_quizs_limits_and_floods_nothing(cli, save, monkeypatch):
    small = limits.QUESTIONS._replace(most=10)
    monkeypatch.setitem(sources._WIDER_LIMITS, small, sources._WIDER_LIMITS[limits.QUESTIONS])
    monkeypatch.setattr(limits, "QUESTIONS", small)
    cwkit.write(PETS, "pets.json")
    rows = "".join(f"word{n},One, two\n+{n},Bad\n" for n in range(50))
    save("db.csv", f"answer,clue\ncat,Pet\ncow,Moo\n{rows}")
    code, _, err = cli("convert", "pets.json", "out.json", "--clues", "db.csv", "--strict")
    assert (code, err.count("warning:"), clues(cwkit.read("out.json"))) == (0, 6, ["Pet", "Moo"])
    assert "past the limit of 10 " in cli("convert", "db.csv", "db.cwf").err


@pytest.mark.parametrize(
    ("name", "blank", "written"),
    [
        ("list.csv", "4 across,ORE,", "4 across,ORE,Rock"),
        ("list.tsv", "4 across\tORE\t", "4 across\tORE\tRock"),
        ("list.cwf", "ORE = -", "ORE = Rock"),
        ("list.xd", "A4.  ~ ORE", "A4. Rock ~ ORE"),
    ],
)
def test_a_list_is_written_on_and_read_back(cli, name, blank, written):
    draft = replace(changed(SQUARE, 2, clue="Damp"), title="Square")
    cwkit.write(draft, "draft.json")
    code, _, err = cli("convert", "draft.json", name)
    assert code == 0 and "warning" not in err
    assert cli("check", name).code == 2
    Path(name).write_text(Path(name).read_text().replace(blank, written))
    _, _, err = cli("convert", "draft.json", "draft.json", "--clues", name)
    assert cwkit.read("draft.json") == changed(draft, 1, clue="Rock")
    assert err.count("warning") == 1 and "4 entries still without a clue: 1 across BAT, 1 d" in err


def test_a_list_that_a_spreadsheet_sorted_and_saved_reads_back(cli):
    cwkit.write(puzzle_of("TRUE", "O###", "P###"), "draft.json")
    cli("convert", "draft.json", "list.csv")
    header, across, down = csv.reader(Path("list.csv").read_text().splitlines())
    book = openpyxl.Workbook()
    for row in (header, [*down[:2], 100], [across[0], True, "So"]):
        book.active.append(row)
    book.save("list.xlsx")
    assert "warning" not in cli("convert", "draft.json", "out.json", "--clues", "list.xlsx").err
    assert clues(cwkit.read("out.json")) == ["So", "100"]


def test_strict_still_refuses_a_list_without_the_grid():
    with pytest.raises(InputError, match="cannot hold the grid"):
        cwkit.export(PETS, "csv", strict=True)


def test_only_json_that_gets_clues_is_written_over(cli, save):
    save("c.csv", "answer,clue\ncat,Pet\ncow,Moo\n")
    cwkit.write(PETS, ["pets.json", "pets.ipuz"])
    for arguments in (
        "pets.json pets.json",
        "pets.ipuz pets.ipuz --clues c.csv",
        "pets.json pets.json --clues c.csv --format pdf",
        "pets.json c.csv --clues c.csv",
    ):
        assert "would be overwritten" in cli("convert", *arguments.split()).err
    assert "this is a quiz" in cli("convert", "c.csv", "c.cwf", "--clues", "c.csv").err


def test_a_batch_and_a_booklet_share_the_clues(cli, save):
    Path("in").mkdir()
    cwkit.write(PETS, "in/a.json")
    cwkit.write(puzzle_of("HEN"), "in/b.json")
    save("in/c.csv", "answer,clue\ncat,Purrs\ncow,Moos\nhen,Clucks\n")
    flags = "--clues", "in/c.csv", "--strict"
    assert "2 of 2 files" in cli("convert", "in", "out/", "--format", "json", *flags).err
    assert clues(cwkit.read("out/b.json")) == ["Clucks"]
    book = cli("convert", "in", "-", "--no-key", *flags).out
    assert [book.count(clue) for clue in ("Purrs", "Moos", "Clucks")] == [1, 1, 1]
