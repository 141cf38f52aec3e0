"""Reads the body of a request, within the limits, whatever its action and its fields."""

from typing import Any, TypeVar

import msgspec

from cwkit import InputError, limits
from cwkit.plugin import excerpt

from .drafting import Create, Store

T = TypeVar("T")

_LIST = limits.REQUEST_VALUES._replace(
    what="the length of a list in a request", most=limits.GRID_SIDE.most**2
)
_TEXT = limits.LINE_LENGTH._replace(hint="shorten it")
_ROWS = ("document", "rows")
_PICTURE_DATA = "data"
_MAY_BE_LONG = (_PICTURE_DATA, "notes")


class Malformed(InputError):
    """A request that the page would not send."""


def read_request(body: bytes, kind: type[T]) -> T:
    """Return the request, or raise `InputError`.

    A draft is stored however long its texts are, so that one that is pasted by mistake can be
    shortened later, and costs no other edit.
    """
    limits.REQUEST_VALUES.check(sum(map(body.count, (b",", b"[", b"{"))))
    is_work = kind not in (Create, Store)
    try:
        characters = _characters(msgspec.json.decode(body, type=dict[str, Any]), (), is_work)
        limits.DOCUMENT_SIZE.check(characters if is_work else 0)
        return msgspec.json.decode(body, type=kind)
    except (msgspec.MsgspecError, RecursionError, UnicodeError) as error:
        raise Malformed(f"the request is not valid: {error}", hint="reload the page") from None


def _characters(group: Any, place: tuple[str | int, ...], checks_texts: bool) -> int:
    """Check a list or an object and all that is in it, and return the length of its texts."""
    limits.NESTING.check(len(place) + 1)
    if place == _ROWS:
        limits.QUESTIONS.check(len(group) - 1)  # the last may be blank
    _LIST.check(len(group))
    total = 0
    for key, value in group.items() if isinstance(group, dict) else enumerate(group):
        if type(value) is str:
            total += 0 if key == _PICTURE_DATA else len(value)
            if checks_texts and len(value) > _TEXT.most and key not in _MAY_BE_LONG:
                what = f"the length of {_named((*place, key))}, {excerpt(value, 20)},"
                raise _TEXT._replace(what=what).error()
        elif type(value) in (list, dict):
            total += _characters(value, (*place, key), checks_texts)
    return total


def _named(place: tuple[str | int, ...]) -> str:
    """Return "the clue in row 3" for `("document", "rows", 2, "clue")`."""
    name = next(str(part)[:40] for part in reversed(place) if isinstance(part, str))
    row = place[2] if place[:2] == _ROWS and place[2:] else None
    return f"the {name} in row {row + 1}" if isinstance(row, int) else f"the {name}"
