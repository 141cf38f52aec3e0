"""The places that a group of theme answers can take, and how well two of them go together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise, product

from cwkit.designing.frame import Frame, is_across
from cwkit.designing.theme import Answer
from cwkit.extension.problems import Run
from cwkit.model.grid import Cell

CLASH = 1000
"""The penalty for what cannot be. The others count how far a seating is from the usual look."""
_DOWN, _STACKED, _AT_THE_EDGE, _SAME_LINE, _OUT_OF_ORDER, _SHIFTED_LATTICE = 8, 4, 3, 2, 20, 1
_SMALL_SIDE = 9
"""In a grid with fewer rows, the theme may as well stand at the edge."""


@dataclass(frozen=True, eq=False)
class Seat:
    """Something that is put into the grid: slots with their answers, or blocks."""

    frame: Frame
    answers: Mapping[Run, Answer | None] = field(default_factory=dict)
    """The slots. One without an answer only keeps the symmetry."""
    more_blocks: frozenset[Cell] = frozenset()
    more_bars: frozenset[Run] = frozenset()
    more_letters: Mapping[Cell, str] = field(default_factory=dict)
    penalty: int = 0

    @cached_property
    def letters(self) -> dict[Cell, str]:
        """All of its letters."""
        placed = ((run, answer) for run, answer in self.answers.items() if answer)
        own = {cell: x for run, answer in placed for cell, x in zip(run, answer.cells, strict=True)}
        return {**self.more_letters, **own}

    @cached_property
    def blocks(self) -> frozenset[Cell]:
        """All of its blocks, with those that end its slots."""
        runs = () if self.frame.has_bars else self.answers
        ends = (x for run in runs for pair in self.frame.ends(run) for x in pair if x not in run)
        return self.more_blocks.union(ends)

    @cached_property
    def bars(self) -> frozenset[Run]:
        """All of its bars, each as the cells on both sides."""
        runs = self.answers if self.frame.has_bars else ()
        return self.more_bars.union(*map(self.frame.ends, runs))

    @cached_property
    def _open(self) -> frozenset[Cell]:
        lettered = self.more_letters
        return frozenset(lettered).union(self.frame.opposite(lettered), *self.answers)

    @cached_property
    def _joins(self) -> frozenset[Run]:
        return frozenset(pair for run in self.answers for pair in pairwise(run))

    @cached_property
    def is_possible(self) -> bool:
        """Whether its own slots leave each other room."""
        joins = sum(len(run) - 1 for run in self.answers)
        return joins == len(self._joins) and not self._closes(self)

    def _closes(self, other: "Seat") -> bool:
        return not (self.blocks.isdisjoint(other._open) and self.bars.isdisjoint(other._joins))

    def penalty_with(self, other: "Seat") -> int:
        """Return what it costs to have both."""
        if self._closes(other) or other._closes(self) or not self._joins.isdisjoint(other._joins):
            return CLASH
        shared = self.letters.keys() & other.letters.keys()
        if any(self.letters[cell] != other.letters[cell] for cell in shared):
            return CLASH
        total = 0
        for (run, answer), (far, its) in product(self.answers.items(), other.answers.items()):
            total += _crowding(run, far)
            if answer and its and is_across(run) and is_across(far):
                upper, lower = (answer, its) if run < far else (its, answer)
                total += _OUT_OF_ORDER * _is_before(lower, upper)
        return total


def seats_for(group: Sequence[Answer | None], frame: Frame) -> list[Seat]:
    """Return every symmetric seat for one answer, or for two that face each other."""
    assert group[0]
    seats = []
    for run in frame.runs(len(group[0].cells)):
        runs = sorted({run, frame.opposite(run)})
        if runs[0] == run and len(runs) == len(group):
            answers = dict(zip(runs, group, strict=True))
            seats.append(Seat(frame, answers, penalty=_own_penalty(runs, frame)))
    return seats


def lattices(frame: Frame) -> list[Seat]:
    """Return the symmetric lattices, as the blocks where no row of words meets a column of them."""
    seats = []
    for top, left in product((1, 0), repeat=2):
        blocks = frozenset(product(range(top, frame.height, 2), range(left, frame.width, 2)))
        if blocks.issuperset(frame.opposite(blocks)):
            penalty = _SHIFTED_LATTICE * (2 - top - left)
            seats.append(Seat(frame, more_blocks=blocks, penalty=penalty))
    return seats


def _own_penalty(runs: Sequence[Run], frame: Frame) -> int:
    total = _crowding(*runs) if len(runs) > 1 else 0
    for run in runs:
        axis, side = (0, frame.height) if is_across(run) else (1, frame.width)
        from_edge = min(run[0][axis], side - 1 - run[0][axis])
        if side >= _SMALL_SIDE and not frame.rules.unchecked_share:
            total += _AT_THE_EDGE * (from_edge < frame.rules.shortest_word - 1)
        total += _DOWN * axis
    return total


def _is_before(one: Answer, other: Answer) -> bool:
    return one.place is not None and other.place is not None and one.place < other.place


def _crowding(run: Run, other: Run) -> int:
    if is_across(run) != is_across(other):
        return 0
    axis = 0 if is_across(run) else 1
    return {0: _SAME_LINE, 1: _STACKED}.get(abs(run[0][axis] - other[0][axis]), 0)


def total_penalty(seat: Seat, others: Iterable[Seat]) -> int:
    """Return what a seat adds to the penalty of the others."""
    return (seat.penalty if seat.is_possible else CLASH) + sum(map(seat.penalty_with, others))
