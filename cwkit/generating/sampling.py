"""Picks one version's questions at random from a larger bank."""

from collections.abc import Sequence
from random import Random

from cwkit.errors import InputError
from cwkit.generating.answers import Answer, missing_letters, needed_letters
from cwkit.generating.islands import pieces
from cwkit.generating.shuffling import shuffled
from cwkit.model.quiz import Quiz

_TRIES = 20


def sample(quiz: Quiz, bank: Sequence[Answer], rng: Random) -> list[Answer]:
    """Return `quiz.pick` answers that have the phrase's letters and, if possible, all join up."""
    if quiz.pick is None:
        return list(bank)
    picked: list[Answer] = []
    for attempt in range(_TRIES):
        if found := _sample_once(quiz, shuffled(bank, rng), greedy=attempt >= _TRIES // 2):
            picked = sorted(found, key=lambda answer: answer.cells)
            if len(pieces([answer.cells for answer in picked])) == 1:
                break
    if not picked:
        raise InputError(
            f"no draw of {quiz.pick} questions was found that has the solution phrase's letters",
            path=quiz.path,
            line=quiz.option_lines.get("pick"),
            hint="pick more questions, or shorten the phrase",
        )
    return picked


def _sample_once(quiz: Quiz, candidates: list[Answer], *, greedy: bool) -> list[Answer] | None:
    """Take answers that help the phrase while it lacks letters, then those that come first."""
    needed = needed_letters(quiz)
    picked: list[Answer] = []
    while missing := missing_letters(needed, picked):
        gains = [
            sum(min(n, a.cells.count(letter)) for letter, n in missing.items()) for a in candidates
        ]
        best = max(gains) if greedy else next(gain for gain in gains if gain)
        picked.append(candidates.pop(gains.index(best)))
    room = (quiz.pick or 0) - len(picked)
    return picked + candidates[:room] if room >= 0 else None
