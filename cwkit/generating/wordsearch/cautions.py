"""What a quiz has that does not suit a word search."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cwkit.generating.answers import Answer
from cwkit.generating.givens import parse_amount
from cwkit.model.alphabet import Alphabet
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, excerpt, warn


def without_crossword_aids(quiz: Quiz) -> Quiz:
    """Leave out, with a warning, the options that only a crossword can have."""
    wanted = {"given": any(parse_amount(quiz)), "fill_in": quiz.sheet.fill_in}
    for name in filter(wanted.get, wanted):
        cause = f'the option "{name.replace("_", " ")}" is left out'
        warn(
            f"{cause}, since a word search shows all its letters",
            path=quiz.path,
            line=quiz.option_lines.get(name),
            hint="for an easier word search, use --level easy",
        )
    return replace(quiz, given="", sheet=replace(quiz.sheet, fill_in=False))


def ambiguous_answers(quiz: Quiz, answers: Sequence[Answer]) -> Iterator[Notice]:
    """Yield a notice for each answer that is repeated, or can be read within another."""
    alphabet = Alphabet()
    first: dict[str, Answer] = {}
    for answer in sorted(answers, key=lambda each: each.question.line or 0):
        if first.setdefault(alphabet.encode(answer.cells), answer) is not answer:
            cause = f"the answer {excerpt(answer.question.answer)} is repeated, but is hidden once"
            yield Notice(cause, quiz.path, answer.question.line, "remove one of them")
    for word, (_, question) in first.items():
        backwards = word[::-1]
        for other in (x for x in first if (word in x or backwards in x) and x != word):
            cause = (
                f"the answer {excerpt(question.answer)} can also be found "
                f"{'' if word in other else 'backwards '}in {excerpt(first[other].question.answer)}"
            )
            hint = "change one of the two; the key rings the one that stands alone"
            yield Notice(cause, quiz.path, question.line, hint)
            break
