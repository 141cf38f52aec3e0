"""Recognises tables. Without a table's extension, text must look like a spreadsheet export."""

import re
from collections import Counter
from collections.abc import Sequence

from cwkit import Source
from cwkit.plugin import Match, Table

SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
ZIP_MARK = b"PK\x03\x04"
OLD_EXCEL_MARK = b"\xd0\xcf\x11\xe0"
OPEN_DOCUMENT_MARK = b"mimetypeapplication/vnd.oasis.opendocument.spreadsheet"

_SAMPLE_CHARACTERS = 4096
_SCORE = re.compile(r"\s*-?\d+\s*")


def sniff_csv(source: Source) -> Match:
    """Recognise a table with commas, semicolons or bars."""
    if SEPARATOR_LINE.match(source.head):
        return Match.CERTAIN
    return _sniff_text(source, (".csv",), (";", ",", "|"))


def sniff_tsv(source: Source) -> Match:
    """Recognise a table with tabs."""
    return _sniff_text(source, (".tsv", ".tab"), ("\t",))


def sniff_workbook(source: Source) -> Match:
    """Recognise a workbook, also of the kinds that can only be refused by name."""
    data = source.data
    zipped = data.startswith(ZIP_MARK) and (b"xl/workbook." in data or OPEN_DOCUMENT_MARK in data)
    old = data.startswith(OLD_EXCEL_MARK) and source.extension.startswith(".xls")
    return Match.CERTAIN if zipped or old else Match.NO


def _sniff_text(source: Source, extensions: tuple[str, ...], separators: tuple[str, ...]) -> Match:
    text = source.head[:_SAMPLE_CHARACTERS]
    if source.extension in extensions:
        return Match.POSSIBLE if text.strip() else Match.NO
    if text.lstrip().startswith(("{", "[", "<")) or not any(mark in text for mark in separators):
        return Match.NO
    table = Table.from_text(source, text, separators)
    if table.has_header:
        return Match.LIKELY
    rows = [cells for _, cells in table.rows if "".join(cells).strip()]
    wide = [cells for cells in rows if len(cells) > 1]
    alike = max(Counter(map(len, wide)).values(), default=0)
    if alike < 2 or 2 * alike <= len(rows) or _is_scored_list(wide):
        return Match.NO
    separator = re.escape(table.separator)
    quoted = re.findall(f'(?m)(?:^|{separator})"((?:[^"]|"")*+)"(?=$|{separator})', text)
    needed_quotes = any(re.search('[",;\t\n]', cell) for cell in quoted)
    all_quoted = text.startswith('"') and f'"{table.separator}"' in text
    columns = len({len(cells) for cells in wide[:-1]}) == 1 and len(wide[0]) > 2
    prose = any(cell.startswith(" ") for cell in wide[0])
    saved = all_quoted or needed_quotes or (columns and not prose)
    return Match.LIKELY if saved else Match.NO


def _is_scored_list(rows: Sequence[Sequence[str]]) -> bool:
    return all(_SCORE.fullmatch(cells[1]) for cells in rows[:-1])
