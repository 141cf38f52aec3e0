"""Messages about a place in a file, and the way that warnings reach the user."""

import sys
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from types import FrameType
from typing import NamedTuple

_CONTROLS = [*range(0x20), *range(0x7F, 0xA0)]
_DIRECTION_OVERRIDES = [*range(0x202A, 0x202F), *range(0x2066, 0x206A)]
_SAFE = {
    **{code: f"\\x{code:02x}" for code in _CONTROLS},
    **dict.fromkeys(_DIRECTION_OVERRIDES, ""),
    **dict.fromkeys(map(ord, "\t\n\r\u2028\u2029"), " "),
}


class Notice(NamedTuple):
    """One fault or warning: its cause, where it is, and what to do about it."""

    cause: str
    path: str | None = None
    line: int | None = None
    hint: str = ""

    def __str__(self) -> str:
        place = [str(part) for part in (self.path, self.line) if part]
        if self.line and not self.path:
            place = [f"line {self.line}"]
        text = printable(f"{':'.join(place)}: {self.cause}" if place else self.cause)
        return f"{text}\n  hint: {printable(self.hint)}" if self.hint else text


class CwkitWarning(UserWarning):
    """The category of cwkit's warnings, where no `handle_warnings` block takes them."""


_handler: ContextVar[Callable[[Notice], object] | None] = ContextVar("handler", default=None)
_remark_handler: ContextVar[Callable[[str], object] | None] = ContextVar("remarks", default=None)


def warn(cause: str, *, path: str | None = None, line: int | None = None, hint: str = "") -> None:
    """Tell the user about something that does not stop the job."""
    report(Notice(cause, path, line, hint))


def report(notice: Notice) -> None:
    """Pass a ready notice on as a warning."""
    handler = _handler.get()
    if handler is None:
        warnings.warn(str(notice), CwkitWarning, stacklevel=_level_of_caller())
    else:
        handler(notice)


def _level_of_caller() -> int:
    """Return the `stacklevel`, for `report`, of the code that called into cwkit."""
    frame: FrameType | None = sys._getframe(1)
    level = outermost = 0
    while frame:
        level += 1
        if frame.f_globals.get("__name__", "").startswith("cwkit."):
            outermost = level
        frame = frame.f_back
    return outermost + 1


@contextmanager
def handle_warnings(handler: Callable[[Notice], object]) -> Iterator[None]:
    """Give this thread's warnings to `handler`, such as a list's `append`."""
    token = _handler.set(handler)
    try:
        yield
    finally:
        _handler.reset(token)


def remark(text: str) -> None:
    """Tell the user something that is no cause for concern, if anyone handles remarks."""
    if handler := _remark_handler.get():
        handler(text)


@contextmanager
def handle_remarks(handler: Callable[[str], object]) -> Iterator[None]:
    """Give this thread's remarks, such as the names of further files written, to `handler`."""
    token = _remark_handler.set(handler)
    try:
        yield
    finally:
        _remark_handler.reset(token)


def counted(count: int, noun: str, plural: str = "") -> str:
    """Return "1 clue" or "2 clues"."""
    return f"{count:,} {noun if count == 1 else plural or noun + 's'}"


def in_words(names: Sequence[str], most: int = 12, noun: str = "") -> str:
    """Return "a, b and c", or "a, b and 7 more" if there are over `most`."""
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more {noun}".strip()]
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def excerpt(text: str, length: int = 40) -> str:
    """Quote the start of a user's text for a message."""
    return f'"{text}"' if len(text) <= length else f'"{text[: length - 1]}…"'


def printable(text: str) -> str:
    """Return `text` as one line, with its control characters spelt out, safe for a terminal."""
    return text if text.isprintable() else text.translate(_SAFE)
