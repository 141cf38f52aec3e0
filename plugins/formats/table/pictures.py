"""Finds a worksheet's pictures, both those that float over the cells and those placed in one.

openpyxl's streaming mode reads neither, so this follows the workbook's own references.
"""

import posixpath
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import accumulate
from typing import Any, NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from defusedxml.ElementTree import fromstring

from cwkit import InputError, Picture, Source, limits, load_picture

_RELATION = "{http://schemas.openxmlformats.org/officeDocument/2006/relationships}"
_EMUS_PER_POINT = 12_700
_USUAL_ROW_HEIGHT = 15.0  # points
_MOST_ROWS_COVERED = 200
_NO_DESCRIPTION = ("Picture", "Image")  # what some programs write for every picture


class Placed(NamedTuple):
    """A picture's place, and where its file is in the workbook."""

    row: int
    col: int
    member: str
    """Empty for a picture that is only linked to."""
    description: str


class Pictures:
    """The pictures of one workbook."""

    def __init__(self, archive: ZipFile, path: str) -> None:
        self._archive, self._path = archive, path
        self._elements = 0

    def floating(self, sheet_member: str, heights: Mapping[str, Any]) -> Iterator[Placed]:
        """Yield the pictures over a sheet's cells, each in the row that its middle is in."""
        for drawing in dict.fromkeys(self._relations(sheet_member).values()):
            if "/drawings/" not in drawing or not drawing.endswith(".xml"):
                continue
            targets = self._relations(drawing)
            for anchor in self._xml(drawing):
                start = anchor.find("{*}from")
                for picture in () if start is None else anchor.iterfind(".//{*}pic"):
                    row, col = _middle_row(anchor, heights), _number(start, "col") + 1
                    member = targets.get(_attribute(picture, "blip", f"{_RELATION}embed"), "")
                    yield Placed(row, col, member, _attribute(picture, "cNvPr", "descr"))

    def in_cell(self, row: int, col: int, metadata: int) -> Placed | None:
        """Return the picture that a cell's `vm` attribute stands for, if it is one."""
        found = self._cell_pictures.get(metadata)
        return found and Placed(row, col, *found)

    def load(self, source: Source, placed: list[Placed]) -> dict[int, list[Picture]]:
        """Return each row's pictures, from the left. Past a limit the text is read without any."""
        try:
            return self._load(source, placed)
        except InputError as error:
            [fault] = error.faults
            source.warn(fault.line, f"all pictures are left out: {fault.cause}", fault.hint)
            return {}

    def _load(self, source: Source, placed: list[Placed]) -> dict[int, list[Picture]]:
        limits.PICTURES.check(len(placed), source.name)
        rows, size = defaultdict(list), 0
        load_member = cache(lambda member: load_picture(self._archive.read(member)))
        for row, _, member, description in sorted(placed):
            try:
                if not member:
                    raise InputError("it is only a link", hint="insert the picture itself")
                picture = load_member(member)
            except InputError as error:
                [fault] = error.faults
                source.warn(row, f"a picture is left out: {fault.cause}", fault.hint)
                continue
            size += len(picture.data)
            limits.ALL_PICTURES.check(size, source.name, row)
            own = "" if description in _NO_DESCRIPTION else " ".join(description.split())
            rows[row].append(replace(picture, description=own))
        return rows

    @cached_property
    def _cell_pictures(self) -> dict[int, tuple[str, str]]:
        """A cell names metadata, that a rich value, that a relation, and that the file."""
        metadata, relations = self._xml("xl/metadata.xml"), "xl/richData/richValueRel.xml"
        targets = self._relations(relations)
        members = [targets.get(x.get(f"{_RELATION}id", ""), "") for x in self._xml(relations)]
        shapes = [
            [key.get("n") for key in x] for x in self._xml("xl/richData/rdrichvaluestructure.xml")
        ]
        values = [
            dict(
                zip(
                    shapes[int(value.get("s", 0))],
                    (x.text or "" for x in value.iterfind("{*}v")),
                    strict=False,
                )
            )
            for value in self._xml("xl/richData/rdrichvalue.xml")
        ]
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
        found = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
            place = int(record.get("v", 0))
            value = values[int(blocks[place].get("i", 0))] if place < len(blocks) else {}
            if relation := value.get("_rvRel:LocalImageIdentifier"):
                found[number] = members[int(relation)], value.get("Text", "")
        return found

    def _xml(self, member: str) -> Element:
        """All parts share the limit, since any number of worksheets may name one drawing."""
        if member not in self._archive.NameToInfo:
            return Element("missing")
        content = self._archive.read(member)
        self._elements += content.count(b"<") - content.count(b"</")
        limits.ELEMENTS.check(self._elements, self._path)
        return fromstring(content)

    def _relations(self, member: str) -> dict[str, str]:
        """Return the members that one refers to, by the references' names."""
        folder, name = posixpath.split(member)
        return {
            each.get("Id", ""): posixpath.normpath(
                posixpath.join(folder, each.get("Target", ""))
            ).lstrip("/")
            for each in self._xml(f"{folder}/_rels/{name}.rels")
            if each.get("TargetMode") != "External"
        }


def _middle_row(anchor: Element, heights: Mapping[str, Any]) -> int:
    """A picture that is dropped on a row often starts a little above it."""

    def height(row: int) -> float:
        return float(heights.get(str(row), {}).get("ht") or _USUAL_ROW_HEIGHT) * _EMUS_PER_POINT

    start, end = anchor.find("{*}from"), anchor.find("{*}to")
    first, top = _number(start, "row") + 1, _number(start, "rowOff")
    rows = range(first, first + _MOST_ROWS_COVERED)
    if end is None:
        bottom = top + float(_attribute(anchor, "ext", "cy") or 0)
    else:
        bottom = sum(height(row) for row in rows if row <= _number(end, "row")) + _number(
            end, "rowOff"
        )
    ends = zip(rows, accumulate(map(height, rows)), strict=True)
    return next((row for row, depth in ends if depth > (top + bottom) / 2), first)


def _number(element: Element | None, name: str) -> int:
    return 0 if element is None else int(element.findtext(f"{{*}}{name}") or 0)


def _attribute(element: Element, tag: str, name: str) -> str:
    found = element.find(f".//{{*}}{tag}")
    return "" if found is None else found.get(name, "")
