"""`cwkit mark`."""

from enum import StrEnum
from typing import Annotated

import typer

import cwkit
from cwkit import InputError
from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, show_errors
from cwkit.cli.flags import option
from cwkit.plugin import print_bytes

EXAMPLES = ("mark class.json homework/", "mark quiz.cwf ann.txt ben.eml -o marks.csv")


class MarksFormat(StrEnum):
    """For people, or for spreadsheets."""

    TEXT = "text"
    CSV = "csv"


PuzzleFile = Annotated[
    str,
    typer.Argument(
        metavar="PUZZLE", help="The saved puzzle, the first file or folder of several, or the quiz."
    ),
]
Results = Annotated[
    list[str],
    typer.Argument(metavar="RESULT", help="What the pupils handed in: files or folders."),
]
Output = Annotated[
    str | None,
    option(shared.OUTPUT, "-o", "--output", metavar="FILE", help="A .csv or .txt file to write."),
]
Format = Annotated[
    MarksFormat, option(shared.OUTPUT, "--format", help="What to print, if no file is written.")
]


def mark(
    *,
    puzzle: PuzzleFile,
    results: Results,
    output: Output = None,
    format: Format = MarksFormat.TEXT,
    input: shared.Input,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Mark the results that pupils handed in from the player."""
    with shared.with_plugin_options(plugin_options), progress_bar("Laying out") as progress:
        marks = cwkit.mark(
            puzzle,
            results,
            format=input.reader,
            encoding=input.encoding,
            options=input.options,
            on_progress=progress,
        )
    if output and output != "-":
        marks.save(output)
    elif format is MarksFormat.CSV:
        print_bytes(marks.to_csv())
    else:
        print_bytes(marks.to_text().encode(errors="backslashreplace"))
    if marks.problems:
        show_errors(marks.problems)
        raise typer.Exit(InputError.exit_code)
