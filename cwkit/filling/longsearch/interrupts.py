"""Makes Ctrl-C and SIGTERM wait for a moment at which the search can be saved."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from cwkit.extension.control import Control


@contextmanager
def interrupts_cancel(control: Control) -> Iterator[None]:
    """Let the first signal cancel `control`, in place of raising `KeyboardInterrupt`.

    A signal that the program handles in its own way is left alone.
    """

    def cancel(number: int, frame: object) -> None:
        if control.cancelled:
            raise KeyboardInterrupt
        control.cancel()

    numbers = [
        number
        for number in (signal.SIGINT, signal.SIGTERM)
        if threading.current_thread() is threading.main_thread()
        and signal.getsignal(number) is signal.default_int_handler
    ]
    try:
        for number in numbers:
            signal.signal(number, cancel)
        yield
    finally:
        for number in numbers:
            signal.signal(number, signal.default_int_handler)
