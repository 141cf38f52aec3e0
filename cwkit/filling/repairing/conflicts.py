"""The rules between entries, for a fill whose old words need not keep them among themselves."""

from collections.abc import Iterator, Mapping

from cwkit.filling.clashes import stemmed_answers
from cwkit.filling.patches import word_in
from cwkit.filling.task import Task
from cwkit.filling.word_groups import Index, runs_of
from cwkit.model.puzzle import Puzzle


class Conflicts:
    """Holds a new word to the rules for repeats, shared runs and stems."""

    def __init__(self, task: Task, puzzle: Puzzle, fill: str) -> None:
        self._clashes, self._max_shared = task.clashes, task.problem.max_shared
        self._old_stems = dict(_old_stems(task, puzzle, fill)) if task.clashes else {}
        self.index = Index(task.problem.words)

    def allows(self, word: str) -> bool:
        """Whether a word is listed, and keeps the rules against the given entries."""
        return bool(self.index.copies(word)) and not (self._clashes and self._clashes.first([word]))

    def rivals(self, word: str, others: Mapping[int, str]) -> list[int]:
        """Return the slots among `others` whose words keep an allowed word out."""
        same = [slot for slot, other in others.items() if other == word]
        return (same if len(same) >= self.index.copies(word) else []) + [*self._kin(word, others)]

    def _kin(self, word: str, others: Mapping[int, str]) -> Iterator[int]:
        if self._max_shared is not None:
            for run in sorted(runs_of(word, self._max_shared)):
                yield from (slot for slot, other in others.items() if run in other)
        if clashes := self._clashes:
            stems = set(clashes.stems(word)[1])
            for slot, other in others.items():
                theirs = self._old_stems.get((slot, other)) or clashes.stems(other)[1]
                if other != word and not stems.isdisjoint(theirs):
                    yield slot


def _old_stems(task: Task, puzzle: Puzzle, fill: str) -> Iterator[tuple[tuple[int, str], set[str]]]:
    """Yield each slot and its word, with the stems by the puzzle's own enumerations and links."""
    stemmer, listed = task.vocabulary.stemmer, task.listed.enumerations
    answers = list(stemmed_answers(puzzle, puzzle.letters, stemmer, listed))
    for number, slot in enumerate(task.slots):
        stems = {stem for x in answers if x.cells.issuperset(slot.cells) for stem in x.stems}
        yield (number, word_in(fill, task.problem.slots[number])), stems
