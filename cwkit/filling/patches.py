"""Clears a part of a fill, as a small problem of its own."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from cwkit.extension.problems import FillProblem
from cwkit.filling import word_groups


class Patch:
    """The slots that have a cleared cell. Its fills keep the rules against the other slots."""

    def __init__(self, whole: FillProblem, fill: str, cleared: set[int]) -> None:
        self._fill = fill
        slots = [slot for slot in whole.slots if not cleared.isdisjoint(slot)]
        kept = [word_in(fill, slot) for slot in whole.slots if cleared.isdisjoint(slot)]
        cells = sorted({cell for slot in slots for cell in slot})
        self.places = places = {cell: place for place, cell in enumerate(cells)}
        """The patch's number for each of its cells."""
        groups = {}
        for length in sorted(whole.words.groups.keys() & set(map(len, slots))):
            group = word_groups.without_copies(whole.words.groups[length], kept)
            if group := word_groups.without_shared_runs(group, kept, whole.max_shared):
                groups[length] = group
        self.problem = FillProblem(
            len(places),
            tuple(tuple(places[cell] for cell in slot) for slot in slots),
            {places[x]: fill[x] for x in places if x not in cleared or x in whole.givens},
            replace(whole.words, groups=groups),
            whole.max_shared,
        )

    def merged(self, patch_fill: str) -> str:
        """Return the whole fill, with a fill of the patch in it."""
        letters = list(self._fill)
        for cell, letter in zip(self.places, patch_fill, strict=True):
            letters[cell] = letter
        return "".join(letters)


def word_in(fill: str, slot: Iterable[int]) -> str:
    """Return the word that a fill has in a slot."""
    return "".join([fill[cell] for cell in slot])


def rings(problem: FillProblem, cells: Iterable[int]) -> Iterator[set[int]]:
    """Yield ever more cells, as the slots that cross them are added, until they grow no more."""
    near, size = set(cells), 0
    while True:
        free = near.difference(problem.givens)
        near = near.union(*(slot for slot in problem.slots if not free.isdisjoint(slot)))
        if len(near) == size:
            return
        size = len(near)
        yield near


def without(problem: FillProblem, words: Collection[str]) -> FillProblem:
    """Return the problem with some words taken out of its list."""
    if not words:
        return problem
    groups = {n: word_groups.without(group, words) for n, group in problem.words.groups.items()}
    left = {length: group for length, group in groups.items() if group}
    return replace(problem, words=replace(problem.words, groups=left))


def lacks_words(problem: FillProblem) -> bool:
    """Whether some slot has no word of its length, which no solver need be asked about."""
    return any(len(slot) not in problem.words.groups for slot in problem.slots)
