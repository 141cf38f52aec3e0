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
from .homes import box_around, pieces, shifted, starting_homes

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
    moved: int
    """The kept words that are elsewhere."""
    oblong: int
    """The longer side, if it is more than the rule on shape allows."""
    area: int
    cells: int


def lay_out(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Return the best layout of as many attempts as the effort, or the time, allows."""
    if problem.pins or problem.kept or (problem.max_rows or inf) >= (problem.max_cols or inf):
        return _search(problem, control)
    turned = replace(problem, max_rows=problem.max_cols, max_cols=problem.max_rows)
    return [Placement(col, row, OTHER[way]) for row, col, way in _search(turned, control)]


def _search(problem: LayoutProblem, control: Control) -> list[Placement]:
    """Search in upright boxes, which the limits must suit, or in boxes around the words' homes."""
    random = Random(control.seed)
    lengths = [len(word) for word in problem.words]
    budget = STEPS_PER_WORD[control.effort] * min(len(lengths), MOST_WORDS_COUNTED)
    first_area = area = max(FIRST_ROOM[problem.style] * sum(lengths), max(lengths) ** 2)
    priority = lengths.copy()
    best: tuple[Cost, list[Placement]] | None = None
    steps = 0
    while True:
        size, origin = _box(problem, area, random), (0, 0)
        if homes := starting_homes(problem, random):
            size, origin = box_around(problem, homes, size, random)
        board = Board(problem, *size)
        order = sorted(range(len(priority)), key=lambda k: -priority[k] - 4 * random.random())
        places, unjoined = _attempt(
            problem,
            board,
            shifted(homes, -origin[0], -origin[1]),
            order,
            random,
            control,
            may_stop=bool(best),
        )
        places = shifted(places, *origin)
        for k in unjoined:
            priority[k] += 1
        steps += board.steps + len(board.letters)
        control.progress(min(1, steps / budget))

        cost = _cost(problem, board, places) if len(places) == len(order) else None
        if cost and (not best or cost < best[0]):
            best = cost, [places[k] for k in range(len(order))]
        at_limits = (board.rows, board.cols) == (problem.max_rows, problem.max_cols)
        if not best:
            area = area if at_limits else area * 3 // 2
        elif (best[0].pieces > 1 or best[0].moved or best[0].oblong) and random.random() < 0.4:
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
    homes: dict[int, Placement],
    order: list[int],
    random: Random,
    control: Control,
    *,
    may_stop: bool,
) -> tuple[dict[int, Placement], list[int]]:
    """Write the homes, then the rest in this order; return all places, and what crossed nothing.

    With `may_stop`, there is a layout to fall back on, so the deadline ends the attempt.
    """
    places = dict(homes)
    for k, home in homes.items():
        board.write(problem.words[k], home)
    unjoined: list[int] = []
    waiting = [k for k in order if k not in homes]
    may_grow = bool(homes)
    while waiting:
        if not may_grow:
            first, *waiting = waiting
            unjoined += [first] if places else []
            board.close_piece()
            letters = set(problem.words[first])
            may_grow = not all(letters.isdisjoint(problem.words[k]) for k in waiting)
            place = _start(board, problem.words[first], random.random() if may_grow else 0)
            if not place:
                return places, unjoined + waiting
            board.write(problem.words[first], place)
            places[first] = place
        while may_grow:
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
            may_grow = written < len(places)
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


def _cost(problem: LayoutProblem, board: Board, places: dict[int, Placement]) -> Cost:
    shorter, longer = sorted(max(axis) - min(axis) + 1 for axis in zip(*board.letters, strict=True))
    well_shaped = 2 * longer <= 3 * shorter or longer <= max(map(len, problem.words))
    count = len(pieces(problem, places)) if problem.pins or problem.kept else board.pieces
    moved = sum(places[k] != home for k, home in problem.kept.items())
    return Cost(count, moved, 0 if well_shaped else longer, shorter * longer, len(board.letters))
