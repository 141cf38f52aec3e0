"""Loads a file, or standard input, within the size limits."""

import codecs
import os
import sys
from typing import BinaryIO

from cwkit import limits
from cwkit.errors import InputError
from cwkit.source.source import Source

_GZIP = b"\x1f\x8b\x08"


def open_source(path: str | os.PathLike[str], encoding: str | None = None) -> Source:
    """Load a file, unpacking it if it is gzipped."""
    check_encoding(encoding)
    name = os.fspath(path)
    try:
        if name == "-":
            name = "standard input"
            data = _load(sys.stdin.buffer, name) if sys.stdin else b""
        else:
            with open(name, "rb") as file:  # noqa: PTH123
                data = _load(file, name)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        hint = "check the file's name and folder, and that you may read it"
        raise InputError(f"cannot be read: {cause.lower()}", path=name, hint=hint) from None
    return Source(name, _gunzip(data, name) if data.startswith(_GZIP) else data, encoding)


def check_encoding(encoding: str | None) -> None:
    """Refuse a name that is no text encoding."""
    try:
        if encoding:
            b"  ".decode(codecs.lookup(encoding).name, "replace")
    except (LookupError, ValueError):
        hint = "try utf-8, cp1250, cp1251, mac-roman or shift-jis"
        raise InputError(f'"{encoding}" is no text encoding', hint=hint) from None


def _load(file: BinaryIO, name: str) -> bytes:
    data = file.read(limits.FILE_SIZE.most + 1)
    limits.FILE_SIZE.check(len(data), name)
    return data


def _gunzip(data: bytes, name: str) -> bytes:
    import gzip
    import io
    import zlib

    try:
        unpacked = gzip.GzipFile(fileobj=io.BytesIO(data)).read(limits.UNPACKED_SIZE.most + 1)
    except (OSError, EOFError, zlib.error):
        cause = "the gzip data is truncated or damaged"
        raise InputError(cause, path=name, hint="get a fresh copy of the file") from None
    limits.UNPACKED_SIZE.check(len(unpacked), name)
    return unpacked
