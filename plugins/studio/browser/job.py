"""One piece of work that the page has asked for."""

import re
import time
from collections.abc import Callable

from cwkit import Control, Effort, Notice

_SECONDS_BETWEEN_PROGRESS = 0.1
_REMEDIES = re.compile("(; |, or )")
_FOR_THE_COMMAND = re.compile(r"(?<![^ `])--?[a-z]|`cwkit |after the grid")


class Job:
    """Sends the page results as they are ready, and stops when the page no longer wants them."""

    def __init__(self, deliver: Callable[[dict[str, object]], object]) -> None:
        self._deliver = deliver
        self._whole = Control()
        self._controls = [self._whole]
        self._told_at = time.monotonic()
        self.notices: list[Notice] = []
        """The warnings so far. Those that are left at the end are sent then."""

    def send(self, **parts: object) -> None:
        """Send some parts of the result, unless the job is cancelled."""
        self.check()
        self._deliver(parts)

    def check(self) -> None:
        """Raise `Cancelled` if the job is cancelled."""
        self._whole.check()

    def take_notices(self) -> list[Notice]:
        """Return the warnings so far, and forget them."""
        taken = list(dict.fromkeys(self.notices))
        self.notices.clear()
        return taken

    def control(
        self, *, seed: int = 0, effort: Effort = Effort.NORMAL, seconds: float | None = None
    ) -> Control:
        """Return the control for one of the job's searches."""
        control = Control(seed=seed, effort=effort, seconds=seconds, on_progress=self._progress)
        self._controls.append(control)
        self.check()
        return control

    def cancel(self) -> None:
        """Stop every search."""
        for control in self._controls:
            control.cancel()

    def _progress(self, share: float) -> None:
        if time.monotonic() > self._told_at + _SECONDS_BETWEEN_PROGRESS:
            self._told_at = time.monotonic()
            self._deliver({"progress": share})


def shown(notice: Notice) -> dict[str, object]:
    """Return a notice as the page takes it, without the remedies that are for the command."""
    remedies = _REMEDIES.split(notice.hint)
    kept = (joint + x for joint, x in zip(["", *remedies[1::2]], remedies[::2], strict=True))
    hint = "".join(remedy for remedy in kept if not _FOR_THE_COMMAND.search(remedy))
    return notice._replace(hint=hint.removeprefix("; ").removeprefix(", or "))._asdict()
