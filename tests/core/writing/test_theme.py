from dataclasses import replace

import pytest

import cwkit
from cwkit import Grid, Puzzle, Sheet, Source

BLANK = Puzzle.from_grid(Grid(2, 2), {(0, 0): "A", (0, 1): "T", (1, 0): "S", (1, 1): "O"})
PLAIN = replace(BLANK, entries=tuple(replace(entry, clue="Hint") for entry in BLANK.entries))
THEMED = replace(PLAIN, entries=(replace(PLAIN.entries[0], theme=True), *PLAIN.entries[1:]))


def test_json_keeps_the_theme_in_version_2():
    (content,) = cwkit.export(THEMED, "json", strict=True)
    assert b'"version": 2' in content and content.count(b'"theme": true') == 1
    assert cwkit.read(Source("in", content)) == THEMED
    assert b'"version": 1' in cwkit.export(PLAIN, "json")[0]


def test_the_loss_of_the_theme_is_announced(notices):
    assert cwkit.export(THEMED, "puz") == cwkit.export(PLAIN, "puz")
    causes = [notice.cause for notice in notices]
    assert causes == ["puz cannot hold the theme mark of 1 entry (1 across)"]


@pytest.mark.parametrize("format", ["text", "svg", "html", "docx"])
def test_a_page_neither_shows_the_theme_nor_warns_of_it(format):
    themed, plain = (replace(puzzle, sheet=Sheet(key=True)) for puzzle in (THEMED, PLAIN))
    assert cwkit.export(themed, format, strict=True) == cwkit.export(plain, format)


@pytest.mark.parametrize("format", ["xd", "jpz"])
@pytest.mark.parametrize("clue", ["Hint", ""])
def test_other_formats_keep_the_theme(format, clue):
    puzzle = replace(THEMED, entries=tuple(replace(e, clue=clue) for e in THEMED.entries))
    (content,) = cwkit.export(puzzle, format, strict=True)
    assert cwkit.read(Source("in", content)) == puzzle


def test_a_linked_word_of_the_theme_marks_all_its_entries():
    first, second, *rest = PLAIN.entries
    entries = (replace(first, theme=True, continued=(1,)), replace(second, theme=True), *rest)
    (content,) = cwkit.export(replace(PLAIN, entries=entries), "xml")
    assert cwkit.read(Source("in", content)).entries == entries
