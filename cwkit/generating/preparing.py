"""Turns the questions as they were typed into those that are laid out."""

from collections.abc import Sequence
from dataclasses import replace

from cwkit import limits
from cwkit.errors import InputError
from cwkit.generating.pictures import with_pictures
from cwkit.model.answers import language_of_articles, split_article, tidy_answer
from cwkit.model.quiz import Articles, Question, Quiz
from cwkit.notices import Notice, counted, excerpt, report, warn
from cwkit.reading.questions import usable_questions

_MOST_LISTED = 40


def prepare(quiz: Quiz, *, strict: bool) -> Quiz:
    """Return the quiz with possible answers only. What was tidied is a warning, or an error."""
    if not quiz.questions:
        raise InputError("the quiz has no questions", path=quiz.path, hint="add some")
    limits.QUESTIONS.check(len(quiz.questions), quiz.path)
    typed = usable_questions(
        without_articles(quiz) if quiz.articles is Articles.DROP else quiz.questions,
        quiz.path,
        skip_bad=quiz.skip_bad or quiz.pick is not None,
        language=quiz.language,
        accents=quiz.accents,
    )
    limits.ANSWERS.check(min(len(typed), quiz.pick or len(typed)), quiz.path)
    tidied = tuple(replace(question, answer=tidy_answer(question.answer)) for question in typed)
    if changed := [pair for pair in zip(typed, tidied, strict=True) if pair[0] != pair[1]]:
        notice = _describe(changed, quiz.path)
        if strict:
            InputError.raise_all([notice._replace(hint=f"{notice.hint}, or leave out --strict")])
        report(notice)
    return with_rich_clues(replace(quiz, questions=tidied))


def with_rich_clues(quiz: Quiz) -> Quiz:
    """Return the quiz with its pictures loaded and, if it asks for that, its markup read."""
    quiz = with_pictures(quiz)
    if not quiz.markup:
        return quiz
    from cwkit.generating.markdown import check_markup, with_markup

    check_markup(quiz)
    return replace(quiz, questions=tuple(map(with_markup, quiz.questions)))


def without_articles(quiz: Quiz) -> tuple[Question, ...]:
    """Return the questions with each answer's article moved to its clue."""
    questions = quiz.questions
    language = language_of_articles((question.answer for question in questions), quiz.language)
    result = tuple(_article_to_clue(question, language) for question in questions)
    if result == tuple(questions):
        line = quiz.option_lines.get("articles")
        warn("no answer starts with an article that cwkit knows", path=quiz.path, line=line)
    return result


def _article_to_clue(question: Question, language: str) -> Question:
    article, rest = split_article(question.answer, language)
    if not article:
        return question
    gap = "\xa0" * question.answer.removesuffix(rest)[-1].isspace()
    return replace(question, answer=rest, clue=f"{question.clue} ({article}{gap}…)".lstrip())


def _describe(changed: Sequence[tuple[Question, Question]], path: str | None) -> Notice:
    listed = [f"{excerpt(old.answer)} to {excerpt(new.answer)}" for old, new in changed]
    if len(listed) > _MOST_LISTED:
        listed[_MOST_LISTED:] = [f"and {len(listed) - _MOST_LISTED:,} more"]
    cause = f"tidied {counted(len(changed), 'answer')}: {'; '.join(listed)}"
    return Notice(cause, path, changed[0][0].line, "type an answer as it is to stand in the grid")
