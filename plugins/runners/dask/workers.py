"""Hands tasks to a Dask client. Dask places them, and runs them again if a worker is lost."""

import asyncio
import pickle
from concurrent.futures import CancelledError
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any

from distributed import KilledWorker

from cwkit import CwkitError, PluginError
from cwkit.plugin import RunnerJob, warn

from .remote import PREFIX, JobHolder, orphans, run_task

_TASKS_PER_THREAD = 2  # one runs while the other's result and the next task are in transit
_SHORTEST_TURN = 2.0
_SECONDS_PER_THREAD = 0.05
"""Turns grow with the cluster, so that the client sees at most 20 results a second."""
_THREAD_COUNT_SECONDS = 1
_UNREGISTER_SECONDS = 2
_RESUME = "with --checkpoint, the same command goes on from the last save"


class DaskWorkers:
    """All waiting is done on the client's own loop, so that the search can always be stopped."""

    def __init__(self, client: Any, job: RunnerJob) -> None:
        self._client = client
        self._name = PREFIX + client.id
        self._results: SimpleQueue[tuple[int, bytes | BaseException]] = SimpleQueue()
        for orphan in client.run_on_scheduler(orphans):
            with suppress(ValueError, OSError):  # another client was quicker, or a worker is lost
                client.unregister_worker_plugin(orphan)
        with suppress(OSError):  # a worker is lost; the others still get the job
            client.register_plugin(JobHolder(job), name=self._name)
        self._threads: int = sum(client.nthreads().values())
        if not self._threads:
            warn("the cluster has no workers yet", hint="the search starts when one joins")
        self._thread_counter = self._on_loop(self._count_threads())

    @property
    def turn_seconds(self) -> float:
        """How long a task should last."""
        return max(_SHORTEST_TURN, self._threads * _SECONDS_PER_THREAD)

    def capacity(self) -> int:
        """Return how many tasks keep every worker busy."""
        return max(1, self._threads) * _TASKS_PER_THREAD

    def submit(self, ticket: int, task: Any) -> None:
        """Start a task."""
        if self._client.status != "running":
            raise _lost_scheduler()
        future = self._client.submit(run_task, self._name, pickle.dumps(task), pure=False)
        self._on_loop(self._fetch(ticket, future))

    def collect(self, seconds: float) -> tuple[int, Any] | None:
        """Wait for a task to end, and return its ticket and result."""
        try:
            ticket, outcome = self._results.get(timeout=seconds)
        except Empty:
            return None
        if isinstance(outcome, KilledWorker):
            cause = "one part of the search was lost with several workers in a row"
            raise PluginError(cause, hint=f"see the workers' logs; {_RESUME}")
        if isinstance(outcome, BaseException):
            lost = isinstance(outcome, OSError | CancelledError | asyncio.CancelledError)
            raise _lost_scheduler() if lost or self._client.status != "running" else outcome
        result = pickle.loads(outcome)
        if isinstance(result, CwkitError):
            raise result
        return ticket, result

    def close(self) -> None:
        """Free the workers' memory. If that fails, the next search on the cluster does it."""
        self._thread_counter.cancel()
        if self._client.status == "running":
            with suppress(Exception):
                self._on_loop(self._unregister_job()).result(_UNREGISTER_SECONDS)

    def _on_loop(self, coroutine: Any) -> Any:
        return asyncio.run_coroutine_threadsafe(coroutine, self._client.loop.asyncio_loop)

    async def _fetch(self, ticket: int, future: Any) -> None:
        try:
            self._results.put((ticket, await self._client.gather(future, asynchronous=True)))
        except BaseException as error:
            self._results.put((ticket, error))

    async def _count_threads(self) -> None:
        while True:
            await asyncio.sleep(_THREAD_COUNT_SECONDS)
            with suppress(OSError):
                self._threads = sum((await self._client.nthreads(asynchronous=True)).values())

    async def _unregister_job(self) -> None:
        await self._client.unregister_worker_plugin(self._name)


def _lost_scheduler() -> PluginError:
    return PluginError("the Dask scheduler is gone", hint=f"start it again; {_RESUME}")
