"""`cwkit check`."""

import json
from enum import StrEnum
from typing import Annotated

import typer

import cwkit
from cwkit import InputError, Report
from cwkit.cli import options as shared
from cwkit.cli.flags import option
from cwkit.plugin import counted, print_bytes, printable

EXAMPLES = ("check daily.puz quiz.cwf", "check puzzles/*.ipuz --format json")


class ReportFormat(StrEnum):
    """For people, or for scripts."""

    TEXT = "text"
    JSON = "json"


Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE...", help="Puzzles, quizzes, grids, word lists, or folders."),
]
Format = Annotated[
    ReportFormat, option(shared.OUTPUT, "--format", help="Text, or JSON for scripts.")
]


def check(
    *,
    files: Files,
    format: Format = ReportFormat.TEXT,
    input: shared.Input,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Say what each file is, and what is wrong with it."""
    reader, encoding, reports = input.reader, input.encoding, []
    with shared.with_plugin_options(plugin_options):
        for file in cwkit.find_files(files, format=reader, encoding=encoding):
            reports.append(
                cwkit.check(file, format=reader, encoding=encoding, options=input.options)
            )
            if format is ReportFormat.TEXT:
                _print(_as_text(reports[-1]))
    if format is ReportFormat.JSON:
        _print(json.dumps([_as_json(report) for report in reports], indent=2))
    if any(report.problems for report in reports):
        raise typer.Exit(InputError.exit_code)


def _print(text: str) -> None:
    print_bytes(f"{text}\n".encode(errors="backslashreplace"))  # a file's name may be no text


def _as_text(report: Report) -> str:
    what = f"{report.kind} ({report.format})" if report.format else None
    verdict = counted(len(report.problems), "problem") if report.problems else "ok"
    facts = ", ".join(filter(None, [what, report.summary or "cannot be read"]))
    problems = (f"  {line}" for problem in report.problems for line in str(problem).split("\n"))
    return "\n".join([printable(f"{report.path}: {facts}: {verdict}"), *problems])


def _as_json(report: Report) -> dict[str, object]:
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
