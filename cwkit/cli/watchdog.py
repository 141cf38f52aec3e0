"""Ends the command when a plugin ignores `--time`."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cwkit import GaveUp
from cwkit.cli.console import show_errors
from cwkit.plugin import discard_unfinished_files

_GRACE_SECONDS = 3


@contextmanager
def watchdog(seconds: float | None) -> Iterator[None]:
    """Exit with code 3 if the block runs well past `seconds`.

    A hung plugin may be in native code, which no exception reaches, so this ends the process.
    """
    if seconds is None:
        yield
        return
    timer = threading.Timer(min(seconds + _GRACE_SECONDS, threading.TIMEOUT_MAX), _give_up)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()


def _give_up() -> None:
    hint = "a plugin's search must call control.check() often"
    error = GaveUp("the time ran out, and the search did not stop", hint=hint)
    show_errors(error.faults)
    discard_unfinished_files()
    os._exit(error.exit_code)
