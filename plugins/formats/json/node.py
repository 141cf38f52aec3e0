"""A JSON value that knows its place, so that a wrong one gets a precise message."""

import re
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, TypeVar

from cwkit import InputError, Source

T = TypeVar("T")
E = TypeVar("E", bound=StrEnum)

_WHOLE = re.compile(r"-?[0-9]{1,9}(\.0)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_KINDS: dict[type, str] = {
    str: "text",
    int: "a whole number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
}


class Node:
    """A value, which is `None` where its key is missing."""

    def __init__(self, source: Source, value: object, place: str = "") -> None:
        self._source = source
        self.value = value
        self._place = place
        self._asked: set[str] = set()

    def __getitem__(self, key: str) -> "Node":
        self._asked.add(key)
        members: dict[str, Any] = self.get(dict, {})
        return Node(self._source, members.get(key), f"{self._place}.{key}".removeprefix("."))

    def __iter__(self) -> Iterator["Node"]:
        for index, item in enumerate(self.get(list, [])):
            yield Node(self._source, item, f"{self._place}[{index}]")

    def get(self, kind: type[T], default: T | None = None) -> T:
        """Return the value if it is of `kind`. Without a default it must be there."""
        value = default if self.value is None else _as_kind(self.value, kind)
        if not isinstance(value, kind) or type(value) is not kind:
            raise self.error(f"must be {_KINDS[kind]}")
        if isinstance(value, str) and not value.isascii() and _SURROGATE.search(value):
            raise self.error("holds half a character")
        return value

    def text(self) -> str:
        """Return text that may be missing."""
        return self.get(str, "")

    def label(self) -> str:
        """Return text that may be missing, or be written as a whole number."""
        return str(self.get(int)) if isinstance(self.value, int | float) else self.text()

    def number(self, least: int, most: int) -> int:
        """Return a whole number within bounds."""
        if not least <= self.get(int) <= most:
            raise self.error(f"must be from {least} to {most}")
        return self.get(int)

    def choice(self, kind: type[E], default: E | None = None) -> E:
        """Return a member of an enumeration."""
        text = self.get(str, default and default.value).strip().lower()
        if text not in list(kind):
            raise self.error(f"must be one of {', '.join(kind)}")
        return kind(text)

    def items(self, count: int) -> list["Node"]:
        """Return the items of a list of just that length."""
        if len(self.get(list)) != count:
            raise self.error(f"must have {count} items")
        return list(self)

    def unread_keys(self) -> list[str]:
        """Return the keys of this object that nobody asked for."""
        return [key for key in self.get(dict, {}) if key not in self._asked]

    def error(self, complaint: str) -> InputError:
        """Return an error about this value."""
        cause = f"{self._place or 'the content'} {complaint}"
        return self._source.error(None, cause, "mend it as docs/programmers/json.md describes")


def _as_kind(value: object, kind: type) -> object:
    """Take 6.0 and "6" for the number 6, as other programs write them."""
    if kind is int and isinstance(value, float | str) and _WHOLE.fullmatch(str(value)):
        return int(float(value))
    return value
