"""Three ways to drive the one search: through all fills, to varied fills, and part by part."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count
from threading import Lock

from cwkit import Cancelled, Control, GaveUp
from cwkit.plugin import FillProblem, Part, PartResult

from .lexicon import Lexicon
from .search import Search

_STEPS_PER_REPORT = 200
_STEPS_PER_TRY = 300


class Prepared:
    """A problem with its index, which all runs of its parts share."""

    def __init__(self, problem: FillProblem) -> None:
        self._problem = problem
        self._lexicons: dict[int, Lexicon] = {}
        self._indexing = Lock()

    def search(self, part: Part, control: Control) -> Search | None:
        """Start on a part, unless a slot has no word of its length at all."""
        groups = self._problem.words.groups
        lengths = {len(slot) for slot in self._problem.slots}
        if not lengths.issubset(groups):
            return None
        with self._indexing:  # here rather than at the start, where nothing could stop it
            for length in lengths.difference(self._lexicons):
                self._lexicons[length] = Lexicon(groups[length], control)
        return Search(self._problem, self._lexicons, part, control)

    def run(
        self,
        part: Part,
        steps: int,
        control: Control,
        *,
        keep_fills: bool,
        first_only: bool = False,
    ) -> PartResult:
        """Search `part` for `steps` steps, and hand back what is left of it."""
        found, fills, search = 0, [], None
        try:
            search = self.search(part, control)
            for _ in range(max(steps, 1)):
                if not search or not search.pending or (first_only and found):
                    break
                if (fill := search.step()) is not None:
                    found += 1
                    fills += [fill] if keep_fills else []
        except (Cancelled, GaveUp):
            if not search:
                return PartResult(0, [], [part])
        pending = reversed(search.pending) if search else ()
        return PartResult(found, fills, [node.part for node in pending])


def solve(problem: FillProblem, control: Control) -> Iterator[str]:
    """Yield every fill, in constant memory."""
    search = Prepared(problem).search(Part(), control)
    steps = count(1)
    while search and search.pending:
        if (fill := search.step()) is not None:
            yield fill
        if next(steps) % _STEPS_PER_REPORT == 0:
            control.progress(max(0, 1 - sum(node.part.share for node in search.pending)))


def best(problem: FillProblem, control: Control) -> Iterator[str]:
    """Yield every fill, going back to the largest part after each and whenever it is stuck.

    So the fills differ from their first letters on, and one bad start costs little.
    """
    prepared, order = Prepared(problem), count()
    parts = [(0.0, next(order), Part())]
    steps = fewest_steps = _STEPS_PER_TRY + 2 * problem.cell_count
    while parts:
        control.check()
        result = prepared.run(heappop(parts)[-1], steps, control, keep_fills=True, first_only=True)
        yield from result.fills
        # Ever longer tries keep the parts few where there is no fill to find.
        steps = fewest_steps if result.fills else steps + steps // 4
        for part in result.remaining:
            heappush(parts, (-part.share, next(order), part))
