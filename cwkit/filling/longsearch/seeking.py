"""Decides when a search for all fills should interrupt its sweep to look for any fill at all.

The sweep is the fastest way through the whole tree, but in a wide-open grid it can spend hours in
a branch without fills.
"""

_LEAST_WAIT = 0.1
"""Seconds without a fill before the first look."""
_WAIT_SHARE = 0.1
"""Of the search's age. Each fill that a look finds leaves more parts, so looks must grow rare."""
_GROWTH = 3
"""Of the wait, from one look to the next. A look lasts as long as the wait before it."""
_BRISK_SHARE = 0.01
"""A sweep that covered this much of what was left during a wait is not interrupted."""


class Seeking:
    """The timetable. Times are in seconds since the search began."""

    def __init__(self, share_done: float) -> None:
        self._share_done = share_done
        self._last_fill, self._due = 0.0, _LEAST_WAIT

    def note_fill(self, now: float) -> None:
        """Start to wait afresh."""
        self._last_fill, self._due = now, now + max(_LEAST_WAIT, now * _WAIT_SHARE)

    def is_due(self, now: float) -> bool:
        """Whether `seconds_to_look` should be asked."""
        return now >= self._due

    def seconds_to_look(self, now: float, share_done: float) -> float:
        """Return how long a worker should look for a fill now, which may be 0."""
        waited, before = now - self._last_fill, self._share_done
        self._due, self._share_done = self._last_fill + _GROWTH * waited, share_done
        return 0 if share_done - before >= _BRISK_SHARE * (1 - before) else waited
