"""Finds the files in a folder that a command is meant to read."""

import os
from collections.abc import Callable, Iterator
from pathlib import Path

from cwkit.errors import CwkitError
from cwkit.extension.records import Reader
from cwkit.extension.registry import installed
from cwkit.notices import handle_warnings
from cwkit.reading.choosing import Kinds, choose_reader
from cwkit.source.opening import open_source

_NOTES = ("readme.", "license.", "licence.")
"""Prose, which can pass for lines of an answer and its clue."""


def walk(top: str, enter: Callable[[Path], bool] = lambda folder: True) -> Iterator[str]:
    """Yield the files at every depth but hidden ones, then the folders that cannot be listed."""
    unreadable: list[OSError] = []
    for folder, folders, names in os.walk(top, onerror=unreadable.append):
        folders[:] = sorted(name for name in folders if _shown(name) and enter(Path(folder, name)))
        for path in (Path(folder, name) for name in sorted(filter(_shown, names))):
            if not path.is_fifo():
                yield str(path)
    yield from (error.filename for error in unreadable)


def is_input(path: str, kinds: Kinds, encoding: str | None) -> bool:
    """Whether what `walk` found is to be read, or else to be reported as unreadable.

    The extension decides, but `.txt` says nothing, so there the content does.
    """
    name = Path(path).name.lower().removesuffix(".gz")
    if name.endswith(".txt"):
        return not name.startswith(_NOTES) and _holds_one_of(path, kinds, encoding)
    readers = (reader for reader in installed().available(Reader) if reader.produces in kinds)
    return any(name.endswith(reader.extensions) for reader in readers) or os.path.isdir(path)  # noqa: PTH112


def _holds_one_of(path: str, kinds: Kinds, encoding: str | None) -> bool:
    try:
        source = open_source(path, encoding)
    except CwkitError:
        return True
    try:
        with handle_warnings(lambda notice: None):  # reading the file will give them again
            return choose_reader(source).produces in kinds
    except CwkitError:
        return False


def _shown(name: str) -> bool:
    return not name.startswith((".", "~$", "__MACOSX"))  # ~$ marks Excel's lock files
