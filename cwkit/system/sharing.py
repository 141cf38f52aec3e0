"""Files that another program has open. Windows lets nobody replace or rename those."""

import errno
import os
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import BinaryIO, TypeVar

from cwkit.errors import OutputError

T = TypeVar("T")

_PAUSES = (0.01, 0.03, 0.06, 0.1, 0.2, 0.4, 0.6, 0.6)
"""In seconds. A virus scanner or OneDrive lets go of a file well within their sum."""
_LOCKED_BYTE = 1 << 40
"""Far past the end, since nobody else can read a byte that is locked on Windows."""
_ERROR_LOCK_VIOLATION = 33


class InUse(OutputError):
    """Another program keeps a file from being changed."""


def when_free(path: Path, change: Callable[[], T]) -> T:
    """Make a change to `path`, and try again for two seconds while it is refused."""
    for pause in (*_PAUSES, 0):
        try:
            return change()
        except PermissionError:
            if not os.access(path if path.exists() else path.parent, os.W_OK):
                raise
            time.sleep(pause)
    program = "a PDF viewer" if path.suffix.lower() == ".pdf" else "another program"
    raise InUse(
        f"cannot be written: it seems to be open in {program}",
        path=os.fspath(path),
        hint="close it there, or choose another name; else check that you may write it",
    )


def lock(file: BinaryIO) -> bool:
    """Lock a file until it is closed, and return `False` if another process has the lock.

    Some network file systems have no locks. There this does nothing.
    """
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno()))
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        is_locked = kernel.LockFile(handle, 0, _LOCKED_BYTE >> 32, 1, 0)
        return bool(is_locked) or ctypes.get_last_error() != _ERROR_LOCK_VIOLATION
    import fcntl

    try:
        fcntl.flock(file.fileno(), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return error.errno not in (errno.EWOULDBLOCK, errno.EAGAIN, errno.EACCES)
    return True
