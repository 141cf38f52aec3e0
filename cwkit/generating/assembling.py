"""What a crossword and a word search alike take from their quiz."""

from dataclasses import replace

from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.quiz import Question, Quiz
from cwkit.model.spelling import enumeration, punctuated


def with_heading(puzzle: Puzzle, quiz: Quiz) -> Puzzle:
    """Return the puzzle with the quiz's title, author, language and sheet."""
    return replace(
        puzzle,
        title=quiz.title,
        author=quiz.author,
        language=quiz.language,
        solid_blocks=False,
        sheet=quiz.sheet,
        accents=quiz.accents,
    )


def with_clue(entry: Entry, quiz: Quiz, question: Question) -> Entry:
    """Return the entry with the question's clue, and its answer's word breaks and signs."""
    typed = question.answer, quiz.language, quiz.accents
    return replace(
        entry,
        clue=question.clue,
        emphasis=question.emphasis,
        pictures=question.pictures,
        enumeration=enumeration(*typed),
        spelling=punctuated(*typed),
    )
