"""Finds which of a source's questions belongs to which entry."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cwkit.model.accents import Accents
from cwkit.model.answers import tidy_answer
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Question, Quiz
from cwkit.model.spelling import spell, upper
from cwkit.writing.losses.clues import clued_places, is_written
from cwkit.writing.losses.quizzes import whole_answer


class Found(NamedTuple):
    """A question, and the rule by which its answer spells an entry."""

    question: Question
    accents: Accents


class Matches(NamedTuple):
    """What a source has for a puzzle."""

    by_place: dict[int, Found]
    unused: list[Question]
    """The clues that got no entry, unless the source is a collection."""
    is_collection: bool
    """Whether most of its answers are not the puzzle's. Then it only clues the unclued entries."""


def match(puzzle: Puzzle, quiz: Quiz) -> Matches:
    """Pair the quiz's written clues with the places of the puzzle's entries."""
    language = puzzle.language or quiz.language
    places = defaultdict(list)
    for place in clued_places(puzzle):
        if letters := _letters(whole_answer(puzzle.entries[place], puzzle), language):
            places[letters].append(place)
    # A rule that would change the grid's own letters is not the one that spelt it.
    rules = [x for x in Accents if all(_letters(key, language, x) == key for key in places)]
    found = defaultdict(list)
    for question in quiz.questions:
        for letters, accents in _spellings(question.answer, language, rules):
            if letters in places:
                found[letters].append(Found(question, accents))
                break
    is_collection = 2 * sum(map(len, found.values())) < len(quiz.questions)
    by_place: dict[int, Found] = {}
    for letters, lines in found.items():
        wanted = places[letters]
        if is_collection:
            wanted = [at for at in wanted if not is_written(puzzle.entries[at].clue)]
        has_a_line_each = not is_collection and len(lines) == len(wanted)  # even an empty one
        if not has_a_line_each:
            lines = [line for line in lines if is_written(line.question.clue)]  # noqa: PLW2901
            lines.sort(key=lambda line: line.accents is not Accents.KEEP)
        pairs = zip(wanted, lines, strict=False)
        by_place |= {place: line for place, line in pairs if is_written(line.question.clue)}
    used = {line.question for line in by_place.values()}
    others = () if is_collection else quiz.questions
    return Matches(
        by_place, [x for x in others if is_written(x.clue) and x not in used], is_collection
    )


def _spellings(
    answer: str, language: str, rules: Sequence[Accents]
) -> Iterator[tuple[str, Accents]]:
    bare = answer.replace(" ", "")
    if bare.isascii() and bare.isalnum():  # most are, and this is fast
        yield upper(bare, language), Accents.KEEP
        return
    tidied = tidy_answer(answer)
    yield from ((_letters(tidied, language, accents), accents) for accents in rules)


def _letters(answer: str, language: str, accents: Accents = Accents.KEEP) -> str:
    return "".join(cell for word in spell(answer, language, accents) for cell in word)
