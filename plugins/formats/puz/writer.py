"""Writes .puz files, in the oldest version that holds their text."""

import unicodedata
from collections.abc import Iterator, Sequence

import puz

from cwkit import Direction, ExportOptions, InputError, Puzzle
from cwkit.plugin import escape_if_html

from . import UNKNOWN
from .loading import code_page

_CODE_PAGE = "cp1252"
_PLACEHOLDER_LETTER = "X"
_MOST_REBUSES = 255


def write(puzzles: Sequence[Puzzle], _options: ExportOptions) -> Iterator[bytes]:
    """Yield one file for each puzzle."""
    for puzzle in puzzles:
        yield _file(puzzle).tobytes()


def _file(puzzle: Puzzle) -> puz.Puzzle:
    grid = puzzle.grid
    entries = sorted(puzzle.entries, key=lambda e: (e.cells[0], e.direction is Direction.DOWN))
    own = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes]
    texts = [escape_if_html(text) for text in (*own, *(entry.clue for entry in entries))]
    file = _empty_file(texts, list(puzzle.letters.values()))
    file.title, file.author, file.copyright, file.notes, *file.clues = texts
    file.width, file.height = grid.width, grid.height
    if puzzle.diagramless:
        file.puzzletype = puz.PuzzleType.Diagramless
    if grid.open_cells and not puzzle.letters:
        file.solution_state = puz.SolutionState.NotProvided
    solution = [file.blacksquare()] * (grid.width * grid.height)
    fill = list(solution)
    rebuses: dict[str, list[int]] = {}
    like_unsolved = set(puzzle.letters.values()) == {UNKNOWN}
    for row, col in grid.open_cells:
        index, text = row * grid.width + col, puzzle.letters.get((row, col), _PLACEHOLDER_LETTER)
        fill[index], solution[index] = puz.BLANKSQUARE, text
        if _is_rebus(text) or len(text.encode(file.encoding)) > 1 or like_unsolved:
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


def _empty_file(texts: list[str], cells: list[str]) -> puz.Puzzle:
    """Not every program opens 2.0. Windows-1252 will do, unless its bytes would be misread."""
    try:
        "".join(cells).encode(_CODE_PAGE)
        strings = "\n".join([*texts, *filter(_is_rebus, cells)]).encode(_CODE_PAGE)
    except UnicodeError:
        return puz.Puzzle("2.0")
    like_utf8 = strings.decode("utf-8", "replace").encode() == strings
    if not strings.isascii() and (like_utf8 or code_page(strings) != _CODE_PAGE):
        return puz.Puzzle("2.0")
    file = puz.Puzzle("1.3")
    file.encoding = _CODE_PAGE
    return file


def _is_rebus(text: str) -> bool:
    """A plain cell holds one letter of Latin-1, which is all that programs agree on."""
    return len(text) > 1 or text > "\xff" or puz.is_blacksquare(text) or text == puz.BLANKSQUARE


def _rebus_initial(text: str) -> str:
    """Return the letter that stands for a rebus in programs that know none."""
    first = unicodedata.normalize("NFD", text)[0]
    return first if first.isascii() and first.isalnum() else _PLACEHOLDER_LETTER
