"""`cwkit convert`."""

import os
from collections.abc import Sequence
from contextlib import closing
from typing import Annotated, Any

import typer

import cwkit
from cwkit import InputError, Quiz
from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, say, show_errors, show_warning
from cwkit.cli.flags import SettingFlags, Values, option
from cwkit.plugin import counted

EXAMPLES = (
    "convert daily.puz daily.ipuz",
    "convert daily.jpz daily.pdf --key",
    'convert week1.cwf week2.json book.pdf --title "Spring term"',
    "convert draft.json sent.pdf --clues clues.csv --format submission",
    "convert puzzles/ converted/ --format ipuz",
)

Paths = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH",
        help="IN OUT for one file, where - is standard input or output. "
        "For many, files and folders, then a booklet or the folder to convert them into.",
    ),
]
PuzzleFlags = Annotated[
    Values, SettingFlags(Quiz, "Sheet", only=("title", "author", "given", "markup"))
]
Clues = Annotated[
    list[str] | None,
    option(shared.INPUT, "--clues", metavar="FILE",
           help="A quiz or puzzle to take clues from, by answer. May be repeated."),
]  # fmt: skip
Jobs = Annotated[
    int | None,
    option(shared.OUTPUT, "-j", "--jobs", metavar="N", min=1, max=1024,
                  help="Processes for many files; by default all cores."),
]  # fmt: skip


def convert(
    *,
    paths: Paths,
    output: shared.Output,
    solved: shared.Solved = False,
    jobs: Jobs = None,
    settings: PuzzleFlags,
    sheet: shared.SheetFlags,
    clues: Clues = None,
    input: shared.Input,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Convert or print puzzles, quizzes and grids."""
    *sources, target = paths
    if not sources:
        hint = f"add a file's name, as in `cwkit convert {target} out.pdf`, or - for the terminal"
        raise InputError("there is no output to convert to", hint=hint)
    how: dict[str, Any] = {
        "reader": input.reader,
        "encoding": input.encoding,
        "read_options": input.options,
        "options": output.options([target], solved=solved),
        "sheet": sheet,
        "settings": settings,
        "strict": output.strict,
        "clues": clues or (),
    }
    with shared.with_plugin_options(plugin_options):
        are_several = bool(sources[1:]) or _is_folder(sources[0])
        if _is_folder(target) or (are_several and not _is_like_a_file(target)):
            _convert_many(sources, target, output.format, how, jobs)
        else:
            cwkit.convert(
                sources if are_several else sources[0], target, format=output.format, **how
            )


def _is_folder(path: str) -> bool:
    return path != "-" and (path.endswith(("/", os.sep)) or os.path.isdir(path))  # noqa: PTH112


def _is_like_a_file(path: str) -> bool:
    return path == "-" or os.path.splitext(path)[1][1:].isalpha() or os.path.isfile(path)  # noqa: PTH113, PTH122


def _convert_many(
    sources: Sequence[str], folder: str, format: str | None, how: dict[str, Any], jobs: int | None
) -> None:
    if not format:
        cause = "a folder's name does not say which format to write"
        raise InputError(cause, path=folder, hint="name one, as in --format ipuz")
    batch = cwkit.Batch(sources, folder, format, **how)
    failed = warned = 0
    with progress_bar("Converting") as progress, closing(batch.run(jobs)) as outcomes:
        for done, outcome in enumerate(outcomes, 1):
            warnings, faults = outcome.warnings, outcome.faults
            for notice in warnings:
                show_warning(notice)
            show_errors(faults)
            failed += bool(faults)
            warned += bool(warnings and not faults)
            progress(done / len(batch))
    summary = [f"{len(batch) - failed:,} of {counted(len(batch), 'file')} converted"]
    summary += [f"{warned:,} with warnings"] if warned else []
    summary += [f"{failed:,} failed"] if failed else []
    if others := batch.passed_over:
        summary.append(f"{counted(len(others), 'other file')} passed over, such as {others[0]}")
    say("; ".join(summary))
    if failed:
        raise typer.Exit(InputError.exit_code)
