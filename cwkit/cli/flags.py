"""Declares flags, and lets a command take a whole group of them as one parameter."""

import math
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, is_dataclass
from inspect import Parameter, Signature, signature
from typing import Annotated, Any, get_args

import typer

from cwkit import Setting, list_plugins, settings_of

Values = dict[str, Any]
"""Those settings of a group that were given, by name."""


def option(panel: str, *names: str, help: str, **rest: Any) -> Any:
    """Declare an option in one of the panels of `--help`."""
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **rest)


def names_of(role: str) -> Callable[[str], list[str]]:
    """Return a shell completer for the names of the readers, solvers and so on."""

    def complete(incomplete: str) -> list[str]:
        records = (each.record for each in list_plugins())
        names = (x.name for x in records if x.role == role and not x.unavailable)
        return sorted(name for name in names if name.startswith(incomplete))

    return complete


@dataclass(frozen=True, eq=False)
class SettingFlags:
    """Marks a parameter, in `Annotated`, as the `Values` of a flag for each setting of `owner`."""

    owner: type
    panel: str
    short: Mapping[str, str] = field(default_factory=dict)
    without: tuple[str, ...] = ()
    only: tuple[str, ...] = ()

    @property
    def settings(self) -> list[Setting]:
        """Those that get a flag."""
        wanted = (x for x in settings_of(self.owner) if not self.only or x.name in self.only)
        return [setting for setting in wanted if setting.name not in self.without]

    def parameters(self) -> Iterator[Parameter]:
        """Yield the flags. One that is not given is `None`, so that a file's own value stays."""
        for setting in self.settings:
            declared = Annotated[setting.kind | None, self._option(setting)]  # type: ignore[name-defined]
            yield Parameter(setting.name, Parameter.KEYWORD_ONLY, default=None, annotation=declared)

    def _option(self, setting: Setting) -> Any:
        name = setting.name.replace("_", "-")
        if setting.kind is bool:
            return option(self.panel, f"--{name}/--no-{name}", help=setting.help)
        names = filter(None, [self.short.get(setting.name), f"--{name}"])
        return option(
            self.panel,
            *names,
            help=setting.help,
            metavar=setting.metavar or {str: "TEXT", int: "N", float: "N"}.get(setting.kind),
            min=setting.least if math.isfinite(setting.least) else None,
            max=setting.most if math.isfinite(setting.most) else None,
            case_sensitive=False,
        )


def with_groups(command: Callable[..., object]) -> Callable[..., object]:
    """Return the command as typer must see it: with a parameter for each flag of its groups.

    A group is a parameter whose type is a dataclass of flags, or is marked with `SettingFlags`.
    """

    def run(**values: Any) -> object:
        return _call(command, values)

    flat = [p.replace(kind=Parameter.KEYWORD_ONLY) for p in _flags(command)]
    run.__signature__ = Signature(flat)  # type: ignore[attr-defined]
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in flat}
    run.__doc__ = command.__doc__
    return run


def _flags(function: Callable[..., object]) -> Iterator[Parameter]:
    for parameter in signature(function).parameters.values():
        if settings := _setting_flags(parameter):
            yield from settings.parameters()
        elif _is_group(parameter):
            yield from _flags(parameter.annotation)
        else:
            yield parameter


def _call(function: Callable[..., object], values: Values) -> object:
    arguments: Values = {}
    for name, parameter in signature(function).parameters.items():
        if settings := _setting_flags(parameter):
            own = (setting.name for setting in settings.settings)
            arguments[name] = {key: values[key] for key in own if values[key] is not None}
        elif _is_group(parameter):
            arguments[name] = _call(parameter.annotation, values)
        else:
            arguments[name] = values[name]
    return function(**arguments)


def _is_group(parameter: Parameter) -> bool:
    return isinstance(parameter.annotation, type) and is_dataclass(parameter.annotation)


def _setting_flags(parameter: Parameter) -> SettingFlags | None:
    return next((x for x in get_args(parameter.annotation) if isinstance(x, SettingFlags)), None)
