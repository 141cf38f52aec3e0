"""Checks a whole quiz before any search starts."""

import re
from collections.abc import Iterator, Sequence

from cwkit import limits
from cwkit.errors import InputError
from cwkit.generating.answers import Answer, phrase_faults, size_faults
from cwkit.generating.givens import parse_amount
from cwkit.model.accents import Accents
from cwkit.model.languages import customs_of, known_languages
from cwkit.model.quiz import Quiz
from cwkit.model.spelling import spell, upper
from cwkit.notices import Notice, counted, excerpt
from cwkit.views.languages import has_words

_LANGUAGE_TAG = re.compile(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8})*")
_SIGNED_OR_DECIMAL = re.compile(r"^[-−–.]\d|\d\.\d")
_OWN_LETTERS = "ÑÅØ"
"""For a quiz in no known language: those that are letters in their own right wherever used."""
_MOST_EXAMPLES = 5


def quiz_errors(
    quiz: Quiz, answers: Sequence[Answer], rows: int | None = None, cols: int | None = None
) -> Iterator[Notice]:
    """Yield everything that keeps the quiz from being laid out within the limits."""
    lines = quiz.option_lines
    if quiz.language and not _LANGUAGE_TAG.fullmatch(quiz.language):
        cause = f"{excerpt(quiz.language)} is no language code"
        hint = f"use a code such as {', '.join(known_languages())}"
        yield Notice(cause, quiz.path, lines.get("language"), hint)
    if quiz.accents is Accents.LOCAL and not customs_of(quiz.language):
        known = ", ".join(filter(customs_of, known_languages()))
        what = f"for {excerpt(quiz.language)}" if quiz.language else "without a language"
        hint = f"set the language to one of {known}, or choose other accents"
        yield Notice(f"there are no local accents {what}", quiz.path, lines.get("accents"), hint)
    try:
        parse_amount(quiz)
    except InputError as error:
        yield from error.faults
    if quiz.versions > limits.VERSIONS.most:
        yield from limits.VERSIONS.error(quiz.path, lines.get("versions")).faults
    if quiz.pick is not None and not 0 < quiz.pick <= len(answers):
        cause = f"{quiz.pick} questions cannot be picked from {len(answers)}"
        yield Notice(cause, quiz.path, lines.get("pick"), "pick fewer, or add questions")
    yield from phrase_faults(quiz, answers)
    if rows is not None and cols is not None:
        yield from size_faults(quiz, answers, max(rows, cols))


def quiz_warnings(quiz: Quiz) -> Iterator[Notice]:
    """Yield what will come out otherwise than the quiz's author may expect."""
    if quiz.language and not has_words(quiz.language):
        cause = f'there are no headings in the language "{quiz.language}", so they are in English'
        yield Notice(cause, quiz.path, quiz.option_lines.get("language"))
    if quiz.accents is Accents.ASCII:
        yield from _changed_letters(quiz)
    for question in quiz.questions:
        if _SIGNED_OR_DECIMAL.search(question.answer):
            cause = f"the minus sign or decimal point of {excerpt(question.answer)} takes no cell"
            hint = "say so in the clue, or write the number in words"
            yield Notice(cause, quiz.path, question.line, hint)


def _changed_letters(quiz: Quiz) -> Iterator[Notice]:
    """Warn where dropping an accent gives another letter, and so maybe another word."""
    customs = customs_of(quiz.language)
    own = set(customs.own_letters if customs else _OWN_LETTERS)
    changed = [q for q in quiz.questions if own & set(upper(q.answer, quiz.language))]
    if changed:
        examples = []
        for question in changed[:_MOST_EXAMPLES]:
            words = spell(question.answer, quiz.language, quiz.accents)
            examples.append(f"{excerpt(question.answer)} is {' '.join(map(''.join, words))}")
        cause = f"dropping accents changes a letter in {counted(len(changed), 'answer')}"
        cause += f": {', '.join(examples)}"
        hint = "set the language and use --accents local, which keeps the language's own letters"
        yield Notice(cause, quiz.path, changed[0].line, hint)
