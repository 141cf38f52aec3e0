"""Where turns run: on this process's threads, or through a runner on a cluster."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

from cwkit.errors import PluginError
from cwkit.extension.control import Control
from cwkit.extension.options import configured
from cwkit.extension.records import Runner, RunnerJob, Workers
from cwkit.extension.registry import blame, installed

POLL_SECONDS = 0.05
"""The longest wait for a result before the control is looked at again."""
_JOIN_SECONDS = 1


class Cluster(NamedTuple):
    """A cluster's address, and the runner that knows it, if not the default one."""

    address: str
    runner: str | None = None

    def find_runner(self) -> Runner:
        """Return the runner, or say what to install."""
        runners = installed().all(Runner)
        if self.runner is None and runners and not installed().available(Runner):
            raise PluginError("--cluster needs a runner", hint=runners[0].unavailable or "")
        return installed().get(Runner, self.runner)

    @contextmanager
    def start(self, job: RunnerJob, control: Control) -> Iterator[Workers]:
        """Give the cluster's workers, which run `job`."""
        runner = configured(self.find_runner())
        with ExitStack() as stack:
            with blame(runner):
                workers = stack.enter_context(runner.start(self.address, job, control))
            yield _Reported(runner, workers)


class Threads:
    """Workers in this process. They run side by side where the solver releases the GIL."""

    turn_seconds = 0.5

    def __init__(self, job: Callable[[Any], Any], count: int) -> None:
        self._job, self._count = job, count
        self._tasks: SimpleQueue[tuple[int, Any] | None] = SimpleQueue()
        self._results: SimpleQueue[tuple[int, Any] | BaseException] = SimpleQueue()
        self._threads: list[threading.Thread] = []

    def capacity(self) -> int:
        """Keep spare tasks queued, so that a thread which runs dry need not wait for the others."""
        return 2 * self._count - 1

    def submit(self, ticket: int, task: Any) -> None:
        """Queue a task for the next free thread."""
        self._tasks.put((ticket, task))
        if len(self._threads) < self._count:
            thread = threading.Thread(target=self._work, daemon=True)  # a plugin may hang
            thread.start()
            self._threads.append(thread)

    def collect(self, seconds: float) -> tuple[int, Any] | None:
        """Wait for a task to end, and return its ticket and result."""
        try:
            result = self._results.get(timeout=seconds)
        except Empty:
            return None
        if isinstance(result, BaseException):
            raise result
        return result

    def close(self) -> None:
        """Let the threads end. The job must have been told to stop."""
        for _ in self._threads:
            self._tasks.put(None)
        end = time.monotonic() + _JOIN_SECONDS
        for thread in self._threads:
            thread.join(max(0, end - time.monotonic()))

    def _work(self) -> None:
        for ticket, task in iter(self._tasks.get, None):
            try:
                self._results.put((ticket, self._job(task)))
            except BaseException as error:
                self._results.put(error)


class _Reported:
    """A runner's workers, whose exceptions are reported as the plugin's."""

    def __init__(self, runner: Runner, workers: Workers) -> None:
        self._runner, self._workers = runner, workers

    @property
    def turn_seconds(self) -> float:
        with blame(self._runner):
            return self._workers.turn_seconds

    def capacity(self) -> int:
        with blame(self._runner):
            return max(1, self._workers.capacity())

    def submit(self, ticket: int, task: Any) -> None:
        with blame(self._runner):
            self._workers.submit(ticket, task)

    def collect(self, seconds: float) -> tuple[int, Any] | None:
        with blame(self._runner):
            return self._workers.collect(seconds)


@contextmanager
def start_threads(work: Callable[[Any], Any], control: Control) -> Iterator[Workers]:
    """Give threads that run `work`. Leaving the block cancels `control`, which it must heed."""
    threads = Threads(work, control.jobs)
    try:
        yield threads
    finally:
        control.cancel()
        threads.close()
