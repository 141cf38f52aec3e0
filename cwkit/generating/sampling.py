"""Picks one version's questions at random from a larger bank."""

from collections.abc import Collection, Container, Sequence
from random import Random

from cwkit.errors import InputError
from cwkit.generating.answers import Answer, Cells, missing_letters, needed_letters
from cwkit.generating.islands import pieces
from cwkit.generating.shuffling import shuffled
from cwkit.model.quiz import Quiz

_TRIES = 20


def sample(
    quiz: Quiz,
    bank: Sequence[Answer],
    rng: Random,
    pinned: Collection[Cells],
    earlier: Container[int],
) -> list[Answer]:
    """Return `quiz.pick` answers that have the phrase's letters and, if possible, all join up.

    The `pinned` are among them, and those whose indexes are in `earlier` are drawn first.
    """
    if quiz.pick is None:
        return list(bank)
    picked: list[Answer] = []
    for attempt in range(_TRIES):
        order = sorted(shuffled(range(len(bank)), rng), key=lambda at: at not in earlier)
        fixed = [answer for answer in bank if answer.cells in pinned]
        rest = [bank[at] for at in order if bank[at].cells not in pinned]
        if found := _sample_once(quiz, fixed, rest, greedy=attempt >= _TRIES // 2):
            picked = sorted(found, key=lambda answer: answer.cells)
            as_before = order[quiz.pick - 1] in earlier
            if as_before or len(pieces([answer.cells for answer in picked])) == 1:
                break
    if not picked:
        wanted = "the pinned answers and " * bool(pinned) + "the solution phrase's letters"
        raise InputError(
            f"no draw of {quiz.pick} questions was found that has {wanted}",
            path=quiz.path,
            line=quiz.option_lines.get("pick"),
            hint="pick more questions, or shorten the phrase",
        )
    return picked


def _sample_once(
    quiz: Quiz, picked: list[Answer], candidates: list[Answer], *, greedy: bool
) -> list[Answer] | None:
    """Take answers that help the phrase while it lacks letters, then those that come first."""
    needed = needed_letters(quiz)
    while missing := missing_letters(needed, picked):
        gains = [
            sum(min(n, a.cells.count(letter)) for letter, n in missing.items()) for a in candidates
        ]
        best = max(gains) if greedy else next(gain for gain in gains if gain)
        picked.append(candidates.pop(gains.index(best)))
    room = (quiz.pick or 0) - len(picked)
    return picked + candidates[:room] if room >= 0 else None
