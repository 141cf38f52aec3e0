import io
import zipfile

import pytest

import cwkit
from cwkit import InputError, Source

PETS = """<?xml version="1.0" encoding="windows-1250"?>
<crossword-compiler-applet xmlns="wrong">
<applet-settings><title>Kočka&nbsp;& spol.</title></applet-settings>
<r:rectangular-puzzle xmlns:r="also wrong"><crossword>
<grid width="3" height="2">
  <cell x="3" y="2" solution="O"/><cell x="1" y="1" solution="C" number="1" type="clue"/>
  <cell x="2" y="1" solution="A" background-color="#FFFFFF"/>
  <cell x="3" y="1" solution="T" number="2"/><cell x="1" y="2" type="block"/>
</grid>
<word id="w" x="1-3" y="1"><cells x="3" y="1-2"/></word>
<clues><title><b>Across</b></title>
  <clue word="w" number="1/2" format="3,2">
    <span>Pet, </span>
    <i>then</i>
    <span>towards</span>
  </clue>
</clues>
<clues><title>Svisle</title><clue word="w" number="2" is-link="1">See 1</clue></clues>
</crossword></r:rectangular-puzzle></crossword-compiler-applet>
"""


def read(content):
    return cwkit.read(
        Source("pets", content.encode("cp1250") if isinstance(content, str) else content)
    )


def zipped(members, method=zipfile.ZIP_DEFLATED):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return packed.getvalue()


def test_a_file_with_the_usual_oddities_is_read():
    puzzle = read(PETS)
    assert (puzzle.title, puzzle.rows) == ("Kočka\xa0& spol.", [["C", "A", "T"], ["#", None, "O"]])
    assert (puzzle.grid.givens, puzzle.shading) == ({(0, 0): "C"}, {})


def test_a_word_of_two_slots_is_a_linked_clue():
    head, pointer = read(PETS).entries
    assert (head.number, head.clue, head.continued) == ("1", "Pet, then towards", (1,))
    assert (head.emphasis, head.enumeration) == (((5, 9, "italic"),), "3,2")
    assert (pointer.answer, pointer.direction, pointer.heading) == (("T", "O"), "down", "Svisle")


def test_a_zip_is_read_whatever_its_member_is_called():
    members = {"__MACOSX/._x.xml": "junk", "readme": "Enjoy", "x": PETS.encode("cp1250")}
    assert read(zipped(members)) == read(PETS)


@pytest.mark.parametrize("entity", ['<!ENTITY a "aaaa">', '<!ENTITY a SYSTEM "secret.txt">'])
def test_entities_are_never_expanded(entity):
    with pytest.raises(InputError, match="never expands"):
        read(PETS.replace("?>", f"?><!DOCTYPE x [{entity}]>").replace("See 1", "&a;"))


def test_the_unpacked_size_is_bounded():
    with pytest.raises(InputError, match="past the limit"):
        read(zipped({"big.xml": b" " * (9 << 20)}))


def test_a_zip_in_a_zip_is_not_opened():
    with pytest.raises(InputError, match="holds no Crossword Compiler XML"):
        read(zipped({"inner.jpz": zipped({"x.xml": PETS})}))


def test_nesting_is_bounded():
    with pytest.raises(InputError, match="nesting"):
        read(PETS.replace("See 1", "<b>" * 5000))


@pytest.mark.parametrize("kind", ["acrostic", "coded", "sudoku", "word-search"])
def test_other_kinds_are_refused_by_name(kind):
    with pytest.raises(InputError, match=kind):
        read(PETS.replace("crossword>", f"{kind}>"))


def test_a_cell_outside_the_grid_is_named_with_its_line():
    with pytest.raises(InputError, match='pets:6: <cell x="4" y="2"> is not in the grid'):
        read(PETS.replace('x="3" y="2"', 'x="4" y="2"'))


@pytest.mark.parametrize("corner", ["top-right", "bottom-right", "bottom-left"])
def test_a_corner_number_is_named_as_skipped(corner, notices):
    read(PETS.replace('solution="O"', f'solution="O" {corner}-number="7"'))
    assert [(n.line, n.cause) for n in notices] == [(6, "skipped: marks in cells' corners")]


def test_bars_in_collocations_part_words_and_not_entries():
    barred = PETS.replace('solution="A"', 'solution="A" left-bar="true"')
    barred = barred.replace(' format="3,2"', "").replace('<cells x="3" y="1-2"/>', "")
    assert read(barred).grid.bars_right == {(0, 0)}
    puzzle = read(barred.replace('height="2">', 'height="2"><grid-look bars-in-collocations="1"/>'))
    first = puzzle.entries[0]
    assert (puzzle.grid.bars_right, first.answer, first.enumeration) == (set(), tuple("CAT"), "1,2")


def test_the_runs_of_a_word_may_be_given_by_an_attribute():
    word = '<word id="w" x="1-3" y="1" xmlns:cwkit="urn:cwkit" cwkit:parts="2 3">'
    entries = read(PETS.replace('<word id="w" x="1-3" y="1">', word)).entries
    assert ("C", "A") in [entry.answer for entry in entries]
