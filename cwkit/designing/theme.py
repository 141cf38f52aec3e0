"""Spells the theme, and sorts its answers into those that face each other in the grid."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from cwkit.designing.frame import Frame
from cwkit.errors import InputError
from cwkit.model.house_rules import Symmetry
from cwkit.model.spelling import answer_fault, enumeration, spell
from cwkit.notices import Notice, excerpt, in_words


class Answer(NamedTuple):
    """One of the constructor's own answers, which need not be listed."""

    place: int | None
    """In the given order, unless it was only found in the start grid."""
    text: str
    cells: tuple[str, ...]
    enumeration: str
    is_theme: bool = True

    def __str__(self) -> str:
        return f"{excerpt(self.text)} ({len(self.cells)})"


Group = tuple[Answer, ...]
"""Two answers of one length that face each other, or one that has no partner."""


def spell_theme(texts: Iterable[str], frame: Frame, language: str) -> list[Answer]:
    """Return the answers, or say why some of them cannot be any."""
    answers, faults = [], []
    for place, text in enumerate(texts):
        if fault := answer_fault(text, language):
            hint = "give one answer with each --theme, in letters alone"
            faults.append(Notice(f"{excerpt(text)} cannot be an answer: {fault}", hint=hint))
            continue
        cells = tuple(cell for word in spell(text, language) for cell in word)
        answers.append(Answer(place, text.strip(), cells, enumeration(text, language)))
    InputError.raise_all([*faults, *_misfits(answers, frame)])
    return answers


def _misfits(answers: Sequence[Answer], frame: Frame) -> Iterator[Notice]:
    seen, shortest = set(), frame.rules.shortest_word
    for answer in answers:
        if len(answer.cells) < shortest:
            yield Notice(f"{answer} is too short", hint=f"the rules ask for {shortest} letters")
        elif answer.cells in seen:
            yield Notice(f"{answer} is in the theme twice", hint="leave one out")
        seen.add(answer.cells)


def groups_of(answers: Sequence[Answer], frame: Frame) -> list[Group]:
    """Pair the answers so that their order is kept as far as their lengths allow."""
    hint = "choose a larger --size, or give each half with its own --theme"
    InputError.raise_all(
        Notice(f"{answer} is too long for a grid of {frame}", hint=hint)
        for answer in answers
        if len(answer.cells) > max(frame.height, frame.width)
    )
    by_length = defaultdict(list)
    for answer in answers:
        by_length[len(answer.cells)].append(answer)
    groups: list[Group] = []
    symmetry = frame.rules.symmetry
    for length, alike in by_length.items():
        if symmetry is Symmetry.ROTATIONAL:
            while len(alike) > 1:
                groups.append((alike.pop(0), alike.pop()))
        elif symmetry is Symmetry.MIRROR and not _can_be_centred(length, frame.width):
            while len(alike) > 1:
                groups.append((alike.pop(0), alike.pop(0)))
        groups += [(answer,) for answer in alike]
    return sorted(groups)


def _can_be_centred(length: int, side: int) -> bool:
    return length <= side and length % 2 == side % 2


def not_symmetric(single: Sequence[Answer], frame: Frame) -> InputError:
    """Return the error for answers without partners that cannot all stand in the middle."""
    names = in_words(list(map(str, single)))
    cause = f"the theme cannot be symmetric: there is no partner of equal length for {names}"
    length, width = len(single[0].cells), frame.width
    if frame.rules.symmetry is Symmetry.MIRROR:
        hint = f"add one, as a row of {width} cells has no middle for it"
    elif len(single) == 1:
        size = f"{frame.height | 1}x{max(width + (width - length) % 2, length)}"
        hint = f"add one, or give it the middle row with --size {size}"
    elif all(_can_be_centred(len(answer.cells), width) for answer in single):
        hint = 'make pairs of equal length, or use --rules with symmetry = "mirror"'
    else:
        hint = "make pairs of equal length; only the middle row's answer needs no partner"
    return InputError(cause, hint=hint)
