"""`cwkit generate`."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

import typer

import cwkit
from cwkit import Control, Effort, Puzzle, Quiz, SearchList, Style
from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, say
from cwkit.cli.flags import SettingFlags, Values, names_of, option
from cwkit.cli.watchdog import watchdog

EXAMPLES = (
    "generate quiz.cwf -o quiz.pdf --key",
    'generate quiz.csv --style bars --solution "Well done" -o quiz.html',
    "generate quiz.cwf --style search --level hard -o search.pdf",
    "generate quiz.cwf --versions 30 --pick 12 -o class.pdf",
)
_LAYOUT = "Layout"
_SECONDS_PER_ANSWER = 0.03
_ALSO_FOR_READERS = ("language", "skip_bad")
"""Settings of a quiz that have their flags among those for the input."""

QuizFile = Annotated[
    str, typer.Argument(metavar="QUIZ", help="A cwf file, a spreadsheet or flashcards.")
]
QuizFlags = Annotated[
    Values, SettingFlags(Quiz, "Quiz", short={"solution": "-s"}, without=_ALSO_FOR_READERS)
]


@dataclass(kw_only=True)
class Layout:
    """What the generator is told."""

    rows: Annotated[
        int | None,
        option(_LAYOUT, "-r", "--rows", metavar="N", min=1, help="At most so many rows."),
    ] = None
    cols: Annotated[
        int | None,
        option(_LAYOUT, "-c", "--cols", metavar="N", min=1, help="At most so many columns."),
    ] = None
    generator: Annotated[
        str | None,
        option(_LAYOUT, "--generator", metavar="NAME", autocompletion=names_of("generator"),
               help="The generator, if not the best one."),
    ] = None  # fmt: skip
    stats: Annotated[bool, option(_LAYOUT, "--stats", help="Show size, crossings and time.")] = (
        False
    )


def generate(
    *,
    file: QuizFile,
    paths: shared.Outputs = None,
    output: shared.Output,
    solved: shared.Solved = False,
    settings: QuizFlags,
    sheet: shared.SheetFlags,
    layout: Layout,
    seed: shared.Seed = 0,
    search: shared.Search,
    input: shared.Input,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Lay a quiz out as a crossword or a word search, and print it."""
    paths = paths or ["-"]
    cwkit.check_outputs(paths, format=output.format, inputs=[file])
    with shared.with_plugin_options(plugin_options):
        is_search = settings.get("style") is Style.SEARCH
        clued = (
            sheet.get("search_list") is SearchList.CLUES if is_search else not sheet.get("fill_in")
        )
        how = replace(input.options, needs_clues=clued)
        if "pick" in settings and how.skip_bad is None:  # a draw needs only enough usable rows
            how = replace(how, skip_bad=True)
        quiz = cwkit.read(file, Quiz, format=input.reader, encoding=input.encoding, options=how)
        settings |= {name: x for name, x in input.settings.items() if name in _ALSO_FOR_READERS}
        puzzles = _lay_out(_with_flags(quiz, settings, sheet), layout, search, seed, output.strict)
        cwkit.write(
            puzzles,
            paths,
            format=output.format,
            options=output.options(paths, solved=solved),
            strict=output.strict,
            inputs=[file],
        )


def _with_flags(quiz: Quiz, settings: Values, sheet: Values) -> Quiz:
    """Let the flags win, so that no message blames a line for what a flag says."""
    lines = {name: line for name, line in quiz.option_lines.items() if name not in settings}
    return replace(quiz, option_lines=lines, sheet=replace(quiz.sheet, **sheet), **settings)


def _lay_out(
    quiz: Quiz, layout: Layout, search: shared.Search, seed: int, strict: bool
) -> list[Puzzle]:
    start = time.monotonic()
    with watchdog(_patience(quiz, search.seconds)), progress_bar("Laying out") as progress:
        control = search.control(
            progress, seed, Effort.QUICK if quiz.versions > 1 else Effort.NORMAL
        )
        puzzles = cwkit.generate_versions(
            quiz,
            rows=layout.rows,
            cols=layout.cols,
            generator=layout.generator,
            strict=strict,
            control=control,
        )
    if layout.stats:
        _show_stats(puzzles, control, time.monotonic() - start)
    return puzzles


def _patience(quiz: Quiz, seconds: float | None) -> float | None:
    """Add to `--time` what it cannot cut short: each version's first layout, and its aids."""
    answers = (quiz.pick or len(quiz.questions)) * quiz.versions
    return None if seconds is None else seconds + _SECONDS_PER_ANSWER * answers


def _show_stats(puzzles: Sequence[Puzzle], control: Control, seconds: float) -> None:
    for puzzle in puzzles:
        area = puzzle.grid.height * puzzle.grid.width
        runs = {entry.cells for entry in puzzle.entries}
        used = len({cell for run in runs for cell in run})
        crossings = sum(map(len, runs)) - used
        say(
            f"{len(puzzle.entries)} answers in {puzzle.grid.height} rows and {puzzle.grid.width} "
            f"columns: area {area}, {used / area:.0%} filled, {crossings} crossings"
        )
    say(f"seed {control.seed}, effort {control.effort}, {seconds:.2f} s")
