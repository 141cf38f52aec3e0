"""What becomes of a question whose answer no grid can hold."""

from collections.abc import Iterable

from cwkit.errors import InputError
from cwkit.model.accents import Accents
from cwkit.model.answers import tidy_answer
from cwkit.model.quiz import Question
from cwkit.model.spelling import answer_fault
from cwkit.notices import Notice, counted, excerpt, report

_HINT = "write the answer in letters and digits"
_MOST_WARNINGS = 10


def usable_questions(
    questions: Iterable[Question],
    path: str | None,
    *,
    skip_bad: bool | None,
    hint: str = _HINT,
    language: str = "",
    accents: Accents = Accents.KEEP,
) -> tuple[Question, ...]:
    """Return the questions whose answers are possible, as typed or once they are tidied.

    The others are an `InputError` that names each with its line, or with `skip_bad` are left out
    with a warning, unless none would be left.
    """
    usable, faults = [], []
    for question in questions:
        if cause := _fault(question, language, accents):
            faults.append(Notice(cause, path, question.line))
        else:
            usable.append(question)
    if not (skip_bad and usable):
        remedy = f"{hint}; --skip-bad leaves it out" if usable else hint
        InputError.raise_all(fault._replace(hint=remedy) for fault in faults)
    for fault in faults[:_MOST_WARNINGS]:
        report(fault._replace(cause=f"left out: {fault.cause}"))
    if more := faults[_MOST_WARNINGS:]:
        lines = ", ".join(str(fault.line) for fault in more if fault.line)
        where = f", on line{'s' * (len(more) > 1)} {lines}" if lines else ""
        report(Notice(f"left out likewise: {counted(len(more), 'more question')}{where}", path))
    return tuple(usable)


def _fault(question: Question, language: str, accents: Accents) -> str:
    if not question.answer.strip():
        return (
            f"the clue {excerpt(question.clue)} has no answer"
            if question.clue
            else "this row has no answer"
        )
    fault = answer_fault(tidy_answer(question.answer), language, accents)
    return f"{excerpt(question.answer)} cannot be an answer: {fault}" if fault else ""
