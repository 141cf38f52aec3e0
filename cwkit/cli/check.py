"""`cwkit check`."""

from enum import StrEnum
from typing import TYPE_CHECKING, Annotated

import typer

from cwkit.cli import options as shared
from cwkit.errors import InputError
from cwkit.notices import counted, printable

if TYPE_CHECKING:
    from cwkit.jobs.checking import Report

EXAMPLES = shared.examples("check daily.puz quiz.cwf", "check puzzles/*.ipuz --format json")


class ReportFormat(StrEnum):
    """For people, or for scripts."""

    TEXT = "text"
    JSON = "json"


Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Puzzles, quizzes, grids, word lists, or folders."),
]
Format = Annotated[
    ReportFormat, shared.option(shared.OUTPUT, "--format", help="Text, or JSON for scripts.")
]


def check(
    files: Files,
    format: Format = ReportFormat.TEXT,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
    answer_column: shared.AnswerColumn = None,
    clue_column: shared.ClueColumn = None,
    separator: shared.Separator = None,
    worksheet: shared.Worksheet = None,
) -> None:
    """Say what each file is, and what is wrong with it."""
    import json

    from cwkit.jobs import checking
    from cwkit.system.files import output_errors

    how = shared.read_options(language, answer_column, clue_column, separator, worksheet)
    reports = []
    with output_errors("standard output"):
        for file in checking.files_of(files, reader, encoding):
            reports.append(checking.check(file, format=reader, encoding=encoding, options=how))
            if format is ReportFormat.TEXT:
                print(_as_text(reports[-1]), flush=True)
        if format is ReportFormat.JSON:
            print(json.dumps([_as_json(report) for report in reports], indent=2), flush=True)
    if any(report.problems for report in reports):
        raise typer.Exit(InputError.exit_code)


def _as_text(report: "Report") -> str:
    what = f"{report.kind} ({report.format})" if report.format else None
    verdict = counted(len(report.problems), "problem") if report.problems else "ok"
    facts = ", ".join(filter(None, [what, report.summary or "cannot be read"]))
    problems = (f"  {line}" for problem in report.problems for line in str(problem).split("\n"))
    return "\n".join([printable(f"{report.path}: {facts}: {verdict}"), *problems])


def _as_json(report: "Report") -> dict[str, object]:
    return {
        "file": report.path,
        "ok": not report.problems,
        "format": report.format,
        "kind": report.kind,
        "summary": report.summary,
        "problems": [
            {"message": problem.cause, "line": problem.line, "hint": problem.hint}
            for problem in report.problems
        ],
    }
