"""`cwkit generate`."""

import time
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, say
from cwkit.cli.options import SHEET, names_of, option, override
from cwkit.extension.control import Control, Effort
from cwkit.model.quiz import Accents, Quiz, Style

if TYPE_CHECKING:
    from cwkit.model.puzzle import Puzzle

EXAMPLES = shared.examples(
    "generate quiz.cwf -o quiz.pdf --key",
    'generate quiz.csv --style bars --solution "Well done" -o quiz.html',
    "generate quiz.cwf --versions 30 --pick 12 -o class.pdf",
)
_LAYOUT = "Layout"
_SECONDS_PER_ANSWER = 0.03

QuizFile = Annotated[
    str, typer.Argument(metavar="QUIZ", help="A cwf file, a spreadsheet or flashcards.")
]
Solution = Annotated[
    str | None, option(_LAYOUT, "-s", "--solution", metavar="TEXT", help="The solution phrase.")
]
Rows = Annotated[
    int | None, option(_LAYOUT, "-r", "--rows", metavar="N", min=1, help="At most so many rows.")
]
Cols = Annotated[
    int | None, option(_LAYOUT, "-c", "--cols", metavar="N", min=1, help="At most so many columns.")
]
StyleOption = Annotated[
    Style | None, option(_LAYOUT, "--style", help="Part words by blank cells, or by walls.")
]
AccentsOption = Annotated[
    Accents | None, option(_LAYOUT, "--accents", help="Spell Ä as Ä, AE or A.")
]
Versions = Annotated[
    int | None, option(_LAYOUT, metavar="N", min=1, help="Make different layouts, with keys.")
]
Pick = Annotated[
    int | None, option(_LAYOUT, metavar="N", min=1, help="Draw so many questions for each.")
]
GeneratorName = Annotated[
    str | None,
    option(shared.SEARCH, "--generator", metavar="NAME", autocompletion=names_of("Generator"),
           help="The generator, if not the best one."),
]  # fmt: skip
EffortOption = Annotated[
    Effort | None,
    option(shared.SEARCH, "--effort", help="Normal by default; quick for several versions."),
]
Stats = Annotated[bool, option(shared.SEARCH, "--stats", help="Show size, crossings and time.")]
Title = Annotated[str | None, option(SHEET, metavar="TEXT", help="The title.")]
Given = Annotated[
    str | None, option(SHEET, metavar="AMOUNT", help="Give letters away: 5, 20% or first.")
]
FillIn = Annotated[
    bool | None, option(SHEET, "--fill-in/--no-fill-in", help="List the words, and no clues.")
]


def generate(
    file: QuizFile,
    output: shared.Outputs = None,
    format: shared.Format = None,
    solved: shared.Solved = False,
    strict: shared.Strict = False,
    font: shared.Fonts = None,
    solution: Solution = None,
    rows: Rows = None,
    cols: Cols = None,
    style: StyleOption = None,
    accents: AccentsOption = None,
    versions: Versions = None,
    pick: Pick = None,
    title: Title = None,
    paper: shared.PaperOption = None,
    key: shared.Key = None,
    numbered_solution: shared.NumberedSolution = None,
    word_bank: shared.WordBank = None,
    letter_counts: shared.LetterCounts = None,
    given: Given = None,
    large_print: shared.LargePrint = None,
    fill_in: FillIn = None,
    reveal: shared.Reveal = None,
    seed: shared.Seed = 0,
    effort: EffortOption = None,
    seconds: shared.Time = None,
    jobs: shared.Jobs = None,
    generator: GeneratorName = None,
    stats: Stats = False,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
    answer_column: shared.AnswerColumn = None,
    clue_column: shared.ClueColumn = None,
    separator: shared.Separator = None,
    worksheet: shared.Worksheet = None,
) -> None:
    """Lay a quiz out as a crossword, and print it."""
    from cwkit import generate_versions, read, write
    from cwkit.cli.watchdog import watchdog
    from cwkit.writing.output import plan_targets

    paths = output or ["-"]
    plan_targets(paths, format, [file])
    how = shared.read_options(language, answer_column, clue_column, separator, worksheet)
    quiz = _with_flags(
        read(file, Quiz, format=reader, encoding=encoding, options=how),
        title=title,
        language=language,
        solution=solution,
        accents=accents,
        style=style,
        given=given,
        versions=versions,
        pick=pick,
    )
    several = quiz.versions > 1
    sheet = override(
        quiz.sheet,
        paper=paper,
        key=key,
        numbered_solution=numbered_solution,
        word_bank=word_bank,
        letter_counts=letter_counts,
        large_print=large_print,
        fill_in=fill_in,
        reveal=reveal,
    )
    effort = effort or (Effort.QUICK if several else Effort.NORMAL)
    start = time.monotonic()
    with watchdog(_patience(quiz, seconds)), progress_bar("Laying out") as progress:
        control = Control(
            seed=seed, effort=effort, seconds=seconds, jobs=jobs, on_progress=progress
        )
        puzzles = generate_versions(
            override(quiz, sheet=sheet),
            rows=rows,
            cols=cols,
            generator=generator,
            strict=strict,
            control=control,
        )
    if stats:
        _show_stats(puzzles, control, time.monotonic() - start)
    options = shared.export_options(paths, solved, font)
    write(puzzles, paths, format=format, options=options, strict=strict, inputs=[file])


def _with_flags(quiz: Quiz, **flags: object) -> Quiz:
    """Let the flags win, so that no message blames a line for what a flag says."""
    lines = {name: line for name, line in quiz.option_lines.items() if flags.get(name) is None}
    return override(quiz, option_lines=lines, **flags)


def _patience(quiz: Quiz, seconds: float | None) -> float | None:
    """Add to `--time` what it cannot cut short: each version's first layout, and its aids."""
    answers = (quiz.pick or len(quiz.questions)) * quiz.versions
    return None if seconds is None else seconds + _SECONDS_PER_ANSWER * answers


def _show_stats(puzzles: Sequence["Puzzle"], control: Control, seconds: float) -> None:
    for puzzle in puzzles:
        area = puzzle.grid.height * puzzle.grid.width
        crossings = sum(len(entry.cells) for entry in puzzle.entries) - len(puzzle.letters)
        say(
            f"{len(puzzle.entries)} answers in {puzzle.grid.height} rows and {puzzle.grid.width} "
            f"columns: area {area}, {len(puzzle.letters) / area:.0%} filled, {crossings} crossings"
        )
    say(f"seed {control.seed}, effort {control.effort}, {seconds:.2f} s")
