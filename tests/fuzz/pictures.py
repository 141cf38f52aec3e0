"""Pictures: alone, in a workbook, and on the printed sheet."""

import zlib
from base64 import b64encode
from contextlib import suppress
from dataclasses import replace
from functools import cache
from io import BytesIO
from xml.etree import ElementTree
from zipfile import ZipFile

from openpyxl import Workbook
from openpyxl.drawing.image import Image as SheetImage
from PIL import Image, ImageCms

import cwkit

DRAWING = """<svg xmlns="http://www.w3.org/2000/svg" width="2in" height="1e2" viewBox="0 0 20 10.5">
<style>@import "a.css"; g > .a, #b {fill: url(#p)}</style><script>a()</script>
<pattern id="p" width="2" height="2"><circle r="1" onclick="a()"/></pattern>
<marker id="m"><path id="b" d="M0 0h1v1z"/></marker>
<filter id="f"><feTurbulence numOctaves="2"/><feGaussianBlur stdDeviation="1"/></filter>
<g transform="scale(2)" marker-end="url(#m)"><rect class="a" width="9" height="5"/>
<use href="#b" filter="url(#f)"/><text y="4" font-size="3">a <tspan>&lt;é</tspan></text></g>
<image width="3" height="3" href="data:image/png;base64,%s"/></svg>"""
DRAWING_MEMBER = "xl/drawings/drawing1.xml"


def saved(format, mode="RGB", **options):
    file = BytesIO()
    Image.linear_gradient("L").resize((9, 6)).convert(mode).save(file, format, **options)
    return file.getvalue()


@cache
def workbook():
    book, file = Workbook(), BytesIO()
    for row in (["Word", "Clue"], ["cow", "It moos"], ["owl", "It hoots"]):
        book.active.append(row)
    book.active.add_image(SheetImage(BytesIO(saved("PNG"))), "B2")
    book.save(file)
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def samples():
    exif = Image.Exif()
    exif.update({0x0112: 6, 0x010E: "at home"})
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    frames = {"save_all": True, "append_images": [Image.new("RGB", (9, 6), "red")]}
    return [
        *(saved("PNG", mode) for mode in ("1", "LA", "I;16", "RGBA")),
        *(saved(format, "P", transparency=0) for format in ("PNG", "GIF")),
        *(saved(format, exif=exif) for format in ("PNG", "JPEG", "WEBP")),
        *(saved(format, **frames) for format in ("PNG", "GIF", "WEBP")),
        saved("JPEG", icc_profile=profile[:24] + bytes(12) + profile[36:]),  # without its date
        saved("JPEG", "CMYK", progressive=True),
        (DRAWING % b64encode(saved("PNG")).decode()).encode(),
        b'<svg viewBox="0 0 20 10"><circle r="5"/></svg>',
        workbook()[DRAWING_MEMBER],
    ]


def exercise(data):
    """What is accepted is small, has nothing that runs, loads again, and prints or says why not."""
    with cwkit.handle_warnings(lambda notice: None):
        if b"wsDr" in data:
            return read_workbook(data)
        try:
            picture = cwkit.load_picture(with_checksums(data))
        except cwkit.InputError:
            return None
        again = cwkit.load_picture(picture.data)
    assert 1 <= picture.width <= 640 and 1 <= picture.height <= 640
    assert abs(again.width - picture.width) + abs(again.height - picture.height) <= 1
    if picture.media_type == "image/svg+xml":
        for element in ElementTree.fromstring(picture.data).iter():
            assert not element.tag.endswith(("script", "foreignObject"))
            assert not any(name.lower().startswith("on") for name in element.attrib)
        if len(data) % 4 == 0:  # since printing is slow
            print_with(picture)
    return None


def with_checksums(data):
    """Mend those of a PNG's chunks, or no change to it would get far."""
    mended, at = bytearray(data), 8
    while data.startswith(b"\x89PNG"):
        end = at + 8 + int.from_bytes(data[at : at + 4], "big")
        if end + 4 > len(data):
            break
        mended[end : end + 4] = zlib.crc32(data[at + 4 : end]).to_bytes(4, "big")
        at = end + 4
    return bytes(mended)


def read_workbook(drawing):
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for name, content in (workbook() | {DRAWING_MEMBER: drawing}).items():
            archive.writestr(name, content)
    with suppress(cwkit.InputError):
        quiz = cwkit.read(cwkit.Source("quiz.xlsx", file.getvalue()))
        assert [question.answer for question in quiz.questions] == ["cow", "owl"]


def print_with(picture):
    puzzle = cwkit.Puzzle.from_grid(cwkit.Grid(1, 2))
    entry = replace(puzzle.entries[0], clue=picture.placeholder, pictures=(picture,))
    with suppress(cwkit.InputError):
        cwkit.export(replace(puzzle, entries=(entry,)), "pdf")
