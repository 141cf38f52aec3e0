"""Draws one version's questions from a larger bank."""

from collections.abc import Sequence
from random import Random

from cwkit.errors import InputError
from cwkit.generating.answers import Answer, missing_letters, spell_phrase
from cwkit.generating.islands import pieces
from cwkit.generating.shuffling import shuffled
from cwkit.model.quiz import Quiz

_TRIES = 20


def draw(quiz: Quiz, bank: Sequence[Answer], chance: Random) -> list[Answer]:
    """Return `quiz.pick` answers that have the phrase's letters and, if possible, all join up."""
    if quiz.pick is None:
        return list(bank)
    drawn: list[Answer] = []
    for attempt in range(_TRIES):
        if found := _draw_once(quiz, shuffled(bank, chance), greedy=attempt >= _TRIES // 2):
            drawn = sorted(found, key=lambda answer: answer.cells)
            if len(pieces([answer.cells for answer in drawn])) == 1:
                break
    if not drawn:
        raise InputError(
            f"no draw of {quiz.pick} questions was found that has the solution phrase's letters",
            path=quiz.path,
            line=quiz.option_lines.get("pick"),
            hint="pick more questions, or shorten the phrase",
        )
    return drawn


def _draw_once(quiz: Quiz, pile: list[Answer], *, greedy: bool) -> list[Answer] | None:
    """Take answers that help the phrase while it lacks letters, then those on top of the pile."""
    phrase = spell_phrase(quiz)
    drawn: list[Answer] = []
    while missing := missing_letters(phrase, drawn):
        gains = [sum(min(n, a.cells.count(letter)) for letter, n in missing.items()) for a in pile]
        best = max(gains) if greedy else next(gain for gain in gains if gain)
        drawn.append(pile.pop(gains.index(best)))
    room = (quiz.pick or 0) - len(drawn)
    return drawn + pile[:room] if room >= 0 else None
