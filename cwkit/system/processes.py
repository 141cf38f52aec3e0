"""Spreads work that is all Python over several processes."""

import os
import signal
import threading
from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, TypeVar

from cwkit.errors import PluginError
from cwkit.system.cores import usable_cores

if TYPE_CHECKING:
    from concurrent.futures import Future

T = TypeVar("T")
R = TypeVar("R")

_CHUNK = 8
_LEAST_CHUNKS_PER_PROCESS = 2  # below that, starting a process costs more than it saves
_CHUNKS_AHEAD_PER_PROCESS = 3
_MOST_PROCESSES = 32


def map_in_order(
    work: Callable[[T], R], items: Sequence[T], jobs: int | None = None
) -> Generator[R, None, None]:
    """Yield `work(item)` for each item, working only a little ahead so that memory stays flat."""
    worthwhile = len(items) // (_CHUNK * _LEAST_CHUNKS_PER_PROCESS)
    processes = min(jobs or usable_cores(), worthwhile, _MOST_PROCESSES)
    if processes < 2:
        yield from map(work, items)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
    from multiprocessing import active_children

    others = set(active_children())
    ahead: deque[Future[list[R]]] = deque()
    pool = ProcessPoolExecutor(processes, initializer=_become_worker)
    try:
        for start in range(0, len(items), _CHUNK):
            ahead.append(pool.submit(_do_all, work, items[start : start + _CHUNK]))
            if len(ahead) > processes * _CHUNKS_AHEAD_PER_PROCESS:
                yield from ahead.popleft().result()
        while ahead:
            yield from ahead.popleft().result()
    except BrokenProcessPool:
        hint = "-j 1 needs less memory, and shows which file is the cause"
        raise PluginError("a worker process was ended before its time", hint=hint) from None
    finally:
        for worker in set(active_children()) - others if ahead else ():
            worker.terminate()  # shutting down alone would wait for the work that is under way
        pool.shutdown()


def _do_all(work: Callable[[T], R], items: Sequence[T]) -> list[R]:
    return [work(item) for item in items]


def _become_worker() -> None:
    """Leave Ctrl-C to the main process, and never outlive it."""
    from multiprocessing import parent_process

    def follow() -> None:
        if parent := parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=follow, daemon=True).start()
