"""What the editor's check finds, and how it names places."""

from collections.abc import Sequence
from dataclasses import dataclass

from cwkit.model.grid import Cell, Direction, Slot, cell_name
from cwkit.model.puzzle import Entry

_MOST_EXAMPLES = 4


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One place in which a grid or puzzle departs from the house rules."""

    rule: str
    """Such as `symmetry`. docs/constructors/house-rules.md lists them."""
    message: str
    hint: str = ""
    cells: tuple[Cell, ...] = ()
    """Those concerned, which are none if it is the grid as a whole."""
    advice: bool = False
    """Whether an editor might let it pass, so that it is not counted as a problem."""


def name_of(word: Slot | Entry) -> str:
    """Return `17-across`, or failing a number or direction the place where the word starts."""
    if word.number and word.direction is not Direction.OTHER:
        return f"{word.number}-{word.direction}"
    return f"the entry from {cell_name(word.cells[0])}"


def some(examples: Sequence[str]) -> str:
    """List the first few, and count the rest."""
    more = len(examples) - _MOST_EXAMPLES
    return "; ".join(examples[:_MOST_EXAMPLES]) + (f"; and {more:,} more" if more > 0 else "")


def places(cells: Sequence[Cell]) -> str:
    """Name the first few cells."""
    return some([cell_name(cell) for cell in cells])
