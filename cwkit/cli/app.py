"""Builds the typer application, with only the subcommands that a call can need."""

from collections.abc import Callable, Sequence
from importlib import import_module
from typing import Annotated

import typer

import cwkit
from cwkit.cli.typer_classes import BuiltInCommand, Group, Subcommand

_BUILT_IN = ("generate", "design", "fill", "suggest", "convert", "check", "mark", "plugins")


def build_app(args: Sequence[str] = ()) -> typer.Typer:
    """Return the application. Importing every subcommand and plugin would slow a short job."""
    app = typer.Typer(
        cls=Group,
        no_args_is_help=True,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_top)
    first = args[0] if args else ""
    if first in _BUILT_IN:
        _add_built_in(app, first)
    elif first != "--version":
        for name in () if _is_plugin_command(first) else _BUILT_IN:
            _add_built_in(app, name)
        _add_plugins(app)
    return app


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cwkit {cwkit.__version__}")
        raise typer.Exit


def _top(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Lay out, design, fill, convert and print crosswords."""


def _add_built_in(app: typer.Typer, name: str) -> None:
    from cwkit.cli.flags import with_groups

    module = import_module(f"cwkit.cli.{name}")
    examples = ["[bold]Examples[/bold]", *(f"cwkit {line}" for line in module.EXAMPLES)]
    function = with_groups(getattr(module, name))
    app.command(name, cls=BuiltInCommand, epilog="\n\n".join(examples))(function)


def _is_plugin_command(name: str) -> bool:
    from cwkit.plugin import Command

    return any(each.record.name == name for each in cwkit.list_plugins(Command))


def _add_plugins(app: typer.Typer) -> None:
    from cwkit.plugin import Command, warn

    for registration in cwkit.list_plugins(Command):
        record = registration.record
        assert isinstance(record, Command)
        function = _refusal(record.name, record.unavailable) if record.unavailable else record.run
        if fault := _fault(record.name, function):
            cause = f'the command "{record.name}" of plugin "{registration.plugin}" is left out'
            warn(f"{cause}: {fault}", hint="mend or uninstall it")
            continue
        for name in (record.name, *record.aliases):
            summary, hidden = record.summary or None, name != record.name
            app.command(name, cls=Subcommand, short_help=summary, hidden=hidden)(function)


def _fault(name: str, function: Callable[..., object]) -> str:
    """Build a plugin's command on its own, so that a fault in it stops no other."""
    if name in _BUILT_IN:
        return "cwkit has a command of that name"
    trial = typer.Typer(add_completion=False)
    trial.command(name)(function)
    try:
        typer.main.get_command(trial)
    except Exception as error:
        return f"{type(error).__name__}: {error}"
    return ""


def _refusal(name: str, why: str) -> Callable[[], None]:
    def refuse() -> None:
        raise cwkit.PluginError(f'the command "{name}" is not available: {why}')

    return refuse
