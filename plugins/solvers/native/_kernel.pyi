from array import array
from collections.abc import Callable, Sequence
from typing import TypeAlias

_Letters: TypeAlias = tuple[tuple[int, str], ...]

class Problem:
    """A `FillProblem` in the kernel's terms. Arguments that do not fit raise `ValueError`."""

    def __init__(
        self,
        cell_count: int,
        slots: Sequence[Sequence[int]],
        givens: Sequence[tuple[int, str]],
        groups: Sequence[tuple[int, str, array[int], array[int]]],
        max_shared: int | None,
    ) -> None: ...

class PartSearch:
    """A problem with its word index. Several threads may run its parts at once."""

    def __init__(self, problem: Problem) -> None: ...
    def run(
        self,
        fixed: _Letters,
        excluded: _Letters,
        share: float,
        *,
        steps: int,
        seed: int,
        keep_fills: bool,
        first_only: bool,
        stopped: Callable[[], bool],
    ) -> tuple[int, list[str], list[tuple[_Letters, _Letters, float]]]:
        """Return a `PartResult`'s fields. A step takes about a microsecond."""

class Fills:
    """Every fill once. The first `selected_fills` each get `improve_steps` for each cell."""

    def __init__(
        self, problem: Problem, *, seed: int, selected_fills: int, improve_steps: int, threads: int
    ) -> None: ...
    def next(self, report: Callable[[float], object]) -> str | None:
        """Return the next fill, if there is one.

        `report` gets the share searched many times a second, and ends the search by raising.
        """

    def unfinished(self) -> str | None:
        """Return the fill that `next` was still improving when `report` raised, if any."""

def choose_instructions() -> bool:
    """Pick the widest vectors that the processor and `CWKIT_NO_SIMD` allow, and say if any."""
