"""Everything that cwkit raises on purpose. Each error knows its exit code."""

from collections.abc import Iterable
from typing import ClassVar

from cwkit.notices import Notice


class CwkitError(Exception):
    """A failure put in the user's terms: where, what, and what to try."""

    exit_code: ClassVar[int] = 2

    def __init__(
        self, cause: str, *, path: str | None = None, line: int | None = None, hint: str = ""
    ) -> None:
        super().__init__(cause)
        self.faults: tuple[Notice, ...] = (Notice(cause, path, line, hint),)

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


class InputError(CwkitError):
    """A file or an option is wrong, and the user can mend it."""

    @classmethod
    def raise_all(cls, faults: Iterable[Notice]) -> None:
        """Raise one error that lists every fault, if there are any."""
        found = tuple(faults)
        if found:
            error = cls(found[0].cause)
            error.faults = found
            raise error


class OutputError(CwkitError):
    """A result could not be written. No file was left half done."""


class PluginError(CwkitError):
    """A plugin is missing, raised an exception or returned a wrong result."""


class Impossible(CwkitError):
    """The search proved that no result exists."""

    exit_code = 1
    cells: tuple[tuple[int, int], ...] = ()
    """For a fill, those of the slots that are the cause, if that is a part of the grid."""


class GaveUp(CwkitError):
    """The search reached a limit. A result may still exist."""

    exit_code = 3


class Cancelled(CwkitError):
    """The search was stopped through `Control.cancel`."""

    exit_code = 130
