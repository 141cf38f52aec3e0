"""`cwkit fill`."""

import sys
from dataclasses import dataclass
from itertools import islice
from typing import Annotated

from cwkit import Control, Fill, FillOutput, FillSearch, GaveUp, InputError, Notice
from cwkit.cli import options as shared
from cwkit.cli.console import print_result, progress_bar, say, show_warning
from cwkit.cli.fill_options import (
    REPAIR,
    GridFile,
    GridInput,
    Lock,
    Words,
    listed_entries,
    read_search,
    say_if_no_slots,
)
from cwkit.cli.flags import names_of, option
from cwkit.cli.watchdog import watchdog
from cwkit.plugin import counted, refuse_to_overwrite

EXAMPLES = (
    "fill walls.txt words.txt -n",
    "fill grid.txt scored.dict --min-score 50 --max-shared 5 -o draft.ipuz",
    "fill draft.ipuz scored.dict --replace AJUST --lock 1a -o better.ipuz",
    "fill grid.txt scored.dict --all -o fills.txt --checkpoint search.json",
)
_CLUSTER_START_SECONDS = 60
_FILLS_TO_READ = 10
_AMOUNT, _LONG = "How many", "Long searches"
_AFRESH = Notice(
    "the puzzle is finished, so its grid is filled afresh: its theme and clues are dropped",
    hint="to change one entry and keep the rest, add --replace WORD or --replace 17a",
)

Replace = Annotated[
    list[str] | None,
    option(REPAIR, metavar="ENTRY",
           help="An answer, 17a or 17a=WORD, to change with few others. May be repeated."),
]  # fmt: skip


@dataclass(kw_only=True)
class Amount:
    """How many fills are wanted, and how to get through them all."""

    limit: Annotated[
        int | None,
        option(_AMOUNT, metavar="N", min=1, help="So many; by default 10, or 1 for a file."),
    ] = None
    every: Annotated[bool, option(_AMOUNT, "--all", help="Every fill, in any order.")] = False
    count: Annotated[bool, option(_AMOUNT, "--count", help="Only the number of fills.")] = False
    checkpoint: Annotated[
        str | None,
        option(_LONG, metavar="FILE", help="Save the search here, and resume it from here."),
    ] = None
    cluster: Annotated[
        str | None,
        option(_LONG, metavar="ADDRESS", help="A Dask scheduler, or local to start one."),
    ] = None
    runner: Annotated[
        str | None,
        option(_LONG, "--runner", metavar="NAME", autocompletion=names_of("runner"),
               help="The kind of cluster, if not Dask."),
    ] = None  # fmt: skip

    def __post_init__(self) -> None:
        if bool(self.limit) + self.every + self.count > 1:
            raise InputError("--limit, --all and --count exclude each other", hint="choose one")
        if (self.checkpoint or self.cluster) and not (self.every or self.count):
            cause = "--checkpoint and --cluster are for searches through every fill"
            raise InputError(cause, hint="add --all or --count")
        if self.runner and not self.cluster:
            raise InputError("--runner needs a cluster's address", hint="add --cluster ADDRESS")


def fill(
    *,
    grid: GridFile,
    amount: Amount,
    words: Words,
    replace: Replace = None,
    lock: Lock = None,
    paths: shared.Outputs = None,
    output: shared.Output,
    seed: shared.Seed = 0,
    search: shared.Search,
    input: GridInput,
    plugin_options: shared.PluginOptions = None,
) -> None:
    """Fill every slot of a grid from word lists."""
    inputs = [grid, *words.files]
    if amount.count and (paths or output.format):
        raise InputError("--count prints only a number", hint="leave out -o and --format")
    if replace and (amount.every or amount.count):
        raise InputError("--replace excludes --all and --count", hint="--limit N gives N repairs")
    if lock and not replace:
        raise InputError("--lock is for repairs", hint="add --replace WORD")
    if amount.checkpoint:
        refuse_to_overwrite(amount.checkpoint, inputs)
    paths = paths or ["-"]
    for_reading = set(paths) == {"-"} and (output.format or "rows").lower() in ("rows", "text")
    patience = search.seconds
    if amount.cluster and patience is not None:
        patience += _CLUSTER_START_SECONDS
    gave_up = None
    with shared.with_plugin_options(plugin_options):
        fills = read_search(grid, words, input)
        if not replace:
            _say_what_is_filled(grid, fills, amount)
        files = fills.open_output(
            paths,
            format=output.format,
            options=output.options(paths, solved=True),
            strict=output.strict and not amount.count,
            inputs=inputs,
            show=print_result,
        )
        with files as opened, watchdog(patience), progress_bar("Filling") as progress:
            control = search.control(progress, seed)
            if replace:
                from cwkit.cli.repair import say_changes

                repairs = fills.repairs(
                    listed_entries(replace),
                    lock=listed_entries(lock),
                    limit=amount.limit or 1,
                    control=control,
                )
                for repair in repairs:
                    opened.add(repair)
                say_changes(fills, repairs)
            elif amount.count:
                _count(fills, amount, control)
            elif amount.every:
                say(counted(_find_all(fills, opened, amount, control), "fill"))
            else:
                gave_up = _best(fills, opened, amount.limit, control, for_reading=for_reading)
    if gave_up:
        raise gave_up


def _say_what_is_filled(grid: str, search: FillSearch, amount: Amount) -> None:
    say_if_no_slots(grid, search)
    if search.slots and search.finished and amount.count:
        say("the puzzle is finished, so its grid is filled afresh")
    elif search.slots and search.finished:
        show_warning(_AFRESH)


def _count(search: FillSearch, amount: Amount, control: Control) -> None:
    count = _find_all(search, None, amount, control)
    print_result(f"{count}\n".encode())
    for reason in () if count else search.quick_reasons():
        show_warning(reason)


def _find_all(
    search: FillSearch, output: FillOutput | None, amount: Amount, control: Control
) -> int:
    return search.find_all(
        output,
        checkpoint=amount.checkpoint,
        cluster=amount.cluster,
        runner=amount.runner,
        on_resume=_say_resumed,
        control=control,
    )


def _say_resumed(found: int, finished: bool) -> None:
    state = "the checkpoint's search is finished," if finished else "resuming"
    say(f"{state} with {counted(found, 'fill')} found")


def _best(
    search: FillSearch,
    output: FillOutput,
    limit: int | None,
    control: Control,
    *,
    for_reading: bool,
) -> GaveUp | None:
    """If the time runs out after some fills, they are kept: return that error."""
    wanted = limit or (_FILLS_TO_READ if for_reading else 1)
    fills, found = search.best(control=control), 0
    try:
        for found, fill in enumerate(islice(fills, min(wanted, sys.maxsize)), 1):
            output.add(fill)
            if search.scored and fill.words:
                say(f"fill {found}: {_scores(search, fill)}")
        if not limit and for_reading and next(fills, None):
            say("there are more fills; --limit N or --all shows them")
    except GaveUp as error:
        if not found:
            raise
        if found < wanted:
            cause, *_, hint = error.faults[0]
            return GaveUp(f"{cause} after {counted(found, 'fill')}", hint=hint)
        say("there may be more fills; the search for another gave up")
    return None


def _scores(search: FillSearch, fill: Fill) -> str:
    mean = sum(score for _, score in fill.words) / len(fill.words)
    lowest, word = min((score, word) for word, score in fill.words)
    return f"mean score {mean:.1f}, lowest {lowest} ({search.as_listed(word)})"
