"""What every search is told, and how it is stopped."""

import time
from collections.abc import Callable
from enum import StrEnum

from cwkit.errors import Cancelled, GaveUp
from cwkit.system.cores import usable_cores


class Effort(StrEnum):
    """How hard to look for a better result. It is counted in steps, never in seconds."""

    QUICK = "quick"
    NORMAL = "normal"
    THOROUGH = "thorough"


class Control:
    """The seed, effort, deadline, cancellation and progress of one search.

    Any thread may use it. The `seconds` count from the moment that it is made.
    """

    def __init__(
        self,
        *,
        seed: int = 0,
        effort: Effort = Effort.NORMAL,
        seconds: float | None = None,
        jobs: int | None = None,
        on_progress: Callable[[float], object] | None = None,
    ) -> None:
        self.seed = seed % 2**64
        self.effort = Effort(effort)
        self.deadline = None if seconds is None else time.monotonic() + seconds
        """A value of `time.monotonic`."""
        self.jobs = jobs or usable_cores()
        """How many threads the search may use. Its result must not depend on that."""
        self._on_progress = on_progress
        self._cancelled = False

    def cancel(self) -> None:
        """Ask the search to stop."""
        self._cancelled = True

    @property
    def cancelled(self) -> bool:
        """Whether `cancel` was called."""
        return self._cancelled

    @property
    def expired(self) -> bool:
        """Whether the deadline has passed."""
        return self.deadline is not None and time.monotonic() >= self.deadline

    @property
    def stopped(self) -> bool:
        """Whether the search should end now, for either reason."""
        return self.cancelled or self.expired

    def check(self) -> None:
        """Raise `Cancelled` or `GaveUp` if the search should end. Call it often."""
        if self.cancelled:
            raise Cancelled("interrupted")
        if self.expired:
            raise GaveUp("the time ran out", hint="allow more with --time")

    def progress(self, share: float) -> None:
        """Report the estimated share of the work that is done, from 0 to 1."""
        if self._on_progress:
            self._on_progress(share)


class Stage(Control):
    """One of several searches that make up a job, cancelled along with it."""

    def __init__(
        self,
        whole: Control,
        *,
        seed: int,
        seconds: float | None = None,
        on_progress: Callable[[float], object] | None = None,
    ) -> None:
        super().__init__(
            seed=seed,
            effort=whole.effort,
            seconds=seconds,
            jobs=whole.jobs,
            on_progress=on_progress,
        )
        self._whole = whole

    @property
    def cancelled(self) -> bool:
        """Whether this stage or the whole job was cancelled."""
        return self._cancelled or self._whole.cancelled


def within(
    whole: Control,
    *,
    seed: int | None = None,
    effort: Effort | None = None,
    seconds: float | None = None,
    on_progress: Callable[[float], object] | None = None,
) -> Control:
    """Return a stage that also ends at the whole's deadline, and by default is like the whole."""
    seed = whole.seed if seed is None else seed
    stage = Stage(whole, seed=seed, seconds=seconds, on_progress=on_progress)
    stage.effort = effort or whole.effort
    stage.deadline = min(filter(None, [whole.deadline, stage.deadline]), default=None)
    return stage
