"""Finds out how a text file was saved."""

import codecs
import re

_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_SAMPLE = 4096
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_HIGH_RUN = re.compile(rb"[\x80-\xff]{4}")
# In Windows-1252 these bytes are signs that no word has in its middle. They are letters in the
# Mac, DOS and Central European code pages.
_SIGN_IN_WORD = re.compile(
    rb"[A-Za-z][\x81-\x84\x86-\x89\x8b\x8d\x8f\x90\x98\x9b\x9d\xa3-\xa5\xa7\xa8\xb3\xb9\xbf][a-z]"
    rb"|[a-z][\x8a\x8e][a-z]"
)


class UnknownEncoding(ValueError):
    """The bytes are no text, or no text whose encoding can be told."""

    def __init__(self, cause: str, line: int | None = None, *, binary: bool = False) -> None:
        super().__init__(cause)
        self.line = line
        self.binary = binary


def decode(data: bytes, encoding: str | None = None) -> str:
    """Decode UTF-8, UTF-16, UTF-32 or Windows-1252, refusing what would be misread."""
    encoding = _by_mark(data) or encoding or _wide(data)
    if encoding is None and b"\0" in data:
        raise UnknownEncoding("this is not a text file", binary=True)
    try:
        return data.decode(encoding or "utf-8")
    except UnicodeDecodeError as error:
        if encoding:
            line = data[: error.start].decode(encoding, "replace").count("\n") + 1
            name = encoding.upper().removesuffix("-SIG")
            raise UnknownEncoding(f"the text is not valid {name}", line) from None
        return _decode_legacy(data, error.start)


def _by_mark(data: bytes) -> str | None:
    return next((name for mark, name in _BOMS if data.startswith(mark)), None)


def _wide(data: bytes) -> str | None:
    """Recognise UTF-16 without a mark by the zero bytes on one side of its ASCII characters."""
    even, odd = (data[start:_SAMPLE:2].count(0) for start in (0, 1))
    if len(data) % 2 or max(even, odd) <= 10 * min(even, odd):
        return None
    if max(even, odd) * 20 < min(len(data), _SAMPLE):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _decode_legacy(data: bytes, first_fault: int) -> str:
    def refuse(cause: str, offset: int) -> UnknownEncoding:
        return UnknownEncoding(cause, len(data[: offset + 1].splitlines()))

    high_bytes = len(data) - len(data.decode("ascii", "ignore"))
    if 3 * len(_UTF8_LETTER.findall(data, 0, 1 << 20)) > min(high_bytes, 1 << 20):
        raise refuse("the text is UTF-8 in part, but not on this line", first_fault)
    odd = _HIGH_RUN.search(data) or _SIGN_IN_WORD.search(data)
    try:
        if not odd:
            return data.decode("cp1252")
        offset = odd.start()
    except UnicodeDecodeError as error:
        offset = error.start
    raise refuse("the text's encoding is not UTF-8, UTF-16 or Windows-1252", offset)
