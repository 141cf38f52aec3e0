"""The classes that typer builds commands from: quiet on a closed pipe, and quick to start."""

import errno
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from types import NoneType
from typing import Any, get_args, get_type_hints

import typer
from typer.core import TyperCommand, TyperGroup

from cwkit.cli import wildcards

_BROKEN_PIPE = 141  # what a shell reports for a program that SIGPIPE ended
_LEAST_LIKENESS = 0.75


class _PlainMessages:
    """Mends typer's help, and its message for an unknown option."""

    def parse_args(self: Any, ctx: Any, args: list[str]) -> Any:
        for param in self.get_params(ctx):
            if getattr(param, "is_flag", False):
                param.metavar = ""  # or --help shows <bool>
        try:
            return super().parse_args(ctx, args)  # type: ignore[misc]
        except Exception as error:
            if hasattr(error, "possibilities") and hasattr(error, "option_name"):
                error.possibilities = _close_options(error.option_name, error.possibilities or [])
            raise


class Subcommand(_PlainMessages, TyperCommand):
    """A subcommand."""

    def parse_args(self, ctx: Any, args: list[str]) -> Any:
        """Expand paths, where the shell has not."""
        if not wildcards.SHELL_EXPANDS:
            hints = _hints(self.callback)
            param: Any
            for param in self.get_params(ctx):
                if wildcards.takes_paths(param, hints.get(param.name)):
                    param.process_value = partial(wildcards.expanding, param, param.process_value)
        return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        """Run the command. Typer would answer a closed pipe with 1, which means "none exists"."""
        try:
            return super().invoke(ctx)
        except OSError as error:
            is_as_on_windows = error.errno == errno.EINVAL and error.filename is None
            if isinstance(error, BrokenPipeError) or is_as_on_windows:
                raise typer.Exit(_BROKEN_PIPE) from None
            raise


class _WithoutPydantic:
    """Saves the 0.1 s in which typer 0.29 imports pydantic to convert any flag but a switch.

    Typer has no public way to avoid that, not even `parser=`, so this replaces each parameter's
    `process_value`. pyproject.toml therefore bounds typer's version, and CI tests both ends.
    """

    def parse_args(self: Any, ctx: Any, args: list[str]) -> Any:
        hints = _hints(self.callback)
        for param in self.get_params(ctx):
            kind = hints.get(param.name, bool)
            if hasattr(param, "get_runtime_param"):  # typer 0.28 has no pydantic
                param.process_value = partial(_process, param, kind, param.process_value)
        return super().parse_args(ctx, args)  # type: ignore[misc]


class BuiltInCommand(_WithoutPydantic, Subcommand):
    """One of cwkit's subcommands, whose values are all texts, numbers, choices or switches."""


class Group(_WithoutPydantic, _PlainMessages, TyperGroup):
    """The top command."""


def _hints(callback: Any) -> dict[str, Any]:
    """Look inside typer's wrapper, which from Python 3.14 lacks annotations that were assigned."""
    return get_type_hints(callback.__wrapped__)


def _close_options(typed: str, options: list[str]) -> list[str]:
    """Compare without the dashes, with which typer offers --cols for --colour."""
    from difflib import SequenceMatcher

    def is_close(name: str, other: str) -> bool:
        return name in other or SequenceMatcher(None, name, other).ratio() >= _LEAST_LIKENESS

    return [option for option in options if is_close(typed.lstrip("-"), option.lstrip("-"))]


def _process(param: Any, kind: Any, by_typer: Callable[..., Any], ctx: Any, value: Any) -> Any:
    """Convert a value that is plainly right. Typer gets all others, and gives the messages."""
    if value in (None, ()) and not param.required:
        return None
    while inner := [part for part in get_args(kind) if part is not NoneType]:
        kind = inner[0]
    with suppress(ValueError):
        if value not in (None, ()) and not (param.callback and value):
            several = isinstance(value, list | tuple)
            return (
                [_convert(param, kind, x) for x in value]
                if several
                else _convert(param, kind, value)
            )
    return by_typer(ctx, value)


def _convert(param: Any, kind: type, text: Any) -> Any:
    value, least, most = kind(text), getattr(param, "min", None), getattr(param, "max", None)
    if (least is None or least <= value) and (most is None or value <= most):
        return value
    raise ValueError
