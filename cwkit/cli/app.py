"""The list of subcommands."""

from typing import Annotated

import typer

from cwkit import __version__
from cwkit.cli import check, convert, fill, generate, plugins, suggest
from cwkit.cli.commands import Command, Group

app = typer.Typer(
    cls=Group,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"cwkit {__version__}")
        raise typer.Exit


@app.callback()
def cwkit(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Lay out, fill, convert and print crosswords."""


app.command(cls=Command, epilog=generate.EXAMPLES)(generate.generate)
app.command(cls=Command, epilog=fill.EXAMPLES)(fill.fill)
app.command(cls=Command, epilog=suggest.EXAMPLES)(suggest.suggest)
app.command(cls=Command, epilog=convert.EXAMPLES)(convert.convert)
app.command(cls=Command, epilog=check.EXAMPLES)(check.check)
app.command(cls=Command)(plugins.plugins)
