"""The whole search: a box that grows until the words fit, and then shrinks while they still do."""

from collections.abc import Callable
from math import inf
from random import Random
from typing import NamedTuple

from cwkit import Control, Effort, GaveUp
from cwkit.plugin import SearchProblem, WordSearch

from .annealer import Annealer
from .boxes import MOST_CELLS_PER_LETTER, Box, around, sizes
from .filling import answers_in_phrase, filled
from .strays import Strays

WORK = {Effort.QUICK: 20_000, Effort.NORMAL: 30_000, Effort.THOROUGH: 1_000_000}
"""In the annealer's units, of which a few hundred thousand make a second."""
FEW_WORDS = 8
"""A quiz of fewer gets less work, in proportion."""
MANY_WORDS, MOST_WORDS_COUNTED = 50, 300
"""A quiz of more gets more work, in proportion up to the second number."""
FIRST_ROOM = 1.1
"""Cells per letter in the first box."""
LEAST_ROOM = 1.05
"""Without a phrase no box has fewer cells per letter, so that other letters hide the words."""
PATIENCE = 2_000
"""The work after which a box that has not yet held all the words grows."""
FAILURES_PER_LINE = 3
"""After each so many boxes that failed, the next grows by one more line."""
UNFILLED_PER_LINE = 12
"""How often a box is tried in which the words fit but the phrase then spells a stray word.

More room seldom helps, since the phrase's letters then stand closer together.
"""
WORK_FACTOR_TO_FIT = 8
"""How many times the usual work is spent before giving up on the limits."""
TURN_SHARE = 0.2
"""Of the work, for one turn in a larger box, a smaller one or the best layout's own."""


class _Cost(NamedTuple):
    """How good a layout is. Less is better, and earlier fields count first."""

    moved: int
    repeats: int
    """The places in which the phrase's letters stand together and spell an answer."""
    shortfall: int
    surplus: int
    """The unused cells beyond the phrase's, if there is a phrase."""
    area: int
    annealed: float

    @property
    def has_flaws(self) -> bool:
        return any([self.moved, self.repeats, self.shortfall, self.surplus])


class _Found(NamedTuple):
    cost: _Cost
    box: Box
    grid: WordSearch


def hide(problem: SearchProblem, control: Control) -> WordSearch:
    """Return the best word search that the effort, or the time, finds."""
    return _Search(problem, control).run()


class _Search:
    def __init__(self, problem: SearchProblem, control: Control) -> None:
        self.problem, self.control = problem, control
        self.random = Random(control.seed)
        self.strays = Strays(problem)
        self.annealer = Annealer(problem, self.strays, self.random)
        count = min(len(problem.words), MOST_WORDS_COUNTED)
        self.budget = WORK[control.effort] * max(min(count / FEW_WORDS, 1), count / MANY_WORDS)
        self.letters = sum(map(len, problem.words))
        runs = [*problem.pins.values(), *problem.kept.values()]
        self.held = around([*problem.kept_letters, *(cell for run in runs for cell in run)])
        self.sizes = sizes(problem, self.held)
        self.in_phrase = answers_in_phrase(problem)
        self.best: _Found | None = None
        self.was_whole = False
        """Whether a board has had every word, and room for the phrase."""

    def run(self) -> WordSearch:
        best = self._fit()
        if len(self.problem.pins) + len(self.problem.kept) - best.cost.moved < len(best.grid.runs):
            self._improve(best)
        self.control.progress(1)
        return (self.best or best).grid

    def _fit(self) -> _Found:
        """Find a first layout, in boxes that grow up to the limits."""
        problem, annealer, last = self.problem, self.annealer, len(self.sizes) - 1
        area = (
            0
            if problem.kept_letters
            else max(FIRST_ROOM * self.letters, self.letters + len(problem.phrase))
        )
        at = next((at for at, (r, c) in enumerate(self.sizes) if r * c >= area), last)
        most_work = WORK_FACTOR_TO_FIT * max(self.budget, WORK[self.control.effort])
        failures = unfilled = 0
        while True:
            self.was_whole = False
            annealer.start(self.held.resized(*self.sizes[at], self.random), problem.kept)
            self._anneal(PATIENCE * (1 + failures if at == last else 1), lambda _: True)
            if self.best:
                return self.best
            spent = annealer.work > most_work
            over = spent and (self.control.deadline is None or self.control.expired)
            if over and (at == last or self.was_whole):
                raise GaveUp(
                    f"no word search was found within {problem.max_rows} by {problem.max_cols} "
                    "cells in which each answer can be found just once",
                    hint="raise --rows or --cols, leave out very short answers, or search longer "
                    "with --effort thorough or --time",
                )
            unfilled += self.was_whole
            annealer.may_move_kept = at == last or unfilled >= UNFILLED_PER_LINE
            if self.was_whole and unfilled % UNFILLED_PER_LINE:
                continue
            failures += not self.was_whole
            at = min(last, at + 1 + failures // FAILURES_PER_LINE)

    def _improve(self, best: _Found) -> None:
        """Take turns in the best layout's box and the next larger or smaller one."""
        annealer, turn = self.annealer, TURN_SHARE * self.budget
        end = self.budget if self.control.deadline is None else inf
        resumed = None
        while annealer.work < end and not self.control.expired:
            annealer.seeks_exact_fit = False
            size = self._next_size(best)
            if size:
                # A box that was too small for one turn may be filled in the next.
                box, runs = resumed or (self._resized(best, size), dict(enumerate(best.grid.runs)))
                annealer.start(box, runs, checked=bool(resumed))
                self._anneal(turn, lambda found: found.box is annealer.board.box)
                resumed = box, annealer.board.runs()
            # Without its spare overlaps a layout has fewer unused cells, but only so many fewer.
            hopeless = size and best.cost.surplus > len(self.problem.words) // 2
            if self.best is best and not (hopeless and annealer.work < end):
                annealer.seeks_exact_fit = bool(self.problem.phrase)
                annealer.start(best.box, dict(enumerate(best.grid.runs)), checked=True)
                self._anneal(turn / 2, lambda _: False)
                if not (size or best.cost.has_flaws):
                    return
            if self.best and self.best is not best:
                best = self.best
                resumed = resumed if resumed and resumed[0][2:] == self._next_size(best) else None

    def _next_size(self, best: _Found) -> tuple[int, int] | None:
        """Return a larger size if the mix is poor, else a smaller one if cells are to spare."""
        problem, at = self.problem, self.sizes.index((best.box.rows, best.box.cols))
        if best.cost.shortfall:
            most = MOST_CELLS_PER_LETTER * self.letters
            larger = [(r, c) for r, c in self.sizes[at + 1 : at + 3] if r * c <= most]
            if larger:
                return larger[-1]
        if at == 0:
            return None
        rows, cols = self.sizes[at - 1]
        spare = best.cost.surplus if problem.phrase else rows * cols >= LEAST_ROOM * self.letters
        return (rows, cols) if spare else None

    def _resized(self, best: _Found, size: tuple[int, int]) -> Box:
        anchored = self.problem.pins or self.problem.kept
        return (self.held if anchored else best.box).resized(*size, self.random)

    def _anneal(self, work: float, is_enough: Callable[[_Found], bool]) -> None:
        """Make moves for so much work, or until the best layout is enough."""
        annealer, control = self.annealer, self.control
        end = annealer.work + work
        self._record()
        while annealer.work < end and not (self.best and (is_enough(self.best) or control.expired)):
            if control.cancelled:
                control.check()
            control.progress(min(1, annealer.work / self.budget))
            if annealer.move():
                self._record()

    def _record(self) -> None:
        """Keep the board if it has every word, is the best so far, and can be filled."""
        annealer, board = self.annealer, self.annealer.board
        if annealer.waiting or annealer.surplus < 0:
            return
        self.was_whole = True
        surplus = annealer.surplus if self.problem.phrase else 0
        unused = board.unused() if self.in_phrase else []
        repeats = sum(unused[last] - unused[at] == last - at for at, last in self.in_phrase)
        cost = _Cost(
            annealer.moved, repeats, annealer.shortfall, surplus, board.box.area, annealer.cost()
        )
        if self.best and cost >= self.best.cost:
            return
        annealer.work += annealer.surplus + len(self.problem.words)
        if letters := filled(self.problem, board, self.strays, self.random):
            runs = [run for _, run in sorted(board.runs().items())]
            self.best = _Found(cost, board.box, WordSearch(letters=letters, runs=runs))
