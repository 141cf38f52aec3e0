"""The three things that `cwkit fill` can be asked for: some fills, all, or their number."""

import os
import sys
import time
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from cwkit import limits
from cwkit.cli.console import print_result, say, show_warning
from cwkit.cli.fill_output import Destinations
from cwkit.errors import Cancelled, GaveUp, Impossible, InputError
from cwkit.filling.solving import Filler
from cwkit.notices import counted
from cwkit.system.files import refuse_to_overwrite

if TYPE_CHECKING:
    from cwkit.filling.longsearch.checkpoint import Checkpoint
    from cwkit.filling.longsearch.workers import Cluster

_DEFAULT_LIMIT = 10
_MORE_TIME = "allow more with --time"
_NOT_SAVED = f"{_MORE_TIME}, or add --checkpoint FILE to go on later"
_RESUME = "the search is saved; the same command resumes it"


class Request(NamedTuple):
    """The flags that say how many fills are wanted, and how to get through them all."""

    destinations: Destinations
    limit: int | None
    every: bool
    only_count: bool
    checkpoint: str | None
    cluster: str | None
    runner: str | None

    def check(self) -> None:
        """Refuse flags that do not go together, before any work is done."""
        places = self.destinations
        if bool(self.limit) + self.every + self.only_count > 1:
            raise InputError("--limit, --all and --count exclude each other", hint="choose one")
        if self.only_count and places.named:
            raise InputError("--count prints only a number", hint="leave out -o and --format")
        if (self.checkpoint or self.cluster) and not (self.every or self.only_count):
            cause = "--checkpoint and --cluster are for searches through every fill"
            raise InputError(cause, hint="add --all or --count")
        if self.runner and not self.cluster:
            raise InputError("--runner needs a cluster's address", hint="add --cluster ADDRESS")
        if self.limit and places.exported:
            limits.EXPORTED_FILLS.check(self.limit)
        if cluster := self._cluster():
            cluster.find_runner()
        if self.checkpoint:
            self._check_resumable(self.checkpoint)

    def _check_resumable(self, checkpoint: str) -> None:
        places = self.destinations
        refuse_to_overwrite(checkpoint, places.inputs)
        if self.every and (len(places.paths) > 1 or places.files != places.streamed):
            cause = "with --checkpoint, the fills go to one file of bare rows"
            raise InputError(cause, hint="name it, as in -o fills.txt")
        if os.path.realpath(checkpoint) in map(os.path.realpath, places.files):
            cause = "the checkpoint and the fills need a file each"
            raise InputError(cause, path=checkpoint, hint="choose another name for one")

    def serve(self, filler: Filler) -> GaveUp | None:
        """Search and print. If time ran out after some fills, they are kept: return that error."""
        start = time.monotonic()
        if self.only_count:
            print_result(f"{self._search_all(filler)}\n".encode())
            if filler.lacks_words:
                for reason in _no_fill(filler, start).faults:
                    show_warning(reason)
        elif not self.every:
            return self._show_best(filler, start)
        elif found := self._search_all(filler):
            say(counted(found, "fill"))
        else:
            raise _no_fill(filler, start)
        return None

    def _show_best(self, filler: Filler, start: float) -> GaveUp | None:
        places = self.destinations
        places.start()
        limit = self.limit or (_DEFAULT_LIMIT if places.for_reading else 1)
        fills, found = filler.best(), 0
        try:
            for found, fill in enumerate(islice(fills, min(limit, sys.maxsize)), 1):
                places.add([fill])
                if filler.problem.words.scored and fill:
                    scores = filler.scores(fill)
                    mean, (lowest, word) = sum(n for n, _ in scores) / len(scores), min(scores)
                    worst = places.results.word(word)
                    say(f"fill {found}: mean score {mean:.1f}, lowest {lowest} ({worst})")
            if not self.limit and places.for_reading and next(fills, None) is not None:
                say("there are more fills; --limit N or --all shows them")
        except GaveUp as error:
            if not found:
                raise
            if found < limit:
                cause, *_, hint = error.faults[0]
                return GaveUp(f"{cause} after {counted(found, 'fill')}", hint=hint)
            say("there may be more fills; the search for another gave up")
        if not found:
            raise _no_fill(filler, start)
        return None

    def _search_all(self, filler: Filler) -> int:
        checkpoint = self._open_checkpoint(filler)
        if self.every:
            self.destinations.start(checkpoint)
        on_fills = self.destinations.add if self.every else None
        try:
            return filler.search_all(on_fills, checkpoint, self._cluster())
        except (GaveUp, Cancelled) as error:
            if not filler.control.stopped:
                raise
            so_far = f" after {counted(filler.found, 'fill')}" if filler.found else ""
            hint = _RESUME if checkpoint else _NOT_SAVED if filler.solver.prepare else _MORE_TIME
            raise type(error)(error.faults[0].cause + so_far, hint=hint) from None

    def _open_checkpoint(self, filler: Filler) -> "Checkpoint | None":
        if not self.checkpoint:
            return None
        from cwkit.filling.resuming import open_checkpoint

        checkpoint = open_checkpoint(self.checkpoint, filler, keeps_fills=self.every)
        if checkpoint.resumed:
            state = "resuming" if checkpoint.parts else "the checkpoint's search is finished,"
            say(f"{state} with {counted(checkpoint.count, 'fill')} found")
        return checkpoint

    def _cluster(self) -> "Cluster | None":
        if not self.cluster:
            return None
        from cwkit.filling.longsearch.workers import Cluster

        return Cluster(self.cluster, self.runner)


def _no_fill(filler: Filler, start: float) -> Impossible:
    from cwkit.filling.reasons import no_fill

    return no_fill(filler, time.monotonic() - start)
