"""The inputs of oversize.py. A file's name says how it is given to cwkit: see `oversize._run`."""

import gzip
import io
import json
import struct
import zipfile
import zlib
from base64 import b64encode
from collections.abc import Callable, Mapping

from specimens import (
    class_puzzle,
    drawing,
    grid_request,
    list_request,
    mail,
    photo,
    picture,
    picture_quiz,
    png_with,
    result,
    zipped,
)

import cwkit
from cwkit import limits

Content = str | bytes
Inputs = dict[str, Callable[[], Content | Mapping[str, Content]]]
"""Each makes a file, or by their names that one and others beside it."""

_SIDE = limits.GRID_SIDE.most + 1
_IPUZ = '{"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"], '
_QUIZ = "[questions]\nA pet = cat\n"
_ITEMS = "- cat: A pet\n- dog: It barks\n\n"
_BOMB = 10 * limits.UNPACKED_SIZE.most
_LARGE = 60_000_000
"""Bytes, a little under the limit for a file or a request."""
_LARGEST = (5000, 5000)
_ROW = {"answer": "cat", "clue": "A pet"}
_MARKS = "\u0301\u0329"
"""Accents in the wrong order, which take quadratic time to sort."""


def _han(count: int) -> str:
    return "".join(f"{chr(0x4E00 + n)}{chr(0x4E00 + n)}\n" for n in range(count))


def _many(name: str, content: Content, count: int) -> dict[str, Content]:
    """Return a quiz with so many copies of a picture, whose ending is in the quiz's name."""
    copies = {f"{n}.{name.rpartition('-')[2].removesuffix('.cwf')}": content for n in range(count)}
    return {name: picture_quiz(copies), **copies}


def _scans(count: int) -> bytes:
    data = picture("JPEG", (5000, 5000), "L", progressive=True)
    return data[:-2] + data[data.rindex(b"\xff\xda") : -2] * count + data[-2:]


def _jpeg_with(padding: bytes) -> bytes:
    data = picture("JPEG", (8, 8))
    return data[:2] + padding + data[2:]


def _exif(tags: int, size: int) -> bytes:
    """Every tag has the whole block as its value."""
    entries = b"".join(struct.pack(">HHII", 1000 + n, 1, size, 0) for n in range(tags))
    return (b"MM\0*\0\0\0\x08" + struct.pack(">H", tags) + entries).ljust(size + 9, b"\0")


def _chain(level: str, first: str = '<path id="a0" d="M0 0h9v9z"/>', levels: int = 8) -> str:
    """Return a drawing in which each level refers to the one before, and the last is drawn."""
    parts = "".join(level.format(n=n + 1, last=n) for n in range(levels))
    return drawing(f"{first}{parts}<rect class='c{levels}' width='99' height='99'/>")


def _embedding(data: bytes, count: int) -> str:
    return drawing(f'<image href="data:image/png;base64,{b64encode(data).decode()}"/>' * count)


def _understated(archive: bytes) -> bytes:
    """Let the only member claim to have 9 bytes."""
    at = archive.rindex(b"PK\x01\x02") + 24
    return archive[:at] + struct.pack("<I", 9) + archive[at + 4 :]


def _with_pictures(data: bytes, count: int, uses: int) -> str:
    puzzle = json.loads(cwkit.export(class_puzzle(), "json")[0])
    puzzle["entries"][0]["pictures"] = [0] * uses
    return json.dumps(puzzle | {"pictures": [{"data": b64encode(data).decode()}] * count})


def _workbook(anchors: int, padding: int = 0) -> bytes:
    """Return a workbook whose drawing has one picture so many times, and so many other elements."""
    from openpyxl import Workbook
    from openpyxl.drawing.image import Image

    book, file = Workbook(), io.BytesIO()
    for row in (["Answer", "Clue"], ["cat", "A pet"]):
        book.worksheets[0].append(row)
    book.worksheets[0].add_image(Image(io.BytesIO(picture("PNG", _LARGEST))), "B2")
    book.save(file)
    with zipfile.ZipFile(file) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    name = "xl/drawings/drawing1.xml"
    start, _, rest = members[name].partition(b">")
    body = rest.removesuffix(b"</wsDr>") * anchors + b"<a/>" * padding
    return zipped(members | {name: start + b">" + body + b"</wsDr>"})


def _blank(side: int) -> cwkit.Puzzle:
    cells = ((row, col) for row in range(side) for col in range(side))
    blocks = frozenset(cell for cell in cells if (cell[0] * 2 + cell[1]) % 7 == 4)
    return cwkit.Puzzle.from_grid(cwkit.Grid(side, side, blocks))


def _clued(clue: str) -> str:
    request = json.loads(grid_request(class_puzzle()))
    request["document"]["puzzle"]["entries"][0]["clue"] = clue
    return json.dumps(request)


_PATTERN = '<pattern id="a{n}" width=".5" height=".5">%s</pattern>'
_SQUARES = '<rect width="9" height="9"/>' * 10
_LINE = f'<path d="M0 0{" l1 1 l-1 0" * 10}"/>'

PAST_A_LIMIT: Inputs = {
    "file-size.dict": lambda: "WORD;50\n" * (limits.FILE_SIZE.most // 8 + 1),
    "file-size.cwf": lambda: _QUIZ + ("#" * 999 + "\n") * (limits.DOCUMENT_SIZE.most // 1000 + 1),
    "unpacked-size.dict": lambda: gzip.compress(bytes(_BOMB), 1),
    "unpacked-size.jpz": lambda: zipped({"a.xml": b" " * _BOMB}),
    "unpacked-size.xlsx": lambda: zipped({"xl/workbook.xml": b" " * _BOMB}),
    "line-length.cwf": lambda: _QUIZ + "=" * 5_000_000,
    "line-length.csv": lambda: "cat,A pet\ndog," + "a " * 2_500_000,
    "line-length.dict": lambda: "A" * 50_000_000,
    "lines.cwf": lambda: _QUIZ + "\n" * 5_000_000,
    "answers.cwf": lambda: _QUIZ + "A long clue: with = many : signs = cat\n" * 49_000,
    "answers.csv": lambda: "answer,clue\n" + "cat,A pet that purrs\n" * 49_000,
    "answer-length.cwf": lambda: _QUIZ + ("Long = " + "é\u0329" * 2000 + "\n") * 900,
    "table-cells.csv": lambda: "answer,clue\n" + ("cat,A pet" + ",x" * 3000 + "\n") * 1200,
    "grid-side.grid": lambda: ("." * 2500 + "\n") * 2500,
    "grid-side.matrix": lambda: f"{_SIDE} {_SIDE}\n" + ("n" * _SIDE + "\n") * _SIDE,
    "grid-side.ipuz": lambda: _IPUZ + '"dimensions": {"width": 99999, "height": 99999}}',
    "grid-side.json": lambda: '{"width": 99999, "height": 99999, "rows": []}',
    "grid-side.xd": lambda: "Title: Big\n\n\n" + ("A" * 2500 + "\n") * 2500 + "\n\nA1. A ~ A\n",
    "words.dict": lambda: "word\n" * (limits.WORDS.most + 1),
    "alphabet.dict": lambda: _han(limits.ALPHABET.most + 1) * 50,
    "nesting.ipuz": lambda: _IPUZ + '"puzzle": ' + "[" * 1_000_000,
    "nesting.json": lambda: '{"rows": ' + "[" * 1_000_000,
    "nesting.jpz": lambda: "<crossword-compiler><rectangular-puzzle>" + "<a>" * 1_000_000,
    # Pictures
    "size.png": lambda: picture("PNG", (8, 8)) + bytes(_LARGE),
    "area.png": lambda: picture("PNG", (30_000, 30_000), "1"),
    "area.jpg": lambda: picture("JPEG", (9000, 9000), "L"),
    "area.webp": lambda: picture("WEBP", (16_000, 16_000), "L", lossless=True, method=0),
    "area.gif": lambda: b"GIF89a\1\0\1\0\0\0\0!\xf9\4\x08\0\0\0\0,\0\0\0\0\0\x30\0\x30\0\2\0;",
    "scans.jpg": lambda: _scans(20_000),
    "segments.jpg": lambda: _jpeg_with(b"\xff\xe3\0\2" * 8_000_000),
    "padding.jpg": lambda: _jpeg_with(b"\xff" * 30_000_000),
    "chunks.png": lambda: png_with(b"teSt", b"", 2_500_000),
    "profiles.png": lambda: png_with(b"iCCP", b"a\0\0" + zlib.compress(bytes(10**6)), 30_000),
    "comment.gif": lambda: b"GIF89a\1\0\1\0\0\0\0!\xfe" + b"\1a" * 15_000_000,
    "size.svg": lambda: drawing("<g/>" * 7_000_000),
    "elements.svg": lambda: drawing("<g/>" * 500_000),
    "nesting.svg": lambda: drawing("<g>" * 49_000 + "</g>" * 49_000),
    "uses.svg": lambda: _chain('<g id="a{n}">' + '<use href="#a{last}"/>' * 10 + "</g>"),
    "used-path.svg": lambda: drawing(
        f'<path id="a" d="M0 0{" l1 1 l-1 0" * 90_000}"/>' + '<use href="#a"/>' * 20_000
    ),
    "inherited-patterns.svg": lambda: _chain(
        _PATTERN % f'<g fill="url(#a{{last}})">{_SQUARES}</g>'
    ).replace("class='c8'", "fill='url(#a8)'"),
    "styled-patterns.svg": lambda: _chain(
        "<style>.c{n} {{fill: url(#a{n})}}</style>"
        + _PATTERN % _SQUARES.replace("<rect", '<rect class="c{last}"')
    ),
    "markers.svg": lambda: _chain(
        '<marker id="a{n}">' + _LINE.replace("/>", ' marker-mid="url(#a{last})"/></marker>')
    ).replace("</svg>", _LINE.replace("/>", ' marker-mid="url(#a8)"/></svg>')),
    "style-rules.svg": lambda: drawing(
        f"<style>{'g g{fill:red}' * 90_000}</style>{'<g/>' * 45_000}"
    ),
    "text.svg": lambda: drawing(f"<text>{'a ' * 900_000}</text>"),
    "selectors.svg": lambda: drawing(
        f"<style>a {'g ' * 20}{{fill:red}}</style>{'<g>' * 50}{_SQUARES}{'</g>' * 50}"
    ),
    "filter.svg": lambda: drawing(
        '<filter id="a"><feTurbulence baseFrequency="1" numOctaves="999999"/></filter>'
        '<rect width="99" height="99" filter="url(#a)"/>'
    ),
    "embedded.svg": lambda: _embedding(picture("PNG", (5000, 5000), "1"), 400),
    "pictures.cwf": lambda: picture_quiz(f"{n}.png" for n in range(2000)),
    "picture-uses.cwf": lambda: {
        "picture-uses.cwf": picture_quiz(["a.png) ![](" * 1000 + "a.png"] * 400),
        "a.png": picture("PNG", (8, 8)),
    },
    "all-pictures-svg.cwf": lambda: _many(
        "all-pictures-svg.cwf", drawing(f'<path d="M0 0{" h1" * 600_000}"/>'), 500
    ),
    "picture-uses.json": lambda: _with_pictures(photo("PNG", (640, 640), "RGBA"), 1, 1_000_000),
    "drawing.xlsx": lambda: _workbook(1, 2_000_000),
    # Markdown
    "answers.md": lambda: "- **cat**: A pet that purrs\n" * 49_000,
    "items.md": lambda: "- cat: A pet that purrs\n" * 39_000,
    "markup.md": lambda: ("- cat: " + "[*a_" * 4000 + "\n") * 400,
    "entities.md": lambda: ("- cat: " + "&lt;\\!" * 3000 + "\n") * 400,
    "bare-signs.md": lambda: ("- cat: " + "!]" * 9000 + "\n") * 400,
    "nested-lists.md": lambda: ("- " * 9 + "cat: A pet\n") * 19_000,
    "nested-quotes.md": lambda: _ITEMS + (">" * 19 + " a\n\n") * 24_000,
    "table-cells.md": lambda: "ab|cd\n-|-\n" + "a|" * 9000 + ("\n" + "a|" * 9000) * 60,
    "wide-table.md": lambda: (
        "ab|cd\n-|-\n".replace("cd", "cd" + "|e" * 23, 1)
        + ("cat|A pet" + "|e" * 23 + "\n") * 19_999
    ),
    "paragraph.md": lambda: "**cat**: A pet\n" * 2 + ("that purrs " * 14 + "\n") * 49_000,
    "padded-cells.md": lambda: ("ab|" * 250 + "\n-|-\n" + "a\n" * 250 + "\n") * 190,
    "markup.cwf": lambda: (
        "[options]\nmarkup = true\n[questions]\n" + ("[*a_" * 4000 + " = cat\n") * 400
    ),
    # House rules
    "size.toml": lambda: "lattice = true\n" * 4_000_000,
    "nesting.toml": lambda: "name = " + "[\n" * 30_000,
    "dotted-keys.toml": lambda: "".join(f"{key}{'.a' * 9900} = 1\n" for key in "abc"),
    # Results
    "size.txt": lambda: "BEGIN CWKIT RESULT\n" + "a " * (_LARGE // 2) + "END CWKIT RESULT",
    "markers.txt": lambda: "BEGIN CWKIT RESULT\n" * 3_000_000,
    "results.txt": lambda: "".join(result(name=str(n)) for n in range(limits.RESULTS.most + 1)),
    "name.txt": lambda: result(name="a" + _MARKS * 400_000),
    "letters.txt": lambda: result(letters=[""] * 690_000) * 22,
    "unpacked-size.zip": lambda: zipped({"a.txt": bytes(_BOMB)}),
    "understated.zip": lambda: _understated(zipped({"a.txt": bytes(2 * _BOMB)}, zipfile.ZIP_BZIP2)),
    "members.zip": lambda: zipped({str(n): "" for n in range(600_000)}, zipfile.ZIP_STORED),
    "archives.eml": lambda: mail([zipped({"a.txt": b"a" * _LARGE})] * 500),
    "parts.eml": lambda: mail([b"a"] * 1_000_000),
    "headers.eml": lambda: b"Content-Type: text/plain\n" + b"a:\n" * (_LARGE // 3),
    "lines.eml": lambda: b"Content-Type: text/plain\n" + b"\n" * _LARGE,
    "nesting.eml": lambda: b"Content-Type: message/rfc822\n\n" * 100_000,
    "tags.txt": lambda: "<a></a>" * (_LARGE // 7),
    "entities.txt": lambda: "&lt;" * (_LARGE // 4),
    # The studio
    "size.create.do": lambda: " " * (limits.FILE_SIZE.most + 1),
    "values.create.do": lambda: (
        '{"document": {"kind": "grid", "puzzle": {"a": [%s0]}}}' % ("[]," * (_LARGE // 3))
    ),
    "nesting.create.do": lambda: (
        '{"document": {"kind": "grid", "puzzle": {"a": %s}}}' % ("[" * 900 + "]" * 900)
    ),
    "rows.create.do": lambda: list_request([_ROW] * 200_000),
    "clue.sheet.do": lambda: list_request([_ROW | {"clue": "a " * (_LARGE // 2)}]),
    "clues.sheet.do": lambda: list_request([_ROW | {"clue": "a " * 9000}] * 2000),
    "title.sheet.do": lambda: list_request([_ROW], settings={"title": "a " * 3_000_000}),
    "pictures.sheet.do": lambda: list_request([_ROW | {"pictures": [{"id": "0" * 32}] * 200_000}]),
    "pins.sheet.do": lambda: list_request(
        [_ROW], pins=[{"answer": "CAT", "cell": [0, 0], "step": [0, 1]}] * 100_000
    ),
    "grid-clue.sheet.do": lambda: _clued("a " * 3_000_000),
    "letter.write.do": lambda: grid_request(_blank(15), letters=[[[0, 0], "a" + _MARKS * 400_000]]),
    "having.words.do": lambda: grid_request(
        _blank(15), cells=[[0, n] for n in range(4)], having="a" + _MARKS * 400_000
    ),
    "theme.start.do": lambda: json.dumps(
        {"document": {"kind": "grid", "theme": "otter\n" * 1_000_000}, "designed": True}
    ),
    "lists.review.do": lambda: grid_request(_blank(15), {"lists": ["a"] * 1_000_000}),
    "words.score.do": lambda: json.dumps({"changes": {f"w{n}": 1 for n in range(1_000_000)}}),
    "picture.upload": lambda: bytes(_LARGE),
    "document.upload": lambda: "".join(f"w{n};50\n" for n in range(2_000_000)),
    "words.upload": lambda: "word\n" * (limits.WORDS.most + 1),
}

COSTLY: Inputs = {
    "largest-png.cwf": lambda: _many("largest-png.cwf", picture("PNG", _LARGEST, "RGBA"), 4),
    "largest-webp.cwf": lambda: _many("largest-webp.cwf", picture("WEBP", _LARGEST, "RGBA"), 4),
    "largest-jpg.cwf": lambda: _many(
        "largest-jpg.cwf", picture("JPEG", (8000, 8000), progressive=True, subsampling=0), 4
    ),
    "thin.png": lambda: picture("PNG", (1, 25_000_000), "LA"),
    "frames.gif": lambda: b"GIF89a\1\0\1\0\0\0\0" + b",\0\0\0\0\1\0\1\0\0\2\2D\1\0" * 2_000_000,
    "exif.png": lambda: png_with(b"eXIf", _exif(60_000, 1_000_000), 1),
    "exif.jpg": lambda: picture("JPEG", (8, 8), exif=b"Exif\0\0" + _exif(5400, 65_000)),
    "shapes.svg": lambda: drawing('<circle r="9"/>' * 49_000),
    "missing.cwf": lambda: {
        "missing.cwf": picture_quiz(f"IMG_{n}.png" for n in range(500)),
        **{f"IMG_{n}.jpg": "" for n in range(3000)},
    },
    "pictures.xlsx": lambda: _workbook(500),
    "too-many-pictures.xlsx": lambda: _workbook(10_000),
    "questions.md": lambda: "- **cat**: A *pet* that purrs\n" * 20_000,
    "table.md": lambda: "Answer|Clue\n-|-\n" + "cat|A pet that purrs\n" * 19_999,
    "brackets.md": lambda: ("- cat: " + "[" * 19_000 + "\n") * 5,
    "links.md": lambda: _ITEMS + ("[a](" * 4000 + "\n") * 20,
    "emphasis.md": lambda: ("- cat: " + "*a " * 3000 + "b* " * 3000 + "\n") * 15,
    "references.md": lambda: _ITEMS + "[a]: b '\n" + ("that purrs " * 14 + "\n") * 49_000,
    "used-reference.md": lambda: (
        f"{_ITEMS}[a]: {'b' * 19_000}\n\n" + f"- cat: {'[a] ' * 4000}\n" * 20
    ),
    "definitions.md": lambda: "cat\n: A pet\n\n" * 16_000,
    "comments.md": lambda: _ITEMS + ("<!--" + "a" * 19_000 + "\n") * 400,
    "spaces.md": lambda: _ITEMS + ("- cat" + " " * 19_000 + "a\n") * 400,
    "keys.toml": lambda: "".join(f"k{n}=1\n" for n in range(7000)),
    "title.txt": lambda: result(title="a" + _MARKS * 400_000),
    "letter.txt": lambda: result(letters=["a" + _MARKS * 400_000]),
    "class.txt": lambda: "".join(result(name=str(n)) for n in range(limits.RESULTS.most)),
    "parameters.eml": lambda: b'Content-Type: multipart/mixed; a="' + b";" * 5_000_000 + b"\n\n",
    "nested-parts.eml": lambda: (
        "".join(f"Content-Type: multipart/mixed; boundary={n}x\n\n--{n}x\n" for n in range(60))
        + "\n" * 990_000
    ),
    "attachment.eml": lambda: mail([result().encode(), photo("JPEG", (4000, 3000)) * 12]),
    "rows.sheet.do": lambda: list_request(
        ({"answer": f"word{n}", "clue": "A clue"} for n in range(20_000)), settings={"pick": 20}
    ),
    "accents.sheet.do": lambda: list_request([_ROW | {"clue": "a" + _MARKS * 9900}] * 20),
    "many.score.do": lambda: json.dumps({"changes": {f"w{n}": 1 for n in range(65_000)}}),
    "faults.sheet.do": lambda: list_request([{"answer": "?"}] * 20_000),
    "locked.toggle.do": lambda: grid_request(
        grid := _blank(255),
        {"locked": [slot.cells for slot in grid.grid.slots]},
        marking="blocks",
        cells=sorted(grid.grid.blocks),
    ),
    "largest.review.do": lambda: grid_request(_blank(255)),
}
