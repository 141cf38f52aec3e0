"""Whatever is done to a file, reading it gives a puzzle or an InputError."""

import random
import re

import pytest

import cwkit
from cwkit import InputError, Source

READERS = {name: name for name in ["acrosstext", "exolve", "ipuz", "jpz", "puz", "xd"]} | {
    "xml": "jpz"
}
SIGNS = b'\0 \xff \x1b -1 0 99999999999 null [] {} true 1.5 "" [ { < > & # ~ ^ : ; . , | \\ \\ud800'
SCRAPS = [*SIGNS.split(), b"\n", b"\n\n\n", b" ", b"", "²٣é".encode()]


def mutated(data, chance):
    """Replace, swap or repeat a few of the file's words and signs."""
    pieces = re.findall(rb'"[^"\n]*"|\w+|.', data, re.DOTALL)
    for _ in range(chance.randint(1, 3)):
        place = chance.randrange(len(pieces))
        pieces[place] = chance.choice(
            [chance.choice(SCRAPS), chance.choice(pieces), pieces[place] * 2]
        )
    return b"".join(pieces)


@pytest.mark.parametrize("name", READERS)
def test_a_mutated_file_is_read_and_can_be_written_or_is_refused(name, rich, notices):
    [data] = cwkit.export(rich, name)
    chance, outcomes = random.Random(name), set()
    for _ in range(120):
        try:
            puzzle = cwkit.read(Source("damaged", mutated(data, chance)), format=READERS[name])
        except InputError:
            outcomes.add("refused")
            continue
        outcomes.add("read")
        target = chance.choice(list(READERS))
        [content] = cwkit.export(puzzle, target)
        back = cwkit.read(Source("again", content), format=READERS[target])
        assert back.grid.open_cells == puzzle.grid.open_cells
    assert outcomes == {"read", "refused"}


@pytest.mark.parametrize("name", ["exolve", "ipuz", "jpz", "puz", "xml"])
def test_a_file_that_is_cut_short_anywhere_is_called_truncated(name, plain):
    [data] = cwkit.export(plain, name)
    sections = data.find(b"GEXT")  # a .puz that ends just before a section is whole
    for end in range(40, len(data) - 12, 13):
        following = data[end:].removeprefix(b"\0")[:4]
        if name != "puz" or not (following.isalpha() and end >= sections - 60):
            with pytest.raises(InputError, match=r"truncated|UTF-8"):
                cwkit.read(Source(f"cut.{name}", data[:end]))


@pytest.mark.parametrize("name", READERS)
@pytest.mark.parametrize(
    "content", [b"", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"Dear all,\nsee you.\n"]
)
def test_a_foreign_file_is_refused_with_a_remedy(name, content):
    with pytest.raises(InputError) as refusal:
        cwkit.read(Source("foreign", content), format=READERS[name])
    assert refusal.value.faults[0].hint


@pytest.mark.parametrize(
    "content",
    [
        '{"version": "http://ipuz.org/v2", "dimensions": {"width": 9999999, "height": 9999999}}',
        '<rectangular-puzzle><crossword><grid width="99999" height="99999"/></crossword>'
        "</rectangular-puzzle>",
        "<ACROSS PUZZLE>\n<SIZE>\n99999x99999\n<GRID>\n<ACROSS>\n<DOWN>\n",
        "exolve-begin\nexolve-width: 99999\nexolve-height: 99999\nexolve-grid:\nexolve-end\n",
        f"## Grid\n{'A' * 256}\n",
    ],
    ids=["ipuz", "jpz", "acrosstext", "exolve", "xd"],
)
def test_an_oversize_grid_is_refused(content):
    with pytest.raises(InputError, match="the side of a grid is past the limit of 255"):
        cwkit.read(Source("huge", content.encode()))


@pytest.mark.parametrize("name", ["acrosstext", "exolve", "ipuz", "xd", "xml"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_the_same(name, encoding, plain):
    [data] = cwkit.export(plain, name)
    saved = data.decode().replace("\n", " \r\n").encode(encoding)
    assert cwkit.read(Source("saved.txt", saved)) == plain
