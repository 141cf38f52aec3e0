"""Opens a file, picks its reader by content, and reads it."""

import codecs
import os
import sys
from typing import Any, BinaryIO, TypeVar, overload

from cwkit import limits
from cwkit.errors import InputError
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import warn
from cwkit.records import Document, Match, Reader, ReadOptions
from cwkit.registry import blame, fault_of, installed
from cwkit.source import Source
from cwkit.words import WordList

D = TypeVar("D", bound=Document)
Input = str | os.PathLike[str] | Source
Kinds = tuple[type[Document], ...]

KIND_NAMES: dict[type[Document], str] = {
    Quiz: "quiz",
    Grid: "grid",
    Puzzle: "puzzle",
    WordList: "word list",
}
_COMMANDS = {
    Quiz: "`cwkit generate` lays a quiz out",
    Grid: "`cwkit fill` takes the grid first, then the word lists",
    Puzzle: "`cwkit convert` prints or converts a finished puzzle",
    WordList: "`cwkit fill` takes the grid first, then the word lists",
}
_ANY_TEXT = ".txt"
_GZIP = b"\x1f\x8b\x08"


@overload
def read(
    file: Input,
    expect: type[D],
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
) -> D: ...
@overload
def read(
    file: Input,
    expect: Kinds = (),
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
) -> Document: ...
def read(
    file: Input,
    expect: type[Any] | Kinds = (),
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
) -> Document:
    """Read a file, or `-` for standard input, as one of the kinds in `expect`.

    `format` names a reader; without it the content decides.
    """
    source = file if isinstance(file, Source) else open_source(file, encoding)
    kinds = expect if isinstance(expect, tuple) else (expect,)
    reader = choose_reader(source, kinds, format)
    if reader.produces is not WordList:
        limits.DOCUMENT_SIZE.check(len(source.data), source.name)
    if reader.produces is Puzzle and not source.data.strip():
        raise _unknown_format(source, kinds)
    with blame(reader, source.name):
        document = reader.read(source, options or ReadOptions())
    if not isinstance(document, reader.produces):
        raise fault_of(reader, f"returned no {KIND_NAMES[reader.produces]}", source.name)
    return document


def open_source(path: str | os.PathLike[str], encoding: str | None = None) -> Source:
    """Load a file, unpacking it if it is gzipped."""
    _check_encoding(encoding)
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


def choose_reader(source: Source, kinds: Kinds = (), format: str | None = None) -> Reader:
    """Return the named reader, or the one that is surest of the content."""
    anything, kinds = not kinds, kinds or tuple(KIND_NAMES)
    if format:
        reader = installed().get(Reader, format)
        if reader.produces not in kinds:
            raise _wrong_kind(source, reader, kinds)
        return reader
    readers = installed().available(Reader)
    match, best = _surest(source, [reader for reader in readers if reader.produces in kinds])
    if match < Match.LIKELY:
        others = [reader for reader in readers if reader.produces not in kinds]
        other_match, other = _surest(source, others)
        if other and (other_match is Match.CERTAIN or (other_match and best is None)):
            raise _wrong_kind(source, other, kinds)
    if best is None or (anything and match is Match.POSSIBLE and _is_foreign(source, best)):
        raise _unknown_format(source, kinds)
    return best


def _surest(source: Source, readers: list[Reader]) -> tuple[Match, Reader | None]:
    """Rank by content, extension and priority.

    A reader whose own extension the file has is tried before any mere guess, so that a damaged
    file gets the message of its format.
    """
    ranked = []
    for reader in sorted(readers, key=lambda reader: source.extension not in reader.extensions):
        match = _sniff(reader, source)
        if match is Match.CERTAIN:
            return match, reader
        own = _owns(reader, source)
        if match or own:
            ranked.append(((own, match), match, reader))
    return max(ranked, key=lambda item: item[0])[1:] if ranked else (Match.NO, None)


def _is_foreign(source: Source, reader: Reader) -> bool:
    """Whether the name says that the file is something else, such as a letter or a web page."""
    return source.extension not in ("", _ANY_TEXT, *reader.extensions)


def _owns(reader: Reader, source: Source) -> bool:
    return source.extension in reader.extensions and source.extension != _ANY_TEXT


def _sniff(reader: Reader, source: Source) -> Match:
    try:
        return Match(reader.sniff(source))
    except InputError:
        return Match.NO
    except Exception as error:  # one plugin's fault must not keep the others from the file
        warn(f'the reader "{reader.name}" is passed over: {type(error).__name__}: {error}')
        return Match.NO


def _wanted(kinds: Kinds) -> str:
    *others, last = (KIND_NAMES[kind] for kind in kinds)
    return f"{', '.join(others)} or {last}" if others else last


def _wrong_kind(source: Source, reader: Reader, kinds: Kinds) -> InputError:
    cause = f"this is a {KIND_NAMES[reader.produces]} ({reader.name}), not a {_wanted(kinds)}"
    return source.error(1 if source.head else None, cause, _COMMANDS[reader.produces])


def _unknown_format(source: Source, kinds: Kinds) -> InputError:
    if not source.data.strip():
        return source.error(None, "the file is empty", "check that it was saved")
    cause = f"this is no {_wanted(kinds)} in a format that cwkit knows"
    return source.error(None, cause, "`cwkit plugins` lists the readers; --from names one")


def check_choices(format: str | None, encoding: str | None) -> None:
    """Refuse an unknown reader or encoding once, before many files are read with them."""
    _check_encoding(encoding)
    if format:
        installed().get(Reader, format)


def _check_encoding(encoding: str | None) -> None:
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
