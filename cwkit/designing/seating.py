"""Finds ways to seat the whole theme, the most usual ones first."""

from collections.abc import Iterable, Sequence
from itertools import product
from random import Random

from cwkit.designing.frame import Frame
from cwkit.designing.seats import CLASH, Seat, lattices, seats_for, total_penalty
from cwkit.designing.theme import Answer, groups_of, not_symmetric
from cwkit.errors import InputError
from cwkit.extension.problems import Outline, Run
from cwkit.model.grid import Grid

_WALKS, _STEPS_PER_GROUP = 12, 60
_TRIES = 10
"""So many times the walks are repeated before the theme is said not to fit."""


class Seating:
    """One seat for each group of answers, and so an outline for the designer."""

    def __init__(self, frame: Frame, start: Seat, chosen: tuple[Seat, ...]) -> None:
        self.chosen, seats = chosen, (start, *chosen)
        self.answers: dict[Run, Answer] = {
            run: answer for seat in seats for run, answer in seat.answers.items() if answer
        }
        blocks = frozenset(cell for seat in seats for cell in seat.blocks)
        letters = {cell: text for seat in seats for cell, text in seat.letters.items()}
        grid = Grid(frame.height, frame.width, blocks, givens=letters)
        self.outline = Outline(
            grid=frame.with_bars(grid, (bar for seat in seats for bar in seat.bars)),
            slots=tuple(run for seat in seats for run in seat.answers),
        )


class Seater:
    """Walks at random among the seatings, and moves one group at a time."""

    def __init__(self, frame: Frame, answers: Sequence[Answer], start: Seat) -> None:
        """The `answers` are those that do not yet stand in the `start`."""
        self._frame, self._start = frame, start
        groups = groups_of(answers, frame)
        self._single = [group[0] for group in groups if len(group) == 1]
        self._choices = [seats_for(group, frame) for group in groups]
        if len(answers) == 1:  # a lone answer may face an ordinary one
            self._choices[0] += seats_for([answers[0], None], frame)
        if not all(self._choices):
            raise self._no_room()
        if frame.rules.lattice:
            if not (choices := lattices(frame)):
                raise InputError(
                    f"a lattice of {frame} is not symmetric", hint="make the sides odd"
                )
            self._choices.append(choices)

    def seatings(self, slack: int, random: Random, most: int) -> list[Seating]:
        """Return some seatings whose penalties are within `slack` of the lowest found."""
        found: dict[tuple[Seat, ...], int] = {}
        for walk in range(_WALKS * _TRIES):
            if found and walk >= _WALKS:
                break
            self._walk(found, slack, random)
        if not found:
            raise self._no_room()
        bound = min(found.values()) + slack
        return self._some([x for x in found if found[x] <= bound], random, most)

    def neighbours(self, parents: Iterable[Seating], random: Random, most: int) -> list[Seating]:
        """Return the parents, and some seatings as usual as they are with one group moved."""
        kept = {parent.chosen: parent for parent in parents}
        found = []
        for seats, (at, choices) in product(kept, enumerate(self._choices)):
            others = [self._start, *seats[:at], *seats[at + 1 :]]
            bound = total_penalty(seats[at], others)
            fitting = (
                x for x in choices if x.penalty <= bound and total_penalty(x, others) <= bound
            )
            found += [(*seats[:at], seat, *seats[at + 1 :]) for seat in fitting]
        new = [seats for seats in dict.fromkeys(found) if seats not in kept]
        return [*kept.values(), *self._some(new, random, most)]

    def _some(self, found: list[tuple[Seat, ...]], random: Random, most: int) -> list[Seating]:
        shuffled = sorted(found, key=lambda _: random.random())
        return [Seating(self._frame, self._start, seats) for seats in shuffled[:most]]

    def _walk(self, found: dict[tuple[Seat, ...], int], slack: int, random: Random) -> None:
        def any_of(choices: Sequence[Seat]) -> Seat:
            return choices[int(random.random() * len(choices))]

        seats = [any_of(choices) for choices in self._choices]
        total = sum(total_penalty(x, [self._start, *seats[:at]]) for at, x in enumerate(seats))
        lowest = min([total, *found.values()])
        for step in range(_STEPS_PER_GROUP * len(seats) + 1):
            if total < CLASH:
                found[tuple(seats)] = total
            if not seats:
                return
            at = step % len(seats)
            new, others = any_of(self._choices[at]), [self._start, *seats[:at], *seats[at + 1 :]]
            change = total_penalty(new, others) - total_penalty(seats[at], others)
            if change <= 0 or total + change <= lowest + slack:
                seats[at], total = new, total + change
                lowest = min(lowest, total)

    def _no_room(self) -> InputError:
        centred = [seats_for([answer], self._frame) for answer in self._single]
        stranded = [x for x, seats in zip(self._single, centred, strict=True) if not seats]
        shares_centre = self._frame.rules.symmetry == "rotational" and len(self._single) > 1
        if shares_centre or (stranded and len(self._choices) > 1):
            return not_symmetric(self._single if shares_centre else stranded, self._frame)
        if self._start.letters or self._start.blocks or self._start.bars:
            what = "lattice" if not self._choices[1:] and self._frame.rules.lattice else "theme"
            hint = "move some of its blocks or letters, or leave out --start"
            return InputError(f"the start grid leaves no room for the {what}", hint=hint)
        cause = f"the theme's answers get in each other's way in a grid of {self._frame}"
        return InputError(cause, hint="choose a larger --size, or leave a pair of them out")
