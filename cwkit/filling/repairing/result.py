"""A repaired puzzle, and what changed in it."""

from dataclasses import dataclass
from functools import cached_property

from cwkit.filling.results import Results
from cwkit.model.puzzle import Puzzle


@dataclass(frozen=True, kw_only=True)
class Change:
    """A slot that has another word."""

    slot: str
    """Such as `17-across`."""
    old: str
    new: str
    score: int
    """The new word's."""


class Repair:
    """One way to replace some entries of a finished puzzle."""

    def __init__(
        self, results: Results, letters: str, changes: list[Change], *, smallest: bool
    ) -> None:
        self._results, self._letters = results, letters
        self.changes = changes
        """The entries that were to be replaced, then the others that changed with them."""
        self.smallest = smallest
        """Whether it is proved that only the repairs before this one can have fewer changes."""

    @cached_property
    def puzzle(self) -> Puzzle:
        """The puzzle as it was, but for the new words, which have no clues."""
        return self._results.puzzle(self._letters)
