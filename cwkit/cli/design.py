"""`cwkit design`."""

import re
from dataclasses import dataclass
from typing import Annotated

import cwkit
from cwkit import GaveUp, InputError, Puzzle
from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar
from cwkit.cli.fill_options import GridInput
from cwkit.cli.flags import names_of, option
from cwkit.cli.watchdog import watchdog
from cwkit.cli.word_options import WORDS, WordChoice
from cwkit.plugin import counted, excerpt

EXAMPLES = (
    'design scored.dict --theme "Top banana" --theme "Lemon laws" -o draft.json',
    "design --size 13 --rules british --limit 3",
    "design scored.dict --start begun.grid -o draft.json",
)
_GRID = "Grid"
_SIZE = re.compile(r"([0-9]{1,4})(?:\s*[xX×]\s*([0-9]{1,4}))?")


@dataclass(kw_only=True)
class Brief:
    """What the grid must have, and the rules that it must keep."""

    theme: Annotated[
        list[str] | None,
        option(_GRID, "-t", "--theme", metavar="TEXT",
               help="An answer of the theme. Repeat it, in order from the top."),
    ] = None  # fmt: skip
    size: Annotated[
        str | None,
        option(_GRID, "--size", metavar="N|ROWSxCOLS", help="Sides from 5 to 23; by default 15."),
    ] = None
    rules: Annotated[
        str,
        option(_GRID, "--rules", metavar="NAME|FILE",
               help="House rules: american (the default), british, barred, or a file."),
    ] = "american"  # fmt: skip
    max_words: Annotated[
        int | None, option(_GRID, metavar="N", min=1, help="In place of the rules' limit.")
    ] = None
    max_blocks: Annotated[
        int | None, option(_GRID, metavar="N", min=0, help="In place of the rules' limit.")
    ] = None
    start: Annotated[
        str | None,
        option(_GRID, "--start", metavar="GRID", help="Keep this file's blocks, bars and letters."),
    ] = None
    limit: Annotated[
        int, option(_GRID, metavar="N", min=1, max=1000, help="So many different grids.")
    ] = 1
    distinct_stems: Annotated[
        bool | None,
        option(WORDS, "--distinct-stems/--no-distinct-stems",
               help="No two forms of one word, as EAT and EATING. The rules decide by default."),
    ] = None  # fmt: skip
    designer: Annotated[
        str | None,
        option(shared.SEARCH, "--designer", metavar="NAME", autocompletion=names_of("designer"),
               help="The designer, if not the best one."),
    ] = None  # fmt: skip

    @property
    def sides(self) -> tuple[int, int] | None:
        """The rows and columns, if they were given."""
        if self.size is None:
            return None
        if not (found := _SIZE.fullmatch(self.size.strip())):
            hint = "give a side, such as 15, or rows and columns, such as 15x16"
            raise InputError(f"--size {excerpt(self.size)} is no size", hint=hint)
        return int(found[1]), int(found[2] or found[1])


def design(
    *,
    brief: Brief,
    words: WordChoice,
    paths: shared.Outputs = None,
    output: shared.Output,
    seed: shared.Seed = 0,
    search: shared.Search,
    input: GridInput,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Build a grid round a theme, and fill it."""
    paths, size = paths or ["-"], brief.sides
    inputs = [*filter(None, [brief.start, brief.rules]), *words.files]
    if inputs.count("-") > 1:
        raise InputError("standard input can be read only once", hint="name the other files")
    cwkit.check_outputs(paths, format=output.format, inputs=inputs)
    puzzles: list[Puzzle] = []
    gave_up = None
    with shared.with_plugin_options(plugin_options):
        rules = cwkit.load_rules(brief.rules)
        start = None if brief.start is None else input.read(brief.start)
        language = input.options.language or (start.language if isinstance(start, Puzzle) else "")
        choice = words.arguments(language, input.encoding)
        with watchdog(search.seconds), progress_bar("Designing") as progress:
            try:
                puzzles += cwkit.design(
                    brief.theme or (),
                    size=size,
                    rules=rules,
                    max_words=brief.max_words,
                    max_blocks=brief.max_blocks,
                    start=start,
                    limit=brief.limit,
                    distinct_stems=brief.distinct_stems,
                    designer=brief.designer,
                    control=search.control(progress, seed),
                    **choice,
                )
            except GaveUp as error:
                if not puzzles:
                    raise
                cause, *_, hint = error.faults[0]
                gave_up = GaveUp(f"{cause} after {counted(len(puzzles), 'grid')}", hint=hint)
        cwkit.write(
            puzzles,
            paths,
            format=output.format,
            options=output.options(paths, solved=True),
            strict=output.strict,
            inputs=inputs,
        )
    if gave_up:
        raise gave_up
