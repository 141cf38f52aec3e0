"""Writes a puzzle's answers as a word list."""

from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Puzzle
from cwkit.plugin import printable, spell, warn

_STAND_IN = "X"


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Make a file for each puzzle. An answer stands there as often as it is in the grid."""
    for puzzle in puzzles:
        answers = _answers(puzzle)
        known = [answer for answer in answers if all(answer)]
        if len(known) < len(answers):
            missing = len(answers) - len(known)
            warn(f"{missing} of {len(answers)} answers are not known and are left out")
        words = sorted(("".join(map(_letter, answer)), "".join(answer)) for answer in known)
        changed = [
            f"{word} stands for {printable(whole)}" for word, whole in words if word != whole
        ]
        if changed:
            cause = f"{len(changed)} of {len(answers)} answers are spelt with one letter to a cell"
            warn(f"{cause} ({'such as ' * (len(changed) > 1)}{changed[0]})")
        lines = [*(f"# {note}" for note in changed), *(word for word, _ in words)]
        yield "".join(f"{line}\n" for line in lines).encode()


def _answers(puzzle: Puzzle) -> list[tuple[str, ...]]:
    """Return what stands in the grid's slots, clued or not, and in any other entries."""
    answers = {entry.cells: entry.answer for entry in puzzle.entries if entry.cells}
    for slot in puzzle.grid.slots:
        answers[slot.cells] = tuple(puzzle.letters.get(cell, "") for cell in slot.cells)
    return list(answers.values())


def _letter(cell: str) -> str:
    """Return the first of a cell's letters that a list would read back as one cell."""
    letters = (letter for part in spell(cell) for letter in part)
    return next((x for x in letters if x[0].isalnum() or x == "&"), _STAND_IN)
