from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from pypdf import PdfReader

import cwkit
from cwkit import Grid, Paper, Puzzle, Sheet


def filled(rows, cols, alphabet="BCDFGHJKLMW", clue="clue{}", **rest):
    grid = Grid(rows, cols)
    letters = {(r, c): alphabet[(r * r + r * c + c) % len(alphabet)] for r, c in grid.open_cells}
    puzzle = Puzzle.from_grid(grid, letters, author="Setter", **rest)
    entries = (replace(entry, clue=clue.format(n)) for n, entry in enumerate(puzzle.entries))
    return replace(puzzle, entries=tuple(entries))


def changed(puzzle, **changes):
    return replace(puzzle, entries=(replace(puzzle.entries[0], **changes), *puzzle.entries[1:]))


def rows_of(pages):
    """Each clue's first word, and the last word on its line."""
    return [
        (
            word,
            max(
                (x for x in page.words if x.top < word.bottom - 4 < x.bottom), key=lambda x: x.left
            ),
        )
        for page in pages
        for word in page.words
        if word.text.startswith("clue")
    ]


@pytest.mark.parametrize(
    ("rows", "cols", "paper"), [(5, 5, "a4"), (23, 23, "letter"), (4, 21, "a5")]
)
def test_each_answer_stands_in_a_column_beside_its_clue(printed, rows, cols, paper):
    puzzle = filled(rows, cols, sheet=Sheet(paper=Paper(paper), fill_in=True, key=True))
    puzzle = changed(puzzle, clue="clue0" + " and so on" * 30)
    pages = printed(puzzle, "submission")
    found = rows_of(pages[1:])
    expected = [(f"clue{n}", "".join(entry.answer)) for n, entry in enumerate(puzzle.entries)]
    assert [(clue.text, answer.text) for clue, answer in found] == expected
    assert len({round(answer.left) for _, answer in found}) == 1
    assert all(b.top - a.top > 17.9 or b.top < a.top for (a, _), (b, _) in pairwise(found))
    for number, page in enumerate(pages, 1):
        assert "Setter" in page.text and page.text.endswith(f"{number} / {len(pages)}")
        assert all(x.left > 30 and x.right < page.width - 30 for x in page.words)


def test_the_first_page_has_the_details_and_the_theme(printed):
    metadata = {"address": "Street\nTown", "email": "old@example.org"}
    puzzle = changed(filled(3, 4, title="Old", notes="A note", metadata=metadata), theme=True)
    with cwkit.plugin_options({"title": "#New*", "email": "new@example.org", "paper": "letter"}):
        first, _ = printed(puzzle, "submission")
    assert first.text.startswith("Setter Street Town new@example.org #New*")
    assert "Words: 7" in first.text and "Theme 1 Across BCDF A note" in first.text
    assert first.height == pytest.approx(792)


def test_the_theme_is_tinted_where_it_has_no_shading_of_its_own():
    def drawing(puzzle):
        page = PdfReader(BytesIO(cwkit.export(puzzle, "submission")[0])).pages[0]
        return page.get_contents().get_data()

    themed = changed(filled(3, 3), theme=True)
    shaded = replace(themed, shading=dict.fromkeys(themed.entries[0].cells, "#c0c0c0"))
    tint = b"1 0.9490196 0.7019608"
    assert tint in drawing(themed) and tint not in drawing(shaded)


def test_enumerations_are_shown_for_all_clues_or_for_none(printed):
    american = changed(filled(3, 3), enumeration="1,2")
    assert "(" not in printed(american, "submission")[1].text
    entries = (replace(e, enumeration="3") for e in american.entries[1:-1])
    british = replace(american, entries=(american.entries[0], *entries, american.entries[-1]))
    text = printed(british, "submission")[1].text
    assert (text.count("(1,2)"), text.count("(3)")) == (1, 5)


def test_what_is_missing_gets_a_warning(printed, notices):
    puzzle = replace(changed(filled(3, 3), clue=""), author="").with_letters({(0, 0): ""})
    assert "?CD" in printed(puzzle, "submission")[1].text
    assert [notice.cause for notice in notices] == [
        "the submission names no author",
        "the submission's grid is not full",
        "the submission has a blank for 1 missing clue",
    ]


def test_hebrew_has_its_answers_on_the_left(printed):
    page = printed(filled(3, 3, "א", "שלום", language="he"), "submission")[1]
    answers = [word for word in page.words if word.text == "אאא"]
    assert len(answers) == 6 and all(word.right < page.width / 4 for word in answers)


def test_fill_writes_one_and_a_bare_pdf_stays_the_sheet(cli, save):
    save("one.grid", "...\n")
    save("one.words", "cat\n")
    flags = "--format", "submission", "--option", "author=Setter"
    assert cli("fill", "one.grid", "one.words", "-o", "sent.pdf", *flags).code == 0
    assert cli("fill", "one.grid", "one.words", "-o", "sheet.pdf").code == 0
    assert [len(PdfReader(name).pages) for name in ("sent.pdf", "sheet.pdf")] == [2, 1]
