"""The entry point: turns every way of ending into a message and an exit code."""

import gc
import os
import signal
import sys
import warnings
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

INTERRUPTED = 130
BAD_INPUT = 2
_OBJECTS_BETWEEN_COLLECTIONS = 100_000
"""Imports make no garbage, and looking for it every 700 objects costs a tenth of start-up."""


def main() -> NoReturn:
    """Run the command with the process's arguments, and exit."""
    try:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        _leave_ascii_locale()
        _prepare_streams()
        warnings.filterwarnings("ignore", module="PIL")  # about a photo's metadata, which goes
        gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
        code = run(None)
        _flush()
    except KeyboardInterrupt:
        code = INTERRUPTED
    gc.freeze()  # spares the exit a last collection
    sys.exit(code)


def run(args: Sequence[str] | None) -> int:
    """Run the command in this process and return its exit code."""
    from cwkit import CwkitError, Notice, handle_remarks, handle_warnings
    from cwkit.cli import console
    from cwkit.cli.app import build_app

    try:
        with handle_warnings(console.show_warning), handle_remarks(console.say):
            app = build_app(sys.argv[1:] if args is None else args)
            app(args, prog_name="cwkit", windows_expand_args=False)
    except SystemExit as end:
        return int(end.code or 0)
    except Exception as error:
        if os.environ.get("CWKIT_DEBUG"):
            raise
        if isinstance(error, CwkitError):
            console.show_errors(error.faults)
            return error.exit_code
        if isinstance(error, MemoryError):
            fault = Notice("the memory ran out", hint="try a smaller input, or fewer jobs")
        else:
            hint = "this is a fault in cwkit; CWKIT_DEBUG=1 shows details for a bug report"
            fault = Notice(f"{type(error).__name__}: {error}", hint=hint)
        console.show_errors([fault])
        return BAD_INPUT
    return 0


def _leave_ascii_locale() -> None:
    """Start again in UTF-8 mode where the locale would garble the arguments."""
    if sys.getfilesystemencoding() == "ascii" and not all(map(str.isascii, sys.argv)):
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def _prepare_streams() -> None:
    """Let no character fail to print, and no closed stream fail to be there."""
    from cwkit.cli.ascii_fallback import ERRORS

    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w"))  # noqa: PTH123, SIM115
        getattr(sys, name).reconfigure(errors=ERRORS)


def _flush() -> None:
    """Drop what a closed pipe or a full disk did not take, or Python complains at exit."""
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
