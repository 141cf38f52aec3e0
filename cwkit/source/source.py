"""An input file as readers see it."""

import re
import unicodedata
from functools import cached_property
from pathlib import PurePath

from cwkit import limits
from cwkit.errors import InputError
from cwkit.notices import warn
from cwkit.source.decoding import UnknownEncoding, decode, decode_loosely

_HEAD = 1 << 16
_SEARCHED = 1 << 20
_END_OF_FILE_MARK = "\x1a"
# What is left of UTF-8 that was once read as Windows-1252, or the other way round
_GARBLED = re.compile("Ã[¡-ª¬-º¼Ÿ]|â€[™œ“”]|\ufffd")
_RUN_OF_MARKS = re.compile(r"([^\w\x00-\x7f]{64})")
_FENCED = re.compile(r"(\s*)```[\w+-]* *(\n.*\n)```\s*", re.DOTALL)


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
            text = decode(self.data, self.encoding, self.warn)
        except UnknownEncoding as error:
            raise self.error(error.line, str(error), error.hint) from None
        text = _tidy(text)
        if not text.isascii() and (garbled := _GARBLED.search(text, 0, _SEARCHED)):
            cause = f'"{garbled[0]}" looks like text that was read in the wrong encoding'
            hint = "leave out --encoding, or name another" if self.encoding else "mend it by hand"
            self.warn(text.count("\n", 0, garbled.start()) + 1, cause, hint)
        return text

    @cached_property
    def lines(self) -> list[str]:
        """The lines of `text`, checked against the limits for a quiz, grid or puzzle."""
        return self.lines_of(self.text)

    def lines_of(self, text: str) -> list[str]:
        """Like `lines`, for `text` that a reader has cut out or rid of embedded pictures."""
        limits.LINES.check(text.count("\n"), self.name)
        lines = text.removesuffix("\n").split("\n")
        for number, line in enumerate(lines, 1):
            limits.LINE_LENGTH.check(len(line), self.name, number)
        return lines

    @cached_property
    def head(self) -> str:
        """The first 64 kB as text, for sniffing. It is `""` for a binary file; it never fails."""
        return _tidy(decode_loosely(self.data[:_HEAD], self.encoding))

    def error(self, line: int | None, cause: str, hint: str = "") -> InputError:
        """Return an error at a line of this file."""
        return InputError(cause, path=self.name, line=line, hint=hint)

    def warn(self, line: int | None, cause: str, hint: str = "") -> None:
        """Warn of something at a line of this file."""
        warn(cause, path=self.name, line=line, hint=hint)


def _tidy(text: str) -> str:
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    text = text.removesuffix(_END_OF_FILE_MARK)
    if "```" in text[:80] and (fenced := _FENCED.fullmatch(text)):  # as copied from a chat
        text = fenced[1] + fenced[2]
    return text if text.isascii() else _composed(text.replace("\ufeff", ""))


def _composed(text: str) -> str:
    """Sorting a run of accents takes quadratic time, so one longer than any script has is cut."""
    if unicodedata.is_normalized("NFC", text):
        return text
    return "".join(unicodedata.normalize("NFC", part) for part in _RUN_OF_MARKS.split(text))
