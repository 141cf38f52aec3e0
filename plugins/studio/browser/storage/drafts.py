"""Work in progress, one file for each puzzle. The file is the truth, so that tabs can share it."""

import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from secrets import token_hex
from threading import RLock
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from cwkit import InputError
from cwkit.plugin import write_files

from ..documents import Document, title_of

_BLANK_DRAFT_SECONDS = 7 * 24 * 3600


class SavedFile(Struct):
    """The file that a draft was opened from or saved to, as it was then."""

    path: str
    digest: str
    """Of its bytes, or `""` if it did not exist."""
    content: str
    """The `content_digest` of the document."""
    whole: bool = True
    """Whether the document has all that the file had."""
    accepted: list[str] = []
    """The losses that the user has agreed to."""


class Draft(Struct, kw_only=True):
    """A document, and how often it has changed."""

    version: Literal[1] = 1
    id: str
    revision: int = 1
    document: Document
    file: SavedFile | None = None


class Drafts:
    """A folder of drafts."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._lock = folder, RLock()

    def create(self, document: Document, file: SavedFile | None = None) -> Draft:
        """Store a new draft."""
        return self._write(Draft(id=token_hex(16), document=document, file=file))

    def get(self, id: str) -> Draft:
        """Return a draft as it is now."""
        path = self._path(id)
        try:
            with self._lock:  # Windows opens no file while it is being replaced
                content = path.read_bytes()
            return msgspec.json.decode(content, type=Draft)
        except OSError:
            raise InputError("there is no such draft", hint="choose one under Open") from None
        except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
            hint = "if a later cwkit wrote it, update cwkit"
            raise InputError(f"cannot be read: {error}", path=str(path), hint=hint) from None

    def stamp(self, id: str) -> object:
        """Return something that changes whenever the draft does, without reading it."""
        with suppress(OSError):
            status = self._path(id).stat()
            return status.st_ino, status.st_mtime_ns
        return None

    def change(self, id: str, revision: int, document: Document) -> tuple[Draft, bool]:
        """Replace the document if the draft is still at `revision`, and say whether it was."""
        with self._lock:
            draft = self.get(id)
            if draft.revision != revision:
                return draft, False
            return self._write(replace(draft, revision=revision + 1, document=document)), True

    def bind(self, id: str, file: SavedFile) -> Draft:
        """Note that a draft was saved."""
        with self._lock:
            return self._write(replace(self.get(id), file=file))

    def latest(self) -> Iterator[tuple[Draft, float]]:
        """Yield the drafts with their times, the last changed first. Old blank ones go."""
        times = {path: path.stat().st_mtime for path in self._folder.glob("*.json")}
        for path in sorted(times, key=times.__getitem__, reverse=True):
            with suppress(InputError):
                draft = self.get(path.stem)
                if title_of(draft.document) or time.time() < times[path] + _BLANK_DRAFT_SECONDS:
                    yield draft, times[path]
                else:
                    path.unlink(missing_ok=True)

    def _write(self, draft: Draft) -> Draft:
        write_files({self._path(draft.id): msgspec.json.encode(draft)})
        return draft

    def _path(self, id: str) -> Path:
        return self._folder / f"{id}.json"
