"""Writes cwf with the answer first, so that a clue may hold any delimiter."""

from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Question, Quiz
from cwkit.plugin import answer_fault, excerpt, tidy_answer, warn

from .options import QUIZ_OPTIONS, SHEET_OPTIONS, written_name

_NO_CLUE = "-"  # a line with nothing after its delimiter would be ignored


def write(quizzes: Sequence[Quiz], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each quiz."""
    for quiz in quizzes:
        lines = ["[options]", "question first = false", *_option_lines(quiz), "", "[questions]"]
        lines += map(_question_line, quiz.questions)
        yield "".join(" ".join(line.splitlines()) + "\n" for line in lines).encode()


def _option_lines(quiz: Quiz) -> Iterator[str]:
    for owner, options in ((quiz, QUIZ_OPTIONS), (quiz.sheet, SHEET_OPTIONS)):
        for name, setting in options.items():
            if (value := getattr(owner, name)) != setting.default:
                yield f"{written_name(name)} = {setting.format(value)}"


def _question_line(question: Question) -> str:
    line = f"{question.answer} = {question.clue.strip() or _NO_CLUE}"
    # An answer is tidied only after the line is split at its first delimiter.
    splits = any(sign in question.answer for sign in "=:")
    if fault := answer_fault(question.answer if splits else tidy_answer(question.answer)):
        warn(f"{excerpt(question.answer)} is written as a comment, as it is no cwf answer: {fault}")
        return f"## {line}"
    return line
