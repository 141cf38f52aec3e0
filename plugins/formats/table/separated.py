"""Reads and writes CSV and TSV."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cwkit import ExportOptions, Quiz, ReadOptions, Source
from cwkit.plugin import Table

from .sniffing import SEPARATOR_LINE

_SEPARATORS = ("\t", ";", ",", "|", " = ", ":")
# A spreadsheet runs a cell that starts with one of these signs, unless an apostrophe comes first.
# Text that has such an apostrophe of its own gets one more, so that reading undoes writing.
_FORMULA = re.compile(r"\s*'*[=+\-@]")


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read a table whose separator is given, declared in a first line, or found out."""
    text = "\n".join(source.lines)
    declared = SEPARATOR_LINE.match(text)
    separator = options.separator or (declared and declared[1])
    body = text[declared.end() :] if declared else text
    table = Table.from_text(source, body, [separator] if separator else _SEPARATORS)
    rows = [(line, [_unescape_formula(cell) for cell in cells]) for line, cells in table.rows]
    return replace(table, rows=rows).to_quiz(options)


def write_csv(quizzes: Sequence[Quiz], options: ExportOptions) -> Iterator[bytes]:
    """Write each quiz as a CSV file."""
    return (_table(quiz, ",") for quiz in quizzes)


def write_tsv(quizzes: Sequence[Quiz], options: ExportOptions) -> Iterator[bytes]:
    """Write each quiz as a TSV file."""
    return (_table(quiz, "\t") for quiz in quizzes)


def _table(quiz: Quiz, separator: str) -> bytes:
    text = io.StringIO()
    plain = csv.writer(text, delimiter=separator)
    quoting = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_ALL)
    start = 0 if any(question.label for question in quiz.questions) else 1
    plain.writerow(["number", "answer", "clue"][start:])
    for question in quiz.questions:
        # Spreadsheets split at other signs too, and what follows one could be a formula.
        writer = quoting if re.search(r"[,;\t]", question.label + question.clue) else plain
        cells = (question.label, question.answer, question.clue)
        writer.writerow(map(_escape_formula, cells[start:]))
    content = text.getvalue()
    # Without a byte-order mark, Excel reads UTF-8 in the system's code page.
    return content.encode("ascii" if content.isascii() else "utf-8-sig")


def _escape_formula(cell: str) -> str:
    return f"'{cell}" if _FORMULA.match(cell) else cell


def _unescape_formula(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell, 1) else cell
