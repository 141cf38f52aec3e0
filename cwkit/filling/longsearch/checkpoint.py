"""The checkpoint file. docs/constructors/long-searches.md describes its format."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from cwkit import limits
from cwkit.errors import InputError
from cwkit.extension.problems import Part
from cwkit.filling.longsearch.journal import Extent, Journal, set_aside
from cwkit.notices import warn
from cwkit.system.files import Transaction, output_errors
from cwkit.system.sharing import InUse

FORMAT, VERSION = "cwkit-checkpoint", 1

_SHORTEST_PAUSE, _LONGEST_PAUSE = 0.1, 5.0
_PAUSE_SHARE = 0.25
_PAUSE_PER_COST = 100  # a huge frontier is saved less often, so that saving takes 1% at most


def fingerprint(value: object) -> str:
    """Return the SHA-256 of a value's JSON."""
    import hashlib

    return hashlib.sha256(_encode(value)).hexdigest()


class Checkpoint:
    """The saved state of one search: what it has counted, and the parts that remain."""

    def __init__(self, path: str, search: Mapping[str, str]) -> None:
        """Load the file if there is one. `search` has the fingerprints that it must match."""
        self._path, self._search = path, dict(search)
        self.count, self.parts, self._extent = 0, [Part()], Extent()
        self._journal: Journal | None = None
        self._has_warned = False
        self._opened = time.monotonic()
        self._due = self._opened + _SHORTEST_PAUSE
        with output_errors(path):
            self.resumed = Path(path).exists()
        if self.resumed:
            self._load()
        else:
            self.save(self.count, self.parts)

    def open_output(self, path: str) -> Journal:
        """Bring an output file back to the saved state, and keep the two in step from now on."""
        if not self.resumed:
            set_aside(path)
        self._journal = Journal(path, self._extent)
        return self._journal

    def is_due(self) -> bool:
        """Whether it is time to save again."""
        return time.monotonic() >= self._due

    def save_if_free(self, count: int, parts: Sequence[Part]) -> None:
        """Save, or leave it until later if another program holds the file. The search goes on."""
        try:
            self.save(count, parts)
        except InUse:
            self._due = time.monotonic() + _LONGEST_PAUSE
            if not self._has_warned:
                cause = "the search cannot be saved while another program has this file open"
                warn(cause, path=self._path, hint="close it there; the search goes on")
            self._has_warned = True

    def save(self, count: int, parts: Sequence[Part]) -> None:
        """Replace the file in one step. If that fails, the old one stays."""
        start = time.thread_time()
        if self._journal:
            self._journal.sync()
            self._extent = self._journal.extent
        state = {
            "format": FORMAT,
            "version": VERSION,
            "search": self._search,
            "count": count,
            "output": self._extent._asdict(),
            "parts": [part._asdict() for part in parts],
        }
        with Transaction(durable=True) as transaction, transaction.open(self._path) as file:
            file.write(_encode({**state, "checksum": fingerprint(state)}) + b"\n")
        now = time.monotonic()
        pause = min(max((now - self._opened) * _PAUSE_SHARE, _SHORTEST_PAUSE), _LONGEST_PAUSE)
        self._due = now + max(pause, (time.thread_time() - start) * _PAUSE_PER_COST)

    def _load(self) -> None:
        try:
            state = self._read()
            if state["format"] != FORMAT:
                raise ValueError
            if state["version"] != VERSION:
                cause = f"this checkpoint has format version {state['version']}, not {VERSION}"
                raise InputError(cause, path=self._path, hint="resume it with a newer cwkit")
            if state.pop("checksum") != fingerprint(state):
                raise ValueError
            changed = [name for name, own in self._search.items() if state["search"][name] != own]
            self.count, self._extent = int(state["count"]), Extent(**state["output"])
            self.parts = [_part(**part) for part in state["parts"]]
        except (ValueError, LookupError, TypeError, RecursionError):
            cause = "this is no checkpoint, or a damaged one; it was left as it is"
            hint = "put a copy back, or name another file to start again"
            raise InputError(cause, path=self._path, hint=hint) from None
        if changed:
            cause = f"this checkpoint is of another search: the {changed[0]} changed"
            hint = "repeat the command that made it, or name another file"
            raise InputError(cause, path=self._path, hint=hint)

    def _read(self) -> Any:
        import json

        try:
            if not Path(self._path).is_file():
                raise ValueError
            limits.CHECKPOINT_SIZE.check(Path(self._path).stat().st_size, self._path)
            return json.loads(Path(self._path).read_bytes())
        except OSError as error:
            cause = f"cannot be read: {(error.strerror or str(error)).lower()}"
            raise InputError(cause, path=self._path, hint="check that you may read it") from None


def _encode(value: object) -> bytes:
    import json

    return json.dumps(value, separators=(",", ":")).encode()


def _part(fixed: list[Any], excluded: list[Any], share: float) -> Part:
    def pairs(items: list[Any]) -> tuple[tuple[int, str], ...]:
        return tuple((int(cell), str(letters)) for cell, letters in items)

    return Part(pairs(fixed), pairs(excluded), float(share))
