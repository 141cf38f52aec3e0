"""The exact search: all repairs of one entry, then all of two, and so on.

It branches on a cell where a changing slot crosses one that does not change yet: either the letter
stays, or that slot changes too. Once no such cell is left, it tries words in the changing slots.
"""

from bisect import insort
from collections import defaultdict
from collections.abc import Iterator

from cwkit.extension.control import Control
from cwkit.extension.problems import FillProblem
from cwkit.filling.bitsets import Bitsets, best_first
from cwkit.filling.patches import word_in
from cwkit.filling.repairing.conflicts import Conflicts
from cwkit.filling.repairing.domains import Crossing, Domains
from cwkit.filling.repairing.goal import Goal
from cwkit.filling.word_groups import word_at

Quality = tuple[int, int]
"""The lowest score among a repair's new words, then the sum of their scores."""


class _OutOfStepsError(Exception):
    """Ends the search from any depth."""


class Smallest:
    """Finds the repairs that change the fewest slots, within a number of steps."""

    def __init__(
        self, problem: FillProblem, bitsets: Bitsets, conflicts: Conflicts, goal: Goal
    ) -> None:
        self._problem, self._bitsets, self._conflicts = problem, bitsets, conflicts
        self._goal = goal
        self._old = {n: word_in(goal.fill, cells) for n, cells in enumerate(problem.slots)}
        self._seen: set[str] = set()
        self._best: dict[str, list[tuple[Quality, str]]] = defaultdict(list)
        """The best repairs of the present size: by the target's word, or else all under `""`."""
        self._scores: list[int] = []
        """Those of the target's words in `_best`, rising."""
        self._by_word, self._missing, self._room, self._steps = False, 0, 0, 0
        self._control = Control()
        self._too_small = False
        """Whether the present size has cut anything off."""
        self.size = len(goal.targets)
        """No repair that has not been yielded changes fewer slots than this."""
        self.exhausted = False
        """Whether there is no repair of any size but those that were yielded."""

    def repairs(self, limit: int, steps: int, control: Control, *, by_word: bool) -> Iterator[str]:
        """Yield fills, the small changes first, and among equal ones those with better words.

        With `by_word`, each has another word in the first target, and that word's score counts.
        """
        self._by_word, self._steps, self._control = by_word, steps, control
        root, target = Domains(self._problem, self._bitsets, self._goal), self._goal.targets[0]
        self.exhausted = not all(map(root.change, self._goal.targets))
        while not self.exhausted and self._steps > 0 and len(self._seen) < limit:
            self._missing, self._scores, self._too_small = limit - len(self._seen), [], False
            self._room = 1 if by_word else self._missing
            try:
                self._search(root.branch())
                self.size, self.exhausted = self.size + 1, not self._too_small
            except _OutOfStepsError:
                self._steps = 0
            words = sorted(
                self._best, key=lambda x: (-self._conflicts.index.score(x), x) if x else ()
            )
            for word in words:
                for _, fill in self._best.pop(word):
                    if len(self._seen) < limit:
                        self._seen.add(fill)
                        yield fill
                if word and not root.narrow(target, ~self._bitsets.word(word)):
                    self.exhausted = True

    def _step(self, node: Domains) -> None:
        """A node costs a step for each slot that changes in it."""
        self._steps -= len(node.words)
        if self._steps < 0 or self._control.stopped:
            raise _OutOfStepsError

    def _search(self, node: Domains) -> None:
        while self._fits_the_size(node):
            undecided = {slot: x for slot in node.words if (x := node.undecided(slot))}
            if not undecided:
                self._choose_words(node)
                return
            slot = min(undecided, key=lambda slot: node.words[slot].bit_count())
            crossing = max(undecided[slot], key=lambda x: len(self._problem.slots[x.other]))
            kept = node.branch()
            if kept.keep_cell(slot, crossing):
                self._search(kept)
            if not node.change_cell(slot, crossing):
                return

    def _fits_the_size(self, node: Domains) -> bool:
        """Drop the words that would make more slots change than the size allows."""
        self._step(node)
        spare = self.size - len(node.words)
        counted: set[int] = set()
        layers, needs = {}, {}
        for slot in node.words:
            if crossings := node.undecided(slot):
                layers[slot] = within = _by_differences(node, slot, crossings, max(spare, 0))
                need = within.count(0)
                if need and counted.isdisjoint(others := [x.other for x in crossings]):
                    counted.update(others)
                    needs[slot] = need
        left = spare - sum(needs.values())
        if left < 0:
            self._too_small = True
            return False
        for slot, within in layers.items():
            words = within[min(left + needs[slot] if slot in needs else spare, len(within) - 1)]
            self._too_small |= node.words[slot] & words != node.words[slot]
            if not node.narrow(slot, words):
                return False
        return True

    def _choose_words(self, node: Domains) -> None:
        """A word that only an entry elsewhere keeps out gets in if that entry changes too."""
        rivals: set[int] = set()
        unchanged = {slot: word for slot, word in self._old.items() if slot not in node.words}
        self._try_words(node, unchanged, [], rivals)
        for slot in sorted(rivals & unchanged.keys()):
            if (wider := node.branch()).change(slot):
                self._search(wider)

    def _try_words(
        self, node: Domains, placed: dict[int, str], scores: list[int], rivals: set[int]
    ) -> None:
        left = [slot for slot in node.words if slot not in placed]
        if not left:
            self._record(placed, (min(scores), sum(scores)))
            return
        groups = {x: self._problem.words.groups[len(self._problem.slots[x])] for x in left}
        places = {slot: best_first(groups[slot], node.words[slot]) for slot in left}
        slot = min(left, key=lambda slot: len(places[slot])) if scores else left[0]
        at_best = [groups[x].scores[places[x][0]] for x in left if x != slot]
        for place in places[slot]:
            word, score = word_at(groups[slot], place), groups[slot].scores[place]
            hoped, now = [*scores, score, *at_best], {**placed, slot: word}
            if self._by_word and not scores and self._is_outscored(score):
                return
            best = self._best.get(self._key(now), [])
            if len(best) == self._room and (min(hoped), sum(hoped)) <= best[-1][0]:
                if scores or not self._by_word:
                    return
                continue
            self._step(node)
            chosen = node.branch()
            if chosen.narrow(slot, 1 << place) and self._conflicts.allows(word):
                rivals.update(against := self._conflicts.rivals(word, placed))
                if not against:
                    self._try_words(chosen, now, [*scores, score], rivals)

    def _is_outscored(self, score: int) -> bool:
        """Whether enough words for the target have been found that score as much."""
        return len(self._scores) >= self._missing and self._scores[-self._missing] >= score

    def _key(self, placed: dict[int, str]) -> str:
        return placed[self._goal.targets[0]] if self._by_word else ""

    def _record(self, placed: dict[int, str], quality: Quality) -> None:
        letters = list(self._goal.fill)
        for slot, word in placed.items():
            for cell, letter in zip(self._problem.slots[slot], word, strict=True):
                letters[cell] = letter
        fill = "".join(letters)
        if (word := self._key(placed)) and word not in self._best:
            insort(self._scores, self._conflicts.index.score(word))
        if fill not in self._seen and (quality, fill) not in (
            best := self._best[self._key(placed)]
        ):
            insort(best, (quality, fill), key=lambda pair: (-pair[0][0], -pair[0][1]))
            del best[self._room :]


def _by_differences(node: Domains, slot: int, crossings: list[Crossing], most: int) -> list[int]:
    """Return a slot's words that change none of the crossings, at most one, and so on to `most`."""
    within = [node.words[slot]] * (min(most, len(crossings)) + 1)
    for crossing in crossings:
        same = node.old_letter(slot, crossing.at)
        for count in range(len(within) - 1, 0, -1):
            within[count] = within[count] & same | within[count - 1]
        within[0] &= same
    return within
