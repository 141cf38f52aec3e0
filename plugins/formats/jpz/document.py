"""Unpacks and parses the XML, within the limits and without expanding any entity."""

import codecs
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from cwkit import Source, limits

from . import EXTRA, ZIP

_DAMAGED_HINT = "get a fresh copy of the file"
_MOST_ZIP_MEMBERS = 4
_ENCODING_DECLARATION = re.compile(rb"\s*<\?xml[^>]{0,100}encoding=[\"']([\w.-]{1,40})")
_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#\w+;)(\w{1,32};)?", re.DOTALL)
_TRUNCATION_ERRORS = {
    expat.errors.codes[message]
    for message in (
        expat.errors.XML_ERROR_NO_ELEMENTS,
        expat.errors.XML_ERROR_UNCLOSED_TOKEN,
        expat.errors.XML_ERROR_UNCLOSED_CDATA_SECTION,
    )
}


@dataclass(slots=True)
class Element:
    """An element under its local name, since real files' namespaces are often wrong."""

    name: str
    attributes: dict[str, str]
    line: int
    content: list["Element | str"] = field(default_factory=list)

    def children(self, name: str | None = None) -> Iterator["Element"]:
        """Yield the child elements, or those of one name."""
        for item in self.content:
            if isinstance(item, Element) and name in (None, item.name):
                yield item

    def get(self, attribute: str) -> str:
        """Return an attribute's trimmed value, or `""`."""
        return self.attributes.get(attribute, "").strip()

    def flag(self, attribute: str) -> bool:
        """Return an attribute that is true or false."""
        return self.get(attribute).lower() in ("true", "1")


def load(source: Source) -> Element:
    """Return the root element."""
    data = _unzip(source) if source.data.startswith(ZIP) else source.data
    text = Source(source.name, data, source.encoding or _declared_encoding(data)).text
    limits.ELEMENTS.check(text.count("<") - text.count("</"), source.name)
    return _parse(source, _AMPERSAND.sub(_repair_ampersand, text))


def _unzip(source: Source) -> bytes:
    try:
        archive = zipfile.ZipFile(io.BytesIO(source.data))
        members = [
            member
            for member in archive.infolist()
            if not member.filename.endswith("/")
            and not re.search(r"(^|/)(__MACOSX/|\.)", member.filename)
        ]
        named = [m for m in members if m.filename.lower().endswith((".xml", ".jpz"))]
        for member in (named or members)[:_MOST_ZIP_MEMBERS]:
            limits.UNPACKED_SIZE.check(member.file_size, source.name)
            limits.DOCUMENT_SIZE.check(member.file_size, source.name)
            # zipfile stops at the declared size, but bounds only deflate's work on the way there.
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotImplementedError
            with archive.open(member) as file:
                data = file.read(member.file_size + 1)
            if data.lstrip(codecs.BOM_UTF8 + b"\xff\xfe\0 \t\r\n").startswith(b"<"):
                return data
    except (NotImplementedError, RuntimeError):
        cause = "the zip is encrypted, or packed in an unusual way"
        raise source.error(None, cause, "unpack it, and give cwkit the XML") from None
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, ValueError, OverflowError):
        raise source.error(None, "the zip is truncated or damaged", _DAMAGED_HINT) from None
    cause = "this zip holds no Crossword Compiler XML"
    raise source.error(None, cause, "unpack it, and give cwkit the files in it")


def _declared_encoding(data: bytes) -> str | None:
    """Return a declared code page. Files that claim Unicode do not always have it."""
    match = _ENCODING_DECLARATION.match(data)
    try:
        name = codecs.lookup(match[1].decode()).name if match else "utf-8"
        if name.startswith(("utf", "ascii")) or b"<?xml\\u".decode(name) != "<?xml\\u":
            return None
    except (LookupError, ValueError):
        return None
    return "cp1252" if name == "iso8859-1" else name


def _repair_ampersand(match: re.Match[str]) -> str:
    """Real files have HTML's names for characters, and bare ampersands."""
    if match[0].startswith("<"):
        return match[0]
    if characters := html5.get(match[1] or ""):
        return "".join(f"&#{ord(character)};" for character in characters)
    return f"&amp;{match[1] or ''}"


def _parse(source: Source, text: str) -> Element:
    parser = expat.ParserCreate("utf-8")
    parser.buffer_text = True
    stack = [Element("", {}, 0)]
    body = text.lstrip()
    skipped_lines = text.count("\n", 0, len(text) - len(body))

    def start(name: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber + skipped_lines
        limits.NESTING.check(len(stack), source.name, line)
        element = Element(name.rpartition(":")[2].lower(), attributes, line)
        stack[-1].content.append(element)
        stack.append(element)

    def characters(data: str) -> None:
        stack[-1].content.append(data)

    def instruction(target: str, data: str) -> None:
        if target == EXTRA:
            name, _, value = data.partition(" ")
            stack[-1].attributes[name] = value

    def refuse(*_declaration: object) -> None:
        cause = "the XML declares entities or defaults of its own, which cwkit never expands"
        line = parser.CurrentLineNumber + skipped_lines
        raise source.error(line, cause, "export the puzzle again, without a DOCTYPE")

    parser.StartElementHandler = start
    parser.EndElementHandler = lambda _name: stack.pop()
    parser.CharacterDataHandler = characters
    parser.ProcessingInstructionHandler = instruction
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(body.encode(), True)
    except expat.ExpatError as error:
        cause = f"this is not well-formed XML: {expat.ErrorString(error.code)}"
        if error.code in _TRUNCATION_ERRORS:
            cause = "the file is truncated"
        raise source.error(error.lineno + skipped_lines, cause, _DAMAGED_HINT) from None
    return next(stack[0].children())
