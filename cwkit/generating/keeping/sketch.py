"""Some of a quiz's answers in their places, and the rules that they break."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import NamedTuple

from cwkit.extension.problems import Run
from cwkit.generating.answers import Answer
from cwkit.generating.lines import run_from, step_of
from cwkit.model.grid import Cell
from cwkit.model.quiz import Style

_SIDES = ((0, 1), (1, 0), (0, -1), (-1, 0))


class Conflict(NamedTuple):
    """Two answers that cannot both be where they are."""

    one: int
    other: int
    cells: Run
    """One that both have, or two side by side that no answer joins."""


class Sketch:
    """Places for answers, which go by their indexes."""

    def __init__(self, answers: Sequence[Answer], style: Style) -> None:
        self.answers, self.style = answers, style
        self.runs: dict[int, Run] = {}
        self._letters: defaultdict[Cell, dict[int, str]] = defaultdict(dict)
        """What each answer has in a cell."""

    def put(self, word: int, run: Run) -> None:
        """Place an answer, whatever is there."""
        self.runs[word] = run
        for cell, letter in zip(run, self.answers[word].cells, strict=True):
            self._letters[cell][word] = letter

    def remove(self, word: int) -> None:
        """Take an answer out."""
        for cell in self.runs.pop(word):
            del self._letters[cell][word]

    def letter(self, cell: Cell) -> str:
        """Return a cell's letter, or `""`."""
        return next(iter(self._letters[cell].values()), "")

    def crossings(self, word: int) -> list[Cell]:
        """Return the cells that a placed answer shares."""
        return [cell for cell in self.runs[word] if len(self._letters[cell]) > 1]

    def conflicts(self, words: Iterable[int]) -> Iterator[Conflict]:
        """Yield those that placed answers are in."""
        for word in words:
            run = self.runs[word]
            for cell in run:
                here = self._letters[cell]
                for other, letter in here.items():
                    if other != word and (letter != here[word] or self._overlap(word, other)):
                        yield Conflict(word, other, (cell,))
                for down, right in _SIDES if self.style is Style.BLOCKS else ():
                    beside = cell[0] + down, cell[1] + right
                    if (there := self._letters.get(beside)) and there.keys().isdisjoint(here):
                        pair = min(cell, beside), max(cell, beside)
                        yield from (Conflict(word, other, pair) for other in there)

    def overused(self, needed: Counter[str]) -> list[str]:
        """Return the letters on which the answers cross so often that too few cells have them."""
        spare = Counter(cell for answer in self.answers for cell in answer.cells)
        spare.subtract(self.letter(cell) for cell, here in self._letters.items() if len(here) > 1)
        return [letter for letter, count in needed.items() if spare[letter] < count]

    def join(
        self, cells: Run, line: Run, words: Iterable[int], within: Collection[Cell] = ()
    ) -> bool:
        """Place one of the words, if one can go through these letters along the line.

        If cells are given as `within`, it must keep to them.
        """
        step = step_of(line) or (0, 0)
        for word in words:
            text = self.answers[word].cells
            for at in (at for at, letter in enumerate(text) if letter == self.letter(cells[0])):
                first = cells[0][0] - at * step[0], cells[0][1] - at * step[1]
                run = run_from(first, step, len(text))
                if cells[-1] in run and all(cell in within for cell in run if within):
                    self.put(word, run)
                    if not any(self.conflicts([word])):
                        return True
                    self.remove(word)
        return False

    def _overlap(self, word: int, other: int) -> bool:
        """Whether two answers that share a cell run the same way, as in no crossword."""
        same_way = step_of(self.runs[word][:2]) == step_of(self.runs[other][:2])
        return same_way and self.style is not Style.SEARCH
