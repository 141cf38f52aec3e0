"""The right answers, found in the plainest way."""

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import combinations

from cwkit.extension.problems import FillProblem, Part


def brute_force(problem: FillProblem) -> list[str]:
    """Return every fill of a small problem, sorted, by trying each word in each slot."""
    fills = _extend(problem, problem.givens, Counter(), 0)
    return sorted(fill for fill in fills if not shares_too_much(problem, fill))


def _extend(
    problem: FillProblem, letters: Mapping[int, str], used: Counter[str], done: int
) -> Iterator[str]:
    if done == len(problem.slots):
        yield "".join(letters[cell] for cell in range(problem.cell_count))
        return
    slot = problem.slots[done]
    for word, copies in problem.candidates(slot):
        placed = dict(zip(slot, word, strict=True))
        if used[word] < copies and all(letters.get(cell, x) == x for cell, x in placed.items()):
            yield from _extend(problem, {**letters, **placed}, used + Counter([word]), done + 1)


def shares_too_much(problem: FillProblem, fill: str) -> bool:
    """Whether the words of two slots have a run in common that is longer than `max_shared`."""
    if problem.max_shared is None:
        return False
    size = problem.max_shared + 1
    words = ["".join(fill[cell] for cell in slot) for slot in problem.slots]
    runs = [{word[at : at + size] for at in range(len(word) - size + 1)} for word in words]
    return any(one & other for one, other in combinations(runs, 2))


def is_in(part: Part, fill: str) -> bool:
    """Whether a fill agrees with a part."""
    fixed = all(fill[cell] == letter for cell, letter in part.fixed)
    return fixed and not any(fill[cell] in letters for cell, letters in part.excluded)
