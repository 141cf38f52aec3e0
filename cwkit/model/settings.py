"""Typed settings. One declaration gives the flag, the cwf option, the JSON key and the help."""

import math
import re
from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, fields
from enum import StrEnum
from types import NoneType
from typing import Annotated, Any, get_args, get_origin

_TRUTH = {
    **dict.fromkeys(("true", "yes", "on", "1"), True),
    **dict.fromkeys(("false", "no", "off", "0"), False),
}
_NUMBERS: dict[type, tuple[str, str]] = {
    int: ("a whole number", r"[-+]?\d{1,9}"),
    float: ("a number", r"[-+]?(\d{1,15}\.?\d*|\.\d+)([eE][-+]?\d{1,2})?"),
}


@dataclass(frozen=True)
class Setting:
    """A value that users set by name: on a sheet, in a quiz, or as a plugin's option."""

    name: str
    """A Python identifier. Users may write a hyphen for each underscore."""
    kind: type
    """`bool`, `int`, `float`, `str` or a `StrEnum`."""
    default: Any = None
    _: KW_ONLY
    help: str = ""
    metavar: str = ""
    """What stands for the value in the help, such as `TEXT`."""
    least: float = -math.inf
    most: float = math.inf

    def __post_init__(self) -> None:
        if not self.name.isidentifier():
            raise ValueError(f"the name of the setting {self.name!r} is no identifier")
        if self.kind not in (bool, str, *_NUMBERS) and not self.choices:
            raise TypeError(f"the setting {self.name} is no bool, int, float, str or StrEnum")

    @property
    def choices(self) -> tuple[StrEnum, ...]:
        """Every value, if the kind is an enumeration."""
        return tuple(self.kind) if issubclass(self.kind, StrEnum) else ()

    @property
    def expected(self) -> str:
        """What a value must be, as in "a whole number from 1 up"."""
        if self.kind is bool:
            return "true or false"
        if self.kind not in _NUMBERS:
            return f"one of {', '.join(self.choices)}" if self.choices else "text"
        start = f" from {self.least}" if math.isfinite(self.least) else ""
        end = f" up to {self.most}" if math.isfinite(self.most) else start and " up"
        return _NUMBERS[self.kind][0] + start + end

    def parse(self, text: str) -> Any:
        """Return the value that a user wrote, or raise `ValueError` with the remedy."""
        if self.kind is str:
            return text
        if self.kind not in _NUMBERS:
            known: Mapping[str, object] = {x.lower(): x for x in self.choices} or _TRUTH
            if text.lower() in known:
                return known[text.lower()]
        elif re.fullmatch(_NUMBERS[self.kind][1], text) and self.least <= float(text) <= self.most:
            return self.kind(text)
        raise ValueError(f"write {self.expected}")

    def format(self, value: Any) -> str:
        """Undo `parse`."""
        return str(value).lower() if self.kind is bool else str(value)


def setting(help: str, **rest: Any) -> dict[str, Any]:
    """Mark a dataclass's field as a setting, in `Annotated`. The keywords are `Setting`'s."""
    return {"help": help, **rest}


def settings_of(owner: type) -> tuple[Setting, ...]:
    """Return the settings of `Sheet`, `Quiz` or `ReadOptions`, each named as its field is."""
    return tuple(
        Setting(
            field.name, _kind(get_args(field.type)[0]), field.default, **get_args(field.type)[1]
        )
        for field in fields(owner)
        if get_origin(field.type) is Annotated
    )


def changed_settings(value: object) -> dict[str, str]:
    """Return the settings of a sheet or quiz that are not at their defaults, as text by name."""
    pairs = ((each, getattr(value, each.name)) for each in settings_of(type(value)))
    return {each.name: each.format(own) for each, own in pairs if own != each.default}


def _kind(annotation: Any) -> Any:
    """Return `int` for `int | None`."""
    return next((part for part in get_args(annotation) if part is not NoneType), annotation)
