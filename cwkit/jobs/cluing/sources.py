"""Reads the files that clues are taken from."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cwkit import limits
from cwkit.extension.records import ReadOptions
from cwkit.generating.preparing import without_articles
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.quiz import Articles, Question, Quiz
from cwkit.notices import Notice, counted, handle_warnings, report, warn
from cwkit.reading.choosing import choose_reader
from cwkit.reading.documents import Input, read
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.writing.losses.clues import clued_places
from cwkit.writing.losses.quizzes import whole_answer

_MOST_WARNINGS = 5
_WIDER_LIMITS = {
    limits.DOCUMENT_SIZE: limits.FILE_SIZE,
    limits.LINES: limits.CLUE_LINES,
    limits.QUESTIONS: limits.CLUE_LINES,
    limits.TABLE_CELLS: limits.CLUE_CELLS,
}


class ClueSource(NamedTuple):
    """Answers and their clues."""

    quiz: Quiz
    entries: Mapping[Question, Entry]
    """Where the quiz is made of a puzzle, what each question stands for."""


def clue_source(
    file: Input | Quiz | Puzzle,
    encoding: str | None,
    options: ReadOptions,
    markup: bool | None = None,
) -> ClueSource:
    """Return the clues of a file or a value. `markup` overrules a quiz's own option."""
    name = None
    if not isinstance(file, Quiz | Puzzle):
        source = file if isinstance(file, Source) else open_source(file, encoding)
        file, name = _read(source, options), source.name
    if isinstance(file, Puzzle):
        pairs = list(_questions(file))
        return ClueSource(
            Quiz(tuple(x for x, _ in pairs), language=file.language, path=name), dict(pairs)
        )
    questions = without_articles(file) if file.articles is Articles.DROP else file.questions
    markup = file.markup if markup is None else markup
    return ClueSource(replace(file, questions=questions, markup=markup), {})


def _read(source: Source, options: ReadOptions) -> Quiz | Puzzle:
    """A collection is longer than any quiz, and its flaws must neither stop nor flood the job."""
    options = replace(options, needs_clues=False, skip_bad=options.skip_bad is not False)
    is_quiz = choose_reader(source, (Quiz, Puzzle)).produces is Quiz
    notices: list[Notice] = []
    with handle_warnings(notices.append), limits.replaced(_WIDER_LIMITS if is_quiz else {}):
        document = read(source, (Quiz, Puzzle), options=options)
    for notice in notices[:_MOST_WARNINGS]:
        report(notice)
    if more := notices[_MOST_WARNINGS:]:
        warn(f"{counted(len(more), 'more warning')} about this file", path=source.name)
    assert isinstance(document, Quiz | Puzzle)
    return document


def _questions(puzzle: Puzzle) -> Iterator[tuple[Question, Entry]]:
    for entry in (puzzle.entries[place] for place in clued_places(puzzle)):
        if answer := whole_answer(entry, puzzle):
            yield Question(answer, entry.clue), entry
