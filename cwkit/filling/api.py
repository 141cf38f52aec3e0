"""`cwkit.fill`, `count_fills`, `suggest` and `repair`: one question each to a `FillSearch`."""

from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from cwkit.extension.control import Control
from cwkit.filling.repairing.result import Repair
from cwkit.filling.rules import Repeats
from cwkit.filling.search import FillSearch
from cwkit.filling.vocabulary import Words
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.system.files import StrPath


class Suggestion(NamedTuple):
    """A word that a slot can have."""

    word: str
    score: int
    proven: bool
    """Whether a complete fill has it. If not, the effort ran out before that was decided."""


def fill(
    grid: Grid | Puzzle,
    words: Words = None,
    *,
    limit: int | None = None,
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    max_score: int | None = None,
    distinct_stems: bool = False,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> Iterator[Puzzle]:
    """Yield a grid's fills as they are asked for, good ones first, up to `limit`.

    If the iterator ends early, there are no more fills. The other arguments are `FillSearch`'s,
    which also says why there is none.
    """
    search = FillSearch(
        grid,
        words,
        repeats=repeats,
        min_score=min_score,
        exclude=exclude,
        max_shared=max_shared,
        max_score=max_score,
        distinct_stems=distinct_stems,
        language=language,
        solver=solver,
    )
    return map(search._results.puzzle, islice(search._solving(control).best(), limit))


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
    max_score: int | None = None,
    distinct_stems: bool = False,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> int:
    """Return the number of fills, using all of the control's threads or a `cluster`.

    With a `checkpoint` file, the same call goes on from where an earlier one was stopped.
    """
    search = FillSearch(
        grid,
        words,
        repeats=repeats,
        min_score=min_score,
        exclude=exclude,
        max_shared=max_shared,
        max_score=max_score,
        distinct_stems=distinct_stems,
        language=language,
        solver=solver,
    )
    return search.find_all(checkpoint=checkpoint, cluster=cluster, runner=runner, control=control)


def suggest(
    grid: Grid | Puzzle,
    slot: str,
    words: Words = None,
    *,
    limit: int | None = None,
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    max_score: int | None = None,
    distinct_stems: bool = False,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> Iterator[Suggestion]:
    """Yield words for a slot such as `"17-across"` by falling score, until `limit` are proven.

    A word is left out only if it is proved to lead to no fill. If none does, this raises
    `Impossible`, with the reason. The other arguments are those of `fill`.
    """
    search = FillSearch(
        grid,
        words,
        repeats=repeats,
        min_score=min_score,
        exclude=exclude,
        max_shared=max_shared,
        max_score=max_score,
        distinct_stems=distinct_stems,
        language=language,
        solver=solver,
    )
    tried = search.try_candidates(slot, limit=limit, control=control)
    return (Suggestion(x.word, x.score, bool(x.fillable)) for x in tried if x.fillable is not False)


def repair(
    puzzle: Grid | Puzzle,
    replace: Iterable[str],
    words: Words = None,
    *,
    lock: Iterable[str] = (),
    repeats: Repeats | str = Repeats.LISTED,
    min_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    max_score: int | None = None,
    distinct_stems: bool = False,
    language: str = "",
    solver: str | None = None,
    control: Control | None = None,
) -> Repair:
    """Replace entries of a finished puzzle, such as `"AJUST"` or `"17a"`, and few others.

    This is the first of `FillSearch.repairs`. The other arguments are those of `fill`.
    """
    search = FillSearch(
        puzzle,
        words,
        repeats=repeats,
        min_score=min_score,
        exclude=exclude,
        max_shared=max_shared,
        max_score=max_score,
        distinct_stems=distinct_stems,
        language=language,
        solver=solver,
    )
    return search.repairs(replace, lock=lock, control=control)[0]
