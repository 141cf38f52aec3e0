"""A word of the solution phrase has the same symbol in every output."""

import re
import shutil
import subprocess

import pytest

import cwkit
from cwkit import Grid, Phrase, Puzzle

SYMBOLS = [*"●▲□★◇▼○■☆◆△▽", "●2", "▲2"]
CELLS = [(0, col) for col in range(len(SYMBOLS))]
PUZZLE = Puzzle(Grid(1, len(CELLS)), labels={}, phrase=Phrase("", tuple((cell,) for cell in CELLS)))


def pdf_text(pdf):
    if not shutil.which("pdftotext"):
        pytest.skip("needs pdftotext, from poppler-utils")
    command = ["pdftotext", "-raw", "-", "-"]
    return subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()


def html_marks(page):
    return " ".join(re.findall(r'<i class="tint-\d+">(.*?)</i>', page.decode()))


@pytest.mark.parametrize(
    ("format", "shown"), [("text", bytes.decode), ("html", html_marks), ("pdf", pdf_text)]
)
def test_the_grid_and_the_boxes_show_each_words_symbol(format, shown):
    [content] = cwkit.export(PUZZLE, format)
    assert re.findall(r"[■-◿★☆]\d*", shown(content)) == 2 * SYMBOLS
