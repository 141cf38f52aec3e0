"""`cwkit suggest`."""

import sys
from contextlib import closing
from typing import Annotated

import typer

from cwkit import Control, FillSearch, GaveUp, InputError
from cwkit.cli import options as shared
from cwkit.cli.console import print_result, progress_bar, say
from cwkit.cli.fill_options import (
    GridFile,
    GridInput,
    Lock,
    Words,
    listed_entries,
    read_search,
    say_if_no_slots,
)
from cwkit.cli.flags import option
from cwkit.cli.repair import print_replacements
from cwkit.cli.watchdog import watchdog
from cwkit.plugin import counted, slot_name

EXAMPLES = (
    "suggest grid.txt 17-across scored.dict",
    "suggest finished.ipuz 17a scored.dict --lock 1d",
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
    lock: Lock = None,
    search: shared.Search,
    input: GridInput,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """List the best words for one slot that lead to a fill, or disturb a finished one least."""
    slot = slot_name(slot)  # first, or a list in its place is reported as a missing file
    if every and limit:
        raise InputError("--limit and --all exclude each other", hint="choose one")
    with shared.with_plugin_options(plugin_options):
        fills = read_search(grid, words, input)
        if lock and not fills.finished:
            raise InputError("--lock is for finished puzzles", hint="given letters always stay")
        wanted = None if every else limit or _DEFAULT_LIMIT
        with watchdog(search.seconds), progress_bar("Trying words") as progress:
            control = search.control(progress)
            if fills.finished:
                repairs = fills.replacements(
                    slot, lock=listed_entries(lock), limit=wanted or sys.maxsize, control=control
                )
                print_replacements(fills, repairs)
                say(f"to put a word in, run cwkit fill with --replace {slot}=WORD")
            else:
                say_if_no_slots(grid, fills)
                _show(fills, slot, wanted, control)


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
