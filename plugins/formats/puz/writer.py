"""Writes .puz files, in the oldest version that holds their text."""

import unicodedata
from collections.abc import Iterator, Sequence

import puz

from cwkit import Direction, ExportOptions, InputError, Puzzle

_PLACEHOLDER_LETTER = "X"
_MOST_REBUSES = 255


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        yield _file(puzzle).tobytes()


def _file(puzzle: Puzzle) -> puz.Puzzle:
    grid = puzzle.grid
    entries = sorted(puzzle.entries, key=lambda e: (e.cells[0], e.direction is Direction.DOWN))
    clues = [entry.clue for entry in entries]
    texts = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes, *clues]
    file = puz.Puzzle(_version(texts, list(puzzle.letters.values())))
    file.title, file.author, file.copyright, file.notes = texts[:4]
    file.width, file.height, file.clues = grid.width, grid.height, clues
    if puzzle.diagramless:
        file.puzzletype = puz.PuzzleType.Diagramless
    if grid.open_cells and not puzzle.letters:
        file.solution_state = puz.SolutionState.NotProvided
    solution = [file.blacksquare()] * (grid.width * grid.height)
    fill = list(solution)
    rebuses: dict[str, list[int]] = {}
    for row, col in grid.open_cells:
        index, text = row * grid.width + col, puzzle.letters.get((row, col), _PLACEHOLDER_LETTER)
        fill[index], solution[index] = puz.BLANKSQUARE, text
        if len(text.encode(file.encoding)) > 1 or puz.is_blacksquare(text) or text == fill[index]:
            solution[index] = _rebus_initial(text)
            rebuses.setdefault(text, []).append(index)
    file.solution, file.fill = "".join(solution), "".join(fill)
    if len(rebuses) > _MOST_REBUSES:
        cause = f"puz holds {_MOST_REBUSES} different rebuses, and this puzzle needs {len(rebuses)}"
        raise InputError(cause, hint="write ipuz or jpz")
    for text, indexes in rebuses.items():
        file.rebus().add_rebus_squares(indexes, text)
    if puzzle.circles:
        indexes = [row * grid.width + col for row, col in puzzle.circles]
        file.markup().set_markup_squares(indexes, puz.GridMarkup.Circled)
    return file


def _version(texts: list[str], cells: list[str]) -> str:
    """Not every program opens 2.0. Latin-1 will do, unless its bytes also read as UTF-8."""
    if max("".join([*texts, *cells]), default="") > "\xff":
        return "2.0"
    strings = "\n".join([*texts, *(text for text in cells if len(text) > 1)])
    misread = strings.encode("latin-1").decode("utf-8", "replace")
    return "1.3" if strings.isascii() or "\ufffd" in misread else "2.0"


def _rebus_initial(text: str) -> str:
    """Return the letter that stands for a rebus in programs that know none."""
    first = unicodedata.normalize("NFD", text)[0]
    return first if first.isascii() and first.isalnum() else _PLACEHOLDER_LETTER
