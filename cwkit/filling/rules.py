"""What a fill must obey, besides the grid and the list."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from cwkit.errors import InputError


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
    max_score: int | None = None
    """A word that is listed with a higher score has this one."""
    distinct_stems: bool = False

    def checked(self) -> "Rules":
        """Return the rules with the excluded words as a tuple, or raise if they make no sense."""
        if self.repeats not in tuple(Repeats):
            cause = f'"{self.repeats}" is no rule for repeats'
            raise InputError(cause, hint=f"choose from {', '.join(Repeats)}")
        if self.max_shared is not None and self.max_shared < 1:
            cause = "entries that cross always share a letter"
            raise InputError(cause, hint="make --max-shared at least 1")
        least, most = self.min_score, self.max_score
        if least is not None and most is not None and least > most:
            cause = f"no word can score {least} if scores are capped at {most}"
            raise InputError(cause, hint="make --max-score at least as high as --min-score")
        words = (self.exclude,) if isinstance(self.exclude, str) else tuple(self.exclude)
        return self._replace(exclude=words)
