"""Writes files whole or not at all, and never over an input."""

import os
import stat
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from types import TracebackType
from typing import BinaryIO, Self

from cwkit.errors import InputError, OutputError
from cwkit.system.sharing import when_free

StrPath = str | os.PathLike[str]

_unfinished: set["Transaction"] = set()


@contextmanager
def output_errors(path: StrPath) -> Iterator[None]:
    """Report a failure to write `path` in the user's terms."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise OutputError(
            f"cannot be written: {(error.strerror or str(error)).lower()}",
            path=os.fspath(path),
            hint="check that the folder exists, that you may write there, and that it has room",
        ) from None


def refuse_to_overwrite(path: StrPath, inputs: Iterable[StrPath]) -> None:
    """Raise if `path` is one of the inputs under any name, or is redirected to `-`."""
    for source in inputs:
        with suppress(OSError, ValueError, AttributeError):  # standard input may be no file at all
            read = os.fstat(sys.stdin.fileno()) if source == "-" else Path(source).stat()
            if stat.S_ISREG(read.st_mode) and os.path.samestat(read, Path(path).stat()):
                cause = "this is an input, and would be overwritten"
                raise InputError(cause, path=os.fspath(path), hint="choose another output name")


class Transaction:
    """Files that take their names together, when the `with` block ends without an error."""

    def __init__(self, inputs: Iterable[StrPath] = (), *, durable: bool = False) -> None:
        self._inputs = tuple(inputs)
        self._durable = durable
        self._drafts: list[tuple[Path, Path]] = []

    def __enter__(self) -> Self:
        _unfinished.add(self)
        return self

    @contextmanager
    def open(self, path: StrPath) -> Iterator[BinaryIO]:
        """Open a draft of `path`, in its folder so that the renaming is atomic."""
        refuse_to_overwrite(path, self._inputs)
        with output_errors(path):
            mode = _mode(Path(path))
            if mode is not None and not stat.S_ISREG(mode):  # a device or pipe is not replaced
                with Path(path).open("wb") as file:
                    yield file
                return
            target = Path(path).resolve()
            if mode is not None:
                when_free(target, partial(target.open, "ab")).close()  # a read-only file stays
            draft = target.with_name(f".cwkit-{os.urandom(6).hex()}.part")
            self._drafts.append((draft, target))
            with draft.open("xb") as file:
                yield file
                if self._durable:
                    file.flush()
                    os.fsync(file.fileno())
            if mode is not None:
                draft.chmod(stat.S_IMODE(mode))

    def __exit__(
        self,
        kind: type[BaseException] | None,
        error: BaseException | None,
        traceback: TracebackType | None,
    ) -> None:
        try:
            if kind is None and len(self._drafts) > 1:
                self._wait_for_targets()
            while self._drafts and kind is None:
                draft, target = self._drafts[-1]
                with output_errors(target):
                    when_free(target, partial(draft.replace, target))
                self._drafts.pop()
        finally:
            self.discard()

    def _wait_for_targets(self) -> None:
        """Renaming a file to its own name changes nothing, but fails where replacing it would."""
        for _, target in self._drafts:
            with output_errors(target), suppress(FileNotFoundError):
                when_free(target, partial(target.rename, target))

    def discard(self) -> None:
        """Delete the drafts."""
        for draft, _ in self._drafts:
            with suppress(OSError):
                draft.unlink()
        _unfinished.discard(self)


def write_files(contents: Mapping[Path, bytes]) -> None:
    """Write all of the files or none, and wait until they are on the disk."""
    with Transaction(durable=True) as transaction:
        for path, content in contents.items():
            with transaction.open(path) as file:
                file.write(content)


def discard_unfinished_files() -> None:
    """Delete every unfinished file, before the process is ended by force."""
    for transaction in list(_unfinished):
        transaction.discard()


def _mode(path: Path) -> int | None:
    try:
        return path.stat().st_mode
    except FileNotFoundError:
        return None
