"""Puts a clue, with all that belongs to it, on an entry."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, pairwise

from cwkit.generating.preparing import with_rich_clues
from cwkit.jobs.cluing.matching import Found
from cwkit.jobs.cluing.sources import ClueSource
from cwkit.model.accents import Accents
from cwkit.model.answers import tidy_answer
from cwkit.model.markup import plain_text
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.spelling import enumeration, spell
from cwkit.views.clues import is_american

_ENUMERATION = re.compile(r"\s*\((\d{1,3}(?:(?:, ?|[-'])\d{1,3})*)\)$")


def clued(puzzle: Puzzle, found: Mapping[int, Found], source: ClueSource) -> dict[int, Entry]:
    """Return those entries that the questions change, by their places."""
    quiz = replace(source.quiz, questions=tuple(line.question for line in found.values()))
    if not source.entries:
        quiz = with_rich_clues(quiz)  # only now, as a collection may name any number of pictures
    language, american = puzzle.language or quiz.language, is_american(puzzle)
    changed = {}
    for (place, line), question in zip(found.items(), quiz.questions, strict=True):
        old = puzzle.entries[place]
        cells = [x for at in (place, *old.continued) for x in puzzle.entries[at].answer]
        given = source.entries.get(question)
        rich = given or question
        new = replace(old, clue=rich.clue, emphasis=rich.emphasis, pictures=rich.pictures)
        if given and not american and _fits(given.enumeration, cells):
            new = replace(new, enumeration=given.enumeration)
        elif lengths := _lengths(tidy_answer(question.answer), language, line.accents, cells):
            new = replace(new, enumeration=lengths)
        if not american:
            new = _with_own_enumeration(new, cells)
        if not (new.emphasis or new.pictures) and _wording(new) == _wording(old):
            new = replace(old, enumeration=new.enumeration)  # a table has no more than the wording
        if given and given.annotation:
            new = replace(new, annotation=given.annotation)
        if new != old:
            changed[place] = new
    return changed


def _wording(entry: Entry) -> str:
    return " ".join(plain_text(entry.clue, entry.emphasis).split())


def _fits(lengths: str, cells: Sequence[str]) -> bool:
    """Whether an enumeration counts the cells, as a year in brackets does not."""
    return sum(map(int, re.findall(r"\d{1,4}", lengths))) == len(cells)


def _lengths(answer: str, language: str, accents: Accents, cells: Sequence[str]) -> str:
    """Return the enumeration of an answer as it was typed, with a rebus counted as one."""
    sizes = accumulate(len("".join(word)) for word in spell(answer, language, accents))
    cells_up_to = {size: count for count, size in enumerate(accumulate(map(len, cells)), 1)}
    ends = [cells_up_to.get(size, 0) for size in sizes]
    counts = (str(end - start) for start, end in pairwise([0, *ends]))
    typed = enumeration(answer, language, accents)
    return re.sub(r"\d+", lambda _: next(counts), typed) if all(ends) else ""


def _with_own_enumeration(entry: Entry, cells: Sequence[str]) -> Entry:
    """Take an enumeration off the end of a clue, or it would be shown twice."""
    own = _ENUMERATION.search(entry.clue)
    if not own or not _fits(own[1], cells):
        return entry
    end = own.start()
    emphasis = tuple(x._replace(end=min(x.end, end)) for x in entry.emphasis if x.start < end)
    return replace(
        entry, clue=entry.clue[:end], emphasis=emphasis, enumeration=own[1].replace(" ", "")
    )
