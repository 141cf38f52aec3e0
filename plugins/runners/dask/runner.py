"""Connects to a Dask scheduler, or starts one on this machine."""

import logging
import os
import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import dask.config
from distributed import Client, LocalCluster

from cwkit import Control, InputError
from cwkit.plugin import RunnerJob

from .workers import DaskWorkers

_LOCAL = "local"
_LOOPBACK = "127.0.0.1"
_CONNECT_SECONDS = 10
# By default Dask's monitors run many times a second, and take CPU time from the search.
_REDUCED_MONITORING = {
    "distributed.worker.profile.enabled": False,
    "distributed.admin.tick.interval": "1s",
    "distributed.admin.system-monitor.interval": "5s",
}


class _Client(Client):
    def __del__(self) -> None:
        """Do nothing. Dask would try to close a client that never connected, and hang."""


@contextmanager
def start(address: str, job: RunnerJob, control: Control) -> Iterator[DaskWorkers]:
    """Give the workers of the scheduler at `address`, each of which has the job."""
    with ExitStack() as stack:
        stack.enter_context(_without_logs())
        if address.lower() == _LOCAL:
            stack.enter_context(dask.config.set(_REDUCED_MONITORING))
            with _sigint_blocked():
                address = stack.enter_context(_local_cluster(control.jobs)).scheduler_address
        workers = DaskWorkers(stack.enter_context(_connect(address, control)), job)
        stack.callback(workers.close)
        yield workers


def _local_cluster(size: int) -> Any:
    return LocalCluster(
        n_workers=size,
        threads_per_worker=1,
        memory_limit=0,  # Dask would pause a worker permanently, since an index cannot be spilled
        host=_LOOPBACK,
        dashboard_address=f"{_LOOPBACK}:0",  # Dask serves its health pages even with no dashboard
        scheduler_kwargs={"dashboard": False},
        silence_logs=logging.WARNING if _debugging() else logging.CRITICAL,
    )


def _connect(address: str, control: Control) -> Any:
    seconds: float = _CONNECT_SECONDS
    if control.deadline is not None:
        seconds = min(seconds, max(control.deadline - time.monotonic(), 1))
    try:
        return _Client(address, timeout=seconds, set_as_default=False)  # type: ignore[no-untyped-call]
    except (OSError, ValueError, TypeError) as error:
        cause = f'no Dask scheduler answers at "{address}": {error}'
        hint = "give the address that `dask scheduler` prints, such as tcp://host:8786, or local"
        raise InputError(cause, hint=hint) from None


@contextmanager
def _without_logs() -> Iterator[None]:
    """Dask logs a traceback for each error, including those that it recovers from."""

    def wanted(record: logging.LogRecord) -> bool:
        return _debugging()

    with ExitStack() as stack:
        for handler in logging.getLogger("distributed").handlers:
            handler.addFilter(wanted)
            stack.callback(handler.removeFilter, wanted)
        yield


def _debugging() -> bool:
    return bool(os.environ.get("CWKIT_DEBUG"))


@contextmanager
def _sigint_blocked() -> Iterator[None]:
    """Block SIGINT. Workers inherit the mask and keep it, so only this process handles Ctrl-C."""
    if sys.platform == "win32":
        yield
        return
    from multiprocessing import resource_tracker

    resource_tracker.ensure_running()  # if it started later, it would unblock the signal
    before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)
