"""The flags that several commands share, in groups."""

import shutil
import sys
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import Annotated

from cwkit import Control, Effort, ExportOptions, InputError, ReadOptions, Sheet, plugin_options
from cwkit.cli.console import wants_colour
from cwkit.cli.flags import SettingFlags, Values, names_of, option
from cwkit.plugin import excerpt

INPUT, SEARCH, OUTPUT, PLUGINS = "Input", "Search", "Output", "Plugins"

SheetFlags = Annotated[Values, SettingFlags(Sheet, "Sheet")]
Outputs = Annotated[
    list[str] | None,
    option(OUTPUT, "-o", "--output", metavar="FILE",
           help="A file to write, in the format of its extension. May be repeated."),
]  # fmt: skip
Solved = Annotated[bool, option(OUTPUT, "--solved", help="Show the letters.")]
Seed = Annotated[int, option(SEARCH, metavar="N", min=0, help="Another seed, another result.")]
PluginOptions = Annotated[
    list[str] | None,
    option(PLUGINS, "--option", metavar="NAME=VALUE",
           help="An option that `cwkit plugins NAME` lists. May be repeated."),
]  # fmt: skip


@dataclass(kw_only=True)
class Input:
    """How to read files."""

    reader: Annotated[
        str | None,
        option(INPUT, "--from", metavar="NAME", autocompletion=names_of("reader"),
               help="The reader, if the content does not tell."),
    ] = None  # fmt: skip
    encoding: Annotated[
        str | None,
        option(INPUT, metavar="NAME", help="The encoding, if cwkit guesses it wrongly."),
    ] = None
    settings: Annotated[Values, SettingFlags(ReadOptions, INPUT)]

    @property
    def options(self) -> ReadOptions:
        """What the readers are told."""
        return ReadOptions(**self.settings)


@dataclass(kw_only=True)
class Output:
    """How to write files."""

    format: Annotated[
        str | None,
        option(OUTPUT, "--format", metavar="NAME", autocompletion=names_of("exporter"),
               help="The format to write, whatever the extension."),
    ] = None  # fmt: skip
    strict: Annotated[
        bool,
        option(OUTPUT, "--strict",
               help="Fail rather than lose something, or lay a quiz out in separate parts."),
    ] = False  # fmt: skip
    fonts: Annotated[
        list[str] | None,
        option(OUTPUT, "--font", metavar="FONT",
               help="A font's file, folder or name. May be repeated."),
    ] = None  # fmt: skip

    def options(self, paths: Iterable[str], *, solved: bool) -> ExportOptions:
        """Return what the exporters are told: colours and width only if all goes to a terminal."""
        options = ExportOptions(solved=solved, fonts=tuple(self.fonts or ()))
        if set(paths) == {"-"} and sys.stdout.isatty():
            width = shutil.get_terminal_size().columns
            return replace(options, colour=wants_colour(sys.stdout), width=width)
        return options


@dataclass(kw_only=True)
class Search:
    """How long to search."""

    effort: Annotated[
        Effort | None,
        option(SEARCH, "--effort", help="How hard to look for a better result."),
    ] = None
    seconds: Annotated[
        float | None,
        option(
            SEARCH, "--time", metavar="SECONDS", min=0, max=10**8, help="A limit on the search."
        ),
    ] = None
    jobs: Annotated[
        int | None,
        option(SEARCH, "-j", "--jobs", metavar="N", min=1, max=1024,
               help="Threads; by default all cores."),
    ] = None  # fmt: skip

    def control(
        self, progress: Callable[[float], object], seed: int = 0, usual: Effort = Effort.NORMAL
    ) -> Control:
        """Return a control, whose time starts now."""
        effort, seconds = self.effort or usual, self.seconds
        return Control(
            seed=seed, effort=effort, seconds=seconds, jobs=self.jobs, on_progress=progress
        )


def with_plugin_options(pairs: list[str] | None) -> AbstractContextManager[None]:
    """Set what `--option` says for the length of a block."""
    values = {}
    for pair in pairs or ():
        name, equals, value = pair.partition("=")
        if not equals:
            raise InputError(f"--option {excerpt(pair)} has no value", hint="write NAME=VALUE")
        values[name.strip()] = value
    return plugin_options(values)
