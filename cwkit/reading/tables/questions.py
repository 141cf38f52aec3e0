"""Turns a table's body into questions, once it is known which column is which."""

import re
from collections.abc import Mapping, Sequence

from cwkit import limits
from cwkit.extension.records import ReadOptions
from cwkit.model.answers import tidy_answer
from cwkit.model.picture import REFERENCE, Picture
from cwkit.model.quiz import Question, Quiz
from cwkit.model.spelling import answer_fault
from cwkit.notices import counted, excerpt
from cwkit.reading.questions import usable_questions
from cwkit.reading.tables.columns import (
    answer_candidates,
    clue_column,
    is_running_number,
    names_entries,
    other_column_of_words,
    terser_column,
)
from cwkit.reading.tables.headings import ANSWER, CLUE, column_for, fold
from cwkit.reading.tables.outline import Outline
from cwkit.reading.tables.richtext import emphasis_of, joined, one_line, tidy
from cwkit.reading.tables.splitting import Row
from cwkit.source.source import Source

_MOST_COLUMNS_NAMED = 5
_MOST_UNCLUED_NAMED = 10


def find_quiz(
    source: Source,
    parts: Outline,
    separator: str,
    options: ReadOptions,
    answer_first: bool,
    pictures: Mapping[int, Sequence[Picture]],
) -> Quiz:
    """Return the questions in a table's body, whose cells were split at `separator`, if at any."""
    if not parts.body:
        hint = "give each question a row, with its answer and its clue"
        raise source.error(None, "there are no questions", hint)
    limits.QUESTIONS.check(len(parts.body), source.name)
    width = _usual_width(parts) if separator.strip() and not options.clue_column else None
    regular = [row for row in parts.body if not _overflows(row, width)]
    columns = _Columns(source, parts.header, regular or parts.body, width)
    answers, clues = columns.choose(options, answer_first)
    rows = [_rejoined(source, separator, row, width, clues) for row in parts.body]
    named = [column for column in columns.of_pictures() if column not in (answers, clues)]
    questions = tuple(
        _question(
            _cell(cells, answers), _clue(cells, [clues, *named]), line, pictures.get(line, ())
        )
        for line, cells in rows
        if _cell(cells, answers) or _cell(cells, clues) or not columns.only_numbered(cells)
    )
    for line in sorted(pictures.keys() - {question.line for question in questions}):
        source.warn(line, "a picture is left out", "if it is a clue, move it into its answer's row")
    if not options.keeps_bad:
        hint = _hint(questions, answers, len(columns.used) > 1)
        questions = usable_questions(questions, source.name, skip_bad=options.skip_bad, hint=hint)
    columns.warn_of_others([answers, clues, *named])
    if options.needs_clues:
        _warn_of_unclued(source, questions)
    return Quiz(questions, parts.title, parts.author, options.language, path=source.name)


class _Columns:
    """The body seen column by column."""

    def __init__(
        self, source: Source, header: Sequence[str], body: Sequence[Row], width: int | None
    ) -> None:
        self._source = source
        self._has_header = bool(header)
        width = width or max(len(header), *(len(cells) for _, cells in body))
        limits.TABLE_CELLS.check(width * len(body), source.name)
        self._lines = [line for line, _ in body]
        self._rows = [[_cell(cells, column) for column in range(width)] for _, cells in body]
        self._header = [_cell(header, column) for column in range(width)]
        filled = [column for column in range(width) if any(row[column] for row in self._rows)]
        self._counters = {
            c for c in filled if is_running_number(self._rows, c) or names_entries(self._rows, c)
        }
        self.used = [column for column in filled if column not in self._counters] or filled

    def choose(self, options: ReadOptions, answer_first: bool) -> tuple[int, int | None]:
        """Return the columns of answers and clues: by the flags, the header or the content."""
        answers = self._named(options.answer_column, "--answer-column")
        clues = self._named(options.clue_column, "--clue-column")
        if answers is not None and answers == clues:
            cause = "--answer-column and --clue-column name the same column"
            raise self._source.error(None, cause, "leave one of them out")
        if answers is None:
            answers = column_for(ANSWER, self._header, clues)
        if clues is None:
            clues = column_for(CLUE, self._header, answers)
        if answers is None:
            answers = self._by_content([c for c in self.used if c != clues], answer_first)
        if clues is None:
            clues = clue_column(self._rows, [c for c in self.used if c != answers], answers)
        return answers, clues

    def only_numbered(self, cells: Sequence[str]) -> bool:
        """Whether a row has nothing but its running number, as in a form that is not full."""
        return all(column in self._counters or not tidy(cell) for column, cell in enumerate(cells))

    def of_pictures(self) -> list[int]:
        """Return the columns that only name pictures, which end the clues."""
        return [
            column
            for column in self.used
            if all(REFERENCE.fullmatch(row[column]) for row in self._rows if row[column])
        ]

    def warn_of_others(self, read: Sequence[int | None]) -> None:
        """Name the columns whose content is left out."""
        others = [column for column in self.used if column not in read]
        if others:
            line = next(n for n, row in zip(self._lines, self._rows, strict=True) if row[others[0]])
            cause = f"{self._list(others, 'and')} {'are' if others[1:] else 'is'} left out"
            self._source.warn(line, cause, "--answer-column and --clue-column choose other columns")

    def _named(self, name: str | None, flag: str) -> int | None:
        if not name:
            return None
        headings = [fold(heading) for heading in self._header]
        if name.isdecimal() and len(name) < 6:
            column = int(name) - 1
        elif fold(name) and fold(name) in headings:
            column = headings.index(fold(name))
        else:
            column = ord(name.upper()) - ord("A") if re.fullmatch("[A-Za-z]", name) else -1
        if column not in self.used and column not in self._counters:
            cause = f"{flag} {excerpt(name)} is no column with anything in it"
            raise self._source.error(None, cause, f"choose {self._list(self.used, 'or')}")
        return column

    def _by_content(self, columns: Sequence[int], answer_first: bool) -> int:
        if not columns:
            hint = "put each clue's answer in a column beside it"
            raise self._source.error(self._lines[0], "there are clues, but no answers", hint)
        first, *rivals = answer_candidates(self._rows, columns)
        if rivals:
            cause = (
                f"the answer column is ambiguous: it may be {self._list([first, *rivals], 'or')}"
            )
            hint = f"say which, as in {self._flag(rivals[0])}"
            if not answer_first:
                raise self._source.error(self._lines[0], cause, hint)
            self._source.warn(self._lines[0], f"{cause}; the first is used", hint)
        elif (terse := terser_column(self._rows, columns, first)) is not None:
            cause = f"{self._list([first], 'and')} is taken as the answers, though it is wordier"
            hint = f"if they are in {self._list([terse], 'and')}, take the signs out of them"
            self._source.warn(self._lines[0], cause, hint)
        elif (other := other_column_of_words(self._rows, columns, first)) is not None:
            cause = f"{self._list([first], 'and')} is taken as the answers, as it has fewer words"
            hint = f"if they are in {self._list([other], 'and')}, say {self._flag(other)}"
            self._source.warn(self._lines[0], cause, hint)
        return first

    def _flag(self, column: int) -> str:
        doubt = "; if the first row is a header, give the column's heading instead"
        return f"--answer-column {column + 1}{'' if self._has_header else doubt}"

    def _list(self, columns: Sequence[int], conjunction: str) -> str:
        names = [
            f"column {column + 1} ({excerpt(self._header[column] or self._example(column), 24)})"
            for column in columns[:_MOST_COLUMNS_NAMED]
        ]
        if more := len(columns) - len(names):
            names.append(f"{more:,} more")
        return f" {conjunction} ".join(names)

    def _example(self, column: int) -> str:
        return next(row[column] for row in self._rows if row[column])


def _cell(cells: Sequence[str], column: int | None) -> str:
    return tidy(cells[column]) if column is not None and column < len(cells) else ""


def _clue(cells: Sequence[str], columns: Sequence[int | None]) -> str:
    parts = [text for column in columns if (text := _cell(cells, column))]
    return parts[0] if len(parts) == 1 else joined(" ", parts)


def _question(answer: str, clue: str, line: int, pictures: Sequence[Picture]) -> Question:
    text = " ".join(filter(None, [str(clue), *(picture.placeholder for picture in pictures)]))
    return Question(
        one_line(answer), text, line, emphasis=emphasis_of(clue), pictures=tuple(pictures)
    )


def _usual_width(parts: Outline) -> int | None:
    """Return how many cells a row has when no clue is split by a separator in its text."""
    if len(parts.header) > 1:
        return len(parts.header)
    return min((len(cells) for _, cells in parts.body if len(cells) > 1), default=None)


def _overflows(row: Row, width: int | None) -> bool:
    return width is not None and any(map(tidy, row[1][width:]))


def _rejoined(
    source: Source, separator: str, row: Row, width: int | None, clues: int | None
) -> Row:
    """Mend a clue that holds the separator, but was typed without quotes."""
    line, cells = row
    if width is None or not _overflows(row, width):
        return row
    if clues is None:
        source.warn(line, f"{excerpt(separator.join(cells[width:]))} is left out")
        return row
    end = clues + 1 + len(cells) - width
    clue = joined(separator, cells[clues:end])
    cause = f"this row has {len(cells)} cells, not {width}; its clue is taken to be {excerpt(clue)}"
    hint = f'put quotes around a clue with "{separator}" in it, or give --clue-column'
    source.warn(line, cause, hint)
    return line, [*cells[:clues], clue, *cells[end:]]


def _hint(questions: Sequence[Question], column: int, has_rivals: bool) -> str:
    """Return the remedy for impossible answers. Where most are, the column is the wrong one."""
    faulty = sum(bool(answer_fault(tidy_answer(question.answer))) for question in questions)
    if has_rivals and 2 * faulty > len(questions):
        return f"if the answers are not in column {column + 1}, give --answer-column"
    return f"change the answer in column {column + 1}, or remove the row"


def _warn_of_unclued(source: Source, questions: Sequence[Question]) -> None:
    unclued = [question for question in questions if not question.clue]
    if len(unclued) == len(questions) > 1:
        hint = "add a column of clues; if there is one, name its separator with --separator"
        source.warn(unclued[0].line, f"{counted(len(unclued), 'answer')} have no clue", hint)
        unclued = []
    elif len(unclued) > _MOST_UNCLUED_NAMED:
        cause = (
            f"{counted(len(unclued), 'answer')} have no clue, such as {excerpt(unclued[0].answer)}"
        )
        source.warn(unclued[0].line, cause, "add them, or remove the rows")
        unclued = []
    for question in unclued:
        hint = "add one, or remove the row"
        source.warn(question.line, f"{excerpt(question.answer)} has no clue", hint)
