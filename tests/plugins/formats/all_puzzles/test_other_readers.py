"""What cwkit writes opens in other people's software."""

import json

import ipuz
import puz
import pypuz
import pytest
from xdformat.xdfile import xdfile

import cwkit

ACROSS = ["Begins", "Not down", "Gaping & <more>"]
DOWN = ["Speckled songbird", "Dine", "“Gym” class"]


def exported(puzzle, name):
    return cwkit.export(puzzle, name)[0]


@pytest.mark.parametrize("load", ["puz", "acrosstext"])
def test_puzpy_reads_both_across_lite_forms(load, plain):
    content = exported(plain, load)
    # puzpy checks every checksum as it loads. It wants the text form's version in lower case.
    file = (
        puz.load(content) if load == "puz" else puz.load_text(content.decode().replace("V2", "v2"))
    )
    numbering = file.clue_numbering()
    assert (file.title, file.solution) == ("Café", "STS.L.UPIAPE")
    clues = [clue.text for clue in numbering.across + numbering.down]
    if load == "puz":  # puzpy takes Windows-1252 for Latin-1
        clues = [clue.encode("latin-1").decode("cp1252") for clue in clues]
    assert clues == ACROSS + DOWN
    assert [file.rebus().get_rebus_solution(index) for index in (0, 8)] == ["STAR", "ING"]
    assert file.markup().get_markup_squares() == [4]


def test_the_ipuz_validator_accepts_a_plain_puzzle(plain):
    document = ipuz.read(exported(plain, "ipuz").decode())
    assert document["solution"] == plain.rows
    assert document["clues"]["Across"][2] == [5, "Gaping &amp; &lt;more&gt;"]


def test_the_ipuz_validator_accepts_all_but_the_clue_fields_that_it_predates(rich):
    document = json.loads(exported(rich, "ipuz"))
    assert document["clues"]["Across"][0].pop("explanation") == "Plain enough"
    [link] = document["clues"]["Across"][0].pop("continued")
    assert (link["direction"], link["number"]) == ("Down", 2)
    cells = [clue.pop("cells") for clues in document["clues"].values() for clue in clues]
    assert cells[-1] == [[2, 1], [3, 2]]
    assert ipuz.read(json.dumps(document))["date"] == "02/29/2024"


@pytest.mark.parametrize("name", ["jpz", "xml"])
def test_pypuz_reads_crossword_compiler_xml(name, plain, save):
    file = pypuz.Puzzle().fromJPZ(str(save(f"puzzle.{name}", exported(plain, name))))
    assert file.metadata.title == "Café"
    assert [file.grid.cellAt(x, 2).solution for x in range(4)] == ["ING", "A", "P", "E"]
    assert file.grid.cellAt(0, 1).style == {"shapebg": "circle"}
    assert [clue.clue for clue in file.clues[1]["clues"]] == DOWN


def test_the_reference_parser_reads_xd(plain):
    file = xdfile(exported(plain, "xd").decode())
    assert file.get_header("Title") == "Café"
    assert [clue for _, clue, _ in file.iterclues()] == ACROSS + DOWN
    from_grid = {f"{way}{number}": answer for way, number, answer in file.iteranswers()}
    assert from_grid == {name: answer for name, _, answer in file.iterclues()}
    assert from_grid["D1"] == "STARLING"
