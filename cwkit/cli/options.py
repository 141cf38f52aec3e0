"""Options that several commands share, each declared once."""

import shutil
import sys
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, Annotated, Any, TypeVar

import typer

from cwkit.cli.console import wants_colour
from cwkit.extension.control import Effort
from cwkit.model.sheet import Paper

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

    from cwkit.extension.records import ExportOptions, ReadOptions

T = TypeVar("T", bound="DataclassInstance")

INPUT, SEARCH, OUTPUT, SHEET = "Input", "Search", "Output", "Sheet"


def option(panel: str, *names: str, help: str, **rest: Any) -> Any:
    """Declare an option in one of the groups of `--help`."""
    return typer.Option(*names, help=help, rich_help_panel=panel, show_default=False, **rest)


def examples(*commands: str) -> str:
    """Return an epilog for `--help`."""
    return "\n\n".join(["[bold]Examples[/bold]", *(f"cwkit {command}" for command in commands)])


def names_of(kind: str) -> Callable[[str], list[str]]:
    """Return a shell completer for the names of the readers, solvers and so on."""

    def complete(incomplete: str) -> list[str]:
        from cwkit.extension import records
        from cwkit.extension.registry import installed

        names = (record.name for record in installed().available(getattr(records, kind)))
        return sorted(name for name in names if name.startswith(incomplete))

    return complete


def override(value: T, **flags: object) -> T:
    """Return `value` with the flags that were given in place of its own fields."""
    return replace(value, **{name: flag for name, flag in flags.items() if flag is not None})


def read_options(
    language: str | None,
    answer_column: str | None,
    clue_column: str | None,
    separator: str | None,
    worksheet: str | None,
) -> "ReadOptions":
    """Return the readers' options."""
    from cwkit.extension.records import ReadOptions

    return ReadOptions(
        language=language or "",
        answer_column=answer_column,
        clue_column=clue_column,
        separator=separator,
        worksheet=worksheet,
    )


def export_options(paths: Iterable[str], solved: bool, fonts: list[str] | None) -> "ExportOptions":
    """Return the exporters' options: colours and width only if all goes to a terminal."""
    from cwkit.extension.records import ExportOptions

    options = ExportOptions(solved=solved, fonts=tuple(fonts or ()))
    if set(paths) == {"-"} and sys.stdout.isatty():
        width = shutil.get_terminal_size().columns
        return replace(options, colour=wants_colour(sys.stdout), width=width)
    return options


From = Annotated[
    str | None,
    option(INPUT, "--from", metavar="NAME", autocompletion=names_of("Reader"),
           help="The reader, if the content does not tell."),
]  # fmt: skip
Encoding = Annotated[
    str | None,
    option(INPUT, metavar="NAME", help="The encoding, if not UTF-8, UTF-16 or Windows-1252."),
]
Language = Annotated[
    str | None,
    option(INPUT, metavar="CODE", help="The language, such as de, for headings and capitals."),
]
AnswerColumn = Annotated[
    str | None, option(INPUT, metavar="COLUMN", help="A table's answers, by number or heading.")
]
ClueColumn = Annotated[
    str | None, option(INPUT, metavar="COLUMN", help="A table's clues, by number or heading.")
]
Separator = Annotated[
    str | None, option(INPUT, metavar="TEXT", help="What stands between answer and clue.")
]
Worksheet = Annotated[
    str | None, option(INPUT, metavar="NAME", help="A workbook's sheet, by name or number.")
]

Seed = Annotated[int, option(SEARCH, metavar="N", min=0, help="Another seed, another result.")]
EffortOption = Annotated[
    Effort, option(SEARCH, "--effort", help="How hard to look for a better result.")
]
Time = Annotated[
    float | None,
    option(SEARCH, "--time", metavar="SECONDS", min=0, max=10**8, help="A limit on the search."),
]
Jobs = Annotated[
    int | None,
    option(
        SEARCH, "-j", "--jobs", metavar="N", min=1, max=1024, help="Threads; by default all cores."
    ),
]

Outputs = Annotated[
    list[str] | None,
    option(OUTPUT, "-o", "--output", metavar="FILE",
           help="A file to write, in the format of its extension. May be repeated."),
]  # fmt: skip
Format = Annotated[
    str | None,
    option(OUTPUT, "--format", metavar="NAME", autocompletion=names_of("Exporter"),
           help="The format to write, whatever the extension."),
]  # fmt: skip
Solved = Annotated[bool, option(OUTPUT, "--solved", help="Show the letters.")]
Strict = Annotated[
    bool, option(OUTPUT, "--strict", help="Fail rather than lose something or leave an island.")
]
Fonts = Annotated[
    list[str] | None,
    option(
        OUTPUT, "--font", metavar="FONT", help="A font's file, folder or name. May be repeated."
    ),
]


def _switch(name: str, help: str) -> Any:
    return option(SHEET, f"--{name}/--no-{name}", help=help)


PaperOption = Annotated[
    Paper | None, option(SHEET, "--paper", case_sensitive=False, help="A4 by default.")
]
NumberedSolution = Annotated[
    bool | None, _switch("numbered-solution", "Number the solution phrase's cells.")
]
WordBank = Annotated[bool | None, _switch("word-bank", "List the answers.")]
LetterCounts = Annotated[bool | None, _switch("letter-counts", "Show lengths after all clues.")]
LargePrint = Annotated[bool | None, _switch("large-print", "Use large type and cells.")]
Key = Annotated[bool | None, _switch("key", "Add the solved grid as a last page.")]
Reveal = Annotated[bool | None, _switch("reveal", "Let the HTML player reveal letters.")]
