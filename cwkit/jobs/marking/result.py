"""The result that the player writes. docs/teachers/marking.md describes the format."""

import json
import re
import zlib
from base64 import b64decode
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any
from unicodedata import normalize

from cwkit import limits
from cwkit.errors import InputError

VERSION = 1
SEND_AGAIN = "ask the pupil to hand it in again, whole and unchanged"

# Mail programs wrap and quote the marker lines too, and word processors join their dashes.
_MARKER = re.compile(r"(BEGIN|END)\W{0,40}CWKIT\W{0,40}RESULT")
_QUOTED_PRINTABLE = re.compile(r"=(?:0D|0A|20|3D|C2|A0)")
_NOT_BASE64 = re.sub(rb"[A-Za-z0-9+/]", b"", bytes(range(128)))
_MOST_PADDED = 4
"""How many times longer than its content a block may be, once mail has quoted and wrapped it."""
_CHECKSUM_BYTES = 4
_LARGEST_COUNT = 10**9


@dataclass(frozen=True, kw_only=True)
class Result:
    """What a pupil entered. Indexes count the grid's open cells."""

    puzzle: str
    """The puzzle's `fingerprint`."""
    title: str
    name: str
    letters: tuple[str, ...]
    phrase: tuple[str, ...]
    revealed: frozenset[int]
    checks: int
    found: frozenset[frozenset[int]]
    """The two ends of each run that was marked in a word search."""


def find_blocks(text: str) -> Iterator[tuple[int, str | None]]:
    """Yield each result's line and what is between its markers, or `None` if one is missing."""
    begun: tuple[int, int] | None = None
    line, counted_to = 1, 0
    for marker in _MARKER.finditer(text):
        line += text.count("\n", counted_to, marker.start())
        counted_to = marker.start()
        if marker[1] == "END":
            yield (begun[0], text[begun[1] : marker.start()]) if begun else (line, None)
        elif begun:
            yield begun[0], None
        begun = (line, marker.end()) if marker[1] == "BEGIN" else None
    if begun:
        yield begun[0], None


def parse_block(block: str | None) -> Result:
    """Return the result in what `find_blocks` found, or raise an `InputError` without a place."""
    if block is None:
        raise damaged("its BEGIN line or its END line is missing")
    limits.RESULT_SIZE.check(len(block) // _MOST_PADDED)
    digits = _QUOTED_PRINTABLE.sub("", block).encode("ascii", "ignore").translate(None, _NOT_BASE64)
    limits.RESULT_SIZE.check(len(digits) * 3 // 4)
    data = b64decode(digits + b"==") if len(digits) % 4 != 1 else b""
    content, checksum = data[:-_CHECKSUM_BYTES], data[-_CHECKSUM_BYTES:]
    if not content or zlib.crc32(content) != int.from_bytes(checksum, "big"):
        raise damaged("a part of it is missing or was changed")
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError):
        raise damaged("its content is no JSON") from None
    return _result(fields if isinstance(fields, dict) else {})


def damaged(why: str) -> InputError:
    """Return the error for a result that cannot be marked."""
    return InputError(f"the result is damaged: {why}", hint=SEND_AGAIN)


def _result(fields: dict[str, Any]) -> Result:
    def field(name: str, is_valid: Callable[[Any], bool]) -> Any:
        if not is_valid(fields.get(name)):
            raise damaged(f'its "{name}" is missing or wrong')
        return fields[name]

    def items(name: str, is_valid: Callable[[Any], bool]) -> Any:
        return field(name, lambda value: _is_list(value) and all(map(is_valid, value)))

    if (version := field("version", _is_count)) != VERSION:
        cause = f"the result has version {version}, and this cwkit reads version {VERSION}"
        raise InputError(cause, hint="mark it with the cwkit that made the page")
    name = " ".join(field("name", _is_text).split())
    limits.PUPIL_NAME.check(len(name))
    return Result(
        puzzle=field("puzzle", _is_text),
        title=_tidy(field("title", _is_text)),
        name=_tidy(name),
        letters=tuple(map(_tidy, items("letters", _is_text))),
        phrase=tuple(map(_tidy, items("phrase", _is_text))),
        revealed=frozenset(items("revealed", _is_count)),
        checks=field("checks", _is_count),
        found=frozenset(map(frozenset, items("found", _is_run))),
    )


def _tidy(text: str) -> str:
    """Of a text longer than a name, the start is enough to show it, or to find it wrong.

    A browser may cut a text in the middle of a surrogate pair.
    """
    text = text[: limits.PUPIL_NAME.most]
    return text if text.isascii() else normalize("NFC", text.encode(errors="replace").decode())


def _is_list(value: object) -> bool:
    return isinstance(value, list) and len(value) <= limits.GRID_SIDE.most**2


def _is_text(value: object) -> bool:
    return isinstance(value, str)


def _is_count(value: object) -> bool:
    return type(value) is int and 0 <= value <= _LARGEST_COUNT


def _is_run(value: object) -> bool:
    return isinstance(value, list) and len(value) == 2 and all(map(_is_count, value))
