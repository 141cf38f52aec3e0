"""Runs searches side by side, with results that do not depend on the number of threads."""

from collections.abc import Callable, Generator, Sequence
from itertools import islice
from typing import TypeVar

from cwkit.extension.control import Control
from cwkit.filling.longsearch.workers import POLL_SECONDS, start_threads

T = TypeVar("T")
R = TypeVar("R")


def in_order(
    work: Callable[[T], R],
    items: Sequence[T],
    ahead: int,
    control: Control,
    poll: Callable[[], object] = lambda: None,
) -> Generator[R, None, None]:
    """Yield each item's result, while the control's threads work on `ahead` items.

    `poll` is called while it waits. Closing the generator cancels `control`, which the work heeds.
    """
    queue = enumerate(items)
    early: dict[int, R] = {}
    with start_threads(work, control) as workers:
        for ticket, item in islice(queue, ahead):
            workers.submit(ticket, item)
        for wanted in range(len(items)):
            while wanted not in early:
                finished = workers.collect(POLL_SECONDS)
                poll()
                if finished:
                    early[finished[0]] = finished[1]
                    for ticket, item in islice(queue, 1):
                        workers.submit(ticket, item)
            yield early.pop(wanted)
