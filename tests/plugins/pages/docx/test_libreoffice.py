"""Opens documents in LibreOffice. Without it this skips, unless CWKIT_REQUIRE_BROWSER is set."""

import os
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from PIL import Image, ImageOps
from pypdf import PdfReader

import cwkit
from cwkit import ExportOptions, Paper

pytestmark = pytest.mark.skipif(
    not (shutil.which("soffice") and shutil.which("pdftoppm"))
    and not os.environ.get("CWKIT_REQUIRE_BROWSER"),
    reason="needs LibreOffice and poppler",
)


def with_key(puzzle):
    return replace(puzzle, sheet=replace(puzzle.sheet, key=True))


def squeezed(text):
    return re.sub(r"\s+", "", text)


def ink(folder, name):
    """Return a document's first page in grey, cropped to what is printed."""
    subprocess.run(
        ["pdftoppm", "-gray", "-singlefile", f"{name}.pdf", name], cwd=folder, check=True
    )
    page = Image.open(folder / f"{name}.pgm")
    return page.crop(ImageOps.invert(page).getbbox())


def test_the_pages_are_as_planned(tmp_path, laid_out, pets, pictured, search):
    *others, last = pets.entries
    one_page = {
        "eight": laid_out("planets-8", paper=Paper.A5),
        "twenty": laid_out("biology-20", word_bank=True, paper=Paper.LETTER),
        "thirty": laid_out("erdkunde-30"),
        "large": laid_out("animals-12", large_print=True),
        "three-lists": replace(
            pets, entries=(*others, replace(last, heading="More")), copyright="©"
        ),
    }
    rings = replace(search, sheet=replace(search.sheet, grid_only=True))
    chapters = [laid_out("pubquiz-60"), one_page["thirty"], pictured, replace(search, title="Find")]
    for name, puzzle in one_page.items():
        cwkit.write(puzzle, tmp_path / f"{name}.docx")
    cwkit.write(rings, tmp_path / "rings.docx", options=ExportOptions(solved=True))
    booklet = ExportOptions(booklet=True, title="Term")
    cwkit.write(list(map(with_key, chapters)), tmp_path / "book.docx", options=booklet)
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", "--convert-to", "pdf", *tmp_path.glob("*.docx")]
    subprocess.run(command, cwd=tmp_path, capture_output=True, check=True, timeout=600)

    for name, puzzle in one_page.items():
        [page] = PdfReader(tmp_path / f"{name}.pdf").pages
        text = squeezed(page.extract_text())
        assert all(squeezed(entry.clue) in text for entry in puzzle.entries), name

    book = PdfReader(tmp_path / "book.pdf").pages
    pages = [page.extract_text() for page in book]
    contents = re.findall(r"(?m)^(.+?) ?\.{3,} ?(\d+)", pages[0])
    assert [title for title, _ in contents] == [*(x.title for x in chapters), "Answers"]
    assert all(title in pages[int(number) - 1] for title, number in contents)
    assert int(contents[-1][1]) == len(pages) and all(x.title in pages[-1] for x in chapters)
    assert len(book[int(contents[2][1]) - 1].images) >= 2

    # The ring around CAT passes between the first two rows, and none between the last two.
    grid = ink(tmp_path, "rings")
    side = grid.width / 3
    assert abs(grid.width - grid.height) <= 3
    under_t, under_x = (
        (x * side, y * side, x * side + 2, (y + 0.1) * side) for x, y in [(2.2, 0.85), (0.5, 1.85)]
    )
    assert grid.crop(under_t).getextrema()[0] < 160 < grid.crop(under_x).getextrema()[0]
