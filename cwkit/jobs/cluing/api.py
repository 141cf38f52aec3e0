"""`cwkit.with_clues`: takes clues by answer, and reports what is missing or left over."""

from collections.abc import Sequence
from dataclasses import replace

from cwkit.errors import InputError
from cwkit.extension.records import ReadOptions
from cwkit.jobs.cluing.entries import clued
from cwkit.jobs.cluing.matching import Matches, match
from cwkit.jobs.cluing.sources import ClueSource, clue_source
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Question, Quiz
from cwkit.notices import Notice, counted, excerpt, remark, report
from cwkit.reading.documents import Input
from cwkit.writing.losses.clues import is_written, unwritten
from cwkit.writing.losses.inventory import entry_name

Clues = Input | Quiz | Puzzle

_MOST_MISSING_NAMED = 200  # more than a 23 by 23 grid has
_MOST_UNUSED_NAMED = 10


def with_clues(
    puzzle: Puzzle,
    clues: Clues | Sequence[Clues],
    *,
    encoding: str | None = None,
    options: ReadOptions | None = None,
    strict: bool = False,
) -> Puzzle:
    """Return the puzzle with the clues that quizzes or puzzles, or their files, have for it.

    The first source to have a clue for an entry decides. One that is mostly for other answers is
    a collection: it comes last, and replaces no clue. Entries that stay unclued, and the unused
    clues of any other source, are warnings, or with `strict` errors.
    """
    several = clues if isinstance(clues, Sequence) and not isinstance(clues, str) else [clues]
    sources = [clue_source(each, encoding, options or ReadOptions()) for each in several]
    return take_clues(puzzle, sources, None, strict=strict)


def take_clues(
    puzzle: Puzzle,
    sources: Sequence[ClueSource],
    path: str | None,
    *,
    strict: bool,
    shared: bool = False,
) -> Puzzle:
    """Do the work of `with_clues`. Messages name the puzzle's `path`.

    Where several puzzles share the sources, a clue that this one does not use is no fault.
    """
    entries = list(puzzle.entries)
    settled: set[int] = set()
    notices, remarks = [], []
    matched = [(source, match(puzzle, source.quiz)) for source in sources]
    for source, matches in sorted(matched, key=lambda pair: pair[1].is_collection):
        found = {at: line for at, line in matches.by_place.items() if at not in settled}
        settled.update(found)
        changed = clued(puzzle, found, source)
        for place, entry in changed.items():
            entries[place] = entry
        replaced = sum(is_written(puzzle.entries[place].clue) for place in changed)
        remarks.append(_summary(source, matches, len(changed), replaced))
        if matches.unused and not shared:
            notices.append(_unused(matches.unused, source.quiz.path))
    result = replace(puzzle, entries=tuple(entries))
    if missing := unwritten(result):
        names = [f"{entry_name(e)} {''.join(x or '?' for x in e.answer)}" for e in missing]
        cause = f"still without a clue: {_listed(names, _MOST_MISSING_NAMED)}"
        notices.append(Notice(f"{counted(len(names), 'entry', 'entries')} {cause}", path))
    if strict:
        InputError.raise_all(
            x._replace(hint=x.hint or "write them, or leave out --strict") for x in notices
        )
    for text in remarks:
        remark(text)
    for notice in notices:
        report(notice)
    return result


def _summary(source: ClueSource, matches: Matches, taken: int, replaced: int) -> str:
    text = f"{counted(taken, 'clue')} taken from {source.quiz.path or 'the source'}"
    if matches.is_collection:
        return f"{text}, which is mostly for other answers, and so replaces none"
    return f"{text}, {replaced:,} in place of the puzzle's own" if replaced else text


def _unused(questions: Sequence[Question], path: str | None) -> Notice:
    answers = _listed([excerpt(question.answer) for question in questions], _MOST_UNUSED_NAMED)
    cause = f"{counted(len(questions), 'clue')} not used, for {answers}"
    hint = "check that the grid has the answer, and that no earlier line clues it"
    return Notice(cause, path, questions[0].line, hint)


def _listed(names: Sequence[str], most: int) -> str:
    more = f", and {len(names) - most:,} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more
