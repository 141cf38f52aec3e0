"""Simulated annealing: adds, removes and moves blocks or bars, and keeps what costs less."""

from collections.abc import Iterator, Sequence
from heapq import nsmallest
from itertools import cycle, islice
from math import log
from random import Random
from typing import TypeVar

from cwkit import Control, Effort, Grid
from cwkit.plugin import DesignProblem, Outline

from .board import Board, Pattern
from .costs import Costs
from .lexicon import Lexicon

T = TypeVar("T")

_RUNS = {Effort.QUICK: 3, Effort.NORMAL: 8, Effort.THOROUGH: 50}
_STEPS_PER_DIVIDER = 60
_KEPT_PER_RUN = 3
# In bits. A fault costs more as the temperature falls, so that a run ends without any.
_HOT, _COLD, _FIRST_FAULT, _LAST_FAULT = 8.0, 1.0, 4.0, 30.0


def design(problem: DesignProblem, control: Control) -> Iterator[Grid]:
    """Yield the best patterns of several runs, on the outlines that force the fewest blocks."""
    lexicon = Lexicon(problem.words, (problem.good_score + problem.poor_score) / 2)
    random, runs = Random(control.seed), _RUNS[control.effort]
    found: list[tuple[float, Grid]] = []
    boards = [(Board(outline, problem.rules), outline) for outline in problem.outlines]
    boards.sort(key=lambda pair: pair[0].mended(pair[0].start).blocks.bit_count())
    for number, (board, outline) in enumerate(islice(cycle(boards), runs)):
        control.progress(number / runs)
        costs = Costs(problem, board, _own_slots(outline, board), lexicon)
        legal = _anneal(board, costs, random, control)
        best = nsmallest(_KEPT_PER_RUN, legal, key=legal.__getitem__)
        found += [(legal[pattern], board.as_grid(pattern)) for pattern in best]
    yield from dict.fromkeys(grid for _, grid in sorted(found, key=lambda pair: pair[0]))


def _own_slots(outline: Outline, board: Board) -> set[tuple[int, int]]:
    full = (run for run in outline.slots if all(cell in outline.grid.givens for cell in run))
    return {(board.number(run[0]), board.number(run[1]) - board.number(run[0])) for run in full}


def _anneal(board: Board, costs: Costs, random: Random, control: Control) -> dict[Pattern, float]:
    """Return the cost of each pattern on the way that has no fault."""
    places, pattern = list(board.dividers), board.mended(board.start)
    cost, steps = costs.of(pattern), _STEPS_PER_DIVIDER * len(places)
    legal = {} if cost.faults else {pattern: cost.bits}
    for step in range(steps):
        control.check()
        done = step / steps
        temperature = _HOT + (_COLD - _HOT) * done
        price = _FIRST_FAULT + (_LAST_FAULT - _FIRST_FAULT) * done
        new = board.mended(_changed(board, pattern, _any_of(places, random), random))
        if new == pattern:
            continue
        new_cost = costs.of(new)
        rise = new_cost.bits - cost.bits + price * (new_cost.faults - cost.faults)
        if rise > -temperature * log(1 - random.random()):
            continue
        if board.is_one_piece(new) and (new_cost.faults or not board.hangs_on_a_cell(new)):
            pattern, cost = new, new_cost
            if not cost.faults:
                legal[pattern] = cost.bits
    return legal


def _changed(board: Board, pattern: Pattern, place: tuple[int, int], random: Random) -> Pattern:
    """Add or remove up to three dividers in a row, and perhaps do the reverse beside them."""
    kind, first = place
    along, aside = board.steps if random.random() < 0.5 else reversed(board.steps)
    cells = range(first, first + along * _any_of((1, 1, 2, 3), random), along)
    shift = _any_of((0, 0, 0, 0, along, -along, aside, -aside), random)
    row = beside = 0
    for cell in cells:
        row |= board.dividers.get((kind, cell), 0)
        beside |= board.dividers.get((kind, cell + shift), 0) if shift else 0
    masks = list(pattern)
    removed, added = (row, beside) if masks[kind] >> first & 1 else (beside, row)
    masks[kind] = masks[kind] & ~removed | added
    return Pattern(*masks)


def _any_of(choices: Sequence[T], random: Random) -> T:
    return choices[int(random.random() * len(choices))]
