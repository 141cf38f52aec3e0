import json
from pathlib import Path

import pytest

import cwkit
from cwkit import Direction, Emphasis, Entry, Grid, Mark, Paper, Phrase, Puzzle, Sheet, Source

# These must open, whole, in every later release: never change the files.
VERSION_1 = Path(__file__).with_name("version-1.json")
VERSION_2 = Path(__file__).with_name("version-2.json")

EVERYTHING = Puzzle(
    Grid(
        3,
        3,
        blocks=frozenset({(1, 1), (1, 2)}),
        voids=frozenset({(2, 2)}),
        bars_right=frozenset({(2, 0)}),
        bars_below=frozenset({(0, 1)}),
        givens={(0, 0): "C"},
        deferred=frozenset({(2, 1)}),
        one_cell_slots=True,
    ),
    {(0, 0): "C", (0, 1): "A", (0, 2): "TS", (1, 0): "O", (2, 0): "W"},
    (
        Entry(
            ((0, 0), (0, 1), (0, 2)),
            ("C", "A", "TS"),
            "They purr\nand “moo”\x9b",
            "1",
            enumeration="4,3",
            emphasis=(Emphasis(5, 9, Mark.ITALIC),),
            continued=(1,),
            annotation="Two animals",
        ),
        Entry(((0, 0), (1, 0), (2, 0)), ("C", "O", "W"), number="1", direction=Direction.DOWN),
        Entry((), (), "No cells", "A", Direction.OTHER, heading="Extras"),
    ),
    title="Pets",
    author="Class 4",
    copyright="© 2026",
    notes="A note",
    language="en",
    metadata={"date": "2026-12-25"},
    circles=frozenset({(0, 1)}),
    shading={(1, 0): "#ff0000"},
    labels={(0, 0): "1", (2, 1): "A"},
    phrase=Phrase("Ow", (((1, 0), (2, 0)),)),
    solid_blocks=False,
    diagramless=True,
    variant=2,
    sheet=Sheet(paper=Paper.A3, key=True, word_bank=True, reveal=False),
)


def read(**changes):
    document = json.loads(VERSION_1.read_bytes()) | changes
    return cwkit.read(Source("in.json", json.dumps(document).encode()))


def test_version_1_opens_whole():
    assert cwkit.read(VERSION_1) == EVERYTHING


def test_everything_survives_and_no_control_character_is_raw():
    (content,) = cwkit.export(EVERYTHING, "json")
    assert cwkit.read(Source("in", content)) == EVERYTHING
    assert "\x9b" not in content.decode()


def test_the_fixed_keys_are_enough():
    content = b'{"width": 2, "height": 1, "rows": [["H", ""]], "entries": []}'
    assert cwkit.read(Source("in", content)).rows == [["H", ""]]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"version": 99}, "update cwkit"),
        ({"width": 10**9}, "width must be from 1"),
        ({"height": 2}, "rows must have 2 items"),
        ({"title": 5}, "title must be text"),
        ({"title": "\ud800"}, "half a character"),
        ({"circles": [[0, 3]]}, r"circles\[0\]\[1\] must be from 0 to 2"),
        ({"shading": [[0, 0, "red"]]}, "shading"),
        ({"entries": [{"cells": [[1, 1]]}]}, "through a block"),
        ({"entries": [{"direction": "up"}]}, "one of across"),
    ],
)
def test_a_wrong_value_is_named(changes, cause):
    with pytest.raises(cwkit.InputError, match=cause):
        read(**changes)


def test_a_truncated_file_is_called_so():
    with pytest.raises(cwkit.InputError, match="truncated"):
        cwkit.read(Source("in.json", VERSION_1.read_bytes()[:150]))


def test_unknown_keys_are_named(notices):
    read(colour="blue")
    assert "colour" in notices[0].cause


def test_numbers_and_choices_as_other_programs_write_them():
    entry = {"number": 1, "direction": "Across ", "cells": [[0.0, 0], ["0", 1]]}
    document = {"width": 2.0, "height": "1", "rows": [["A", "T"]], "entries": [entry]}
    puzzle = cwkit.read(cwkit.Source("a.json", json.dumps(document).encode()))
    assert puzzle == cwkit.Puzzle.from_grid(cwkit.Grid(1, 2), {(0, 0): "A", (0, 1): "T"})
    with pytest.raises(cwkit.InputError, match="width must be a whole number"):
        cwkit.read(cwkit.Source("a.json", json.dumps({**document, "width": 2.5}).encode()))


def test_version_2_opens_whole():
    puzzle = cwkit.read(VERSION_2)
    assert (puzzle.kind, puzzle.accents) == (cwkit.Kind.WORD_SEARCH, cwkit.Accents.GERMAN)
    assert (puzzle.sheet.paper, puzzle.sheet.instructions) == (Paper.A5, "Look closely.")
    pictures = [(x.description, x.media_type) for entry in puzzle.entries for x in entry.pictures]
    assert pictures == [("a flag", "image/png"), ("", "image/jpeg"), ("a dot", "image/svg+xml")]
    assert cwkit.read(Source("again.json", cwkit.export(puzzle, "json")[0])) == puzzle


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"data": "iVBOR', '"data": "AAAAA', r"pictures\[0\] is refused: this is no PNG"),
        ('"data": "iVBOR', '"data": "é', r"pictures\[0\].data must be base64"),
        ('"pictures": [0]', '"pictures": [3]', "must be from 0 to 2"),
    ],
)
def test_a_damaged_picture_is_named(old, new, cause):
    with pytest.raises(cwkit.InputError, match=cause):
        cwkit.read(Source("a.json", VERSION_2.read_text("utf-8").replace(old, new).encode()))
