"""Checks every fill that a solver returns, before anyone sees it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import combinations
from operator import eq, itemgetter
from typing import TYPE_CHECKING, Any

from cwkit.extension.problems import FillProblem, Part
from cwkit.extension.records import Solver
from cwkit.extension.registry import fault_of
from cwkit.filling.columns import FillColumns
from cwkit.filling.word_groups import Index, runs_of
from cwkit.model.alphabet import Alphabet
from cwkit.notices import counted, excerpt

if TYPE_CHECKING:
    from cwkit.filling.clashes import Clashes

_SMALLEST_BATCH = 8
_REMEMBERED_FILLS, _REMEMBERED_LETTERS = 50_000, 1 << 23


class Verifier:
    """Knows a problem's rules. Several threads may share it."""

    def __init__(self, problem: FillProblem, clashes: "Clashes | None" = None) -> None:
        self._problem, self._clashes = problem, clashes
        self.index = Index(problem.words)
        self._spellers = [itemgetter(*slot) for slot in problem.slots]

    def __reduce__(self) -> tuple[Any, ...]:
        return Verifier, (self._problem, self._clashes)

    def words(self, fill: str) -> list[str]:
        """Return the word in each slot."""
        return ["".join(letters_of(fill)) for letters_of in self._spellers]

    def accepts(self, solver: Solver, fill: str) -> bool:
        """Raise for a wrong fill. Return false for one that the solver left the core to drop."""
        if not isinstance(fill, str) or len(fill) != self._problem.cell_count:
            cells = counted(self._problem.cell_count, "letter")
            raise fault_of(solver, f"returned a fill that is not a string of {cells}")
        if any(fill[cell] != letter for cell, letter in self._problem.givens.items()):
            raise fault_of(solver, "returned a fill that changes a given letter")
        words = self.words(fill)
        for word, uses in Counter(words).items():
            if uses > (copies := self.index.copies(word)):
                shown = excerpt("".join(Alphabet(self._problem.words.clusters).decode(word)))
                why = "more often than it may be used" if copies else "although it is not allowed"
                raise fault_of(solver, f"returned a fill that has {shown} {why}")
        if self._shares_too_much(words):
            if solver.limits_shared:
                raise fault_of(solver, "returned a fill whose entries share too long a run")
            return False
        return True

    def __call__(self, solver: Solver, fills: Sequence[str], part: Part) -> Sequence[str]:
        """Check the fills of a part, and return those that are accepted and have no clash."""
        accepted, clashes = self._accepted(solver, fills, part), self._clashes
        return [x for x in accepted if not clashes.first(self.words(x))] if clashes else accepted

    def _accepted(self, solver: Solver, fills: Sequence[str], part: Part) -> Sequence[str]:
        if len(fills) >= _SMALLEST_BATCH and self._passes_quick_check(solver, fills, part):
            return fills
        accepted = [fill for fill in fills if self.accepts(solver, fill)]
        for fill in accepted:
            strays = any(fill[cell] != letter for cell, letter in part.fixed)
            if strays or any(fill[cell] in letters for cell, letters in part.excluded):
                raise fault_of(solver, "returned a fill that is not in the part that it was given")
        return accepted

    def _shares_too_much(self, words: list[str]) -> bool:
        if self._problem.max_shared is None:
            return False
        runs = [run for word in words for run in runs_of(word, self._problem.max_shared)]
        return len(set(runs)) < len(runs)

    def _passes_quick_check(self, solver: Solver, fills: Sequence[str], part: Part) -> bool:
        """Check the first fill, then only the slots that vary. In doubt, return false."""
        if self._problem.max_shared is not None or set(map(type, fills)) != {str}:
            return False
        if len(set(map(len, fills))) > 1 or not self._accepted(solver, fills[:1], part):
            return False
        by_cell = FillColumns(fills)
        if not by_cell.varying.keys().isdisjoint([*self._problem.givens, *dict(part.fixed)]):
            return False
        if any(
            x in by_cell.varying.get(cell, "") for cell, banned in part.excluded for x in banned
        ):
            return False
        steady: set[str] = set()
        varying = defaultdict(list)
        for slot, word in zip(self._problem.slots, self.words(by_cell.first), strict=True):
            if by_cell.varying.keys().isdisjoint(slot):
                steady.add(word)
            else:
                varying[len(slot)].append(by_cell.spell([*slot, "\n"])[:-1].split("\n"))
        return all(self._all_usable(*same_length, steady) for same_length in varying.items())

    def _all_usable(self, length: int, columns: list[list[str]], steady: set[str]) -> bool:
        """Whether the words that slots of one length have in each fill are listed, and unlike."""
        distinct = [set(column) for column in columns]
        words = set().union(*distinct)
        fewest = min(map(self.index.copies, words))
        if not fewest or any(len(word) != length for word in words):
            return False
        if fewest >= sum(len(slot) == length for slot in self._problem.slots):
            return True
        return words.isdisjoint(steady) and not any(
            not first.isdisjoint(second) and any(map(eq, left, right))
            for (first, left), (second, right) in combinations(
                zip(distinct, columns, strict=True), 2
            )
        )


class DuplicateCheck:
    """Notices a fill that comes twice. To keep memory flat it remembers only the first ones."""

    def __init__(self, solver: Solver) -> None:
        self._solver = solver
        self._seen: set[str] = set()

    def check(self, fills: Sequence[str]) -> None:
        """Raise if the fills repeat each other, or earlier ones."""
        distinct = set(fills)
        if len(distinct) < len(fills) or not distinct.isdisjoint(self._seen):
            raise fault_of(self._solver, "returned the same fill twice")
        if len(self._seen) < min(_REMEMBERED_FILLS, _REMEMBERED_LETTERS // len(fills[0])):
            self._seen |= distinct
