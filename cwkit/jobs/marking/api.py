"""`cwkit.mark`."""

import os
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from unicodedata import normalize

from cwkit.errors import InputError
from cwkit.extension.records import ReadOptions
from cwkit.jobs.marking.collecting import Collector, Submission
from cwkit.jobs.marking.marks import ClueMarks, Marks, PupilMarks
from cwkit.jobs.marking.scoring import AnswerKey, Verdict
from cwkit.jobs.marking.versions import SAVE_AS_JSON, Versions
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, excerpt, warn
from cwkit.source.source import Source
from cwkit.system.files import StrPath


def mark(
    puzzle: StrPath | Quiz | Puzzle | Sequence[Puzzle],
    results: StrPath | Source | Iterable[StrPath | Source],
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> Marks:
    """Mark the results that pupils handed in, from files and folders.

    `puzzle` is a saved puzzle, the first file or the folder of several versions, or a quiz, which
    is laid out again. `format`, `encoding` and `options` say how to `read` it. A result that is
    damaged or of another puzzle is one of the `problems`; if none can be marked, that is an error.
    """
    versions = Versions(format, encoding, options or ReadOptions())
    for each in [puzzle] if isinstance(puzzle, str | os.PathLike | Quiz | Puzzle) else puzzle:
        versions.add(each)
    collector = Collector(versions.files)
    collector.add_all([results] if isinstance(results, str | os.PathLike | Source) else results)
    wanted = {result.puzzle for result in collector.submissions}
    puzzles = versions.by_fingerprint(wanted, on_progress)
    keys = {name: AnswerKey(puzzles[name]) for name in wanted & puzzles.keys()}
    pupils, verdicts, problems = [], [], collector.problems
    for submission in collector.submissions.values():
        try:
            key = _key_for(submission, keys)
            own = key.verdicts(submission.result)
        except InputError as error:
            problems.append(error.faults[0]._replace(path=submission.path, line=submission.line))
        else:
            pupils.append(_pupil(submission, key, own))
            verdicts += own
    if not pupils:
        InputError.raise_all([_nothing_marked(versions, bool(wanted and not keys)), *problems])
    _warn_of_namesakes(pupils)
    return Marks(
        pupils=tuple(sorted(pupils, key=lambda pupil: normalize("NFD", pupil.name.casefold()))),
        clues=_clues(verdicts),
        problems=tuple(problems),
        _inputs=(*versions.files, *collector.files),
    )


def _key_for(submission: Submission, keys: dict[str, AnswerKey]) -> AnswerKey:
    result = submission.result
    if result.puzzle not in keys:
        title = f", titled {excerpt(result.title)}" if result.title else ""
        cause = f"the result of {excerpt(result.name)} is for another puzzle or version{title}"
        raise InputError(cause, hint="mark it with the puzzle that this pupil had" * bool(keys))
    return keys[result.puzzle]


def _nothing_marked(versions: Versions, all_foreign: bool) -> Notice:
    if all_foreign:
        path = versions.files[0] if versions.files else None
        return Notice("no result is for this puzzle", path, hint=SAVE_AS_JSON)
    hint = "after the puzzle, name the files that the pupils handed in, or their folder"
    return Notice("there is no result that can be marked", hint=hint)


def _pupil(submission: Submission, key: AnswerKey, verdicts: Sequence[Verdict]) -> PupilMarks:
    result = submission.result
    return PupilMarks(
        name=result.name,
        version=key.puzzle.variant,
        words=len(verdicts),
        right=sum(verdict.right for verdict in verdicts),
        unaided=sum(verdict.right and not verdict.helped for verdict in verdicts),
        phrase=key.has_phrase(result),
        revealed=len(result.revealed),
        checks=result.checks,
        path=submission.path,
    )


def _warn_of_namesakes(pupils: Sequence[PupilMarks]) -> None:
    """A result has no time in it, and two pupils may share a name, so the teacher must choose."""
    counts = Counter(pupil.name.casefold() for pupil in pupils)
    for pupil in pupils:
        if (count := counts.pop(pupil.name.casefold(), 0)) > 1:
            cause = f"{count} different results have the name {excerpt(pupil.name)}"
            warn(f"{cause}, and each is listed", hint="take away any that should not count")


def _clues(verdicts: Iterable[Verdict]) -> tuple[ClueMarks, ...]:
    groups: dict[tuple[str, str], list[Verdict]] = defaultdict(list)
    for verdict in verdicts:
        groups[verdict.word.answer, verdict.word.clue].append(verdict)
    clues = (
        ClueMarks(
            answer=answer,
            clue=clue,
            pupils=len(group),
            wrong=sum(not verdict.right for verdict in group),
            helped=sum(verdict.right and verdict.helped for verdict in group),
        )
        for (answer, clue), group in groups.items()
    )
    return tuple(sorted(clues, key=lambda x: (-x.wrong / x.pupils, -x.wrong, -x.helped, x.answer)))
