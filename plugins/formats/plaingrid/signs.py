"""Guesses which of a grid's spaces and stars are blocks, and which are empty cells."""

from collections.abc import Mapping

from cwkit import Cell, Source
from cwkit.plugin import graphemes

from .lines import BLOCK, EMPTY, SPACE, STAR, FileStructure

_MEANINGS = {BLOCK: "a block", EMPTY: "an empty cell"}


def with_own_signs(found: FileStructure, source: Source) -> FileStructure:
    """Write the rows with `.` and `#`, and say what was assumed.

    Three kinds of sign are left as they are, to be refused.
    """
    text = "".join(found.rows.values())
    foreign = [x for x in (SPACE * found.spaces_are_cells + STAR) if x in text]
    signs = [*foreign, *(x for x in (EMPTY, BLOCK) if x in text)]
    if not foreign or len(signs) > 2:
        return found
    cells = {
        (row, col): cell
        for row, line in enumerate(found.rows.values())
        for col, cell in enumerate(
            x for x in graphemes(line) if x in signs or x.strip(",;|").strip()
        )
    }
    block = _block_sign(signs, cells)
    meanings = {x: BLOCK if x == block else EMPTY for x in signs}
    guesses = [
        f"{'a space' if sign == SPACE else sign} is taken for {_MEANINGS[meaning]}"
        for sign, meaning in meanings.items()
        if sign != meaning
    ]
    line = next(n for n, row in found.rows.items() if any(sign in row for sign in foreign))
    hint = "write . for an empty cell and # for a block to leave no doubt"
    height, width = (1 + last for last in max(cells))
    source.warn(line, f"{', and '.join(guesses)}, in a grid of {height} by {width}", hint)
    table = str.maketrans(meanings)
    return found._replace(rows={n: row.translate(table) for n, row in found.rows.items()})


def _block_sign(signs: list[str], cells: Mapping[Cell, str]) -> str | None:
    """Blocks leave the other cells joined, and reaching from edge to edge."""
    if BLOCK in signs:
        return BLOCK
    rest = {sign: {place for place, cell in cells.items() if cell != sign} for sign in signs}
    faults = {
        sign: _parts(rest[sign]) + _extent(set(cells)) - _extent(rest[sign]) for sign in signs
    }
    if len(signs) == 1:
        return signs[0] if faults[signs[0]] == 1 and rest[signs[0]] else None
    return min(signs, key=lambda sign: (faults[sign], sign == EMPTY, -len(rest[sign])))


def _extent(cells: set[Cell]) -> int:
    return len({row for row, _ in cells}) + len({col for _, col in cells})


def _parts(cells: set[Cell]) -> int:
    """Count the groups of cells that touch."""
    unseen, parts = set(cells), 0
    while unseen:
        parts += 1
        edge = [unseen.pop()]
        for row, col in edge:
            near = unseen & {(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)}
            unseen -= near
            edge += near
    return parts
