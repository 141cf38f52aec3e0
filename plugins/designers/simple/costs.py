"""What a pattern costs: a sum over its slots, in bits of the estimated number of fills."""

from math import log2
from typing import NamedTuple

from cwkit.plugin import DesignProblem

from .board import Board, Pattern
from .lexicon import Lexicon

_CROSSING = 2.0
"""Two words agree in a cell about once in 16 times, and each bears half of those four bits."""
_NO_WORDS = 0.01
"""Keeps the cost of a slot that no word fits finite."""
_ENOUGH, _BITS_SQUARED = 3.0, 0.1
"""A slot with fewer bits to spare costs ever more."""
_THREE_LETTERS, _LIKE_THE_THEME, _BLOCK = 1.5, 8.0, 1.0
_SPARSE_BLOCK = 4.0
"""Grids with unchecked cells fill so easily that their looks must decide."""


class Cost(NamedTuple):
    """How far a pattern is from keeping the rules, and what it costs apart from that."""

    faults: int
    bits: float


class Costs:
    """Judges the patterns of one outline, but not whether they are in one piece."""

    def __init__(
        self, problem: DesignProblem, board: Board, own: set[tuple[int, int]], lexicon: Lexicon
    ) -> None:
        """The `own` slots, each as its first cell and step, need no listed word."""
        self._problem, self._board, self._own, self._lexicon = problem, board, own, lexicon
        self._known: dict[tuple[int, int, int, int], tuple[int, float, int]] = {}
        grid, (_, row) = board.grid, board.steps
        rows = [((1 << grid.width) - 1) << row * n for n in range(grid.height)]
        cols = [sum(1 << row * n + col for n in range(grid.height)) for col in range(grid.width)]
        self._lines = rows, cols

    def of(self, pattern: Pattern) -> Cost:
        """Add up the lines' costs. A move changes few lines, so most are known."""
        board, problem, joins = self._board, self._problem, self._board.joins(pattern)
        in_words = [own | own << step for own, step in zip(joins, board.steps, strict=True)]
        blocks, words = pattern.blocks.bit_count(), 0
        faults = (board.open(pattern) & ~in_words[0] & ~in_words[1]).bit_count()
        bits = (_SPARSE_BLOCK if problem.rules.unchecked_share else _BLOCK) * blocks
        for way, lines in enumerate(self._lines):
            own, crossed, step = joins[way], in_words[1 - way], board.steps[way]
            for line in lines:
                key = step, line, own & line, crossed & line
                if key not in self._known:
                    self._known[key] = self._line(*key)
                line_faults, line_bits, line_words = self._known[key]
                faults, bits, words = faults + line_faults, bits + line_bits, words + line_words
        faults += max(words - problem.max_words, 0) + max(blocks - problem.max_blocks, 0)
        return Cost(faults, bits)

    def _line(self, step: int, line: int, joins: int, crossed: int) -> tuple[int, float, int]:
        costs = []
        while joins:
            run = [(joins & -joins).bit_length() - 1]
            while joins >> run[-1] & 1:
                joins ^= 1 << run[-1]
                run.append(run[-1] + step)
            costs.append(self._slot(run, "".join("-x"[crossed >> cell & 1] for cell in run)))
        return sum(x.faults for x in costs), sum(x.bits for x in costs), len(costs)

    def _slot(self, run: list[int], checking: str) -> Cost:
        """`checking` has an x for each cell that another word crosses, and else a dash."""
        rules, length, step = self._problem.rules, len(run), run[1] - run[0]
        faults = (length < rules.shortest_word) + max(
            checking.count("-") - rules.most_unchecked(length),
            "-" * (rules.unchecked_in_a_row + 1) in checking,
        )
        if (run[0], step) in self._own:
            return Cost(faults, 0)
        given = [self._board.letters.get(cell, "") for cell in run]
        weight = self._lexicon.weight([letter for text in given for letter in text or [""]])
        crossings = sum(
            sign == "x" and not text for sign, text in zip(checking, given, strict=True)
        )
        spare = log2(weight + _NO_WORDS) - _CROSSING * crossings
        bits = _BITS_SQUARED * max(_ENOUGH - spare, 0) ** 2
        bits += _THREE_LETTERS * (length == 3)
        bits += _LIKE_THE_THEME * (step == 1 and length > self._problem.longest_across)
        return Cost(faults + (not weight), bits)
