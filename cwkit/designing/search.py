"""Searches patterns and fills together: many quick fills, then more work on the best few."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass, field, replace
from itertools import islice
from random import Random
from typing import NamedTuple, TypeVar

from cwkit.designing.drafts import Draft, Drafter
from cwkit.designing.patterns import Pattern, patterns
from cwkit.designing.seating import Seater, Seating
from cwkit.errors import GaveUp
from cwkit.extension.control import Control, Effort, within
from cwkit.extension.problems import DesignProblem
from cwkit.extension.records import Designer
from cwkit.filling.threads import in_order

T = TypeVar("T")
R = TypeVar("R")


class _Round(NamedTuple):
    slack: int
    """How unusual a seating may be, in the penalties of `seats`."""
    seconds: float
    """For a pattern's first fill, at the solver's pace."""


class _Work(NamedTuple):
    seatings: int
    drafts: int
    """So many patterns are filled."""
    poor_costs: tuple[float, ...]
    """For each of these that the best draft's cost is above, more patterns are designed."""
    heats: tuple[tuple[int, int], ...]
    """In turn: how many of the best drafts are improved, and by how many refills in a 15x15."""


_ROUNDS = (_Round(0, 0.05), _Round(6, 0.1), _Round(14, 0.2), _Round(40, 0.4), _Round(99, 0.8))
"""Each is tried only if those before it gave no filled grid."""
_WORK = {
    Effort.QUICK: _Work(20, 3, (), ((1, 3),)),
    Effort.NORMAL: _Work(84, 6, (0.11, 0.125), ((4, 3), (2, 6), (1, 10))),
    Effort.THOROUGH: _Work(300, 40, (0.1,), ((16, 10), (6, 25), (2, 60))),
}
_USUAL_AREA = 15 * 15
_PARENTS = 3
_PATTERNS_PER_DRAFT = 3
"""So many are tried before a round makes do with the drafts that it has."""
_MOST_THREADS = 4
"""Each has its own index of the words."""
_MOST_SHARED_WORDS, _LEAST_NEW_SLOTS = 0.5, 0.2
"""As shares of a design's, against any earlier one. Only if need be is a pattern repeated."""


@dataclass
class DesignSearch:
    """Finds one design after another, each unlike those before it."""

    problem: DesignProblem
    """As yet without outlines."""
    seater: Seater
    designer: Designer
    drafter: Drafter
    control: Control
    _found: list[Draft] = field(default_factory=list)
    _saw_patterns: bool = False

    def designs(self, limit: int) -> Iterator[Draft]:
        """Yield the designs. If the time runs out while one is improved, it is still yielded."""
        while len(self._found) < limit:
            self._found.append(self._design(limit))
            yield self._found[-1]

    def _design(self, limit: int) -> Draft:
        def report(share: float) -> None:
            self.control.progress((len(self._found) + share) / limit)

        work = _WORK[self.control.effort]
        for number, round in enumerate(_ROUNDS):
            self.control.check()
            random = Random(f"{self.control.seed} {len(self._found)} {number}")
            if drafts := self._first_drafts(round, work, random, lambda share: report(share / 2)):
                for done, (count, refills) in enumerate(work.heats, 1):
                    drafts = self._improved(drafts, count, refills, random)
                    report((1 + done / len(work.heats)) / 2)
                return min(drafts, key=self._rank)
        self.control.check()
        raise self._gave_up()

    def _first_drafts(
        self, round: _Round, work: _Work, random: Random, report: Callable[[float], None]
    ) -> list[Draft]:
        """If all are poor, the designer is asked again, about seatings like the best ones."""
        seatings = self.seater.seatings(round.slack, random, work.seatings)
        drafts = self._drafts(self._candidates(seatings, work, random, report), round, work, random)
        with suppress(GaveUp):  # the time ran out, but there are drafts
            for poor in work.poor_costs if drafts and drafts[0].pattern.seating.answers else ():
                drafts.sort(key=lambda draft: draft.cost)
                if drafts[0].cost > poor:
                    parents = (draft.pattern.seating for draft in drafts[:_PARENTS])
                    seatings = self.seater.neighbours(parents, random, work.seatings // 2)
                    candidates = self._candidates(seatings, work, random)
                    drafts += self._drafts(candidates, round, work, random)
        return drafts

    def _candidates(
        self,
        seatings: Sequence[Seating],
        work: _Work,
        random: Random,
        report: Callable[[float], None] | None = None,
    ) -> list[Pattern]:
        problem = replace(self.problem, outlines=[seating.outline for seating in seatings])
        stage = within(self.control, seed=_seed(random), on_progress=report)
        found = patterns(self.designer, problem, seatings, stage)
        candidates = list(islice(found, work.drafts * _PATTERNS_PER_DRAFT))
        self._saw_patterns |= bool(candidates)
        return sorted(candidates, key=self._is_repeated)

    def _drafts(
        self, candidates: Sequence[Pattern], round: _Round, work: _Work, random: Random
    ) -> list[Draft]:
        def draft(pattern: Pattern, control: Control) -> Draft | None:
            return self.drafter.draft(pattern, round.seconds, control)

        with closing(self._map(draft, candidates, random)) as drafts:
            return list(islice(filter(self._has_new_words, filter(None, drafts)), work.drafts))

    def _improved(
        self, drafts: Sequence[Draft], count: int, refills: int, random: Random
    ) -> list[Draft]:
        def improve(draft: Draft, control: Control) -> Draft:
            size = max(draft.pattern.grid.height * draft.pattern.grid.width / _USUAL_AREA, 1)
            better = self.drafter.improve(draft, int(refills * size), control)
            return better if self._has_new_words(better) else draft

        return list(self._map(improve, sorted(drafts, key=self._rank)[:count], random))

    def _map(
        self, work: Callable[[T, Control], R], items: Sequence[T], random: Random
    ) -> Generator[R, None, None]:
        """Do the work on threads, each item with a seed of its own."""
        stage = within(self.control)
        stage.jobs = min(stage.jobs, _MOST_THREADS)
        tasks = [(item, within(stage, seed=_seed(random))) for item in items]
        for _, control in tasks:
            control.jobs = 1
        return in_order(lambda task: work(*task), tasks, stage.jobs, stage)

    def _rank(self, draft: Draft) -> tuple[bool, float]:
        return self._is_repeated(draft.pattern), draft.cost

    def _is_repeated(self, pattern: Pattern) -> bool:
        slots = {slot.cells for slot in pattern.grid.slots}
        earlier = ({slot.cells for slot in old.pattern.grid.slots} for old in self._found)
        return any(len(slots - old) < _LEAST_NEW_SLOTS * len(slots) for old in earlier)

    def _has_new_words(self, draft: Draft) -> bool:
        words = {word.text for word in draft.words}
        earlier = ({word.text for word in old.words} for old in self._found)
        return all(len(words & old) < _MOST_SHARED_WORDS * len(words) for old in earlier)

    def _gave_up(self) -> GaveUp:
        if self._found:
            return GaveUp("no other grid was found", hint="ask for fewer, or try another --seed")
        if self._saw_patterns:
            hint = "lower --min-score, raise --max-words, add a word list, or shorten the theme"
            return GaveUp("no grid that was found could be filled with these words", hint=hint)
        most = f"{self.problem.max_words} words"
        if self.problem.max_blocks < self.drafter.start.grid.height * self.drafter.start.grid.width:
            most += f" and {self.problem.max_blocks} blocks"
        cause = f"no grid was found that keeps the rules with at most {most}, and that words fit"
        hint = "raise --max-words or --max-blocks, choose a larger --size, or shorten the theme"
        if self.drafter.start.letters or self.drafter.start.grid.blocks:
            hint += "; or keep less of the start, and name its unlisted answers with --theme"
        return GaveUp(cause, hint=hint)


def _seed(random: Random) -> int:
    return int(random.random() * 2**32)
