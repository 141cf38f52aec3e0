"""Packs the page for a learning platform, by SCORM 1.2. script/scorm.js does the talking."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from cwkit import ExportOptions, Puzzle
from cwkit.plugin import page_view

from .page import document, full_title

_PAGE = "index.html"
_NAMESPACES = {
    "xmlns": "http://www.imsproject.org/xsd/imscp_rootv1p1p2",
    "xmlns:adlcp": "http://www.adlnet.org/xsd/adlcp_rootv1p2",
}
_LONGEST_TITLE = 200  # by the schema
_UNIX = 3
_READABLE_FILE = 0o100644 << 16


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one package for each puzzle."""
    for puzzle in puzzles:
        page = page_view(puzzle, options.solved)
        content = document(puzzle, page, scorm=True)
        manifest = _manifest(sha256(content).hexdigest()[:16], full_title(page))
        yield _zipped({"imsmanifest.xml": manifest, _PAGE: content})


def _manifest(identity: str, title: str) -> bytes:
    """Platforms keep their records by the item's identifier, so a new upload leaves that alone."""
    root = Element("manifest", _NAMESPACES, identifier=f"cwkit-{identity}", version="1")
    metadata = SubElement(root, "metadata")
    SubElement(metadata, "schema").text = "ADL SCORM"
    SubElement(metadata, "schemaversion").text = "1.2"
    organizations = SubElement(root, "organizations", default="course")
    course = SubElement(organizations, "organization", identifier="course")
    SubElement(course, "title").text = title[:_LONGEST_TITLE]
    item = SubElement(course, "item", identifier="puzzle", identifierref="page")
    SubElement(item, "title").text = title[:_LONGEST_TITLE]
    page = {"identifier": "page", "type": "webcontent", "adlcp:scormtype": "sco", "href": _PAGE}
    SubElement(SubElement(SubElement(root, "resources"), "resource", page), "file", href=_PAGE)
    indent(root)
    return bytes(tostring(root, "utf-8", xml_declaration=True))


def _zipped(files: dict[str, bytes]) -> bytes:
    """No date and no trace of the system go in, so the same puzzle gives the same bytes."""
    buffer = BytesIO()
    with ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            member = ZipInfo(name)
            member.create_system, member.external_attr = _UNIX, _READABLE_FILE
            archive.writestr(member, content, ZIP_DEFLATED)
    return buffer.getvalue()
