"""What runs on the scheduler and the workers.

Values are sent pickled, since Dask would search every tuple in them for tasks.
"""

import pickle
import threading
from typing import Any

from distributed import WorkerPlugin, get_worker

from cwkit import CwkitError, PluginError
from cwkit.plugin import RunnerJob

PREFIX = "cwkit-"


class JobHolder(WorkerPlugin):
    """Brings a job to each worker once, also to those that join later, and keeps it there."""

    def __init__(self, job: RunnerJob) -> None:
        self._packed = pickle.dumps(job)
        self._job: RunnerJob | None = None

    def setup(self, worker: Any) -> None:
        """Set up on a worker. The first task unpickles the job, so its errors reach the user."""
        self._lock = threading.Lock()

    def teardown(self, worker: Any) -> None:
        """Free the worker's threads, since Dask cannot stop a task that has started."""
        if self._job is not None:
            self._job.cancel()

    def job(self) -> RunnerJob:
        """Return the one job that all of this worker's threads share."""
        with self._lock:
            if self._job is None:
                self._job, self._packed = pickle.loads(self._packed), b""
            return self._job


def run_task(holder: str, task: bytes) -> bytes:
    """Run a task. A `CwkitError` is returned as the result, so that Dask does not log it."""
    plugin = get_worker().plugins.get(holder)
    if not isinstance(plugin, JobHolder):  # the search is over, and nobody waits for this
        return pickle.dumps(PluginError("a worker no longer has the search"))
    try:
        return pickle.dumps(plugin.job()(pickle.loads(task)))
    except CwkitError as error:
        return pickle.dumps(error)


def orphans(dask_scheduler: Any) -> list[str]:
    """Return the names of the jobs whose clients were killed before they could unregister them."""
    names = (name for name in dask_scheduler.worker_plugins if name.startswith(PREFIX))
    return [name for name in names if name.removeprefix(PREFIX) not in dask_scheduler.clients]
