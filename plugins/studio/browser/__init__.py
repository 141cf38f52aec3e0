"""`cwkit studio`: a page in which puzzles are made, served to this computer alone."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import lazy_loader

from cwkit.plugin import Command, hookimpl

if TYPE_CHECKING:
    import typer
else:  # a program that only loads the plugins never reads the annotations below
    typer = lazy_loader.load("typer")


def _command(
    file: Annotated[
        Path | None,
        typer.Argument(help="A quiz, grid or puzzle to open, or a new .cwf or .json file."),
    ] = None,
    port: Annotated[
        int | None,
        typer.Option(min=0, max=65535, metavar="N", help="By default the last, or a free one."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in the browser.")] = True,
) -> None:
    """Make a puzzle in the browser, from a list of words or from a grid.

    The first line of output is the page's address. Ctrl-C stops the studio; the work is kept.
    """
    from .server.running import run

    run(file, port, opens_browser=browser)


@hookimpl
def cwkit_commands() -> Iterator[Command]:
    """Offer the command."""
    yield Command("studio", _command, summary="Make a puzzle in the browser.")
