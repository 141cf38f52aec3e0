"""Simulated annealing of the words in one box, by moves that take some out and put them back."""

from collections.abc import Mapping, Sequence
from random import Random

from cwkit import Cell
from cwkit.plugin import SearchProblem

from .board import Board, Place
from .boxes import Box
from .mixing import Mix
from .strays import Strays

# The cost of a board, in letters that wait to be placed. These were found by experiment.
WAITING_WORD = 1.0
"""For each waiting word, besides its letters."""
OVERLAP = 0.6
"""Gained for each shared cell."""
UNEVEN = 0.3
"""Lost by putting a word in a direction that has one word more than another."""
SHORTFALL = 3.0
"""For each word or overlap that a good mix lacks."""
SURPLUS_CELL = 2.0
"""For each unused cell more or less than the phrase has letters, once the box is settled."""
MOVED_WORD = 6.0
"""For each word that is not in the place that it should keep."""
TEMPERATURE = 2.5
"""The most that a move may lose and still be kept."""
URGENCY = 0.05
"""What a word gains for each move that it waits, until it displaces easier ones."""

HOMING = 0.8
"""The chance that a word goes back to the place that it should keep, if that is free."""
UNCROSSING = 0.7
"""The chance that a word seeks no crossing, while more cells are unused than the phrase needs."""
MOST_REMOVED = 4
MOST_WAITING_TRIED = 3
PLACING_TRIES = 6
"""How often a first place is sought for a word, while those found spell stray words."""
PLACING_WORK = 4
"""The work of writing a word and removing it, where scanning one direction is 1."""


class Annealer:
    """A board that never has a stray word, and the words that wait for a place on it."""

    def __init__(self, problem: SearchProblem, strays: Strays, random: Random) -> None:
        self.problem, self.strays, self.random = problem, strays, random
        self.work = 0
        self.may_move_kept = False
        self.seeks_exact_fit = False
        """Whether unused cells beyond the phrase's are a cost."""
        self.waiting: list[int] = []
        self._values = [WAITING_WORD + len(word) for word in problem.words]
        self._letters = sum(map(len, problem.words))

    def start(self, box: Box, runs: Mapping[int, Sequence[Cell]]) -> None:
        """Begin in a box with those of the runs that fit it, and add what words can be added."""
        problem = self.problem
        self.board = board = Board(problem.words, box)
        self._steps = [down * board.stride + right for down, right in problem.steps]
        self._counts = dict.fromkeys([*board.axes, *(-axis for axis in board.axes)], 0)
        self._mix = Mix(problem, board.stride)
        self._homes = {word: board.place_of(run) for word, run in problem.kept.items()}
        self._urgency = [0.0] * len(problem.words)
        for word, run in {**problem.pins, **runs}.items():
            if place := board.place_of(run):
                self._put(word, place)
                if word not in problem.pins and self._spells_stray(word):
                    self._remove(word)
        absent = [word for word in range(len(problem.words)) if word not in board.places]
        self.waiting = [word for word in self._by_value(absent) if not self._add(word)]

    def move(self) -> bool:
        """Take out the words near a cell, and put back them and waiting ones if that pays."""
        board, draw = self.board, self.random.random
        tried = self.waiting
        if len(tried) > MOST_WAITING_TRIED:
            tried = sorted(tried, key=lambda _: draw())[:MOST_WAITING_TRIED]
        for word in tried:
            self._urgency[word] += URGENCY
        allowed = self.cost() + TEMPERATURE * draw() * draw()
        before = {word: self._remove(word) for word in self._near()}
        placed, waiting = [], [word for word in self.waiting if word not in tried]
        for word in self._by_value([*before, *tried]):
            if place := self._best_place(word):
                self._put(word, place)
                placed.append(word)
            else:
                waiting.append(word)
        waiting, self.waiting = self.waiting, waiting
        changed = [word for word in placed if board.places[word] != before.get(word)]
        if changed and self.cost() <= allowed and not self._leaves_stray(changed, before):
            return True
        for word in placed:
            self._remove(word)
        for word, place in before.items():
            self._put(word, place)
        self.waiting = waiting
        return False

    @property
    def surplus(self) -> int:
        """How many unused cells the phrase leaves, once all words are placed."""
        return self.board.box.area - self._letters + self.board.overlaps - len(self.problem.phrase)

    @property
    def moved(self) -> int:
        """How many words are not where they should stay."""
        places = self.board.places
        return sum(not home or places.get(word) != home for word, home in self._homes.items())

    @property
    def shortfall(self) -> int:
        """How far the directions and overlaps are from a good mix."""
        return self._mix.shortfall(self._counts, self.board.overlaps)

    def cost(self) -> float:
        """Rate the board. Less is better."""
        cost = UNEVEN / 2 * sum([count * count for count in self._counts.values()])
        for word in self.waiting:
            cost += self._values[word] + self._urgency[word]
        if self.seeks_exact_fit:
            cost += SURPLUS_CELL * (abs(self.surplus) + len(self.waiting))
        cost += MOVED_WORD * self.moved + SHORTFALL * self.shortfall
        return cost - OVERLAP * self.board.overlaps

    def _by_value(self, words: list[int]) -> list[int]:
        """Order words so that the hard ones mostly come first."""
        draw = self.random.random
        return sorted(words, key=lambda w: (self._values[w] + self._urgency[w]) * (-1 - draw()))

    def _near(self) -> list[int]:
        """Return a few words that may move, from a random walk that starts at a random cell."""
        board, draw, problem = self.board, self.random.random, self.problem
        wanted, found = 1 + int(draw() * MOST_REMOVED), []
        cell = board.cells[int(draw() * len(board.cells))]
        if self.waiting and board.free:
            cell = self._any_of(board.free)
        for _ in range(4 * wanted):
            self.work += 1
            for word in board.owners[cell]:
                stays = word in problem.pins or (
                    not self.may_move_kept and board.places[word] == self._homes.get(word)
                )
                if not stays and word not in found:
                    found.append(word)
            if len(found) >= wanted:
                break
            step = board.axes[int(draw() * 4)]
            cell = (cell + (step if draw() < 0.5 else -step)) % len(board.owners)
        return found

    def _add(self, word: int) -> bool:
        for tries in range(PLACING_TRIES):
            if not (place := self._best_place(word, crossing=tries < PLACING_TRIES // 2)):
                break
            self._put(word, place)
            if not self._spells_stray(word):
                return True
            self._remove(word)
        return False

    def _best_place(self, word: int, *, crossing: bool = True) -> Place | None:
        """Find a place that crosses words and runs a rare way, with its ends against others."""
        board, draw = self.board, self.random.random
        if (home := self._homes.get(word)) and draw() < HOMING:
            starts = board.starts(word, home[1])
            if starts and starts[0] >> home[0] & 1:
                return home
        crossing = crossing and not (
            self.seeks_exact_fit and self.surplus > 0 and draw() < UNCROSSING
        )
        best, best_rating = None, 0.0
        self.work += len(self._steps)
        for step in self._steps:
            if not (starts := board.starts(word, step)):
                continue
            overlaps = (2 if starts[2] else 1 if starts[1] else 0) if crossing else 0
            rating = OVERLAP * overlaps - UNEVEN * self._counts[step] + draw()
            if not best or rating > best_rating:
                best, best_rating = (starts[overlaps], step), rating
        if not best:
            return None
        firsts, step = best
        length = len(board.words[word])
        for offset in (-step, length * step):
            open_end = board.free >> offset if offset > 0 else board.free << -offset
            firsts = firsts & ~open_end or firsts
        return self._any_of(firsts), step

    def _any_of(self, cells: int) -> int:
        """Return the first of a set of cells from a random one on."""
        skipped = int(self.random.random() * cells.bit_length())
        rest = cells >> skipped
        return skipped + (rest & -rest).bit_length() - 1

    def _leaves_stray(self, changed: list[int], before: Mapping[int, Place]) -> bool:
        """Whether new letters spell a stray word, or old ones that a removed word had excused."""
        board = self.board
        cells = {cell for word in changed for cell in board.covered(word)}
        for word, (first, step) in before.items():
            if board.places.get(word) != (first, step):
                was = range(first, first + step * len(board.words[word]), step)
                cells.update(cell for cell in was if board.owners[cell])
        self.work += len(cells)
        return self.strays.through(board, cells)

    def _spells_stray(self, word: int) -> bool:
        self.work += len(self.board.words[word])
        return self.strays.through(self.board, self.board.covered(word))

    def _put(self, word: int, place: Place) -> None:
        self.board.put(word, place)
        self._counts[place[1]] += 1
        self.work += PLACING_WORK

    def _remove(self, word: int) -> Place:
        place = self.board.remove(word)
        self._counts[place[1]] -= 1
        return place
