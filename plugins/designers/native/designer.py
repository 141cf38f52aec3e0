"""Puts the kernel behind the designer's contract."""

from array import array
from collections.abc import Iterator
from dataclasses import replace
from math import ldexp

from cwkit import Control, Effort, Grid, Style
from cwkit.plugin import DesignProblem, Outline

from . import _kernel

_RUNS = {Effort.QUICK: 20, Effort.NORMAL: 84, Effort.THOROUGH: 400}
_HALVINGS = 8
"""How often the weight halves from a good word's score down to a poor one's."""
_LEAST_WEIGHT = 1e-5


def design(problem: DesignProblem, control: Control) -> Iterator[Grid]:
    """Yield the patterns that annealing finds, by how well they are estimated to fill."""

    def report(share: float) -> None:
        control.check()
        control.progress(share)

    found = _kernel.search(
        _rules(problem),
        list(map(_outline, problem.outlines)),
        _lexicon(problem),
        seed=control.seed,
        runs=_RUNS[control.effort],
        report=report,
    )
    for number, (blocks, right, below) in found:
        yield replace(
            problem.outlines[number].grid,
            blocks=frozenset(blocks),
            bars_right=frozenset(right),
            bars_below=frozenset(below),
        )


def _rules(problem: DesignProblem) -> _kernel.Rules:
    rules, grid = problem.rules, problem.outlines[0].grid
    side = max(grid.height, grid.width)
    last_row, last_col = rules.symmetry.opposite((0, 0), grid.height, grid.width)
    return _kernel.Rules(
        height=grid.height,
        width=grid.width,
        bars=rules.style is Style.BARS,
        flips_rows=last_row > 0,
        flips_columns=last_col > 0,
        one_cell_joins=rules.one_cell_joins,
        shortest_word=min(rules.shortest_word, side + 1),
        most_unchecked=[rules.most_unchecked(n) for n in range(side + 1)],
        unchecked_in_a_row=min(rules.unchecked_in_a_row, side),
        max_words=problem.max_words,
        max_blocks=problem.max_blocks,
        longest_across=problem.longest_across,
    )


def _outline(outline: Outline) -> "_kernel.Outline":
    grid = outline.grid
    dividers = list(grid.blocks), list(grid.bars_right), list(grid.bars_below)
    runs = [(run[0], int(run[0][1] == run[1][1]), len(run)) for run in outline.slots]
    return dividers, list(grid.givens.items()), runs


def _lexicon(problem: DesignProblem) -> _kernel.Lexicon:
    weights, lexicon = _Weights(problem), _kernel.Lexicon()
    for group in problem.words.groups.values():
        lexicon.add(group.length, group.text, array("f", map(weights.__getitem__, group.scores)))
    return lexicon


class _Weights(dict[int, float]):
    """By score. A good word weighs 1, and so does a better one."""

    def __init__(self, problem: DesignProblem) -> None:
        self._good, self._span = problem.good_score, problem.good_score - problem.poor_score

    def __missing__(self, score: int) -> float:
        below = max(self._good - score, 0) / self._span
        self[score] = max(_halved(_HALVINGS * below), _LEAST_WEIGHT)
        return self[score]


def _halved(times: float) -> float:
    """Return about `2 ** -times`, alike on every machine."""
    whole, fraction = divmod(times, 1)
    return ldexp(1 - fraction * (0.67 - 0.17 * fraction), -int(whole))
