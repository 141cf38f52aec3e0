"""Gets at the text in what pupils send: plain files, mail, web pages, documents and archives."""

import html
import re
from collections.abc import Iterator
from email import message_from_bytes
from io import BytesIO
from zipfile import ZipFile

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.markup import looks_like_html
from cwkit.source.source import Source

_ZIP = b"PK\x03\x04"
_DOCUMENT_TEXTS = ("word/document.xml", "content.xml")
"""Where Word and LibreOffice keep a document's text."""
_MAIL = re.compile(
    rb"(?:From .*\n)?(?:[!-9;-~]+:.*\n(?:[ \t].*\n)*+)*?content-(?:type|transfer-encoding):",
    re.IGNORECASE,
)
_NEXT_MAIL = re.compile(rb"^From \S+ .*\n(?=[!-9;-~]+:)", re.MULTILINE)
# The player's own script has the markers of a result in it.
_TAG = re.compile(r"<script\b.*?(?:</script>|\Z)|</?[a-z][^<>]*>", re.DOTALL | re.IGNORECASE)


def files_in(source: Source) -> list[Source]:
    """Return the files of an archive, such as a platform's download, or else the file itself."""
    if not source.data.startswith(_ZIP):
        return [source]
    members = _unzip(source)
    if texts := [members[name] for name in _DOCUMENT_TEXTS if name in members]:
        return [Source(source.name, texts[0])]
    shown = (name for name in sorted(members) if not re.search(r"(^|/)(\.\w|__MACOSX)", name))
    return [Source(f"{source.name}/{name}", members[name]) for name in shown] or [source]


def texts_in(source: Source) -> Iterator[tuple[str, bool]]:
    """Yield a file's text, or that of each part of a mail, and whether its lines are the file's."""
    if not _MAIL.match(source.data):
        yield _ascii_text(source.data), True
        return
    try:
        mails = map(message_from_bytes, _NEXT_MAIL.split(source.data))
        parts = [part.get_payload(decode=True) for mail in mails for part in mail.walk()]
    except RecursionError:
        raise limits.NESTING.error(source.name) from None
    for part in parts:
        if isinstance(part, bytes):
            yield from ((_ascii_text(x.data), False) for x in files_in(Source(source.name, part)))


def _ascii_text(data: bytes) -> str:
    """A result is ASCII, so without the zeros of UTF-16 it is the same in every encoding."""
    text = re.sub("\r\n?", "\n", data.replace(b"\0", b"").decode("ascii", "ignore"))
    if looks_like_html(text) or text.startswith("<?xml"):
        return html.unescape(_TAG.sub(lambda tag: "\n" * tag[0].count("\n"), text))
    return text


def _unzip(source: Source) -> dict[str, bytes]:
    try:
        with ZipFile(BytesIO(source.data)) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
            limits.RESULTS.check(len(members), source.name)
            limits.UNPACKED_SIZE.check(sum(member.file_size for member in members), source.name)
            return {
                member.filename: archive.open(member).read(member.file_size) for member in members
            }
    except InputError:
        raise
    except Exception:  # each kind of compression has errors of its own
        cause = "the archive is damaged, or needs a password"
        raise source.error(None, cause, "unpack it, and name the folder") from None
