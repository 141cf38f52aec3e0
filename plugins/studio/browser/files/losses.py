"""What a document has that no exporter knows of, and so none reports as lost."""

from collections.abc import Iterator

from cwkit import Articles
from cwkit.plugin import lower, spaced_answer

from ..documents import Document, GridDocument, read_puzzle
from ..lists.layouts import origin_of
from ..lists.quizzes import quiz_of
from ..studio import Studio


def own_losses(document: Document, format: str, studio: Studio) -> Iterator[str]:
    """Yield keys of the page's texts. Only cwf and JSON are expected to hold a list as it is."""
    if isinstance(document, GridDocument):
        entries = read_puzzle(document.puzzle).entries
        if any(x.clue for x in document.shelf.values()) and not all(x.clue for x in entries):
            yield "loses_shelf"
        return
    quiz, layout = quiz_of(document, studio), document.layout
    puzzle = layout and read_puzzle(layout.puzzle)
    if format == "cwf" and layout and puzzle and layout.origin != origin_of(quiz, puzzle):
        yield "loses_layout"
    if format == "json":
        typed = {lower(question.answer, quiz.language) for question in quiz.questions}
        held = {lower(spaced_answer(x), quiz.language) for x in puzzle.entries} if puzzle else typed
        has_choices = quiz.versions > 1 or quiz.pick or quiz.articles is Articles.DROP
        if has_choices or quiz.markup or not held <= typed:
            yield "loses_quiz"
