"""Holds a pattern of blocks or bars to the house rules."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from cwkit.model.grid import Cell, Direction, Grid, Slot, cell_name
from cwkit.model.house_rules import HouseRules, Symmetry
from cwkit.model.quiz import Style
from cwkit.notices import counted
from cwkit.reviewing.connection import Connection
from cwkit.reviewing.findings import Finding, name_of, places, some

Bar = tuple[Cell, Cell]
"""The two open cells that a bar parts, in reading order."""


def grid_findings(grid: Grid, rules: HouseRules) -> list[Finding]:
    """Return every way in which a grid breaks the rules. A design must have not even advice."""
    words, bars = words_in(grid), _bars(grid)
    return [
        *_style(grid, bars, rules),
        *_symmetry(grid, bars, rules.symmetry),
        *_connection(words, rules),
        *_lattice(words if rules.lattice else ()),
        *_short_words(words, rules),
        *_unchecked(grid, words, rules),
        *_counts(grid, words, rules),
    ]


def words_in(grid: Grid) -> list[Slot]:
    """Return the slots but for a wall matrix's single cells, which are no words to an editor."""
    return [slot for slot in grid.slots if len(slot.cells) > 1]


def crossings(words: Sequence[Slot]) -> Counter[Cell]:
    """Count the words that each cell is in."""
    return Counter([cell for word in words for cell in word.cells])


def _bars(grid: Grid) -> set[Bar]:
    """A bar at the edge or beside a block parts nothing."""
    bars = [((row, col), (row, col + 1)) for row, col in grid.bars_right]
    bars += [((row, col), (row + 1, col)) for row, col in grid.bars_below]
    return {bar for bar in bars if all(map(grid.is_open, bar))}


def _style(grid: Grid, bars: set[Bar], rules: HouseRules) -> Iterator[Finding]:
    if rules.style is Style.BARS:
        sign, count, cells = "block", len(grid.blocks), sorted(grid.blocks)
    else:
        sign, count, cells = "bar", len(bars), sorted({cell for bar in bars for cell in bar})
    if count:
        yield Finding(
            rule="style",
            message=f"the grid has {counted(count, sign)}, where {rules.style} alone part words",
            hint=f"take the {sign}s out, or choose other rules",
            cells=tuple(cells),
        )


def _unmatched(grid: Grid, bars: set[Bar], symmetry: Symmetry) -> dict[str, list[tuple[Cell, ...]]]:
    """Return the blocks, voids and bars that have none of their kind opposite."""

    def opposite(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
        return tuple(sorted([symmetry.opposite(cell, grid.height, grid.width) for cell in cells]))

    kinds: dict[str, Collection[tuple[Cell, ...]]]
    kinds = {"block": set(zip(grid.blocks)), "void": set(zip(grid.voids)), "bar": bars}
    lone = {kind: [x for x in all_ if opposite(x) not in all_] for kind, all_ in kinds.items()}
    return {kind: sorted(found) for kind, found in lone.items() if found}


def _symmetry(grid: Grid, bars: set[Bar], symmetry: Symmetry) -> Iterator[Finding]:
    for kind, lone in _unmatched(grid, bars, symmetry).items():
        other = Symmetry.MIRROR if symmetry is Symmetry.ROTATIONAL else Symmetry.ROTATIONAL
        hint = f"give each {kind} a partner for {symmetry} symmetry, or take it out"
        if not _unmatched(grid, bars, other):
            hint = f'the grid has {other} symmetry, which rules allow with symmetry = "{other}"'
        where = places(sorted({cells[0] for cells in lone}))
        yield Finding(
            rule="symmetry",
            message=f"{counted(len(lone), kind)} with none opposite: {where}",
            hint=hint,
            cells=tuple(sorted({cell for cells in lone for cell in cells})),
        )


def _connection(words: Sequence[Slot], rules: HouseRules) -> Iterator[Finding]:
    connection = Connection(words)
    for piece in connection.pieces[1:]:
        yield Finding(
            rule="connected",
            message=f"{len(piece):,} cells from {cell_name(piece[0])} are cut off from the rest",
            hint="open a way between the pieces",
            cells=tuple(piece),
        )
    if not rules.one_cell_joins and (joins := sorted(connection.joins)):
        yield Finding(
            rule="one-cell-join",
            message=f"a part of the grid hangs on a single cell: {places(joins)}",
            hint="open a second way into that part",
            cells=tuple(joins),
            advice=True,  # many published grids have one
        )


def _lattice(words: Sequence[Slot]) -> Iterator[Finding]:
    """Of two neighbouring lines with words, the one with fewer letters is the one at fault."""
    for axis, direction, line in ((0, Direction.ACROSS, "row"), (1, Direction.DOWN, "column")):
        cells = [cell for word in words if word.direction is direction for cell in word.cells]
        sizes = Counter(cell[axis] for cell in cells)
        astray = {min(at + 1, at, key=sizes.__getitem__) for at in sizes if at + 1 in sizes}
        if astray:
            lines = some([f"{line} {at + 1}" for at in sorted(astray)])
            yield Finding(
                rule="lattice",
                message=f"{direction} words leave the lattice: {lines}",
                hint=f"run {direction} words in every other {line} only",
                cells=tuple(cell for cell in cells if cell[axis] in astray),
            )


def _short_words(words: Sequence[Slot], rules: HouseRules) -> Iterator[Finding]:
    for word in words:
        if len(word.cells) < rules.shortest_word:
            yield Finding(
                rule="short-word",
                message=f"{name_of(word)} has only {len(word.cells)} cells",
                hint=f"a word needs at least {rules.shortest_word}",
                cells=word.cells,
            )


def _unchecked(grid: Grid, words: Sequence[Slot], rules: HouseRules) -> Iterator[Finding]:
    uses = crossings(words)
    for word in words:
        cells = tuple([cell for cell in word.cells if uses[cell] == 1])
        if not cells:
            continue
        runs = (tuple(run) for count, run in groupby(word.cells, uses.get) if count == 1)
        run, most = max(runs, key=len), rules.most_unchecked(len(word.cells))
        if len(cells) > most:
            fault = counted(len(cells), "unchecked cell")
            fault += f", where it may have {most}" if most else ""
        elif len(run) > rules.unchecked_in_a_row:
            fault, cells = f"{len(run)} unchecked cells side by side", run
        else:
            continue
        yield Finding(
            rule="unchecked",
            message=f"{name_of(word)} has {fault}: {places(cells)}",
            hint="let other words cross there",
            cells=cells,
        )
    if alone := tuple(cell for cell in grid.open_cells if cell not in uses):
        yield Finding(
            rule="unchecked",
            message=f"{counted(len(alone), 'cell')} in no word: {places(alone)}",
            hint="close such a cell, or open one beside it",
            cells=alone,
        )


def _counts(grid: Grid, words: Sequence[Slot], rules: HouseRules) -> Iterator[Finding]:
    if not words:
        hint = "open two cells side by side"
        yield Finding(rule="word-count", message="the grid has no room for a word", hint=hint)
    for noun, count, limit, hint in (
        (
            "word",
            len(words),
            rules.word_limit(grid.height, grid.width),
            "join words into longer ones",
        ),
        (
            "block",
            len(grid.blocks),
            rules.block_limit(grid.height, grid.width),
            "take some blocks out",
        ),
    ):
        if limit is not None and count > limit:
            message = f"{counted(count, noun)}, where a grid of this size may have {limit:,}"
            yield Finding(rule=f"{noun}-count", message=message, hint=hint)
