"""What a repair must do, in the terms of a fill problem."""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Goal:
    """A fill, some of whose slots need other words."""

    fill: str
    targets: tuple[int, ...]
    """The slots that must change."""
    wanted: Mapping[int, str]
    """For some of them, the word that they must get."""
    held: frozenset[int]
    """The cells that keep their letters, among them the problem's givens."""
    banned: frozenset[str]
    """Words that no slot may change to."""
    floor: int | None
    """The least score of a new word."""
