"""A first solver for cwkit: try each word in each slot in turn."""

from collections import Counter

from cwkit.plugin import Solver, hookimpl


def solve(problem, control):
    """Yield each fill as a string with one letter for each cell."""
    used = Counter()

    def extend(letters, slots):
        if not slots:
            yield "".join(letters[cell] for cell in range(problem.cell_count))
            return
        slot = max(slots, key=lambda cells: sum(cell in letters for cell in cells))
        for word, copies in problem.candidates(slot):
            control.check()  # raises on Ctrl-C and when --time runs out
            placed = dict(zip(slot, word, strict=True))
            if used[word] < copies and all(letters.get(c, x) == x for c, x in placed.items()):
                used[word] += 1
                rest = list(slots)
                rest.remove(slot)
                yield from extend(letters | placed, rest)
                used[word] -= 1

    return extend({}, problem.slots)


@hookimpl
def cwkit_solvers():
    """Tell cwkit about the solver."""
    yield Solver("mine", solve, summary="My first solver")
