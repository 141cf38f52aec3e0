"""Finds out how a text file was saved."""

import codecs
import re
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from cwkit.source.legacy import Warn

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE = 4096
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1c-\x1f]")
# In Windows-1252, an accented letter other than Ã, perhaps with an ellipsis, a quote or a space
_WESTERN_ENDING = re.compile(rb"[^\xc3][\x85\x92\x94\xa0\xbb]?")
_FRESH_COPY = "get a fresh copy of the file"


class UnknownEncoding(ValueError):
    """The bytes are no text, or no text whose encoding can be told."""

    def __init__(self, cause: str, line: int | None, hint: str) -> None:
        super().__init__(cause)
        self.line = line
        self.hint = hint


def decode(data: bytes, encoding: str | None, warn: "Warn") -> str:
    """Decode UTF-8, UTF-16, UTF-32 or a code page, and warn of any guess."""
    encoding = _declared(data, encoding)
    if encoding is None:
        data = _without_zeros(data)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeError as error:
        offset = getattr(error, "start", 0)
        if _is_cut(data, encoding):
            cause = "the file is truncated: it ends in the middle of a character"
            raise UnknownEncoding(cause, _last_line(data, encoding), _FRESH_COPY) from None
        if encoding in (None, "utf-8-sig"):
            return _decode_legacy(data, offset, warn)
        line = _last_line(data[:offset], encoding)
        cause = f"the text is not valid {encoding.upper().removesuffix('-SIG')}"
        hint = _FRESH_COPY if _by_mark(data) else "try another --encoding"
        raise UnknownEncoding(cause, line, hint) from None


def decode_loosely(data: bytes, encoding: str | None = None) -> str:
    """Decode the start of a file well enough to tell its format. Binary data gives `""`."""
    encoding = _declared(data, encoding)
    if encoding is None and _is_binary(data):
        return ""
    if encoding is None:
        try:
            return codecs.getincrementaldecoder("utf-8")().decode(data)
        except UnicodeDecodeError:
            # Whatever the code page is, its high bytes are mostly letters.
            return re.sub("[\x80-\xbf×÷]", "é", data.replace(b"\xa0", b" ").decode("latin-1"))
    return data.decode(encoding, "replace")


def _declared(data: bytes, encoding: str | None) -> str | None:
    return _by_mark(data) or encoding or _wide(data)


def _by_mark(data: bytes) -> str | None:
    return next((name for mark, name in _BOMS if data.startswith(mark)), None)


def _wide(data: bytes) -> str | None:
    """Recognise UTF-16 and UTF-32 without a mark, by the zero bytes beside their line ends."""
    sample = data[:_SAMPLE]
    if sample.count(0) < 2:
        return None
    for encoding in ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be"):
        try:
            text = codecs.getincrementaldecoder(encoding)().decode(sample)
        except UnicodeDecodeError:
            continue
        plain = len(text.encode("ascii", "ignore"))
        if 2 * plain > sample.count(0) / (3 if "32" in encoding else 1) and 20 * plain > len(text):
            return None if _CONTROL.search(text.encode()) else encoding
    return None


def _is_cut(data: bytes, encoding: str | None) -> bool:
    """Whether all is well but for the last character, which is only begun."""
    try:
        text = codecs.getincrementaldecoder(encoding or "utf-8")().decode(data)
    except UnicodeError:
        return False
    is_western = text.isascii() and _WESTERN_ENDING.fullmatch(data, len(text))
    return bool(encoding) or not is_western


def _last_line(data: bytes, encoding: str | None) -> int:
    return decode_loosely(data, encoding).count("\n") + 1


def _is_binary(data: bytes) -> bool:
    sample = data[:_SAMPLE].rstrip(b"\0")
    controls = len(_CONTROL.findall(sample))
    return controls > 1 and 50 * controls > len(sample)


def _without_zeros(data: bytes) -> bytes:
    """Drop the zero bytes that pad a file's end, and refuse any others."""
    if _is_binary(data):
        hint = "check that this is the right file; `cwkit plugins` lists the formats"
        raise UnknownEncoding("this is not a text file", None, hint)
    data = data.rstrip(b"\0")
    if (offset := data.find(0)) >= 0:
        hint = "remove it, or save the file again as UTF-8"
        raise UnknownEncoding("the text has a NUL character", _line_at(data, offset), hint)
    return data


def _line_at(data: bytes, offset: int) -> int:
    breaks = data.count(b"\n", 0, offset) or data.count(b"\r", 0, offset)
    return breaks + 1


def _decode_legacy(data: bytes, first_fault: int, warn: "Warn") -> str:
    from cwkit.source.legacy import decode_legacy

    text = decode_legacy(data, warn)
    if text is None:
        cause = "the text is not UTF-8, and its encoding cannot be told"
        hint = "save it as UTF-8, or name its encoding, as in --encoding cp1251"
        raise UnknownEncoding(cause, _line_at(data, first_fault), hint)
    return text
