"""The eight directions in which a word can run, and what can be read along them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from cwkit import limits
from cwkit.extension.problems import Run
from cwkit.model.grid import Cell, Direction
from cwkit.model.quiz import Level

Step = tuple[int, int]
"""The rows and columns from one letter to the next."""
Room = tuple[int | None, int | None]
"""The most rows and columns."""

PLAIN_STEPS = {(0, 1): Direction.ACROSS, (1, 0): Direction.DOWN}
_FORWARD = (*PLAIN_STEPS, (1, 1), (-1, 1))
STEPS: Mapping[Level, tuple[Step, ...]] = {
    Level.EASY: tuple(PLAIN_STEPS),
    Level.MEDIUM: _FORWARD,
    Level.HARD: (*_FORWARD, *((-down, -right) for down, right in _FORWARD)),
}


def run_from(first: Cell, step: Step, length: int) -> Run:
    """Return so many cells in a line."""
    return tuple((first[0] + k * step[0], first[1] + k * step[1]) for k in range(length))


def counted_from(origin: Cell, cells: Iterable[Cell]) -> Run:
    """Return the cells as they are in a grid that starts at `origin`."""
    return tuple((row - origin[0], col - origin[1]) for row, col in cells)


def largest_size(room: Room) -> tuple[int, int]:
    """Return the most rows and columns, within the limit for any grid."""
    rows, cols = (min(side or limits.GRID_SIDE.most, limits.GRID_SIDE.most) for side in room)
    return rows, cols


def span(runs: Sequence[Run]) -> tuple[int, int]:
    """Return the rows and columns of the smallest rectangle that holds the lines."""
    ends = [cell for run in runs for cell in (run[0], run[-1])]
    rows, cols = (max(x) - min(x) + 1 for x in zip(*ends, strict=True)) if ends else (0, 0)
    return rows, cols


def step_of(run: Run) -> Step | None:
    """Return the way that cells run, or None if they are no line of two or more neighbours."""
    steps = {(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(run)}
    return steps.pop() if len(steps) == 1 and steps <= set(STEPS[Level.HARD]) else None


def direction_of(run: Run) -> Direction:
    """Return `ACROSS` or `DOWN` for those plain ways, and `OTHER` for the rest."""
    return PLAIN_STEPS.get(step_of(run) or (0, 0), Direction.OTHER)


def stray_words(
    letters: Mapping[Cell, str], runs: Sequence[Run], words: Iterable[str]
) -> Iterator[tuple[str, Run]]:
    """Yield each word that can be read other than within one of the runs, with its cells.

    Each letter is one character. Cells that have none are gaps.
    """
    cells: list[Cell] = []
    text = []
    for down, right in _FORWARD:
        for row, col in letters:
            if (row - down, col - right) not in letters:
                cell = row, col
                while cell in letters:
                    cells.append(cell)
                    text.append(letters[cell])
                    cell = cell[0] + down, cell[1] + right
                cells.append(cell)
                text.append("\n")
    owners = defaultdict(set)
    for place, run in enumerate(runs):
        for cell in run:
            owners[cell].add(place)
    lines = "".join(text)
    for word in words:
        for way in (1,) if word == word[::-1] else (1, -1):
            at = -1
            while (at := lines.find(word[::way], at + 1)) >= 0:
                if owners[cells[at]].isdisjoint(owners[cells[at + len(word) - 1]]):
                    yield word, tuple(cells[at : at + len(word)])[::way]
