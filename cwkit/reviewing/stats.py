"""The figures that editors ask for."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from cwkit.model.grid import Cell, Grid
from cwkit.model.languages import customs_of, primary_language
from cwkit.model.languages.alphabets import ALPHABETS
from cwkit.model.puzzle import Puzzle
from cwkit.reviewing.answers import Answer
from cwkit.reviewing.grid import crossings, words_in


@dataclass(frozen=True, kw_only=True)
class Stats:
    """A grid's figures. Its words are its slots of two cells or more, measured in cells."""

    words: int
    blocks: int
    cheater_blocks: int
    """Blocks that add no word."""
    three_letter_words: int
    mean_length: float
    lengths: Mapping[int, int] = field(hash=False)
    """How many words there are of each length, the shortest first."""
    unchecked_cells: int
    theme_cells: int
    missing_letters: str | None
    """Those of the alphabet that no cell has. `None` without letters, or in an unknown script."""
    mean_score: float | None
    """Of the listed answers outside the theme. `None` without any, or without scores."""
    lowest_score: int | None


def stats_of(puzzle: Puzzle, answers: Sequence[Answer], language: str, *, scored: bool) -> Stats:
    """Work out the figures, with those for scores if a list is `scored`."""
    grid, words = puzzle.grid, words_in(puzzle.grid)
    lengths, uses = Counter(len(word.cells) for word in words), crossings(words)
    scores = [x.score for x in answers if scored and x.score is not None and not x.theme]
    return Stats(
        words=len(words),
        blocks=len(grid.blocks),
        cheater_blocks=sum(_adds_no_word(grid, block) for block in grid.blocks),
        three_letter_words=lengths[3],
        mean_length=round(uses.total() / (len(words) or 1), 2),
        lengths=dict(sorted(lengths.items())),
        unchecked_cells=sum(uses[cell] < 2 for cell in grid.open_cells),
        theme_cells=len({cell for entry in puzzle.entries if entry.theme for cell in entry.cells}),
        missing_letters=_missing_letters(set("".join(puzzle.letters.values())), language),
        mean_score=round(sum(scores) / len(scores), 1) if scores else None,
        lowest_score=min(scores, default=None),
    )


def _adds_no_word(grid: Grid, block: Cell) -> bool:
    """Whether the grid would have as many words across, and as many down, without this block."""

    def room(down: int, right: int) -> int:
        """Count the open cells that follow in one direction, up to the two that make a word."""
        near, far = (grid.is_open((block[0] + n * down, block[1] + n * right)) for n in (1, 2))
        return near + (near and far)

    sides = (room(0, -1), room(0, 1)), (room(-1, 0), room(1, 0))
    return all(rooms.count(2) == any(rooms) for rooms in sides)


def _missing_letters(used: set[str], language: str) -> str | None:
    """A language's own letters count if they are its whole script, else if it keeps them."""
    own = ALPHABETS.get(primary_language(language), "")
    kept = customs.own_letters if (customs := customs_of(language)) else ""
    alphabet = max(ascii_uppercase + kept, own, key=lambda x: len(used.intersection(x)))
    return "".join(x for x in alphabet if x not in used) if used.intersection(alphabet) else None
