"""`cwkit convert`."""

import os
from collections.abc import Sequence
from contextlib import closing
from typing import TYPE_CHECKING, Annotated

import typer

from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, say, show_errors, show_warning
from cwkit.errors import InputError
from cwkit.notices import counted

if TYPE_CHECKING:
    from cwkit.jobs.converting import Conversion

EXAMPLES = shared.examples(
    "convert daily.puz daily.ipuz",
    "convert daily.jpz daily.pdf --key",
    "convert puzzles/ converted/ --format ipuz",
)

Paths = Annotated[
    list[str],
    typer.Argument(
        metavar="PATH",
        help="IN OUT for one file, where - is standard input or output. "
        "For many, files and folders, then the folder to convert them into.",
    ),
]
Jobs = Annotated[
    int | None,
    shared.option(shared.OUTPUT, "-j", "--jobs", metavar="N", min=1, max=1024,
                  help="Processes for many files; by default all cores."),
]  # fmt: skip


def convert(
    paths: Paths,
    format: shared.Format = None,
    solved: shared.Solved = False,
    strict: shared.Strict = False,
    font: shared.Fonts = None,
    jobs: Jobs = None,
    paper: shared.PaperOption = None,
    key: shared.Key = None,
    numbered_solution: shared.NumberedSolution = None,
    word_bank: shared.WordBank = None,
    letter_counts: shared.LetterCounts = None,
    large_print: shared.LargePrint = None,
    reveal: shared.Reveal = None,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
    answer_column: shared.AnswerColumn = None,
    clue_column: shared.ClueColumn = None,
    separator: shared.Separator = None,
    worksheet: shared.Worksheet = None,
) -> None:
    """Convert or print puzzles, quizzes and grids."""
    from cwkit.jobs.converting import Conversion

    *sources, target = paths
    if not sources:
        hint = f"add a file's name, as in `cwkit convert {target} out.pdf`, or - for the terminal"
        raise InputError("there is no output to convert to", hint=hint)
    sheet = {
        "paper": paper,
        "key": key,
        "numbered_solution": numbered_solution,
        "word_bank": word_bank,
        "letter_counts": letter_counts,
        "large_print": large_print,
        "reveal": reveal,
    }
    how = Conversion(
        reader,
        encoding,
        shared.read_options(language, answer_column, clue_column, separator, worksheet),
        shared.export_options([target], solved, font),
        {name: flag for name, flag in sheet.items() if flag is not None},
        strict,
    )
    if sources[1:] or _is_folder(sources[0]) or _is_folder(target):
        _convert_many(sources, target, format, how, jobs)
    else:
        how.run(sources[0], target, format)


def _is_folder(path: str) -> bool:
    return path != "-" and (path.endswith(("/", os.sep)) or os.path.isdir(path))  # noqa: PTH112


def _convert_many(
    sources: Sequence[str], folder: str, format: str | None, how: "Conversion", jobs: int | None
) -> None:
    from cwkit.jobs.batch import Batch

    like_a_file = folder == "-" or os.path.splitext(folder)[1][1:].isalpha()  # noqa: PTH122
    if (like_a_file or os.path.isfile(folder)) and not _is_folder(folder):  # noqa: PTH113
        hint = "name a folder last, and end a new one's name with /"
        raise InputError("several files can only go into a folder", path=folder, hint=hint)
    if not format:
        cause = "a folder's name does not say which format to write"
        raise InputError(cause, path=folder, hint="name one, as in --format ipuz")
    batch = Batch(sources, folder, format, how)
    failed = warned = 0
    with progress_bar("Converting") as progress, closing(batch.run(jobs)) as outcomes:
        for done, (warnings, faults) in enumerate(outcomes, 1):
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
