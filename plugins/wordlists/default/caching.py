"""Keeps built lists in the user's cache folder.

A file is a line with a SHA-256 digest, and then the list as JSON. The digest is of all that the
list was built from and of the JSON, so one comparison shows whether the file is both whole and up
to date. The format's version is in the file's name.
"""

import json
import os
from array import array
from collections.abc import Callable, Iterable
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from platformdirs import user_cache_path

from cwkit import OutputError, WordGroup, WordList, __version__
from cwkit.plugin import write_files

_VERSION = 1


def cached(name: str, sources: Iterable[Path], build: Callable[[], WordList]) -> WordList:
    """Return a list from the cache, or build and store it if its sources or its code changed."""
    if (folder := _folder()) is None:
        return build()
    path = folder / f"{name}.v{_VERSION}.cache"
    inputs = [*sources, *sorted(Path(__file__).parent.rglob("*.py"))]
    key = b"".join(sha256(file.read_bytes()).digest() for file in inputs) + __version__.encode()
    with suppress(OSError):
        digest, _, body = path.read_bytes().partition(b"\n")
        if digest == _digest(key, body):
            return _decode(body)
    words = build()
    body = _encode(words)
    with suppress(OSError, OutputError):  # without a cache, the list is built on each run
        folder.mkdir(parents=True, exist_ok=True)
        write_files({path: _digest(key, body) + b"\n" + body})
    return words


def _folder() -> Path | None:
    """A user without a home has no cache, and must not get a folder named `~`."""
    if named := os.environ.get("CWKIT_CACHE"):
        return Path(named)
    try:
        folder = user_cache_path("cwkit", appauthor=False)
    except RuntimeError:
        return None
    return folder if folder.is_absolute() else None


def _digest(key: bytes, body: bytes) -> bytes:
    return sha256(key + body).hexdigest().encode()


def _encode(words: WordList) -> bytes:
    """Each group's scores are stored as hexadecimal bytes, which is quick to read."""
    groups = [(n, each.text, bytes(list(each.scores)).hex()) for n, each in words.groups.items()]
    content = {"groups": groups, "enumerations": dict(words.enumerations)}
    return json.dumps(content, ensure_ascii=False).encode()


def _decode(body: bytes) -> WordList:
    content = json.loads(body)
    groups = {}
    for length, text, digits in content["groups"]:
        scores = array("i", list(bytes.fromhex(digits)))
        groups[length] = WordGroup(length, text, scores, array("H", [1]) * len(scores))
    return WordList(groups, scored=True, enumerations=content["enumerations"])
