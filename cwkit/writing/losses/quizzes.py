"""Makes a quiz of a puzzle, and takes out of a quiz what a format cannot hold."""

from collections.abc import Collection
from dataclasses import replace
from typing import Any

from cwkit.errors import InputError
from cwkit.model.features import Feature, Loss
from cwkit.model.markup import plain_text
from cwkit.model.puzzle import Entry, Kind, Puzzle
from cwkit.model.quiz import Question, Quiz, Style
from cwkit.model.settings import changed_settings, settings_of
from cwkit.model.sheet import Sheet
from cwkit.model.spelling import answer_fault
from cwkit.notices import excerpt
from cwkit.views.clues import lists_words, spaced_answer
from cwkit.writing.losses.clues import clued_places, unwritten
from cwkit.writing.losses.inventory import entry_name
from cwkit.writing.losses.texts import (
    DESCRIBED,
    SPACED,
    Outcomes,
    control_examples,
    emphasis_outcome,
    without_controls,
)

_FIELDS = {
    Feature.TITLE: "title",
    Feature.AUTHOR: "author",
    Feature.LANGUAGE: "language",
    Feature.PHRASE: "solution",
}

QUIZ_FEATURES = (
    Feature(sum(feature.value for feature in _FIELDS))
    | Feature.ANSWERS
    | Feature.CLUES
    | Feature.LINE_BREAKS
    | Feature.CONTROL_CHARACTERS
    | Feature.QUIZ_OPTIONS
)
"""All that reaches an exporter of quizzes. No declaration covers emphasis or pictures."""


def awaits_clues(puzzle: Puzzle) -> bool:
    """Whether the puzzle's quiz is a list to write clues on."""
    return not lists_words(puzzle) and bool(unwritten(puzzle))


def to_quiz(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> tuple[Quiz, list[Loss]]:
    """Return a question for each entry, and the loss of those that make none."""
    if Feature.LINKED_CLUES in outcomes:
        outcomes[Feature.LINKED_CLUES] = "each becomes one question"
    questions, left_out = [], []
    labelled = awaits_clues(puzzle)
    for entry in (puzzle.entries[place] for place in clued_places(puzzle)):
        answer = whole_answer(entry, puzzle)
        if answer and not answer_fault(answer):
            label = entry_name(entry) if labelled and entry.number else ""
            questions.append(Question(answer, entry.clue, label=label))
        elif entry.clue or len(entry.cells) > 1:
            left_out.append(entry_name(entry))
    if not questions:
        cause = "this puzzle has no known answers, so it makes no quiz"
        raise InputError(cause, hint="use a copy that has the solution, or a puzzle format")
    quiz = Quiz(
        tuple(questions),
        title=puzzle.title,
        author=puzzle.author,
        language=puzzle.language,
        solution=puzzle.phrase.text if puzzle.phrase and Feature.PHRASE in holds else "",
        sheet=puzzle.sheet if Feature.QUIZ_OPTIONS in holds else Sheet(),
    )
    if puzzle.kind is Kind.WORD_SEARCH and Feature.QUIZ_OPTIONS in holds:
        quiz = replace(quiz, style=Style.SEARCH)
    why = "a question needs a known answer of two or more letters or digits"
    return quiz, [Loss(Feature.ANSWERS, len(left_out), left_out[0], why)] if left_out else []


def whole_answer(entry: Entry, puzzle: Puzzle) -> str:
    """Return the whole answer of a clue that may be linked, or `""` if any of it is unknown."""
    chain = [entry, *(puzzle.entries[place] for place in entry.continued)]
    letters = tuple(letter for part in chain for letter in part.answer)
    lengths = entry.enumeration or ",".join(str(len(part.answer)) for part in chain)
    return spaced_answer(replace(entry, answer=letters, enumeration=lengths)) * all(letters)


def fit_quiz(quiz: Quiz, lacks: Collection[Feature]) -> tuple[Quiz, list[Loss]]:
    """Return the quiz without what the format lacks, and those losses."""
    losses = []
    for feature in lacks:
        if places := _find(quiz, feature):
            losses.append(Loss(feature, len(places), places[0], _outcome(quiz, feature)))
            quiz = _without(quiz, feature)
    return quiz, losses


def _outcome(quiz: Quiz, feature: Feature) -> str:
    if feature is Feature.EMPHASIS:
        return emphasis_outcome(quiz.questions)
    if feature is Feature.PICTURES:
        return DESCRIBED
    return SPACED if feature in (Feature.LINE_BREAKS, Feature.CONTROL_CHARACTERS) else ""


def _find(quiz: Quiz, feature: Feature) -> list[str]:
    clues = [question.clue for question in quiz.questions]
    if feature in _FIELDS:
        return [excerpt(text) for text in [getattr(quiz, _FIELDS[feature])] if text]
    match feature:
        case Feature.CLUES:
            return [excerpt(clue) for clue in clues if clue]
        case Feature.ANSWERS:
            return [excerpt(question.answer) for question in quiz.questions]
        case Feature.EMPHASIS:
            return [excerpt(question.clue) for question in quiz.questions if question.emphasis]
        case Feature.PICTURES:
            return [excerpt(q.answer) for q in quiz.questions for _ in q.pictures]
        case Feature.LINE_BREAKS:
            return [excerpt(clue) for clue in clues if "\n" in clue]
        case Feature.CONTROL_CHARACTERS:
            return control_examples([*clues, *(getattr(quiz, name) for name in _FIELDS.values())])
        case Feature.QUIZ_OPTIONS:
            options = changed_settings(quiz) | changed_settings(quiz.sheet)
            return [
                f"{name.replace('_', ' ')} = {text.lower()}"
                for name, text in options.items()
                if name not in _FIELDS.values()
            ]
    return []


def _without(quiz: Quiz, feature: Feature) -> Quiz:
    changes: dict[str, Any] = {}
    questions = quiz.questions
    match feature:
        case Feature.CLUES:
            questions = tuple(
                replace(question, clue="", emphasis=(), pictures=()) for question in questions
            )
        case Feature.ANSWERS:
            questions = tuple(replace(question, answer="") for question in questions)
        case Feature.EMPHASIS:
            questions = tuple(
                replace(q, clue=plain_text(q.clue, q.emphasis), emphasis=()) for q in questions
            )
        case Feature.PICTURES:
            questions = tuple(replace(question, pictures=()) for question in questions)
        case Feature.LINE_BREAKS:
            questions = tuple(replace(q, clue=q.clue.replace("\n", " ")) for q in questions)
        case Feature.CONTROL_CHARACTERS:
            questions = tuple(replace(q, clue=without_controls(q.clue)) for q in questions)
            changes = {name: without_controls(getattr(quiz, name)) for name in _FIELDS.values()}
        case Feature.QUIZ_OPTIONS:
            options = (each for each in settings_of(Quiz) if each.name not in _FIELDS.values())
            changes = {"sheet": Sheet(), **{each.name: each.default for each in options}}
        case _:
            changes = {_FIELDS[feature]: ""}
    return replace(quiz, questions=questions, **changes)
