"""`cwkit check`."""

import json
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

import typer

import cwkit
from cwkit import InputError, Notice, Report, WordList
from cwkit.cli import options as shared
from cwkit.cli.flags import names_of, option
from cwkit.cli.word_options import read_list
from cwkit.plugin import counted, print_bytes, printable

EXAMPLES = (
    "check daily.puz quiz.cwf",
    "check puzzles/*.ipuz --format json",
    "check daily.puz --rules american --words scored.dict",
)
_EDITOR = "An editor's check"


class ReportFormat(StrEnum):
    """For people, or for scripts."""

    TEXT = "text"
    JSON = "json"


Files = Annotated[
    list[str],
    typer.Argument(metavar="FILE", help="Puzzles, quizzes, grids, word lists, or folders."),
]
Format = Annotated[
    ReportFormat, option(shared.OUTPUT, "--format", help="Text, or JSON for scripts.")
]


@dataclass(kw_only=True)
class Editor:
    """The house rules, and the lists that tell which entries are weak."""

    rules: Annotated[
        str | None,
        option(_EDITOR, "--rules", metavar="NAME|FILE",
               help="House rules: american, british, barred, or a file of your own."),
    ] = None  # fmt: skip
    words: Annotated[
        list[str] | None,
        option(_EDITOR, "--words", metavar="FILE",
               help="A word list, to find weak entries; a later score wins. May be repeated."),
    ] = None  # fmt: skip
    word_lists: Annotated[
        list[str] | None,
        option(_EDITOR, "--word-list", metavar="NAME", autocompletion=names_of("word list"),
               help="An installed list, to go before the files. May be repeated."),
    ] = None  # fmt: skip

    def lists(self, input: shared.Input) -> list[WordList | str]:
        """Read the files. An installed list stays a name until a puzzle's language is known."""
        files = (read_list(x, input.options.language, input.encoding) for x in self.words or ())
        return [*(self.word_lists or ()), *files]


def check(
    *,
    files: Files,
    format: Format = ReportFormat.TEXT,
    editor: Editor,
    input: shared.Input,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Say what each file is, and what is wrong with it."""
    if [*files, editor.rules, *(editor.words or ())].count("-") > 1 and editor.rules:
        raise InputError("standard input can be read only once", hint="name the other files")
    rules = None if editor.rules is None else cwkit.load_rules(editor.rules)
    reader, encoding, reports = input.reader, input.encoding, []
    with shared.with_plugin_options(plugin_options):
        words = editor.lists(input)
        for file in cwkit.find_files(files, format=reader, encoding=encoding):
            report = cwkit.check(
                file,
                format=reader,
                encoding=encoding,
                options=input.options,
                rules=rules,
                words=words,
            )
            reports.append(report)
            if format is ReportFormat.TEXT:
                _print(_as_text(report, with_rules=rules is not None))
    if format is ReportFormat.JSON:
        records = [_as_json(report, with_rules=rules is not None) for report in reports]
        _print(json.dumps(records, indent=2))
    if any(report.problems for report in reports):
        raise typer.Exit(InputError.exit_code)


def _print(text: str) -> None:
    print_bytes(f"{text}\n".encode(errors="backslashreplace"))  # a file's name may be no text


def _as_text(report: Report, *, with_rules: bool) -> str:
    what = f"{report.kind} ({report.format})" if report.format else None
    verdict = counted(len(report.problems), "problem") if report.problems else "ok"
    facts = ", ".join(filter(None, [what, report.summary or "cannot be read"]))
    lines = [line for problem in _file_problems(report) for line in str(problem).split("\n")]
    if with_rules and report.summary:
        from cwkit.cli.review import review_lines

        lines += map(printable, review_lines(report))
    return "\n".join([printable(f"{report.path}: {facts}: {verdict}"), *(f"  {x}" for x in lines)])


def _as_json(report: Report, *, with_rules: bool) -> dict[str, object]:
    problems = [
        {"message": problem.cause, "line": problem.line, "hint": problem.hint}
        for problem in _file_problems(report)
    ]
    record: dict[str, object] = {
        "file": report.path,
        "ok": not report.problems,
        "format": report.format,
        "kind": report.kind,
        "summary": report.summary,
        "problems": problems,
    }
    if with_rules:
        from cwkit.cli.review import review_fields

        record |= review_fields(report, problems)
    return record


def _file_problems(report: Report) -> tuple[Notice, ...]:
    """Return those that come before the house rules' own."""
    return report.problems[: len(report.problems) - sum(not x.advice for x in report.findings)]
