"""The hooks. Each runs at start-up, so an implementation imports nothing heavy."""

from collections.abc import Iterable

import pluggy

from cwkit.extension.records import (
    Command,
    Designer,
    Exporter,
    Generator,
    Reader,
    Runner,
    Solver,
    WordSource,
)

hookspec = pluggy.HookspecMarker("cwkit")
hookimpl = pluggy.HookimplMarker("cwkit")


@hookspec
def cwkit_readers() -> Iterable[Reader]:
    """Offer input formats."""
    return ()


@hookspec
def cwkit_generators() -> Iterable[Generator]:
    """Offer ways to lay out a quiz."""
    return ()


@hookspec
def cwkit_solvers() -> Iterable[Solver]:
    """Offer ways to fill a grid."""
    return ()


@hookspec
def cwkit_designers() -> Iterable[Designer]:
    """Offer ways to place a grid's blocks or bars."""
    return ()


@hookspec
def cwkit_runners() -> Iterable[Runner]:
    """Offer kinds of cluster for long searches."""
    return ()


@hookspec
def cwkit_exporters() -> Iterable[Exporter]:
    """Offer output formats."""
    return ()


@hookspec
def cwkit_word_lists() -> Iterable[WordSource]:
    """Offer word lists that need no file."""
    return ()


@hookspec
def cwkit_commands() -> Iterable[Command]:
    """Offer subcommands."""
    return ()
