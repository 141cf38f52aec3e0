"""`cwkit.read`: runs a file's reader, and checks what it returns."""

import os
from typing import Any, TypeVar, overload

from cwkit import limits
from cwkit.extension.options import configured
from cwkit.extension.records import Document, ReadOptions
from cwkit.extension.registry import blame, fault_of
from cwkit.model.puzzle import Puzzle
from cwkit.model.words import WordList
from cwkit.reading.choosing import KIND_NAMES, Kinds, choose_reader, unknown_format
from cwkit.source.opening import open_source
from cwkit.source.source import Source

D = TypeVar("D", bound=Document)
Input = str | os.PathLike[str] | Source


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
    if reader.produces is not WordList and not reader.has_pictures:
        limits.DOCUMENT_SIZE.check(len(source.data), source.name)
    if reader.produces is Puzzle and not source.data.strip():
        raise unknown_format(source, kinds)
    with blame(reader, source.name):
        document = configured(reader).read(source, options or ReadOptions())
    if not isinstance(document, reader.produces):
        raise fault_of(reader, f"returned no {KIND_NAMES[reader.produces]}", source.name)
    return document
