"""Files that wait for the browser to fetch them. They are kept in memory only."""

from collections import deque
from secrets import token_hex
from typing import NamedTuple

_MOST_KEPT = 6


class Download(NamedTuple):
    """A finished file."""

    id: str
    name: str
    content: bytes


class Downloads:
    """The last few files that were made."""

    def __init__(self) -> None:
        self._files: deque[Download] = deque(maxlen=_MOST_KEPT)

    def add(self, name: str, content: bytes) -> str:
        """Keep a file, and return its id."""
        file = Download(token_hex(16), name, content)
        self._files.append(file)
        return file.id

    def find(self, id: str) -> Download | None:
        """Return a file, if it is still kept."""
        return next((file for file in list(self._files) if file.id == id), None)
