"""Pupils' results: with changed fields behind a right checksum, and in damaged wrappings."""

import csv
import json
import zlib
from base64 import b64encode, encodebytes
from dataclasses import replace
from functools import cache
from io import BytesIO, StringIO
from zipfile import ZipFile, ZipInfo

import cwkit
from cwkit.plugin import fingerprint

from .mutating import Choices, mutated

CHANGED_FIELDS = b"\0"
"""Input that starts so chooses changes. Any other is the file itself."""
MAIL = b"""From a@example.org Mon Jan 5
Subject: =?utf-8?q?Work?=
Content-Type: multipart/mixed; boundary*=utf-8''x; a*0="b"

--x
Content-Type: text/html; charset="utf-8"
Content-Transfer-Encoding: quoted-printable

<p a=3D"b">&#65;&nbsp;%s</p><script>a</script>
--x
Content-Type: message/rfc822

Content-Transfer-Encoding: base64

%s
--x--
"""


@cache
def puzzles():
    grid = cwkit.Grid(3, 3, frozenset({(1, 1)}))
    letters = dict(zip(grid.open_cells, "CATOOWÉT", strict=True))
    puzzle = cwkit.Puzzle.from_grid(grid, letters, phrase=cwkit.Phrase("At", (((0, 1), (0, 2)),)))
    return [puzzle, replace(puzzle.with_letters({(0, 0): "B"}), kind=cwkit.Kind.WORD_SEARCH)]


def fields_of(puzzle, name):
    is_search = puzzle.kind is cwkit.Kind.WORD_SEARCH
    return {
        **{"version": 1, "puzzle": fingerprint(puzzle), "title": "Pets", "name": name},
        **{"letters": [] if is_search else list(puzzle.letters.values()), "phrase": ["A", "T"]},
        **{"revealed": [1], "checks": 2, "found": [[0, 2]]},
    }


def handed_in(fields):
    content = json.dumps(fields).encode()
    digits = b64encode(content + zlib.crc32(content).to_bytes(4, "big"))
    return b"-----BEGIN CWKIT RESULT-----\n%s\n-----END CWKIT RESULT-----\n" % digits


def zipped(name, content):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        archive.writestr(ZipInfo(name), content)
    return file.getvalue()


def samples():
    text = handed_in(fields_of(puzzles()[0], "Ben"))
    document = zipped("word/document.xml", b"<?xml?><w:t>%s</w:t>" % text)
    mail = MAIL % (text, encodebytes(document))
    changes = [CHANGED_FIELDS + bytes([n, 3]) + bytes(range(n, 250, 7)) for n in range(4)]
    return [text, text.decode().encode("utf-16"), mail, zipped("a/b.docx", document), *changes]


def exercise(data):
    """Whatever one pupil sends, another's result is marked, and the tables are safe to open."""
    if data.startswith(CHANGED_FIELDS):
        choices = Choices(data[1:])
        data = handed_in(mutated(fields_of(choices.pick(puzzles()), "Ben"), choices))
    sound = cwkit.Source("ann.txt", handed_in(fields_of(puzzles()[0], "Ann")))
    with cwkit.handle_warnings(lambda notice: None):
        marks = cwkit.mark(puzzles(), [sound, cwkit.Source("sent", data)])
    assert ("ann.txt", 4) in [(pupil.path, pupil.right) for pupil in marks.pupils]
    assert len(marks.pupils) > 1 or marks.problems or data.startswith(b"PK")
    assert all(problem.path.startswith("sent") for problem in marks.problems)
    assert not set(marks.to_text()) & set("\x07\x08\x1b\x9b\r")
    rows = csv.reader(StringIO(marks.to_csv().decode("utf-8-sig")))
    assert not any(cell.lstrip().startswith(tuple("=+-@")) for row in rows for cell in row)
