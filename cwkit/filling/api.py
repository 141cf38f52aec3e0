"""`cwkit.fill` and `cwkit.count_fills`."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice

from cwkit.extension.control import Control
from cwkit.filling.results import Results
from cwkit.filling.rules import Repeats, Rules
from cwkit.filling.solving import Filler
from cwkit.filling.task import Task, Words
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.system.files import StrPath


def fill(
    grid: Grid | Puzzle,
    words: Words = None,
    *,
    limit: int | None = None,
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> Iterator[Puzzle]:
    """Yield a grid's fills as they are asked for, good ones first, up to `limit`.

    `words` is a list, several of which the later has the last word on a score, or `None` for
    the default list of `language`. If the iterator ends early, there are no more fills; when
    `control` stops the search, it raises `GaveUp` or `Cancelled`.
    """
    task = Task(grid, words, Rules(repeats, min_score, exclude, max_shared, language))
    return map(Results(task).puzzle, islice(Filler(task, solver, control).best(), limit))


def count_fills(
    grid: Grid | Puzzle,
    words: Words = None,
    *,
    checkpoint: StrPath | None = None,
    cluster: str | None = None,
    runner: str | None = None,
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> int:
    """Return the number of fills, using all of the control's threads or a `cluster`.

    With a `checkpoint` file, the same call goes on from where an earlier one was stopped.
    """
    from cwkit.filling.longsearch.workers import Cluster
    from cwkit.filling.resuming import open_checkpoint

    task = Task(grid, words, Rules(repeats, min_score, exclude, max_shared, language))
    filler = Filler(task, solver, control)
    saved = (
        open_checkpoint(os.fspath(checkpoint), filler, keeps_fills=False) if checkpoint else None
    )
    return filler.search_all(None, saved, Cluster(cluster, runner) if cluster else None)
