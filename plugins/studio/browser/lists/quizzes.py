"""Between a list document and a quiz. A question's line is its row's place, counted from 1."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from secrets import token_hex
from typing import Any

from cwkit import Emphasis, InputError, Notice, Question, Quiz, Sheet, limits, settings_of
from cwkit.plugin import excerpt, warn, with_pictures

from ..documents import ListDocument, Row, RowPicture, Value
from ..job import shown
from ..storage.pictures import Pictures
from ..studio import Studio

QUIZ_SETTINGS = {setting.name: setting for setting in settings_of(Quiz)}
SETTINGS = QUIZ_SETTINGS | {setting.name: setting for setting in settings_of(Sheet)}
SETTING_LINES = {name: line for line, name in enumerate(SETTINGS, 2 * limits.QUESTIONS.most)}
"""Lines after all rows, by which a notice tells which setting it is about."""


def quiz_of(document: ListDocument, studio: Studio) -> Quiz:
    """Return the rows that are not blank. A setting that makes no sense is a warning.

    The quiz has no path, so no text that is typed or dropped can name a file to be read.
    """
    values: dict[str, Any] = {}
    for name, value in document.settings.items():
        if (setting := SETTINGS.get(name)) and value not in (None, ""):
            try:
                values[name] = setting.parse(setting.format(value))
            except ValueError as remedy:
                cause = f"the {name} cannot be {excerpt(str(value))}"
                warn(cause, line=SETTING_LINES[name], hint=str(remedy))
    limits.PICTURES.check(sum(len(row.pictures) for row in document.rows))
    rows = ((line, row) for line, row in enumerate(document.rows, 1) if not row.is_blank)
    return Quiz(
        tuple(_within_limit(_question(row, line, studio.pictures) for line, row in rows)),
        **{name: value for name, value in values.items() if name in QUIZ_SETTINGS},
        sheet=Sheet(**{name: value for name, value in values.items() if name not in QUIZ_SETTINGS}),
        option_lines=SETTING_LINES,
    )


def _within_limit(questions: Iterable[Question]) -> Iterator[Question]:
    size = 0
    for question in questions:
        size += sum(len(picture.data) for picture in question.pictures)
        limits.ALL_PICTURES.check(size)
        yield question


def _question(row: Row, line: int, store: Pictures) -> Question:
    clue, pictures = row.clue, []
    for each in row.pictures:
        description = " ".join(each.description.replace("[", "(").replace("]", ")").split())
        try:
            pictures.append(replace(store.get(each.id), description=description))
        except InputError as error:
            warn(error.faults[0].cause, line=line, hint=error.faults[0].hint)
            continue
        mark = pictures[-1].placeholder
        if clue.count(mark) < sum(x.placeholder == mark for x in pictures):
            clue = f"{clue} {mark}" if clue else mark
    spans = tuple(Emphasis(*x) for x in row.emphasis if 0 <= x[0] < x[1] <= len(row.clue))
    clue = clue.rstrip() if spans else clue.strip()
    spans = tuple(x._replace(end=min(x.end, len(clue))) for x in spans if x.start < len(clue))
    return Question(row.answer.strip(), clue, line, emphasis=spans, pictures=tuple(pictures))


def document_of(quiz: Quiz, store: Pictures) -> ListDocument:
    """Return a quiz's rows and settings, with its pictures put in the store."""
    settings: dict[str, Value] = {}
    for name, setting in SETTINGS.items():
        value = getattr(quiz if name in QUIZ_SETTINGS else quiz.sheet, name)
        if value != setting.default:
            settings[name] = value
    folder = Path(quiz.path or "").absolute().parent.resolve()
    questions = _within_limit(_with_pictures(quiz))
    return ListDocument([_row(x, folder, store) for x in questions], settings)


def _with_pictures(quiz: Quiz) -> Iterator[Question]:
    """A picture that cannot be loaded stays as the text that names it, and is its row's fault."""
    named = [x.clue.count("![") * ("\\![" not in x.clue) for x in quiz.questions]
    limits.PICTURES.check(sum(named), quiz.path)
    for question, count in zip(quiz.questions, named, strict=True):
        try:
            yield (
                with_pictures(replace(quiz, questions=(question,))).questions[0]
                if count
                else question
            )
        except InputError:
            yield question


def _row(question: Question, folder: Path, store: Pictures) -> Row:
    clue = question.clue
    for picture in reversed(question.pictures):
        clue = clue.removesuffix(picture.placeholder).rstrip()
    pictures = [
        RowPicture(
            store.add(picture),
            picture.description,
            Path(picture.path).relative_to(folder).as_posix() if picture.path else "",
        )
        for picture in question.pictures
    ]
    spans = [(start, min(end, len(clue)), mark) for start, end, mark in question.emphasis]
    return Row(token_hex(6), question.answer, clue, spans, pictures)


def placed(notice: Notice, document: ListDocument) -> dict[str, object]:
    """Return a notice for the page, with the row or setting that it is about."""
    line, rows = notice.line or 0, document.rows
    return {
        **shown(Notice(notice.cause, hint=notice.hint)),
        "row": rows[line - 1].id if 0 < line <= len(rows) else None,
        "setting": next((name for name, own in SETTING_LINES.items() if own == line), None),
    }
