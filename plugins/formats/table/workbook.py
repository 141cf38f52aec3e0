"""Reads the quiz in an Excel workbook."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from openpyxl import load_workbook

from cwkit import CwkitError, Notice, Quiz, ReadOptions, Source, handle_warnings, limits
from cwkit.plugin import Table

from .pictures import Pictures
from .sniffing import OLD_EXCEL_MARK, OPEN_DOCUMENT_MARK, ZIP_MARK
from .worksheet import content_of

_SAVE_AGAIN = "open it in a spreadsheet program, and save it as .xlsx or CSV"


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the worksheet that is named, or else the one that looks most like a quiz."""
    _refuse_other_kinds(source)
    with _errors_as_damaged_file(source):
        _check_archive(source)
        sheets = _open(source)
        pictures = Pictures(zipfile.ZipFile(io.BytesIO(source.data)), source.name)
        tables, notices, placed = {}, {}, {}
        for name in _wanted(source, sheets, options.worksheet):
            place = Source(f"{source.name} [{name}]", b"") if len(sheets) > 1 else source
            notices[name] = list[Notice]()
            with handle_warnings(notices[name].append):
                rows, placed[name] = content_of(place, sheets[name], pictures)
                if rows:
                    tables[name] = Table(place, rows)
    if not tables:
        raise source.error(None, "there are no questions", "check that the workbook was saved")
    chosen = max(tables, key=lambda name: _quiz_likeness(tables[name], sheets[name]))
    for notice in notices[chosen]:
        tables[chosen].source.warn(notice.line, notice.cause, notice.hint)
    if others := [name for name in tables if name != chosen]:
        cause = f'the worksheet "{chosen}" is read, and not {_quoted(others)}'
        source.warn(None, cause, f'choose another with --worksheet "{others[0]}"')
    with _errors_as_damaged_file(source):
        loaded = pictures.load(tables[chosen].source, placed[chosen])
    return replace(tables[chosen], pictures=loaded).to_quiz(options)


def _refuse_other_kinds(source: Source) -> None:
    if source.data.startswith(OLD_EXCEL_MARK):
        cause = "this is a workbook in the old .xls format, or one with a password"
    elif OPEN_DOCUMENT_MARK in source.data[:100]:
        cause = "this is an OpenDocument spreadsheet"
    elif not source.data.startswith(ZIP_MARK):
        cause = "this is no Excel workbook"
    else:
        return
    raise source.error(None, cause, _SAVE_AGAIN)


@contextmanager
def _errors_as_damaged_file(source: Source) -> Iterator[None]:
    """Report whatever zipfile and openpyxl raise, which has no common class, as a damaged file."""
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", module="openpyxl")  # about styles and extensions
            yield
    except (CwkitError, MemoryError):
        raise
    except Exception as error:
        raise source.error(None, "the workbook is truncated or damaged", _SAVE_AGAIN) from error


def _check_archive(source: Source) -> None:
    """Refuse what must not reach an XML parser."""
    with zipfile.ZipFile(io.BytesIO(source.data)) as archive:
        members = archive.infolist()
        limits.UNPACKED_SIZE.check(sum(member.file_size for member in members), source.name)
        for member in members:
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("only deflate is unpacked in bounded steps")
            with archive.open(member) as file:
                content = file.read(member.file_size).replace(b"\0", b"")  # UTF-16 becomes ASCII
            if content.lstrip(b"\xef\xbb\xbf\xff\xfe \t\r\n").startswith(b"<"):
                limits.DOCUMENT_SIZE.check(member.file_size, source.name)
                if b"<!ENTITY" in content:
                    cause = "the workbook declares XML entities, which cwkit does not expand"
                    raise source.error(None, cause, _SAVE_AGAIN)


def _open(source: Source) -> dict[str, Any]:
    book = load_workbook(io.BytesIO(source.data), read_only=True, rich_text=True, keep_links=False)
    return {sheet.title: sheet for sheet in book.worksheets}


def _wanted(source: Source, sheets: dict[str, Any], choice: str | None) -> list[str]:
    names = list(sheets)
    if not choice:
        return names
    by_number = {str(number): name for number, name in enumerate(names, 1)}
    found = (by_number | {name.casefold(): name for name in names}).get(choice.casefold())
    if found is None:
        raise source.error(None, f'there is no worksheet "{choice}"', f"choose {_quoted(names)}")
    return [found]


def _quiz_likeness(table: Table, sheet: Any) -> tuple[bool, bool, bool]:
    """Rank a worksheet. Of equals, the first is read."""
    wide = sum(sum(map(bool, cells)) > 1 for _, cells in table.rows)
    return sheet.sheet_state == "visible", table.has_header, 2 * wide > len(table.rows) > 1


def _quoted(names: list[str]) -> str:
    return " or ".join(f'"{name}"' for name in names)
