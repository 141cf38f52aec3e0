"""Judges a first row that lacks one of the two usual headings. It may be a question."""

import re
import unicodedata
from collections.abc import Sequence

from cwkit.notices import excerpt
from cwkit.reading.tables.columns import Cells, answer_candidates
from cwkit.reading.tables.headings import (
    ANSWER,
    CLUE,
    OTHER,
    are_subjects,
    language_named,
    role_of,
)
from cwkit.reading.tables.richtext import tidy
from cwkit.reading.tables.splitting import Row
from cwkit.source.source import Source

_SAMPLE_ROWS = 50
_FEWEST_TO_COMPARE = 3
_WORDS_IN_A_HEADING = 3
_CODE = re.compile(r"[A-Za-z]{2,3}\W*")


def is_header(source: Source, row: Row, below: Sequence[Row]) -> bool:
    """Say whether `row` is the header. Where that is in doubt, warn of what is assumed."""
    line, cells = row[0], [tidy(cell) for cell in row[1]]
    sample = [
        [*map(tidy, other[: len(cells)]), *[""] * (len(cells) - len(other))]
        for _, other in below[:_SAMPLE_ROWS]
    ]
    columns = [column for column, cell in enumerate(cells) if cell]
    filled = [cells[column] for column in columns]
    roles = {c: role for c in columns if (role := role_of(cells[c])) in (ANSWER, CLUE, OTHER)}
    languages = _language_columns(cells, sample)
    names = {column for column in languages if not _CODE.fullmatch(cells[column])}
    all_known = len({*roles, *languages}) == len(columns)
    answers = answer_candidates(sample, columns) if roles or names else columns
    if {*roles, *(names if all_known else ())}.difference(answers):
        return True  # a bare heading, above a column of sentences or numbers
    if len(names) == len(columns):
        return True
    if len(columns) == 1:
        return bool(roles)
    shown = excerpt(", ".join(filled))
    if all_known or names.difference(answers) or are_subjects(filled):
        hint = 'if it is a question, put a header with "answer" and "clue" above it'
        source.warn(line, f"{shown} is taken as the header", hint)
        return True
    column_of = {role: column for column, role in reversed(roles.items())}
    if ANSWER in column_of or (CLUE in column_of and len(answers) > 1):
        name = cells[column_of[ANSWER if ANSWER in column_of else CLUE]]
        flag = "--answer-column" if ANSWER in column_of else "--clue-column"
        hint = f'if it is the header, say {flag} "{name}"'
        source.warn(line, f"the row with {excerpt(name)} is taken as a question", hint)
    elif (names and len(answers) > 1) or _is_unlike(cells, sample):
        name = cells[answer_candidates(sample, columns)[0]]
        hint = f'if it is the header, name the heading of the answers: --answer-column "{name}"'
        source.warn(line, f"{shown} may be a header, but is taken as a question", hint)
    return False


def _language_columns(cells: Sequence[str], sample: Cells) -> list[int]:
    """Return the columns that a language heads. `French,français` is a question about one."""
    codes = {column: code for column, cell in enumerate(cells) if (code := language_named(cell))}
    if len(set(codes.values())) == 1 < len(codes):
        return []
    return [c for c in codes if 2 * sum(bool(language_named(r[c])) for r in sample) <= len(sample)]


def _is_unlike(cells: Sequence[str], sample: Cells) -> bool:
    """Whether short labels stand above columns that are all of another shape."""
    labels = {column: cell for column, cell in enumerate(cells) if cell}
    words = max(len(label.split()) for label in labels.values())
    if words > _WORDS_IN_A_HEADING or any(x[-1] in ".?!" or x.isdigit() for x in labels.values()):
        return False
    if len({label[0].islower() for label in labels.values() if label[0].isalpha()}) > 1:
        return False  # headings start alike, as answers and clues need not
    differs = []
    for column, label in labels.items():
        shapes = [_shape(row[column], label) for row in sample if row[column]]
        traits = zip(_shape(label, label), *shapes, strict=True)
        odd = any(len(set(rest)) == 1 and first != rest[0] for first, *rest in traits)
        differs.append(odd and len(shapes) >= _FEWEST_TO_COMPARE)
    return all(differs) or (any(differs) and words < _WORDS_IN_A_HEADING)


def _shape(cell: str, label: str) -> tuple[object, ...]:
    """Length counts only below a single word, since two can be a short clue."""
    script = unicodedata.name(next(filter(str.isalpha, cell), "0"), "").partition(" ")[0]
    is_sentence = len(cell.split()) > _WORDS_IN_A_HEADING or cell[-1] in ".?!"
    return script, cell[0].isupper(), cell.isupper(), is_sentence and " " not in label
