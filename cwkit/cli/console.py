"""What the command says on standard error: errors, warnings, remarks and progress."""

import os
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, TextIO

from cwkit import Notice
from cwkit.plugin import printable

if TYPE_CHECKING:
    from rich.progress import Progress

_MOST_FAULTS = 50
_QUIET_SECONDS = 0.5
_ANSI_MODE = 0x1 | 0x4  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING

_bars: list["Progress"] = []


def wants_colour(stream: TextIO) -> bool:
    """Whether `stream` is a terminal whose user has not turned colours off."""
    is_refused = os.environ.get("NO_COLOR") or os.environ.get("TERM") == "dumb"
    return stream.isatty() and not is_refused and _enable_ansi(stream)


def _enable_ansi(stream: TextIO) -> bool:
    """A console of Windows shows ANSI codes as text until it is told otherwise."""
    if sys.platform == "win32":
        import msvcrt
        from ctypes import byref, windll, wintypes

        handle, mode = wintypes.HANDLE(msvcrt.get_osfhandle(stream.fileno())), wintypes.DWORD()
        return bool(
            windll.kernel32.GetConsoleMode(handle, byref(mode))
            and windll.kernel32.SetConsoleMode(handle, mode.value | _ANSI_MODE)
        )
    return True


def say(text: str) -> None:
    """Print a one-line remark."""
    _print(printable(text))


def show_warning(notice: Notice) -> None:
    """Print a warning."""
    _print(f"{_label('warning', 33)} {notice}")


def show_errors(faults: Sequence[Notice]) -> None:
    """Print an error's faults."""
    for fault in faults[:_MOST_FAULTS]:
        _print(f"{_label('error', 31)} {fault}")
    if len(faults) > _MOST_FAULTS:
        _print(f"and {len(faults) - _MOST_FAULTS:,} more")


def _label(word: str, colour: int) -> str:
    return f"\x1b[1;{colour}m{word}:\x1b[0m" if wants_colour(sys.stderr) else f"{word}:"


def _print(text: str) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr)


@contextmanager
def progress_bar(label: str) -> Iterator[Callable[[float], None]]:
    """Give a function that takes the share done. A bar shows on a terminal, if the job is slow."""
    start = time.monotonic()
    on_terminal = sys.stderr.isatty()
    bar: Progress | None = None

    def update(share: float) -> None:
        nonlocal bar
        if bar is None and on_terminal and time.monotonic() - start > _QUIET_SECONDS:
            bar = _new_bar(label)
            _bars.append(bar)
        if bar is not None:
            bar.update(bar.task_ids[0], completed=share)

    try:
        yield update
    finally:
        if bar is not None:
            _bars.remove(bar)
            bar.stop()


def print_result(content: bytes) -> None:
    """Print to standard output in the middle of a job, above the progress bar if there is one."""
    from cwkit.plugin import print_bytes

    in_the_way = _bars if sys.stdout.isatty() else []
    for bar in in_the_way:
        bar.stop()
    print_bytes(content)
    for bar in in_the_way:
        bar.start()


def _new_bar(label: str) -> "Progress":
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    bar = Progress(
        console=console, transient=True, redirect_stdout=False, speed_estimate_period=600
    )
    bar.add_task(label, total=1)
    bar.start()
    return bar
