"""Runs a generator, verifies its placements, and makes a puzzle of them."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from cwkit.extension.control import Control
from cwkit.extension.problems import LayoutProblem, Placement, Run, WordSearch
from cwkit.extension.records import Generator
from cwkit.generating.answers import Answer
from cwkit.generating.assembling import Assembled, with_clue, with_heading
from cwkit.generating.generators import WrongLayout, verifying
from cwkit.generating.keeping.anchors import Anchors
from cwkit.generating.lines import Room, counted_from, direction_of, run_from, span
from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell, Direction, Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz, Style


def lay_out(
    quiz: Quiz,
    answers: Sequence[Answer],
    needed: Counter[str],
    room: Room,
    anchors: Anchors,
    generator: Generator,
    control: Control,
) -> Assembled:
    """Return the crossword, as yet without its phrase and aids.

    The grid will have at least as many cells of each letter as are `needed`.
    """
    alphabet = Alphabet()
    words = tuple(alphabet.encode(answer.cells) for answer in answers)
    phrase = alphabet.encode(sorted(needed.elements()))
    pins, kept = _placements(anchors.pins), _placements(anchors.kept)
    problem = LayoutProblem(words, quiz.style, *room, phrase, pins=pins, kept=kept)
    with verifying(generator, quiz.path):
        placements = _place(problem, generator, control, unchanged=anchors.unchanged)
        origin = min(p.row for p in placements), min(p.col for p in placements)
        runs = _runs(words, placements, origin)
        if not anchors.runs:
            runs = _upright(runs, room)
        letters = _verified_letters(problem, runs)
        grid = _verified_grid(problem, runs, max(span(list(anchors.runs.values()))))
    spelt = dict(zip(letters, alphabet.decode("".join(letters.values())), strict=True))
    puzzle = Puzzle.from_grid(grid, dict(sorted(spelt.items())))
    answer_in = dict(zip(runs, answers, strict=True))
    entries = (with_clue(entry, quiz, answer_in[entry.cells].question) for entry in puzzle.entries)
    return Assembled(with_heading(replace(puzzle, entries=tuple(entries)), quiz), runs, origin)


def _placements(runs: Mapping[int, Run]) -> dict[int, Placement]:
    return {word: Placement(*run[0], direction_of(run)) for word, run in runs.items()}


def _place(
    problem: LayoutProblem, generator: Generator, control: Control, *, unchanged: bool
) -> list[Placement]:
    if unchanged:
        return [placement for _, placement in sorted({**problem.kept, **problem.pins}.items())]
    result = generator.lay_out(problem, control)
    if isinstance(result, WordSearch):
        raise WrongLayout("it returned a word search")
    placements = list(result)
    if len(placements) != len(problem.words):
        raise WrongLayout(f"it placed {len(placements)} of {len(problem.words)} words")
    if any(placements[word] != pin for word, pin in problem.pins.items()):
        raise WrongLayout("it moved a pinned word")
    return placements


def _runs(words: Sequence[str], placements: Sequence[Placement], origin: Cell) -> list[Run]:
    return [
        counted_from(
            origin, run_from((row, col), (1, 0) if way == Direction.DOWN else (0, 1), len(word))
        )
        for word, (row, col, way) in zip(words, placements, strict=True)
    ]


def _fits(size: tuple[int, int], room: Room) -> bool:
    return all(most is None or side <= most for side, most in zip(size, room, strict=True))


def _upright(runs: list[Run], room: Room) -> list[Run]:
    """Turn the layout to be no wider than tall, where the limits let it."""
    height, width = span(runs)
    if _fits((width, height), room) and (width > height or not _fits((height, width), room)):
        return [tuple((col, row) for row, col in run) for run in runs]
    return runs


def _verified_letters(problem: LayoutProblem, runs: Sequence[Run]) -> dict[Cell, str]:
    letters: dict[Cell, str] = {}
    for word, run in zip(problem.words, runs, strict=True):
        if any(letters.setdefault(cell, own) != own for cell, own in zip(run, word, strict=True)):
            raise WrongLayout("two words put different letters in one cell")
    supply = "".join(letters.values())
    if any(supply.count(letter) < problem.phrase.count(letter) for letter in set(problem.phrase)):
        raise WrongLayout("its crossings use up letters that the phrase needs")
    return letters


def _verified_grid(problem: LayoutProblem, runs: Sequence[Run], anchored_side: int) -> Grid:
    height, width = span(runs)
    if not _fits((height, width), (problem.max_rows, problem.max_cols)):
        raise WrongLayout(f"its {height} rows and {width} columns are past the limits")
    used = {cell for run in runs for cell in run}
    if max(height, width) > 2 * (len(used) + len(runs)) + anchored_side:
        raise WrongLayout("its words lie far apart")
    blocks = frozenset((r, c) for r in range(height) for c in range(width) if (r, c) not in used)
    grid = Grid(height, width, blocks)
    if problem.style is Style.BARS:
        joined = {pair for run in runs for pair in pairwise(run)}

        def walls(down: int, right: int) -> frozenset[Cell]:
            pairs = (((r, c), (r + down, c + right)) for r, c in used)
            return frozenset(pair[0] for pair in pairs if pair[1] in used and pair not in joined)

        grid = replace(grid, bars_right=walls(0, 1), bars_below=walls(1, 0))
    if sorted(slot.cells for slot in grid.slots) != sorted(runs):
        raise WrongLayout("its runs of letters are not exactly the words")
    return grid
