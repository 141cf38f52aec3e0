"""`cwkit suggest`."""

from typing import TYPE_CHECKING, Annotated

import typer

from cwkit.cli import fill_options as filling
from cwkit.cli import options as shared
from cwkit.cli.console import progress_bar, say
from cwkit.cli.options import option
from cwkit.errors import GaveUp, InputError
from cwkit.extension.control import Control, Effort
from cwkit.filling.rules import Repeats, Rules
from cwkit.notices import counted

if TYPE_CHECKING:
    from cwkit.filling.solving import Filler

EXAMPLES = shared.examples(
    "suggest grid.txt 17-across scored.dict",
    "suggest grid.txt 4d scored.dict --min-score 60 --all",
)
_DEFAULT_LIMIT = 20
_MOST_NAMED = 10

SlotName = Annotated[str, typer.Argument(metavar="SLOT", help="Such as 17-across, or 4d.")]
Limit = Annotated[
    int | None, option("How many", metavar="N", min=1, help="So many words; by default 20.")
]
Every = Annotated[bool, option("How many", "--all", help="Every word that leads to a fill.")]


def suggest(
    grid: filling.GridFile,
    slot: SlotName,
    words: filling.WordFiles = None,
    limit: Limit = None,
    every: Every = False,
    no_singles: filling.NoSingles = False,
    repeats: filling.RepeatsOption = Repeats.LISTED,
    min_score: filling.MinScore = None,
    exclude: filling.Exclude = None,
    max_shared: filling.MaxShared = None,
    effort: shared.EffortOption = Effort.NORMAL,
    seconds: shared.Time = None,
    jobs: shared.Jobs = None,
    solver: filling.SolverName = None,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
) -> None:
    """List the best words for one slot that lead to a complete fill."""
    from cwkit.cli.watchdog import watchdog
    from cwkit.filling.solving import Filler
    from cwkit.filling.suggesting import standard_name

    slot = standard_name(slot)  # first, or a list in its place is reported as a missing file
    if every and limit:
        raise InputError("--limit and --all exclude each other", hint="choose one")
    rules = Rules(repeats, min_score, exclude or (), max_shared, language or "")
    task = filling.read_task(
        grid, list(words or ()), rules, no_singles=no_singles, reader=reader, encoding=encoding
    )
    with watchdog(seconds), progress_bar("Trying words") as progress:
        control = Control(effort=effort, seconds=seconds, jobs=jobs, on_progress=progress)
        _show(Filler(task, solver, control), slot, None if every else limit or _DEFAULT_LIMIT)


def _show(filler: "Filler", slot: str, limit: int | None) -> None:
    """Print the proven words as a word list, and own up to all that was not decided."""
    from contextlib import closing

    from cwkit.cli.console import print_result
    from cwkit.filling.results import Results
    from cwkit.filling.suggesting import Suggester

    suggester, spelt = Suggester(filler, slot), Results(filler.task).word
    shown, undecided = 0, []
    try:
        with closing(suggester.suggestions(limit)) as suggestions:
            for word, score, proven in suggestions:
                if not proven:
                    undecided.append(spelt(word))
                    continue
                scored = filler.task.listed.scored
                print_result(f"{spelt(word)}{f';{score}' if scored else ''}\n".encode())
                shown += 1
    finally:
        if undecided:
            names = ", ".join(undecided[:_MOST_NAMED]) + ", …" * (len(undecided) > _MOST_NAMED)
            say(f"{counted(len(undecided), 'word')} left undecided at this --effort: {names}")
        untried = len(suggester.candidates) - suggester.tried
        if untried and (shown or undecided or filler.control.expired):
            more = "; --limit or --all shows more" if shown == limit else ""
            say(f"{counted(untried, 'word')} further down the list not tried{more}")
    if not shown:
        raise GaveUp("no word was proved to lead to a fill", hint="try --effort thorough")
