"""The output file of a resumable search, in which each fill stands exactly once."""

import os
import zlib
from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from typing import BinaryIO, NamedTuple

from cwkit.errors import InputError
from cwkit.notices import warn
from cwkit.system.files import output_errors
from cwkit.system.sharing import lock, when_free

_BLOCK = 1 << 20


class Extent(NamedTuple):
    """The start of a file, by its length in bytes and its CRC-32."""

    size: int = 0
    crc32: int = 0


class Journal:
    """A file that only grows. A resume cuts off what was written after the last checkpoint."""

    def __init__(self, path: str, extent: Extent) -> None:
        """Check that the file starts with `extent`, and drop the rest."""
        self._path = path
        self.extent = extent
        """All that has been written."""
        if Path(path).exists() and not Path(path).is_file():
            cause = "a search can be resumed only if its fills go to an ordinary file"
            raise InputError(cause, path=path, hint="name one with -o")
        if extent.size and not Path(path).exists():
            raise self._mismatch()
        with output_errors(path), ExitStack() as on_failure:
            self._file = on_failure.enter_context(Path(path).open("a+b", buffering=0))
            _lock(self._file, path)
            self._file.seek(0)
            size = crc32 = 0
            while block := self._file.read(min(_BLOCK, extent.size - size)):
                size, crc32 = size + len(block), zlib.crc32(block, crc32)
            if (size, crc32) != extent:
                raise self._mismatch()
            self._file.truncate(size)
            on_failure.pop_all()

    def write(self, content: bytes) -> None:
        """Add to the file."""
        rest = memoryview(content)
        with output_errors(self._path):
            while rest:
                rest = rest[self._file.write(rest) :]
        self.extent = Extent(
            self.extent.size + len(content), zlib.crc32(content, self.extent.crc32)
        )

    def sync(self) -> None:
        """Make sure that the disk has everything, before a checkpoint counts on it."""
        with output_errors(self._path):
            os.fsync(self._file.fileno())

    def close(self) -> None:
        """Close the file."""
        self._file.close()

    def _mismatch(self) -> InputError:
        cause = "this file does not hold the fills that the checkpoint has counted"
        hint = "put the search's own output back, or delete the checkpoint to start again"
        return InputError(cause, path=self._path, hint=hint)


def set_aside(path: str) -> None:
    """Rename a file that a new search would empty: a mistyped checkpoint must not cost days."""
    with output_errors(path):
        old = Path(path).resolve()
        if not old.is_file() or not old.stat().st_size:
            return
        with old.open("ab") as file:
            _lock(file, path)
        names = (old.with_name(f"{old.stem}.old{n}{old.suffix}") for n in count(1))
        kept = next(name for name in names if not name.exists())
        when_free(old, partial(old.rename, kept))
    hint = "to resume its search, rename it back and name that search's checkpoint"
    warn(f"this is a new search, so the earlier {path} is now {kept.name}", hint=hint)


def _lock(file: BinaryIO, path: str) -> None:
    """Keep a second run of the same command from writing every fill again."""
    if not lock(file):
        cause, hint = "another search is writing to this file", "stop that one first"
        raise InputError(cause, path=path, hint=hint)
