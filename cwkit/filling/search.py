"""`cwkit.FillSearch`: all that can be asked about the fills of a grid."""

import os
import time
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from copy import copy
from typing import TYPE_CHECKING, Self

from cwkit.errors import Cancelled, GaveUp, Impossible
from cwkit.extension.control import Control
from cwkit.extension.options import configured
from cwkit.extension.records import ExportOptions, Solver
from cwkit.extension.registry import installed
from cwkit.filling.output import FillOutput
from cwkit.filling.results import Fill, Results
from cwkit.filling.rows import as_listed
from cwkit.filling.rules import Repeats, Rules
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary, Words
from cwkit.model.grid import Cell, Grid, Slot
from cwkit.model.puzzle import Puzzle
from cwkit.notices import Notice, counted
from cwkit.system.files import StrPath
from cwkit.writing.output import print_bytes

if TYPE_CHECKING:
    from cwkit.filling.repairing.repairer import Repairer
    from cwkit.filling.repairing.result import Repair
    from cwkit.filling.suggesting import Candidate

_MORE_TIME = "allow more with --time"
_NOT_SAVED = f"{_MORE_TIME}, or add --checkpoint FILE to go on later"
_RESUME = "the search is saved; the same command resumes it"


class FillSearch:
    """A grid with its words, rules and solver. It can be asked any number of times.

    `words` is a list, several of which the later decides a score, or `None` for the default list
    of `language`. A puzzle in progress keeps its letters, and a finished one is filled afresh.
    A method that its `control` stops raises `GaveUp` or `Cancelled`.
    """

    def __init__(
        self,
        grid: Grid | Puzzle,
        words: Words = None,
        *,
        repeats: Repeats | str = Repeats.LISTED,
        min_score: int | None = None,
        exclude: Iterable[str] = (),
        max_shared: int | None = None,
        max_score: int | None = None,
        distinct_stems: bool = False,
        language: str = "",
        solver: str | None = None,
    ) -> None:
        language = language or (grid.language if isinstance(grid, Puzzle) else "")
        rules = Rules(repeats, min_score, exclude, max_shared, language, max_score, distinct_stems)
        self._set_task(Task(grid, Vocabulary(words, rules.checked())))
        self._solver = configured(installed().get(Solver, solver))

    def _set_task(self, task: Task) -> None:
        self._task, self._results = task, Results(task)
        self._warned = False

    def with_grid(self, grid: Grid | Puzzle) -> Self:
        """Return the same search for another grid. The two share their prepared words."""
        other = copy(self)
        other._set_task(Task(grid, self._task.vocabulary))
        return other

    @property
    def slots(self) -> list[Slot]:
        """The slots to be filled: those that are neither complete nor left for later."""
        return list(self._task.slots)

    @property
    def scored(self) -> bool:
        """Whether any of the lists has scores."""
        return self._task.listed.scored

    @property
    def finished(self) -> bool:
        """Whether the grid or puzzle has all its letters, so that it has `repairs`."""
        source = self._task.source
        if isinstance(source, Puzzle):
            return source.is_finished
        return all(map(source.givens.get, source.open_cells))

    def as_listed(self, word: str) -> str:
        """Return a word as bare rows print it: in lower case, if the lists are."""
        return as_listed(self._task, word)

    def quick_reasons(self) -> list[Notice]:
        """Return the reasons for having no fill that need no search, such as a missing length."""
        from cwkit.filling.reasons import quick_reasons

        return quick_reasons(self._task)

    def best(self, *, control: Control | None = None) -> Iterator[Fill]:
        """Yield every fill as it is asked for, the good ones first.

        If there is none, this raises `Impossible` with the reason.
        """
        start, solving, letters = time.monotonic(), self._solving(control), None
        for letters in solving.best():
            yield Fill(self._results, solving.verifier, letters)
        if letters is None:
            raise _no_fill(solving, start)

    def open_output(
        self,
        paths: StrPath | Sequence[StrPath],
        *,
        format: str | None = None,
        options: ExportOptions | None = None,
        strict: bool = False,
        inputs: Iterable[StrPath] = (),
        show: Callable[[bytes], object] | None = None,
    ) -> AbstractContextManager[FillOutput]:
        """Open files for fills. They are finished if the `with` block ends without an error.

        A `.txt` or `.grid` file gets bare rows, and so does `-`, which `show` can take over. Other
        formats take solved puzzles. The other arguments are those of `write`.
        """
        options, show = options or ExportOptions(solved=True), show or print_bytes
        return FillOutput(self._results, paths, format, options, strict, inputs, show)._open()

    def find_all(
        self,
        output: FillOutput | None = None,
        *,
        checkpoint: StrPath | None = None,
        cluster: str | None = None,
        runner: str | None = None,
        on_resume: Callable[[int, bool], object] | None = None,
        control: Control | None = None,
    ) -> int:
        """Return the number of fills, found on all of the control's threads or on a `cluster`.

        An `output` gets them all, in any order; if there is none, this raises `Impossible` with
        the reason. With a `checkpoint` file, the same call goes on where an earlier one stopped,
        and `on_resume` is told how many fills that had found, and whether it had finished.
        """
        from cwkit.filling.longsearch.workers import Cluster

        start, solving, saved = time.monotonic(), self._solving(control), None
        workers = Cluster(cluster, runner) if cluster else None
        if workers:
            workers.find_runner()
        if checkpoint:
            from cwkit.filling.resuming import open_checkpoint

            if output:
                output._check_resumable(checkpoint)
            saved = open_checkpoint(os.fspath(checkpoint), solving, keeps_fills=bool(output))
            if saved.resumed and on_resume:
                on_resume(saved.count, not saved.parts)
        if output:
            output._start(saved)
        try:
            count = solving.search_all(output._add_all if output else None, saved, workers)
        except (GaveUp, Cancelled) as error:
            if not solving.control.stopped:
                raise
            so_far = f" after {counted(solving.found, 'fill')}" if solving.found else ""
            hint = _RESUME if saved else _NOT_SAVED if self._solver.prepare else _MORE_TIME
            raise type(error)(error.faults[0].cause + so_far, hint=hint) from None
        if output and not count:
            raise _no_fill(solving, start)
        return count

    def possible_letters(self, *, control: Control | None = None) -> dict[Cell, tuple[str, ...]]:
        """Return the letters that the crossing words leave to each empty cell, with no search.

        No fill has another letter there, but not each of these need lead to a fill. If a slot is
        left without a word, its cells have no letters, and other cells may be missing.
        """
        from cwkit.filling.letters import possible_letters

        return possible_letters(self._task, control or Control())

    def candidates(self, slot: str, *, limit: int | None = None) -> list["Candidate"]:
        """Return the words that fit a slot such as `"17-across"`, best first, with no search."""
        from cwkit.filling.suggesting import candidates

        return candidates(self._task, slot, limit)

    def try_candidates(
        self, slot: str, *, limit: int | None = None, control: Control | None = None
    ) -> Generator["Candidate", None, None]:
        """Yield the `candidates` as each is tried, until `limit` have led to a complete fill.

        If it is proved that none does, this raises `Impossible` with the reason.
        """
        from cwkit.filling.suggesting import try_candidates

        return try_candidates(self._solving(control), slot, limit)

    def repairs(
        self,
        replace: Iterable[str],
        *,
        lock: Iterable[str] = (),
        limit: int = 1,
        control: Control | None = None,
    ) -> list["Repair"]:
        """Return ways to replace entries of a finished puzzle, those with the fewest changes first.

        An entry is named by its answer or its slot, and `"17a=WORD"` chooses the new word. The
        theme and the `lock`ed entries stay, and no new word scores below the grid's lowest. If
        there is none, this raises `Impossible` with the reason, or `GaveUp` if that is not proved.
        """
        return self._repairer(replace, lock).repairs(self._solver, control, limit)

    def replacements(
        self,
        slot: str,
        *,
        lock: Iterable[str] = (),
        limit: int = 20,
        control: Control | None = None,
    ) -> list["Repair"]:
        """Like `repairs`, but one for each word that a slot can get, by changes and then score."""
        from cwkit.filling.suggesting import slot_name

        repairer = self._repairer(slot_name(slot), lock)
        return repairer.repairs(self._solver, control, limit, by_word=True)

    def _repairer(self, replace: Iterable[str], lock: Iterable[str]) -> "Repairer":
        from cwkit.filling.repairing.repairer import Repairer

        replace, lock = ([names] if isinstance(names, str) else names for names in (replace, lock))
        return Repairer(self._task.source, self._task.vocabulary, replace, lock)

    def _solving(self, control: Control | None) -> Solving:
        if self._task.rules.exclude and not self._warned:
            hint = "given letters always stay; write . in the cells that may change"
            self._task.vocabulary.warn_if_excluded(self._task.given_words(), hint)
            self._warned = True
        return Solving(self._task, self._solver, control)


def _no_fill(solving: Solving, start: float) -> Impossible:
    from cwkit.filling.reasons import no_fill

    return no_fill(solving, time.monotonic() - start)
