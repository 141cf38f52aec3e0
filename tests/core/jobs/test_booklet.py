import json

import pytest

import cwkit
from cwkit import Feature, Paper
from cwkit.plugin import Exporter

QUIZ = "[questions]\nFurniture = table\nA rock = stone\nA sea = ocean\n[options]\n"


@pytest.fixture
def bound(install):
    """What an exporter of .book files was given."""
    found = {}

    def write(puzzles, options):
        found.update(puzzles=puzzles, options=options)
        return [b""]

    install(Exporter("book", write, holds=Feature.PUZZLE_V2, extensions=(".book",), one_file=True))
    return found


def test_puzzles_are_numbered_and_get_keys_and_one_paper(cli, save, bound):
    save("a.cwf", QUIZ + "title = Rocks\npaper = a5\n")
    save("b.cwf", QUIZ + "key = no\n")
    assert cli("convert", "a.cwf", "b.cwf", "a.cwf", "out.book", "--title", "Term").code == 0
    assert [(x.title, x.sheet.key, x.sheet.paper) for x in bound["puzzles"]] == [
        ("1. Rocks", True, Paper.A5),
        ("2. Crossword", False, Paper.A5),
        ("3. Rocks", True, Paper.A5),
    ]
    assert (bound["options"].booklet, bound["options"].title) == (True, "Term")


def test_a_folder_is_bound_in_the_order_of_its_numbers(cli, save, tmp_path, bound):
    (tmp_path / "term").mkdir()
    for week in (10, 2):
        save(f"term/week{week}.cwf", f"{QUIZ}title = Week {week}\n")
    save("term/notes.odt", "")
    assert "1 other file passed over" in cli("convert", "term", "term/out.book").err
    assert [puzzle.title for puzzle in bound["puzzles"]] == ["1. Week 2", "2. Week 10"]


def test_every_faulty_file_is_named_and_nothing_is_written(cli, save, tmp_path):
    save("a.cwf", QUIZ)
    save("b.cwf", "[questions]\nSum = 1+1\n")
    code, _, err = cli("convert", "b.cwf", "a.cwf", "c.cwf", "out.pdf")
    assert (code, "b.cwf:2" in err, "c.cwf" in err) == (2, True, True)
    assert not (tmp_path / "out.pdf").exists()


def test_a_saved_layout_takes_other_aids(cli, save, tmp_path):
    def converted(*flags):
        assert cli("convert", "a.json", "b.json", *flags).code == 0
        return json.loads((tmp_path / "b.json").read_text())

    save("a.cwf", QUIZ.replace("A rock", "A *rock*") + "given = 7\n")
    cli("generate", "a.cwf", "-o", "a.json")
    same, other = (
        converted(),
        converted("--given", "2", "--title", "T", "--author", "A", "--markup"),
    )
    assert (len(same["givens"]), len(other["givens"]), other["rows"]) == (7, 2, same["rows"])
    assert (other["title"], other["author"]) == ("T", "A")
    assert "A rock" in [entry["clue"] for entry in other["entries"]]
    assert "givens" not in converted("--given", "none")
    save("a.cwf", "[questions]\nPet = cat\nMoo = cow\n")
    cli("generate", "a.cwf", "-o", "a.json", "--fill-in", "--given", "100%")
    assert len(converted("--given", "none")["givens"]) == 1  # which leaves one solution


def test_a_constructors_given_letters_stay_and_unknown_ones_are_not_given(tmp_path):
    grid = cwkit.Grid(2, 2, givens={(1, 1): "D"})
    cwkit.write(cwkit.Puzzle.from_grid(grid, {(0, 0): "A", (1, 1): "D"}), tmp_path / "a.json")
    cwkit.convert(tmp_path / "a.json", tmp_path / "b.json", settings={"given": "first"})
    assert cwkit.read(tmp_path / "b.json").grid.givens == {(0, 0): "A", (1, 1): "D"}
    with pytest.raises(cwkit.InputError, match="cannot change style"):
        cwkit.convert(tmp_path / "a.json", tmp_path / "b.json", settings={"style": "bars"})


def test_instructions_start_the_notes_of_a_format_that_has_none(cli, save):
    save("a.cwf", QUIZ + "instructions = Use a pencil.\n")
    _, out, err = cli("convert", "a.cwf", "-", "--format", "ipuz")
    assert json.loads(out)["notes"] == "Use a pencil." and "they start the notes" in err


def test_a_word_search_goes_only_into_formats_that_hold_one(cli, save):
    save("a.cwf", QUIZ + "style = search\n")
    cli("generate", "a.cwf", "-o", "a.json")
    code, _, err = cli("convert", "a.json", "a.puz")
    assert (code, "puz holds only crosswords, and this is a word search" in err) == (2, True)
    assert "style = search" in cli("convert", "a.json", "-", "--format", "cwf").out
    assert "none to give" in cli("convert", "a.json", "b.json", "--given", "2").err
