"""What a fill must obey, besides the grid and the list."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple


class Repeats(StrEnum):
    """How often a word may stand in one fill."""

    LISTED = "listed"
    """As often as it is in the list."""
    NEVER = "never"
    ANY = "any"


class Rules(NamedTuple):
    """The options that change which fills there are."""

    repeats: Repeats | str = Repeats.LISTED
    min_score: int | None = None
    exclude: Iterable[str] = ()
    max_shared: int | None = None
    language: str = ""
    """For the spelling of excluded words, and for the list if none is given."""
