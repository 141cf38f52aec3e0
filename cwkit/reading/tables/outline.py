"""Parts a table into what stands above it, its header and its body."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from cwkit.model.spelling import answer_fault
from cwkit.notices import excerpt
from cwkit.reading.tables.first_row import is_header
from cwkit.reading.tables.headings import ANSWER, AUTHOR, CLUE, TITLE, fold, heads_pictures, role_of
from cwkit.reading.tables.richtext import one_line, tidy
from cwkit.reading.tables.splitting import Row
from cwkit.source.source import Source

_MOST_ROWS_ABOVE = 12
_RULE = re.compile(r":?[-=_]{3,}:?")  # as typed below a header


class Outline(NamedTuple):
    """A table's parts. The body has no empty rows, and no rules."""

    title: str
    author: str
    header: Sequence[str]
    body: list[Row]


def plain_header(rows: Sequence[Row]) -> int | None:
    """Return the place of an early row that names both answers and clues."""
    filled = ((place, cells) for place, (_, cells) in enumerate(rows) if any(cells))
    for place, cells in islice(filled, _MOST_ROWS_ABOVE):
        roles = {role_of(cell.strip()) for cell in cells if cell}
        if ANSWER in roles and (CLUE in roles or any(map(heads_pictures, cells))):
            return place
    return None


def outline(source: Source, rows: Sequence[Row], named: Sequence[str]) -> Outline:
    """Find the header, which has the headings that the user `named`, if any."""
    rows = [row for row in rows if not all(map(_RULE.fullmatch, _filled(row)))]
    first_wide = next((at for at, row in enumerate(rows) if len(_filled(row)) > 1), 0)
    if first_wide > _MOST_ROWS_ABOVE or 2 * first_wide > len(rows):
        first_wide = 0  # these are answers without clues, not lines above a table
    place = plain_header(rows)
    if place is None:
        place = _named_header(rows, named)
    if place is None and rows and is_header(source, rows[first_wide], rows[first_wide + 1 :]):
        place = first_wide
    if place is None:
        above, header, body = rows[:first_wide], (), rows[first_wide:]
        _warn_of_doubtful_title(source, above, body)
        return Outline(*_title_and_author(source, above), header, body)
    names = [tidy(cell) for cell in rows[place][1]]
    body = [row for row in rows[place + 1 :] if _filled(row) != _filled(rows[place])]
    return Outline(*_title_and_author(source, rows[:place]), names, body)


def _filled(row: Row) -> list[str]:
    return [text for cell in row[1] if cell and (text := tidy(cell))]


def _named_header(rows: Sequence[Row], named: Sequence[str]) -> int | None:
    wanted = {fold(name) for name in named if not name.isdecimal() and len(name) > 1}
    for place, row in enumerate(rows[:_MOST_ROWS_ABOVE] if wanted else ()):
        if wanted <= set(map(fold, _filled(row))):
            return place
    return None


def _title_and_author(source: Source, rows: Sequence[Row]) -> tuple[str, str]:
    found: dict[str, str] = {}
    for row in rows:
        cells = [one_line(cell) for cell in _filled(row)]
        label, _, value = cells[0].partition(":") if len(cells) == 1 else (cells[0], "", cells[1])
        if role_of(label) in (TITLE, AUTHOR) and value.strip() and len(cells) < 3:
            role, text = role_of(label), value.strip()
        else:
            text = ", ".join(cells)
            role = "" if cells[1:] or text.startswith("#") else TITLE
        if role and role not in found:
            found[role] = text
        else:
            source.warn(row[0], f"{excerpt(text)} stands above the table, and is left out")
    return found.get(TITLE, ""), found.get(AUTHOR, "")


def _warn_of_doubtful_title(source: Source, above: Sequence[Row], body: Sequence[Row]) -> None:
    """With no header or gap below it, a lone word may as well be an answer that lacks its clue."""
    if len(above) == 1 and above[0][0] + 1 == body[0][0]:
        [text] = _filled(above[0])
        if len(text.split()) < 3 and not answer_fault(text):
            hint = "if it is an answer, give it a clue"
            source.warn(above[0][0], f"{excerpt(text)} is taken as the title", hint)
