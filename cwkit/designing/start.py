"""Turns what a constructor has already placed into the seat that every seating starts from."""

from collections.abc import Iterator, Mapping, Sequence

from cwkit.designing.frame import Frame, bars_of
from cwkit.designing.seats import Seat
from cwkit.designing.theme import Answer
from cwkit.errors import InputError
from cwkit.extension.problems import Run
from cwkit.model.grid import Cell, cell_name
from cwkit.model.puzzle import Puzzle, letters_in
from cwkit.notices import counted, remark

_SHORTEST_THEME = 7
"""Where no theme is named or marked, the complete entries of so many cells are taken for it."""


def read_start(start: Puzzle, frame: Frame, theme: Sequence[Answer]) -> tuple[Seat, list[Answer]]:
    """Return the start's seat, and those answers of the theme that still need one."""
    letters = {**start.grid.givens, **start.letters}
    letters = {cell: x.upper() for cell, x in letters.items() if x and start.grid.is_open(cell)}
    blocks, bars = _dividers(start, frame, letters)
    answers: dict[Run, Answer | None] = {}
    waiting = []
    for answer in theme:
        if run := next(_runs_that_spell("".join(answer.cells), letters, frame), None):
            answers[run] = answer._replace(cells=letters_in(letters, run))
        else:
            waiting.append(answer)
    is_named = bool(theme) or any(entry.theme for entry in start.entries)
    slots = {slot.cells for slot in start.grid.slots}
    for entry in start.entries:
        cells = letters_in(letters, entry.cells)
        if entry.cells in slots and entry.cells not in answers and all(cells):
            is_theme = entry.theme or (not is_named and len(cells) >= _SHORTEST_THEME)
            answers[entry.cells] = Answer(None, "".join(cells), cells, entry.enumeration, is_theme)
    for run, standing in list(answers.items()):
        if (opposite := frame.opposite(run)) not in answers:
            partners = waiting if standing and standing.is_theme else []
            answers[opposite] = _partner(partners, letters_in(letters, opposite))
    seat = Seat(frame, answers, blocks, bars, letters)
    if not seat.is_possible:
        cause = "the start grid's answers cannot be symmetric: a letter or a block is in the way"
        raise InputError(cause, hint="leave room for a slot of the same length opposite each")
    return seat, waiting


def _dividers(
    start: Puzzle, frame: Frame, letters: Mapping[Cell, str]
) -> tuple[frozenset[Cell], frozenset[Run]]:
    """Return the blocks and bars, with those that the symmetry asks for."""
    grid = start.grid
    own_bars = [bar for bar in bars_of(grid) if all(map(grid.is_open, bar))]
    if grid.voids:
        cause = f"the start grid has a void at {cell_name(min(grid.voids))}"
        raise InputError(cause, hint="make it a block, as a design is a whole rectangle")
    if frame.has_bars and grid.blocks:
        cause = "the start grid has blocks, but under these rules bars part the words"
        raise InputError(cause, hint="take them out, or choose other --rules")
    if own_bars and not frame.has_bars:
        cause = "the start grid has bars, but under these rules blocks part the words"
        raise InputError(cause, hint="take them out, or add --rules barred")
    blocks = grid.blocks.union(frame.opposite(grid.blocks))
    bars = frozenset([*own_bars, *map(frame.opposite, own_bars)])
    if covered := sorted(blocks & letters.keys()):
        cause = f"the start grid has a letter at {cell_name(covered[0])}, opposite a block"
        raise InputError(cause, hint=f"move one of them, as the symmetry is {frame.rules.symmetry}")
    if added := len(blocks) - len(grid.blocks) + len(bars) - len(own_bars):
        remark(f"the symmetry adds {counted(added, 'bar' if bars else 'block')} to the start grid")
    return blocks, bars


def _runs_that_spell(text: str, letters: Mapping[Cell, str], frame: Frame) -> Iterator[Run]:
    """Yield where the letters spell a text, with no letter before or after. A rebus counts."""
    for length in range(len(text), 1, -1):
        for run in frame.runs(length):
            cells = letters_in(letters, run)
            if all(cells) and "".join(cells) == text:
                beside = {cell for pair in frame.ends(run) for cell in pair}.difference(run)
                if frame.has_bars or beside.isdisjoint(letters):
                    yield run


def _partner(waiting: list[Answer], known: Sequence[str]) -> Answer | None:
    """Take the last of the waiting answers that fits a slot's known letters."""
    for answer in reversed(waiting):
        pairs = zip(known, answer.cells, strict=False)
        if len(known) == len(answer.cells) and all(x in ("", own) for x, own in pairs):
            waiting.remove(answer)
            return answer
    return None
