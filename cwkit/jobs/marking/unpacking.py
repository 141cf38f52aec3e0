"""Finds the results in what pupils send: plain files, mail, web pages, documents and archives."""

import html
import re
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from cwkit import limits
from cwkit.errors import InputError
from cwkit.jobs.marking.mail import is_mail, parts_of
from cwkit.jobs.marking.result import find_blocks
from cwkit.model.markup import looks_like_html
from cwkit.source.source import Source

Block = tuple[int | None, str | None]
"""A result's line, if it has one in the file, and its text, if that has both its markers."""

_ZIP = b"PK\x03\x04"
_ZIP_ENTRY = b"PK\x01\x02"
_DOCUMENT_TEXTS = ("word/document.xml", "content.xml")
"""Where Word and LibreOffice keep a document's text."""
_HIDDEN = re.compile(r"(^|/)(\.\w|__MACOSX)")
_SNIFFED = 1 << 20
_NOT_TEXT = bytes([0, *range(128, 256)])
_UNPACK_IT = "unpack it, and name the folder"
# The player's own script has the markers of a result in it.
_TAG = re.compile(r"<script\b.*?(?:</script>|\Z)|</?[a-z][^<>]*+>", re.DOTALL | re.IGNORECASE)
_ENDLESS_NUMBER = re.compile(r"&#\d{10,}")


class Unpacker:
    """Unpacks one file. All the archives within it share the limits."""

    def __init__(self) -> None:
        self._bytes = self._members = self._blocks = 0

    def files_in(self, source: Source) -> list[Source]:
        """Return the files of an archive, such as a platform's download, or the file itself."""
        if not source.data.startswith(_ZIP):
            return [source]
        self._members += source.data.count(_ZIP_ENTRY)
        limits.RESULTS.check(self._members, source.name)
        try:
            with ZipFile(BytesIO(source.data)) as archive:
                return self._files(archive, source.name) or [source]
        except (InputError, MemoryError):
            raise
        except Exception:  # zipfile's errors have no common class
            cause = "the archive is damaged, or needs a password"
            raise source.error(None, cause, _UNPACK_IT) from None

    def blocks_in(self, source: Source) -> list[Block]:
        """Return what `find_blocks` finds in a file, or in its parts."""
        parts = parts_of(source) if is_mail(source.data) else [source.data]
        blocks: list[Block] = []
        for file in [file for part in parts for file in self.files_in(Source(source.name, part))]:
            for line, block in find_blocks(_ascii_text(file)):
                limits.RESULTS.check(self._blocks + len(blocks) + 1, source.name)
                blocks.append((line if file.data is source.data else None, block))
        self._blocks += len(blocks)
        return blocks

    def _files(self, archive: ZipFile, path: str) -> list[Source]:
        members = {x.filename: x for x in archive.infolist() if not x.is_dir()}
        shown = {f"{path}/{x}": members[x] for x in sorted(members) if not _HIDDEN.search(x)}
        text = next((members[x] for x in _DOCUMENT_TEXTS if x in members), None)
        wanted = {path: text} if text else shown
        size = self._bytes + sum(member.file_size for member in wanted.values())
        limits.UNPACKED_SIZE.check(size, path)
        self._bytes = size
        if any(x.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for x in wanted.values()):
            cause = "the archive is packed in an unusual way"  # that knows no bound on the size
            raise InputError(cause, path=path, hint=_UNPACK_IT)
        return [Source(name, archive.open(x).read(x.file_size)) for name, x in wanted.items()]


def _ascii_text(source: Source) -> str:
    """A result is ASCII, so without the zeros of UTF-16 it is the same in every encoding."""
    text = source.data.translate(None, _NOT_TEXT).decode()
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    if not (looks_like_html(text[:_SNIFFED]) or text.startswith("<?xml")):
        return text
    limits.ELEMENTS.check((text.count("<") + text.count("&")) // 2, source.name)
    bare = _TAG.sub(lambda tag: "\n" * tag[0].count("\n"), text)
    return html.unescape(_ENDLESS_NUMBER.sub("", bare))
