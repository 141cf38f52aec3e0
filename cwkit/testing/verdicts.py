"""What the checks share: comparing fills, and waiting for a call that may never end."""

from collections import Counter
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from threading import Thread
from typing import TypeVar

from cwkit.extension.control import Control

T = TypeVar("T")


def require(condition: object, complaint: str) -> None:
    """Fail the check unless `condition` holds. Unlike `assert`, it survives `python -O`."""
    if not condition:
        raise AssertionError(complaint)


def require_same(found: Iterable[str], expected: Iterable[str], what: str) -> None:
    """Fail unless `found` has each expected fill just once, and no other."""
    counts, wanted = Counter(found), set(expected)
    for fill, count in counts.items():
        require(fill in wanted, f"{what} gave {fill!r}, which is no fill")
        require(count == 1, f"{what} gave the fill {fill!r} {count} times")
    missed = sorted(wanted.difference(counts))
    require(not missed, f"{what} missed {len(missed)} of {len(wanted)} fills: {missed[:3]}")


def within(seconds: float, call: Callable[[], T], control: Control, complaint: str) -> T:
    """Return what `call` returns, or fail and cancel the control if it takes too long."""
    outcome: Future[T] = Future()

    def work() -> None:
        try:
            outcome.set_result(call())
        except Exception as error:
            outcome.set_exception(error)

    worker = Thread(target=work, daemon=True)
    worker.start()
    worker.join(seconds)
    if not outcome.done():
        control.cancel()
        raise AssertionError(f"{complaint} within {seconds:g} s")
    return outcome.result()
