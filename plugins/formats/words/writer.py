"""Writes a puzzle's answers as a word list."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cwkit import ExportOptions, Puzzle
from cwkit.plugin import printable, spaced_answer, spell, warn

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
        phrases = _phrases(puzzle)
        lines = [*(f"# {note}" for note in changed), *(phrases.get(w, w) for w, _ in words)]
        yield "".join(f"{line}\n" for line in lines).encode()


def _answers(puzzle: Puzzle) -> list[tuple[str, ...]]:
    """Return what stands in the grid's slots, clued or not, and in any other entries."""
    answers = {entry.cells: entry.answer for entry in puzzle.entries if entry.cells}
    for slot in puzzle.grid.slots:
        answers[slot.cells] = tuple(puzzle.letters.get(cell, "") for cell in slot.cells)
    return list(answers.values())


def _phrases(puzzle: Puzzle) -> dict[str, str]:
    """Return one spelling with spaces and hyphens for each word, so that its copies are alike."""
    phrases = {}
    for entry in puzzle.entries:
        if entry.enumeration and all(entry.answer):
            letters = tuple(map(_letter, entry.answer))
            phrase = spaced_answer(replace(entry, answer=letters, spelling=""))
            like_a_score = " " in phrase and phrase.split()[-1].strip("-").isdecimal()
            phrases["".join(letters)] = f'"{phrase}"' if like_a_score else phrase
    return phrases


def _letter(cell: str) -> str:
    """Return the first of a cell's letters that a list would read back as one cell."""
    letters = (letter for part in spell(cell) for letter in part)
    return next((x for x in letters if x[0].isalnum() or x == "&"), _STAND_IN)
