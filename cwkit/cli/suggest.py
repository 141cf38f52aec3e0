"""`cwkit suggest`."""

from contextlib import closing
from typing import Annotated

import typer

from cwkit import Control, FillSearch, GaveUp, InputError
from cwkit.cli import options as shared
from cwkit.cli.console import print_result, progress_bar, say
from cwkit.cli.fill_options import GridFile, GridInput, Words, read_search
from cwkit.cli.flags import option
from cwkit.cli.watchdog import watchdog
from cwkit.plugin import counted, slot_name

EXAMPLES = (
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
    *,
    grid: GridFile,
    slot: SlotName,
    limit: Limit = None,
    every: Every = False,
    words: Words,
    search: shared.Search,
    input: GridInput,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """List the best words for one slot that lead to a complete fill."""
    slot = slot_name(slot)  # first, or a list in its place is reported as a missing file
    if every and limit:
        raise InputError("--limit and --all exclude each other", hint="choose one")
    with shared.with_plugin_options(plugin_options):
        fills = read_search(grid, words, input)
        with watchdog(search.seconds), progress_bar("Trying words") as progress:
            _show(fills, slot, None if every else limit or _DEFAULT_LIMIT, search.control(progress))


def _show(search: FillSearch, slot: str, limit: int | None, control: Control) -> None:
    """Print the proven words as a word list, and report all that was not decided."""
    untried, shown, undecided = len(search.candidates(slot)), 0, []
    try:
        with closing(search.try_candidates(slot, limit=limit, control=control)) as candidates:
            for candidate in candidates:
                untried -= 1
                word = search.as_listed(candidate.word)
                if candidate.fillable is None:
                    undecided.append(word)
                elif candidate.fillable:
                    score = f";{candidate.score}" if search.scored else ""
                    print_result(f"{word}{score}\n".encode())
                    shown += 1
    finally:
        if undecided:
            names = ", ".join(undecided[:_MOST_NAMED]) + ", …" * (len(undecided) > _MOST_NAMED)
            say(f"{counted(len(undecided), 'word')} left undecided at this --effort: {names}")
        if untried and (shown or undecided or control.expired):
            more = "; --limit or --all shows more" if shown == limit else ""
            say(f"{counted(untried, 'word')} further down the list not tried{more}")
    if not shown:
        raise GaveUp("no word was proved to lead to a fill", hint="try --effort thorough")
