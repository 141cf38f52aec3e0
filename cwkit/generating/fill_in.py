"""Gives a fill-in puzzle the letters that leave it one solution."""

from collections import Counter
from collections.abc import Collection, Iterable
from random import Random

from cwkit.extension.control import Control, Stage
from cwkit.extension.options import configured
from cwkit.extension.problems import FillProblem, Part
from cwkit.extension.records import Solver
from cwkit.extension.registry import installed
from cwkit.filling.longsearch.job import Job
from cwkit.filling.verifying import Verifier
from cwkit.generating.givens import phrase_cells, with_givens
from cwkit.generating.shuffling import shuffled
from cwkit.model.alphabet import Alphabet
from cwkit.model.puzzle import Puzzle
from cwkit.model.words import WordList, pack

_SEARCH_SECONDS = 0.002
"""The bound on one search, at the solver's stated pace. No clock is read, so results repeat."""
_FEWEST_STEPS = 200
_STEPS_PER_SLOT = 4


def make_unique(puzzle: Puzzle, control: Control, rng: Random) -> Puzzle:
    """Give letters until the answers provably fit in one way, then take back those not needed.

    Each search is bounded. Where one ends undecided, a letter is given, or is not taken back.
    """
    search = _OtherSolutions(puzzle, control)
    in_phrase = {search.places.get(cell) for cell in phrase_cells(puzzle)}
    added: list[int] = []
    while doubtful := search.doubtful_cells(added):
        added.append(min(shuffled(doubtful, rng), key=in_phrase.__contains__))
    for place in added[:-1]:  # the last was needed with all the others there
        rest = [other for other in added if other != place]
        if not control.expired and not search.doubtful_cells(rest, differing=place):
            added = rest
    return with_givens(puzzle, [*puzzle.grid.givens, *(search.cells[place] for place in added)])


class _OtherSolutions:
    """Looks for other ways to put a puzzle's answers into its grid. Cells go by their places."""

    def __init__(self, puzzle: Puzzle, control: Control) -> None:
        runs = [
            slot.cells for slot in puzzle.grid.slots if all(map(puzzle.letters.get, slot.cells))
        ]
        self.cells = sorted({cell for run in runs for cell in run})
        self.places = {cell: place for place, cell in enumerate(self.cells)}
        alphabet = Alphabet()
        self._solution = alphabet.encode(puzzle.letters[cell] for cell in self.cells)
        slots = tuple(tuple(self.places[cell] for cell in run) for run in runs)
        copies = Counter("".join(self._solution[place] for place in slot) for slot in slots)
        words = WordList(pack(dict.fromkeys(copies, 0), copies), clusters=alphabet.clusters)
        given = (self.places[cell] for cell in puzzle.grid.givens if cell in self.places)
        self._givens = dict(self._letters(given))
        problem = FillProblem(len(self.cells), slots, self._givens, words)
        solver = next(each for each in installed().available(Solver) if each.prepare)
        self._control = Stage(control, seed=control.seed)  # no deadline: the result must be unique
        self._job = Job(problem, configured(solver), self._control, Verifier(problem))
        self._steps = max(
            int(_SEARCH_SECONDS * solver.pace), _FEWEST_STEPS
        ) + _STEPS_PER_SLOT * len(slots)

    def doubtful_cells(self, added: Collection[int], differing: int | None = None) -> list[int]:
        """Return cells in which another solution differs or might, or none if there is no other.

        `differing` is a cell in which any other solution is known to differ.
        """
        known = {*added, *self._givens}
        if len(known) == len(self.cells):
            return []
        excluded = self._letters([] if differing is None else [differing])
        parts = [Part(self._letters(added), excluded)]
        while parts:
            self._control.check()
            part = parts.pop()
            result = self._job.run(part, self._steps, first_only=True)
            for fill in result.fills:
                if fill != self._solution:
                    return [at for at, letter in enumerate(fill) if letter != self._solution[at]]
            parts += result.remaining
            if result.remaining and not result.fills:  # the steps ran out
                deepest = max(result.remaining, key=lambda rest: len(rest.fixed))
                branched = {cell for cell, _ in (*deepest.fixed, *deepest.excluded)}
                return sorted(branched - known or set(range(len(self.cells))) - known)
        return []

    def _letters(self, places: Iterable[int]) -> tuple[tuple[int, str], ...]:
        return tuple((place, self._solution[place]) for place in places)
