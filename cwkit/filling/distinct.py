"""Gets fills with distinct stems from a solver that knows nothing of stems."""

from collections.abc import Callable, Iterator
from itertools import islice, product

from cwkit.extension.problems import FillProblem
from cwkit.filling.clashes import Clash, Clashes
from cwkit.filling.patches import Patch, rings, without, word_in

_RINGS = 2
"""A wider patch is most of a daily grid, and no quicker than a search of the whole."""
_MOST_PATCHES = 30
"""For one fill. A daily grid needs two or three; more means that each brings a new clash."""

Refill = Callable[[FillProblem], str | None]
"""Returns a fill of a patch, unless there is none or it is hard to find."""


def distinct_fills(
    problem: FillProblem,
    clashes: Clashes,
    solve: Callable[[FillProblem], Iterator[str]],
    refill: Refill,
) -> Iterator[str]:
    """Yield every fill without a clash, once, roughly in the order of `solve`.

    A fill with a clash is mended, or else dropped. When too many in a row are dropped, the search
    is split in two, each without one word of the clash, which loses no fill. The longer it has
    run, the more drops it takes, since a split goes through the same fills again.
    """
    seen: set[str] = set()
    searches: list[tuple[str, ...]] = [()]
    splits = 0
    while searches:
        excluded, dropped = searches.pop(), 0
        narrowed = without(problem, excluded)
        for found in solve(narrowed):
            clash = _clash_in(problem, clashes, found)
            fill = (
                found if not clash else None if dropped else mend(narrowed, clashes, found, refill)
            )
            if fill is not None and fill not in seen:
                seen.add(fill)
                dropped = 0
                yield fill
            elif clash:
                dropped += 1
                if dropped > len(seen) + splits**2:
                    searches += [(*excluded, word) for word in clash.words]
                    splits += len(clash.words) - 1
                    break


def mend(problem: FillProblem, clashes: Clashes, fill: str, refill: Refill) -> str | None:
    """Refill patches until no clash is left. Failure proves nothing."""
    excluded: list[str] = []
    while clash := _clash_in(problem, clashes, fill):
        if len(excluded) == _MOST_PATCHES:
            return None
        for word, patch in _patches(problem, fill, clash):
            if (found := refill(without(patch.problem, [*excluded, word]))) is not None:
                fill = patch.merged(found)
                excluded.append(word)
                break
        else:
            return None
    return fill


def _patches(problem: FillProblem, fill: str, clash: Clash) -> Iterator[tuple[str, Patch]]:
    """Yield patches round either word: the small ones first, and the shorter word's first."""
    for ring, word in product(range(_RINGS), sorted(clash.words, key=len)):
        cells = [cell for slot in problem.slots if word_in(fill, slot) == word for cell in slot]
        for cleared in islice(rings(problem, cells), ring, ring + 1):
            yield word, Patch(problem, fill, cleared)


def _clash_in(problem: FillProblem, clashes: Clashes, fill: str) -> Clash | None:
    return clashes.first(word_in(fill, slot) for slot in problem.slots)
