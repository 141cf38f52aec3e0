"""The command classes that typer builds on: quick to start, and quiet on a closed pipe."""

import re
from collections.abc import Callable
from enum import Enum
from functools import partial
from types import NoneType
from typing import Any, get_args, get_type_hints

import typer
from typer.core import TyperCommand, TyperGroup

_BROKEN_PIPE = 141  # what a shell reports for a program that SIGPIPE ended


class Command(TyperCommand):
    """A subcommand."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse as typer does, but take plain values as they are."""
        _skip_validators(self, ctx)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Run the command. Typer would answer a closed pipe with 1, which means "none exists"."""
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise typer.Exit(_BROKEN_PIPE) from None


class Group(TyperGroup):
    """The top command."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        """Parse as typer does, but take plain values as they are."""
        _skip_validators(self, ctx)
        return super().parse_args(ctx, args)


def _skip_validators(command: Any, ctx: Any) -> None:
    """Spare a command the 0.1 s in which typer 0.29 loads pydantic to convert its values.

    Whatever is not plainly right still goes to typer, for its conversion and its messages.
    """
    hints = get_type_hints(command.callback) if command.callback else {}
    for param in command.get_params(ctx):  # with --help
        if hasattr(param, "get_runtime_param"):
            kind = hints.get(param.name, bool)
            param.process_value = partial(_process, param, kind, param.process_value)


def _process(param: Any, kind: Any, by_typer: Callable[..., Any], ctx: Any, value: Any) -> Any:
    if not value and value != "" and not param.required and (param.callback or value is None):
        return value  # an option that was not given
    while arguments := [part for part in get_args(kind) if part is not NoneType]:
        kind = arguments[0]
    try:
        if param.callback or (param.required and not value):
            raise ValueError
        if isinstance(value, list | tuple):
            return [_convert(param, kind, item) for item in value]
        return _convert(param, kind, value)
    except ValueError:
        return by_typer(ctx, value)


def _convert(param: Any, kind: type, value: Any) -> Any:
    if isinstance(value, kind):
        return value
    if issubclass(kind, Enum):
        return kind(value)
    if kind in (int, float) and re.fullmatch(r"[0-9]{1,15}(\.[0-9]+)?", str(value)):
        number = kind(value)
        least, most = getattr(param, "min", None), getattr(param, "max", None)
        if (least is None or least <= number) and (most is None or number <= most):
            return number
    raise ValueError
