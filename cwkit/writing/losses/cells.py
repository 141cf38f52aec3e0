"""Takes out the letters, marks and walls that a format cannot hold."""

from dataclasses import replace
from typing import Any

from cwkit.model.features import Feature
from cwkit.model.puzzle import GREY, Puzzle
from cwkit.model.spelling import graphemes
from cwkit.writing.losses.inventory import is_latin, is_rebus, plain_grid
from cwkit.writing.losses.texts import Outcomes


def simplify(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> Puzzle:
    """Return the puzzle without what is to go from its cells. Its entries keep their cells."""
    if not outcomes:
        return puzzle
    return _marks(_shape(_letters(puzzle, holds, outcomes), outcomes), holds, outcomes)


def _letters(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> Puzzle:
    letters, givens = dict(puzzle.letters), dict(puzzle.grid.givens)
    if Feature.REBUSES in outcomes:
        outcomes[Feature.REBUSES] = "each keeps its first letter"
        for texts in (letters, givens):
            texts.update({c: graphemes(text)[0] for c, text in texts.items() if is_rebus(text)})
    if Feature.NON_LATIN_CELLS in outcomes and Feature.REBUSES in holds:
        outcomes[Feature.NON_LATIN_CELLS] = "each is stored as a rebus, which few programs accept"
    elif Feature.NON_LATIN_CELLS in outcomes:
        letters = {cell: text for cell, text in letters.items() if is_latin(text)}
        givens = {cell: text for cell, text in givens.items() if is_latin(text)}
        if Feature.PARTIAL_SOLUTION not in holds:
            letters, outcomes[Feature.NON_LATIN_CELLS] = {}, "the puzzle has no solution"
    if Feature.PARTIAL_SOLUTION in outcomes:
        letters, outcomes[Feature.PARTIAL_SOLUTION] = {}, "the puzzle has no solution"
    if Feature.ANSWERS in outcomes:
        letters = {}
    if Feature.GIVENS in outcomes:
        givens = {}
    if letters == puzzle.letters and givens == puzzle.grid.givens:
        return puzzle
    return replace(puzzle, grid=replace(puzzle.grid, givens=givens), letters=letters)


def _shape(puzzle: Puzzle, outcomes: Outcomes) -> Puzzle:
    grid = puzzle.grid
    if Feature.VOIDS in outcomes:
        outcomes[Feature.VOIDS] = "each becomes a block"
        grid = replace(grid, blocks=grid.blocks | grid.voids, voids=frozenset())
    if Feature.BARS in outcomes:
        grid = replace(grid, bars_right=frozenset(), bars_below=frozenset())
        if plain_grid(grid).slots != plain_grid(puzzle.grid).slots:
            outcomes[Feature.BARS] = "the answers on their two sides run together"
            puzzle = replace(puzzle, labels=puzzle.numbers)
    diagramless = puzzle.diagramless and Feature.DIAGRAMLESS not in outcomes
    return replace(puzzle, grid=grid, diagramless=diagramless)


def _marks(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> Puzzle:
    changes: dict[str, Any] = {}
    circles = frozenset() if Feature.CIRCLES in outcomes else puzzle.circles
    has_circles = Feature.GRID | Feature.CIRCLES in holds
    if puzzle.phrase and Feature.PHRASE in outcomes:
        changes["phrase"] = None
        if has_circles:
            outcomes[Feature.PHRASE] = "its cells are circled"
            circles = circles.union(*puzzle.phrase.words)
    if Feature.SHADING in outcomes:
        changes["shading"] = {}
        shaded = frozenset(filter(puzzle.grid.is_open, puzzle.shading))
        if has_circles and shaded and not circles:  # two sets of circles could not be told apart
            circles, outcomes[Feature.SHADING] = shaded, "each becomes a circle"
    elif Feature.COLOURS in outcomes:
        outcomes[Feature.COLOURS] = "each becomes grey"
        changes["shading"] = dict.fromkeys(puzzle.shading, GREY)
    return replace(puzzle, circles=circles, **changes)
