"""Finds the pieces of a grid, and the single cells on which parts of it hang."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import accumulate, pairwise

from cwkit.model.grid import Cell, Slot


class Connection:
    """The cells of some words as a graph, searched depth first for its articulation points."""

    def __init__(self, words: Sequence[Slot]) -> None:
        self.pieces: list[list[Cell]] = []
        """The largest first."""
        self.joins: set[Cell] = set()
        """The cells without which some whole word would be cut off from another."""
        self._neighbours: dict[Cell, list[Cell]] = defaultdict(list)
        self._starts = Counter(word.cells[0] for word in words)
        self._through: dict[Cell, list[Cell]] = defaultdict(list)  # the starts of a cell's words
        for word in words:
            for cell in word.cells:
                self._through[cell].append(word.cells[0])
            for cell, following in pairwise(word.cells):
                self._neighbours[cell].append(following)
                self._neighbours[following].append(cell)
        seen: set[Cell] = set()
        for start in self._starts:
            if start not in seen:
                self.pieces.append(self._search(start))
                seen.update(self.pieces[-1])
        self.pieces.sort(key=len, reverse=True)

    def _search(self, root: Cell) -> list[Cell]:
        """Return the root's piece, and note its joins."""
        order = {root: 0}
        lowest = [0]  # by a cell's order: the earliest cell that its subtree touches
        cuts: list[tuple[Cell, range]] = []  # a cell, and the orders of those that hang on it
        path = [(root, iter(self._neighbours[root]))]
        while path:
            cell, untried = path[-1]
            here = order[cell]
            for other in untried:
                if other not in order:
                    order[other] = len(lowest)
                    lowest.append(len(lowest))
                    path.append((other, iter(self._neighbours[other])))
                    break
                lowest[here] = min(lowest[here], order[other])
            else:
                path.pop()
                if path:
                    parent = order[path[-1][0]]
                    lowest[parent] = min(lowest[parent], lowest[here])
                    if lowest[here] >= parent:
                        cuts.append((path[-1][0], range(here, len(order))))
        self._note_joins(order, cuts)
        return sorted(order)

    def _note_joins(self, order: dict[Cell, int], cuts: list[tuple[Cell, range]]) -> None:
        """A word that avoids the cut cell lies wholly on the side on which it starts."""
        before = [0, *accumulate(self._starts[cell] for cell in order)]
        for cell, part in cuts:
            through = self._through[cell]
            inside = before[part.stop] - before[part.start]
            inside -= sum(order[start] in part for start in through)
            if 0 < inside < before[-1] - len(through):
                self.joins.add(cell)
