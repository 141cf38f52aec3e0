"""Many greedy attempts, in a box that shrinks after a success and grows after a failure.

Words that an attempt fails to join go earlier in the next, when there is more room.
"""

from dataclasses import replace
from math import inf, isqrt
from random import Random
from typing import NamedTuple

from cwkit import Control, Effort, GaveUp, Style
from cwkit.plugin import LayoutProblem, Placement

from .board import OTHER, Board

STEPS_PER_WORD = {Effort.QUICK: 2_000, Effort.NORMAL: 10_000, Effort.THOROUGH: 50_000}
MOST_WORDS_COUNTED = 150
"""Larger quizzes get no more steps than this many words would."""
FIRST_ROOM = {Style.BLOCKS: 3, Style.BARS: 2}
"""Cells per letter in the first box."""
STEPS_FACTOR_TO_FIT = 5
"""How many times the usual steps are spent before giving up on the limits."""


class Cost(NamedTuple):
    """How good a layout is. Less is better, and earlier fields count first."""

    pieces: int
    oblong: int
    """The longer side, if it is more than the rule on shape allows."""
    area: int
    cells: int


def lay_out(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Return the best layout of as many attempts as the effort, or the time, allows."""
    if (problem.max_rows or inf) >= (problem.max_cols or inf):
        return _search(problem, control)
    turned = replace(problem, max_rows=problem.max_cols, max_cols=problem.max_rows)
    return [Placement(col, row, OTHER[way]) for row, col, way in _search(turned, control)]


def _search(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Search in upright boxes, which the limits must suit."""
    random = Random(control.seed)
    lengths = [len(word) for word in problem.words]
    budget = STEPS_PER_WORD[control.effort] * min(len(lengths), MOST_WORDS_COUNTED)
    first_area = area = max(FIRST_ROOM[problem.style] * sum(lengths), max(lengths) ** 2)
    priority = lengths.copy()
    best: tuple[Cost, list[Placement]] | None = None
    steps = 0
    while True:
        board = Board(problem, *_box(problem, area, random))
        order = sorted(range(len(priority)), key=lambda k: -priority[k] - 4 * random.random())
        places, unjoined = _attempt(problem, board, order, random, control, may_stop=bool(best))
        for k in unjoined:
            priority[k] += 1
        steps += board.steps + len(board.letters)
        control.progress(min(1, steps / budget))

        cost = _cost(problem, board) if len(places) == len(order) else None
        if cost and (not best or cost < best[0]):
            best = cost, [places[k] for k in range(len(order))]
        at_limits = (board.rows, board.cols) == (problem.max_rows, problem.max_cols)
        if not best:
            area = area if at_limits else area * 3 // 2
        elif (best[0].pieces > 1 or best[0].oblong) and random.random() < 0.4:
            area = max(
                int(first_area * (1 + 3 * random.random())), best[0].area
            )  # more room may fix that
        else:
            area = int(best[0].area * (0.85 + 0.2 * random.random()))

        spent = steps >= (budget if best else STEPS_FACTOR_TO_FIT * budget)
        if (spent if control.deadline is None else control.expired) and (best or at_limits):
            break
    if not best:
        raise GaveUp(
            "no layout was found within the limits on rows and columns",
            hint="raise --rows or --cols, or search longer with --effort thorough or --time",
        )
    return best[1]


def _box(problem: LayoutProblem, area: int, random: Random) -> tuple[int, int]:
    """Return the rows and columns of an upright box of about this area, within the limits."""
    rows = max(*map(len, problem.words), isqrt(int(area * (1 + 0.4 * random.random()))))
    rows = min(max(rows, area // (problem.max_cols or rows)), problem.max_rows or area + rows)
    return rows, max(1, min(area // rows, problem.max_cols or area))


def _attempt(
    problem: LayoutProblem,
    board: Board,
    order: list[int],
    random: Random,
    control: Control,
    *,
    may_stop: bool,
) -> tuple[dict[int, Placement], list[int]]:
    """Write the words in this order; return their places, and those that crossed nothing.

    With `may_stop`, there is a layout to fall back on, so the deadline ends the attempt.
    """
    places: dict[int, Placement] = {}
    unjoined: list[int] = []
    waiting = order
    while waiting:
        first, *waiting = waiting
        unjoined += [first] if places else []
        board.close_piece()
        letters = set(problem.words[first])
        isolated = all(letters.isdisjoint(problem.words[k]) for k in waiting)
        place = _start(board, problem.words[first], 0 if isolated else random.random())
        if not place:
            return places, unjoined + waiting
        written = len(places)
        board.write(problem.words[first], place)
        places[first] = place
        while written < len(places) and not isolated:
            written = len(places)
            for k in waiting:
                if control.cancelled:
                    control.check()
                if may_stop and control.expired:
                    return places, []
                if place := _cross(board, problem.words[k]):
                    board.write(problem.words[k], place)
                    places[k] = place
            waiting = [k for k in waiting if k not in places]
    return places, unjoined


def _start(board: Board, word: str, depth: float) -> Placement | None:
    """Find a place that stands apart: at depth 0 the first, up to 1 with more room to grow."""
    rows = board.rows_used + 2 * len(word) if board.pieces else 2 * board.cols
    places = board.starting_places(int(depth * min(rows, board.rows) * board.cols))
    return next((place for place in places if board.crossings(word, place) is not None), None)


def _cross(board: Board, word: str) -> Placement | None:
    """Find the place with the most crossings, and of those the nearest to the top left."""
    rated = (
        (-crossings, place.row + place.col, place)
        for place in board.crossing_places(word)
        if (crossings := board.crossings(word, place))
    )
    best = min(rated, default=None)
    return best and best[-1]


def _cost(problem: LayoutProblem, board: Board) -> Cost:
    shorter, longer = sorted(max(axis) - min(axis) + 1 for axis in zip(*board.letters, strict=True))
    well_shaped = 2 * longer <= 3 * shorter or longer <= max(map(len, problem.words))
    return Cost(board.pieces, 0 if well_shaped else longer, shorter * longer, len(board.letters))
