"""Writes a puzzle's answers as a word list."""

from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Puzzle, printable, spell, warn
from cwkit_wordlist.columns import COMMENT_STARTS


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Make a file for each puzzle. An answer stands there as often as it is in the grid."""
    for puzzle in puzzles:
        answers = _answers(puzzle)
        known = [answer for answer in answers if all(answer)]
        if len(known) < len(answers):
            missing = len(answers) - len(known)
            warn(f"{missing} of {len(answers)} answers are not known and are left out")
        if misread := ["".join(answer) for answer in known if not _reads_back(answer)]:
            warn(f'a word list cannot spell "{misread[0]}" cell by cell as the puzzle does')
        yield "".join(sorted(f"{printable(''.join(answer))}\n" for answer in known)).encode()


def _answers(puzzle: Puzzle) -> list[tuple[str, ...]]:
    """Return what stands in the grid's slots, clued or not, and in any other entries."""
    answers = {entry.cells: entry.answer for entry in puzzle.entries if entry.cells}
    for slot in puzzle.grid.slots:
        answers[slot.cells] = tuple(puzzle.letters.get(cell, "") for cell in slot.cells)
    return list(answers.values())


def _reads_back(answer: tuple[str, ...]) -> bool:
    word = "".join(answer)
    return spell(word) == (answer,) and ";" not in word and not word.startswith(COMMENT_STARTS)
