"""Finds the answers that stand apart from the rest of a layout, and says what would join them."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from cwkit.extension.problems import Run
from cwkit.generating.answers import Answer
from cwkit.generating.layout import Room
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, excerpt


def pieces(members: Sequence[Iterable[object]]) -> list[list[int]]:
    """Group the places of those members that share something, the largest group first."""
    holders = defaultdict(list)
    for place, member in enumerate(members):
        for item in member:
            holders[item].append(place)
    groups, seen = [], set()
    for first in range(len(members)):
        if first not in seen:
            seen.add(first)
            group = [first]
            for place in group:  # which grows as it goes
                joined = {other for item in members[place] for other in holders.pop(item, ())}
                group += sorted(joined - seen)
                seen |= joined
            groups.append(group)
    return sorted(groups, key=len, reverse=True)


def islands(quiz: Quiz, answers: Sequence[Answer], runs: Sequence[Run], room: Room) -> list[Notice]:
    """Return a notice for each answer outside the largest piece, in the order of their lines."""
    largest, *others = pieces(runs)
    related = next(g for g in pieces([answer.cells for answer in answers]) if largest[0] in g)
    notices = []
    for place in (place for piece in others for place in piece):
        question = answers[place].question
        if place not in related:
            hint = "add an answer that shares a letter with it and with the rest"
        elif any(room):
            hint = "raise --rows or --cols, or search longer with --effort or --time"
        else:
            hint = "add an answer that shares a letter with it, or try another --seed"
        cause = f"the answer {excerpt(question.answer)} could not be joined to the rest"
        notices.append(Notice(cause, quiz.path, question.line, hint))
    return sorted(notices, key=lambda notice: notice.line or 0)
