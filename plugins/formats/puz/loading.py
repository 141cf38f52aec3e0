"""Gets puzpy to load real files, and names the cause where it cannot.

puzpy takes a file that ends early for one with a bad checksum, and trailing junk for a section,
and it fails on a blank version or on bad UTF-8. So the file's extent is found here first, and
puzpy is given a version under which it keeps every byte as one Latin-1 character.
"""

import re
import struct
from collections.abc import Callable, Sequence

import puz

from cwkit import InputError, Source

from . import SIGNATURE

_HEADER = struct.Struct("<24x4s16xBBH4x")
_SECTION = struct.Struct("<4sH2x")
_SECTION_NAMES = [section.value for section in puz.Extensions]
_VERSION = slice(24, 28)
_DAMAGED_HINT = "get a fresh copy of the file"
# Windows-1252 has no letters at the first five bytes. The others are é and è on a Mac, and
# capitals or signs in Windows, which do not follow a small letter.
_MAC_ROMAN = re.compile(b"[\x81\x8d\x8f\x90\x9d]|[a-z][\x87\x88\x8a\x8e\x9f]")


def load(source: Source) -> puz.Puzzle:
    """Return the file's content, warning of a bad checksum."""
    start = source.data.find(SIGNATURE) - 2
    if start < 0:
        if SIGNATURE.startswith(source.data[2:]):
            raise _truncated(source, "header")
        cause = "this is no .puz file: it lacks the mark ACROSS&DOWN"
        raise source.error(None, cause, _DAMAGED_HINT)
    data = bytearray(source.data[start:])
    if len(data) < _HEADER.size:
        raise _truncated(source, "header")
    version, width, height, clue_count = _HEADER.unpack_from(data)
    end, whole = _end_of_text(source, data, _HEADER.size + 2 * width * height, clue_count)
    del data[_end_of_sections(source, data, end) :]
    data[_VERSION] = b"1.2\0" if b"1." <= version < b"1.3" else b"1.3\0"
    file = puz.Puzzle()
    try:
        file.load(bytes(data))
    except puz.PuzzleFormatError:  # it checks the sums last, when all is loaded
        if not whole:
            raise _truncated(source, "notes") from None
        source.warn(None, "a checksum is wrong, so the file may be damaged", _DAMAGED_HINT)
    return file


def _end_of_text(source: Source, data: bytearray, start: int, clue_count: int) -> tuple[int, bool]:
    """Return where the notes end, and whether they end properly: some programs leave them out."""
    if len(data) < start:
        raise _truncated(source, "grid")
    strings = 3 + clue_count + 1
    parts = data[start:].split(b"\0", strings)
    if len(parts) < strings:
        raise _truncated(source, "clues")
    whole = len(parts) > strings
    return len(data) - len(parts[-1]) * whole, whole


def _end_of_sections(source: Source, data: bytearray, end: int) -> int:
    while name := bytes(data[end : end + 4]):
        known = any(section.startswith(name) for section in _SECTION_NAMES)
        header = data[end : end + _SECTION.size]
        length = _SECTION.unpack(header)[1] if len(header) == _SECTION.size else len(data)
        if end + _SECTION.size + length > len(data):
            if known:
                raise _truncated(source, "rebuses or circles")
            break
        if not known and not (name.isalpha() and name.isupper()):
            break
        end += _SECTION.size + length + 1
    return end


def _truncated(source: Source, part: str) -> InputError:
    return source.error(None, f"the file is truncated: it ends in its {part}", _DAMAGED_HINT)


def decoder(source: Source, texts: Sequence[str]) -> Callable[[str], str]:
    """Return what turns the file's Latin-1 strings into the text that was meant.

    The version is ignored, since old files are found with UTF-8 and new ones without.
    """
    sample = "\n".join(texts)
    if sample.isascii():
        return str
    encoding = source.encoding or "utf-8"
    try:
        sample.encode("latin-1").decode(encoding)
    except UnicodeError:
        version = source.data.find(SIGNATURE) - 2 + _VERSION.start
        if source.encoding or source.data[version : version + 2] == b"2.":
            source.warn(None, f"the text is not valid {encoding.upper()}", "try --encoding")
        encoding = code_page(sample.encode("latin-1"))
    return lambda text: text.encode("latin-1").decode(encoding, "replace")


def code_page(strings: bytes) -> str:
    """Return the encoding that a file's strings are read in, if they are not UTF-8."""
    return "mac-roman" if _MAC_ROMAN.search(strings) else "cp1252"
