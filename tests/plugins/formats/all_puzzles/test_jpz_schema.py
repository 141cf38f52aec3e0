"""Written XML meets what Crossword Compiler's schema, rectangular-puzzle.xsd, requires."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import pytest

import cwkit
from cwkit import Emphasis, Grid, Mark, Puzzle, Source

FIELDS = [
    "title",
    "created",
    "creator",
    "editor",
    "rights",
    "copyright",
    "publisher",
    "identifier",
    "description",
]
TEXT = "((span|b|i|u|sub|sup|br) )*"
# For each element: a pattern for its children, the attributes it needs, and those it may have.
RULES = {
    "rectangular-puzzle": ("metadata crossword ", "", ""),
    "metadata": (r"(\w+ ){9}", "", ""),
    "crossword": ("grid (word )+(clues ){0,2}", "", ""),
    "grid": ("grid-look (cell )+", "width height", ""),
    "grid-look": ("", "numbering-scheme grid-line-color block-color font-color number-color", ""),
    "cell": (
        "",
        "x y",
        "type solution solve-state hint number left-bar top-bar background-shape background-color",
    ),
    "word": ("(cells )*", "id", ""),
    "cells": ("", "x y", ""),
    "clues": ("title (clue )+", "", "ordering"),
    "clue": (TEXT, "word", "number format is-link citation"),
    **dict.fromkeys(["title", "span", "b", "i", "u", "sub", "sup", "br"], (TEXT, "", "")),
}


def name(element):
    return element.tag.removeprefix("{http://crossword.info/xml/rectangular-puzzle}")


def checked(puzzle):
    [content] = cwkit.export(puzzle, "xml", strict=True)
    assert cwkit.read(Source("back", content)) == puzzle
    root = ElementTree.fromstring(content)[-1]
    assert {name(field): len(field) for field in root[0]} == dict.fromkeys(FIELDS, 0)
    for element in root.iter():
        children, needed, allowed = RULES.get(name(element), ("", "", ""))
        assert re.fullmatch(children, "".join(f"{name(child)} " for child in element))
        assert set(needed.split()) <= set(element.attrib) <= set(f"{needed} {allowed}".split())
    return root


@pytest.mark.parametrize("width", [1, 2])
def test_a_bare_grid_is_valid(width):
    checked(Puzzle.from_grid(Grid(1, width), {}))


def test_what_the_schema_lacks_is_kept_without_breaking_it(rich):
    first, *rest = rich.entries
    first = replace(first, emphasis=(Emphasis(0, 2, Mark.STRIKE),), continued=(len(rest),))
    root = checked(replace(rich, title="<i>x</i>", language="", entries=(first, *rest)))
    assert "".join(root.findall(".//{*}clue")[-1].itertext()) == "Slant: You"


def test_is_link_counts_the_runs_of_its_word(plain):
    first, *rest = plain.entries
    root = checked(replace(plain, entries=(replace(first, continued=(2, 1)), *rest)))
    clues = root.findall(".//{*}clue")[:3]
    assert [(c.get("word"), c.get("is-link")) for c in clues] == [
        ("1", None),
        ("1", "2"),
        ("1", "1"),
    ]
