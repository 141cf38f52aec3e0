"""The loop that keeps the workers busy, and adds up what they find."""

import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext
from typing import TYPE_CHECKING

from cwkit.extension.control import Control
from cwkit.extension.problems import Part
from cwkit.extension.records import Workers
from cwkit.filling.longsearch.frontier import Frontier
from cwkit.filling.longsearch.interrupts import interrupts_cancel
from cwkit.filling.longsearch.job import Job, Turn
from cwkit.filling.longsearch.seeking import Seeking
from cwkit.filling.longsearch.workers import POLL_SECONDS, Cluster, start_threads

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint

_SHORTEST_TURN = 0.005
# A worker that runs dry waits for another's turn to end. While a search is young, short turns
# keep that wait a small share of the whole.
_TURN_SHARE = 0.1
_PROGRESS_SECONDS = 0.2


class LongSearch:
    """One run through a job's tree, from its root or from a checkpoint."""

    def __init__(
        self,
        job: Job,
        control: Control,
        on_fills: Callable[[Sequence[str]], object] | None = None,
        checkpoint: "Checkpoint | None" = None,
    ) -> None:
        """The job must have a control of its own, since that is cancelled when the run ends."""
        self._job, self._control = job, control
        self._on_fills, self._checkpoint = on_fills, checkpoint
        parts: Iterable[Part] = checkpoint.parts if checkpoint else [Part()]
        self.frontier = Frontier(parts)
        self.count = checkpoint.count if checkpoint else 0
        self._started = self._reported = time.monotonic()
        self._seeking = Seeking(self.frontier.share_done())

    def run(self, cluster: Cluster | None = None) -> int:
        """Search to the end and return the number of fills, or raise as `Control.check` does."""
        if self.frontier:
            with (
                (cluster.start if cluster else start_threads)(
                    self._job, self._job.control
                ) as workers,
                interrupts_cancel(self._control) if self._checkpoint else nullcontext(),
            ):
                self._started = time.monotonic()
                while self.frontier and not self._control.stopped:
                    self._advance(workers)
                if self._checkpoint:
                    self._checkpoint.save(self.count, self.frontier.parts())
        if self.frontier:
            self._control.check()
        return self.count

    def _advance(self, workers: Workers) -> None:
        self._hand_out(workers)
        if finished := workers.collect(POLL_SECONDS):
            ticket, (count, fills, remaining) = finished
            self.frontier.take_back(ticket, remaining)
            if fills:
                self._seeking.note_fill(time.monotonic() - self._started)
            self._hand_out(workers)  # first, so that no worker waits for the disk
            if fills and self._on_fills:
                self._on_fills(fills)
            self.count += count
        if self._checkpoint and self._checkpoint.is_due():
            self._checkpoint.save_if_free(self.count, self.frontier.parts())
        if time.monotonic() - self._reported > _PROGRESS_SECONDS:
            self._control.progress(self.frontier.share_done())
            self._reported = time.monotonic()

    def _hand_out(self, workers: Workers) -> None:
        capacity = workers.capacity()
        tickets = self.frontier.lend(capacity)
        age = time.monotonic() - self._started
        seconds = min(workers.turn_seconds, age * _TURN_SHARE)
        if len(self.frontier.lent) < capacity:  # others are idle until these parts are split
            seconds *= _TURN_SHARE
        for ticket in tickets:
            seeking = 0.0
            if self._job.keeps_fills and self._seeking.is_due(age):
                seeking = self._seeking.seconds_to_look(age, self.frontier.share_done())
            stack = self.frontier.lent[ticket]
            workers.submit(ticket, Turn(stack, max(seconds, _SHORTEST_TURN), seeking))
