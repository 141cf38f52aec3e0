"""An input file as readers see it."""

import unicodedata
from functools import cached_property
from pathlib import PurePath

from cwkit import limits
from cwkit.decoding import UnknownEncoding, decode
from cwkit.errors import InputError
from cwkit.notices import warn

_HEAD = 1 << 16
_END_OF_FILE_MARK = "\x1a"


class Source:
    """A file's name and content. It is already unpacked if it was gzipped."""

    def __init__(self, name: str, data: bytes, encoding: str | None = None) -> None:
        self.name = name
        self.data = data
        self.encoding = encoding
        """The encoding that the user named, if any."""

    @cached_property
    def extension(self) -> str:
        """The lower-case extension, not counting a last `.gz`."""
        return PurePath(self.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def text(self) -> str:
        """The decoded content, with composed accents and LF line ends."""
        try:
            text = decode(self.data, self.encoding)
        except UnknownEncoding as error:
            hint = "save it as UTF-8, or name its encoding, as in --encoding cp1251"
            if error.binary:
                hint = "check that this is the right file; `cwkit plugins` lists the formats"
            raise self.error(error.line, str(error), hint) from None
        return _tidy(text)

    @cached_property
    def lines(self) -> list[str]:
        """The lines of `text`, checked against the limits for a quiz, grid or puzzle."""
        limits.LINES.check(self.text.count("\n"), self.name)
        lines = self.text.removesuffix("\n").split("\n")
        for number, line in enumerate(lines, 1):
            limits.LINE_LENGTH.check(len(line), self.name, number)
        return lines

    @cached_property
    def head(self) -> str:
        """The first 64 kB as text, for sniffing. It is `""` for a binary file; it never fails."""
        data = self.data[:_HEAD]
        try:
            return _tidy(decode(data, self.encoding))
        except UnknownEncoding as error:
            if error.binary:
                return ""
            wide = "utf-16" if b"\0" in data else "utf-8"
            return _tidy(data.decode(wide, "replace"))

    def error(self, line: int | None, cause: str, hint: str = "") -> InputError:
        """Return an error at a line of this file."""
        return InputError(cause, path=self.name, line=line, hint=hint)

    def warn(self, line: int | None, cause: str, hint: str = "") -> None:
        """Warn of something at a line of this file."""
        warn(cause, path=self.name, line=line, hint=hint)


def _tidy(text: str) -> str:
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix(_END_OF_FILE_MARK)
    return text if text.isascii() else unicodedata.normalize("NFC", text.replace("\ufeff", ""))
