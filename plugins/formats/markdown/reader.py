"""Reads the quiz in a Markdown document, and warns of the rest."""

from collections.abc import Sequence
from dataclasses import replace

from cwkit import Quiz, ReadOptions, Source, limits
from cwkit.plugin import Table, excerpt, plain_text

from .blocks import Row, parse_blocks
from .cards import split_cards

_MOST_WARNINGS = 5
_WORDS_IN_A_HEADING = 3
_NO_HEADINGS = ("", "")
_QUESTION_LENGTH = limits.LINE_LENGTH._replace(
    what="the length of a question", hint="end it with an empty line"
)


def read(source: Source, options: ReadOptions) -> Quiz:
    """Read the tables with one header, the lists, or the lines: whichever have most questions."""
    blocks = parse_blocks(source)
    items, lines = (split_cards(rows, options.separator) for rows in (blocks.items, blocks.lines))
    title = blocks.title
    if not title and lines and len(lines[0][1]) == 1 and _is_first(source, lines[0][0]):
        [text] = lines.pop(0)[1]
        title = plain_text(text, text.emphasis).strip()
    groups = [*blocks.tables.values(), items, lines]
    chosen = max(groups, key=lambda rows: len(_paired(rows)))
    if not _paired(chosen):
        chosen = next(filter(None, groups[:-1]), items)  # answers alone, as for a fill-in
    if not chosen:
        hint = 'write a table, or a list with items such as "- **cat**: It purrs"'
        raise source.error(None, "there are no questions", hint)
    rows = _paired(chosen) or chosen
    for line, cells in rows:
        _QUESTION_LENGTH.check(sum(map(len, cells)), source.name, line)
    kept = {line for line, _ in rows}
    rest = [(n, " ".join(cells)) for group in groups for n, cells in group if n not in kept]
    _warn_of_left_out(source, rest + blocks.others)
    if chosen is items or chosen is lines:
        table = Table(source, rows, headings=_NO_HEADINGS if chosen is items else ())
        quiz = table.to_quiz(options, answer_first=True)
    else:
        quiz = _table(source, rows).to_quiz(options)
    return replace(quiz, title=title or quiz.title)


def _paired(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if len(row[1]) > 1]


def _is_first(source: Source, line: int) -> bool:
    return not "".join(source.lines[: line - 1]).strip()


def _table(source: Source, rows: Sequence[Row]) -> Table:
    """Markdown has no table without a header, so a question may stand in its place."""
    header = rows[0][1]
    starts = {cell[0].islower() for cell in header if cell[:1].isalpha()}
    if len(starts) > 1 or any(len(cell.split()) > _WORDS_IN_A_HEADING for cell in header):
        return Table(source, rows)
    return Table(source, rows[1:], headings=header)


def _warn_of_left_out(source: Source, pieces: Sequence[tuple[int, str]]) -> None:
    pieces = sorted(piece for piece in pieces if any(map(str.isalnum, piece[1])))
    hint = "give all questions one form: rows of a table, or items of a list"
    for line, text in pieces[:_MOST_WARNINGS]:
        source.warn(line, f"{excerpt(text.strip())} is left out", hint)
    if more := pieces[_MOST_WARNINGS:]:
        lines = ", ".join(dict.fromkeys(str(line) for line, _ in more))
        source.warn(more[0][0], f"more is left out, on these lines: {excerpt(lines, 200)}")
