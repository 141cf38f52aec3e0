"""`cwkit fill`."""

from typing import Annotated

from cwkit.cli import fill_options as filling
from cwkit.cli import options as shared
from cwkit.cli.options import names_of, option
from cwkit.extension.control import Control, Effort
from cwkit.filling.rules import Repeats, Rules

EXAMPLES = shared.examples(
    "fill walls.txt words.txt -n",
    "fill grid.txt scored.dict --min-score 50 --max-shared 5 -o draft.ipuz",
    "fill grid.txt scored.dict --all -o fills.txt --checkpoint search.json",
)
_CLUSTER_START_SECONDS = 60
_AMOUNT, _LONG = "How many", "Long searches"

Limit = Annotated[
    int | None,
    option(_AMOUNT, metavar="N", min=1, help="So many; by default 10, or 1 for a file."),
]
Every = Annotated[bool, option(_AMOUNT, "--all", help="Every fill, in any order.")]
Count = Annotated[bool, option(_AMOUNT, "--count", help="Only the number of fills.")]
CheckpointFile = Annotated[
    str | None, option(_LONG, metavar="FILE", help="Save the search here, and resume it from here.")
]
ClusterAddress = Annotated[
    str | None, option(_LONG, metavar="ADDRESS", help="A Dask scheduler, or local to start one.")
]
RunnerName = Annotated[
    str | None,
    option(_LONG, "--runner", metavar="NAME", autocompletion=names_of("Runner"),
           help="The kind of cluster, if not Dask."),
]  # fmt: skip


def fill(
    grid: filling.GridFile,
    words: filling.WordFiles = None,
    limit: Limit = None,
    every: Every = False,
    count: Count = False,
    no_singles: filling.NoSingles = False,
    repeats: filling.RepeatsOption = Repeats.LISTED,
    min_score: filling.MinScore = None,
    exclude: filling.Exclude = None,
    max_shared: filling.MaxShared = None,
    output: shared.Outputs = None,
    format: shared.Format = None,
    strict: shared.Strict = False,
    font: shared.Fonts = None,
    seed: shared.Seed = 0,
    effort: shared.EffortOption = Effort.NORMAL,
    seconds: shared.Time = None,
    jobs: shared.Jobs = None,
    solver: filling.SolverName = None,
    checkpoint: CheckpointFile = None,
    cluster: ClusterAddress = None,
    runner: RunnerName = None,
    reader: shared.From = None,
    language: shared.Language = None,
    encoding: shared.Encoding = None,
) -> None:
    """Fill every slot of a grid from word lists."""
    from cwkit.cli.console import progress_bar
    from cwkit.cli.fill_output import Destinations
    from cwkit.cli.fill_request import Request
    from cwkit.cli.watchdog import watchdog
    from cwkit.filling.solving import Filler

    inputs = [grid, *(words or ()), *filling.files_among(exclude or ())]
    destinations = Destinations(output or [], format, inputs, strict=strict, fonts=font)
    request = Request(destinations, limit, every, count, checkpoint, cluster, runner)
    request.check()
    rules = Rules(repeats, min_score, exclude or (), max_shared, language or "")
    task = filling.read_task(
        grid, list(words or ()), rules, no_singles=no_singles, reader=reader, encoding=encoding
    )
    patience = seconds + _CLUSTER_START_SECONDS if cluster and seconds is not None else seconds
    with destinations.open(task), watchdog(patience), progress_bar("Filling") as progress:
        control = Control(
            seed=seed, effort=effort, seconds=seconds, jobs=jobs, on_progress=progress
        )
        gave_up = request.serve(Filler(task, solver, control))
    if gave_up:
        raise gave_up
