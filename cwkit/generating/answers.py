"""Spells a quiz's answers and phrase, and finds what would keep them from being laid out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cwkit.model.quiz import Question, Quiz, Style
from cwkit.model.spelling import spell, stray_signs
from cwkit.notices import Notice, excerpt

Cells = tuple[str, ...]


class Answer(NamedTuple):
    """A question with its answer spelt for the grid."""

    cells: Cells
    question: Question


def spell_answers(quiz: Quiz) -> list[Answer]:
    """Return the answers in an order that does not depend on the quiz's."""
    answers = [Answer(_cells(quiz, question.answer), question) for question in quiz.questions]
    return sorted(answers, key=lambda a: (a.cells, a.question.clue, a.question.answer))


def spell_phrase(quiz: Quiz) -> list[Cells]:
    """Return the words of the solution phrase. Its punctuation takes no cell."""
    words = (_cells(quiz, word) for word in quiz.solution.split())
    bare = (tuple(cell for cell in word if not stray_signs([cell])) for word in words)
    return [word for word in bare if word]


def needed_letters(quiz: Quiz) -> Counter[str]:
    """Return the letters that the answers must supply. A word search has its phrase beside them."""
    words = [] if quiz.style is Style.SEARCH else spell_phrase(quiz)
    return Counter(cell for word in words for cell in word)


def missing_letters(needed: Counter[str], answers: Sequence[Answer]) -> Counter[str]:
    """Return the letters that are needed more often than the answers have them."""
    return needed - Counter(cell for answer in answers for cell in answer.cells)


def phrase_faults(quiz: Quiz, answers: Sequence[Answer]) -> Iterator[Notice]:
    """Yield what is wrong with the solution phrase."""
    phrase, name = spell_phrase(quiz), f"the solution phrase {excerpt(quiz.solution)}"
    line = quiz.option_lines.get("solution")
    if quiz.solution.strip() and not phrase:
        yield Notice(f"{name} has no letters", quiz.path, line, "change or remove it")
    if missing := missing_letters(needed_letters(quiz), answers):
        letters = ", ".join(f"{letter} ({count} more)" for letter, count in missing.items())
        cause = f"{name} needs letters that the answers lack: {letters}"
        hint = "change the phrase, or add answers with those letters"
        yield Notice(cause, quiz.path, line, hint)


def size_faults(quiz: Quiz, answers: Sequence[Answer], room: int) -> Iterator[Notice]:
    """Yield a fault for each answer of more than `room` cells."""
    for cells, question in sorted(answers, key=lambda answer: answer.question.line or 0):
        if len(cells) > room:
            cause = f"the answer {excerpt(question.answer)} needs {len(cells)} cells"
            hint = "raise --rows or --cols, or shorten the answer"
            yield Notice(
                f"{cause}, but the grid has at most {room}", quiz.path, question.line, hint
            )


def _cells(quiz: Quiz, text: str) -> Cells:
    return tuple(cell for word in spell(text, quiz.language, quiz.accents) for cell in word)
