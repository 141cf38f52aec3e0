"""Turns a user's request into goals, from the strictest on, and says why if none is reached."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from cwkit.errors import CwkitError, GaveUp, Impossible, InputError
from cwkit.extension.control import Control
from cwkit.extension.records import Solver
from cwkit.filling import word_groups
from cwkit.filling.patches import word_in
from cwkit.filling.repairing import entries
from cwkit.filling.repairing.conflicts import Conflicts
from cwkit.filling.repairing.entries import Presumed, slots_named, text_in
from cwkit.filling.repairing.goal import Goal
from cwkit.filling.repairing.result import Change, Repair
from cwkit.filling.repairing.searching import Found, Searching
from cwkit.filling.results import Results
from cwkit.filling.solving import Solving
from cwkit.filling.task import Task
from cwkit.filling.vocabulary import Vocabulary
from cwkit.model.grid import Cell, Grid, Slot
from cwkit.model.puzzle import Puzzle
from cwkit.model.spelling import graphemes
from cwkit.notices import excerpt, in_words, remark, warn


class Repairer:
    """A finished puzzle with the entries that must go, and those that must stay."""

    def __init__(
        self,
        source: Grid | Puzzle,
        vocabulary: Vocabulary,
        unwanted: Iterable[str],
        lock: Iterable[str],
    ) -> None:
        self._puzzle = puzzle = entries.finished_puzzle(source)
        self._language = language = vocabulary.rules.language
        self._targets: dict[Slot, str] = {}
        """Each with the word that it must get, if the user has chosen one."""
        for item in unwanted:
            name, _, word = item.partition("=") if item.strip("=") == item else (item, "", "")
            self._targets |= dict.fromkeys(slots_named(puzzle, name, language), word)
        if not self._targets:
            raise InputError("no entry is to be replaced", hint="name an answer or a slot")
        self._locked = [slot for name in lock for slot in slots_named(puzzle, name, language)]
        self._theme = entries.theme_slots(puzzle)
        kept = entries.fixed_cells(puzzle).union(*(slot.cells for slot in self._kept_slots()))
        self._task = Task(puzzle, vocabulary, {cell: puzzle.letters[cell] for cell in kept})
        for slot in self._targets.keys() & self._locked:
            cause = f"{self._named([slot])} is both locked and to be replaced"
            raise InputError(cause, hint="leave out one of the two")
        self._presumed = [
            presumed
            for presumed in entries.presumed_theme(puzzle)
            if not (presumed.is_entry and any(presumed.cells >= {*x.cells} for x in self._targets))
        ]
        self._lowest = self._lowest_score()

    def repairs(
        self, solver: Solver, control: Control | None, limit: int, *, by_word: bool = False
    ) -> list[Repair]:
        """Return up to `limit` repairs, or raise with the reason why there is none."""
        if limit < 1:
            return []
        task, fill = self._task, self._present_fill()
        if stuck := [slot for slot in self._targets if slot not in task.slots]:
            raise self._no_word_fits(stuck[0])
        conflicts = Conflicts(task, self._puzzle, fill)
        goal = self._goal(fill, conflicts)
        searching = Searching(Solving(task, solver, control), conflicts, limit, by_word=by_word)
        found = self._from_the_strictest(searching, goal)
        if not found.fills:
            raise self._failure(goal, proved=found.complete)
        if len(found.fills) < limit and not found.complete:
            remark("there may be more, with more changes; --effort thorough looks further")
        results = Results(task)
        repairs = [
            Repair(
                results,
                x,
                [self._change(n, x, conflicts) for n in searching.changed(goal, x)],
                smallest=proved,
            )
            for x, proved in found.fills.items()
        ]
        self._warn_of_concessions(goal, found, repairs)
        if not by_word:
            self._warn_of_losses(repairs)
        return repairs

    def _kept_slots(self) -> list[Slot]:
        return [
            slot for slot in dict.fromkeys(self._theme + self._locked) if slot not in self._targets
        ]

    def _lowest_score(self) -> int | None:
        """An entry that is not listed has no score, and the theme's scores do not count."""
        slots = (slot for slot in self._puzzle.grid.slots if slot not in self._theme)
        words = [
            self._task.alphabet.encode(graphemes(text_in(self._puzzle, x.cells))) for x in slots
        ]
        index = word_groups.Index(self._task.vocabulary.listed(set(map(len, words))))
        return min((index.score(word) for word in words if index.copies(word)), default=None)

    def _present_fill(self) -> str:
        task, letters = self._task, dict(self._task.problem.givens)
        for cell, place in task.cells.items():
            letters[place] = task.alphabet.encode([text_in(self._puzzle, [cell])])
        return "".join(letters[place] for place in range(task.problem.cell_count))

    def _goal(self, fill: str, conflicts: Conflicts) -> Goal:
        task = self._task
        chosen = {task.slots.index(slot): word for slot, word in self._targets.items()}
        return Goal(
            fill=fill,
            targets=tuple(chosen),
            wanted={n: self._wanted(n, word, conflicts) for n, word in chosen.items() if word},
            held=frozenset(task.problem.givens),
            banned=frozenset(word_in(fill, task.problem.slots[slot]) for slot in chosen),
            floor=self._lowest,
        )

    def _wanted(self, number: int, typed: str, conflicts: Conflicts) -> str:
        task, slot = self._task, self._task.slots[number]
        word = task.alphabet.encode(entries.spelt(typed, self._language))
        cells, givens = task.problem.slots[number], task.problem.givens
        if len(word) != len(cells) or any(
            givens.get(x, y) != y for x, y in zip(cells, word, strict=True)
        ):
            fault, hint = (
                f"does not fit {task.pattern(slot)}",
                "cwkit suggest lists the words that do",
            )
        elif task.spelt(word) == text_in(self._puzzle, slot.cells):
            fault, hint = "is there already", "choose another word"
        elif not conflicts.allows(word):
            fault, hint = "is not listed, or a rule keeps it out", "add it to a list of your own"
        else:
            return word
        raise InputError(f"{excerpt(typed)}, for {task.name(slot)}, {fault}", hint=hint)

    def _from_the_strictest(self, searching: Searching, goal: Goal) -> Found:
        """Give up the presumed theme last, and then no more of it than is needed."""
        least = self._task.rules.min_score
        may_sink = least is not None and goal.floor is not None and least < goal.floor
        goals = [goal, replace(goal, floor=None)] if may_sink else [goal]
        for held in (self._presumed, [])[: 1 + bool(self._presumed)]:
            for each in goals:
                if (found := searching.find(self._holding(each, held))).fills:
                    return found if held else self._sparing(searching, each, found)
        return found

    def _sparing(self, searching: Searching, goal: Goal, found: Found) -> Found:
        lost = self._changed_theme(goal, next(iter(found.fills)))
        held = kept = [x for x in self._presumed if x not in lost]
        with suppress(GaveUp):  # the time ran out, but there is a repair
            for presumed in lost if lost[1:] else ():
                if searching.finds_any(self._holding(goal, [*held, presumed])):
                    held = [*held, presumed]
            if held != kept and (spared := searching.find(self._holding(goal, held))).fills:
                return spared
        return found

    def _holding(self, goal: Goal, held: Iterable[Presumed]) -> Goal:
        return replace(goal, held=goal.held.union(*(self._places(x.cells) for x in held)))

    def _places(self, cells: Iterable[Cell]) -> list[int]:
        return [self._task.cells[cell] for cell in cells if cell in self._task.cells]

    def _changed_theme(self, goal: Goal, fill: str) -> list[Presumed]:
        return [
            x for x in self._presumed if any(fill[n] != goal.fill[n] for n in self._places(x.cells))
        ]

    def _change(self, number: int, fill: str, conflicts: Conflicts) -> Change:
        task, slot = self._task, self._task.slots[number]
        word = word_in(fill, task.problem.slots[number])
        old, score = text_in(self._puzzle, slot.cells), conflicts.index.score(word)
        return Change(slot=task.name(slot), old=old, new=task.spelt(word), score=score)

    def _named(self, slots: Iterable[Slot]) -> str:
        return in_words([f"{self._task.name(x)} {text_in(self._puzzle, x.cells)}" for x in slots])

    def _warn_of_concessions(self, goal: Goal, found: Found, repairs: Sequence[Repair]) -> None:
        lost = {x.name: x for fill in found.fills for x in self._changed_theme(goal, fill)}
        if lost:
            cause = f"no repair was found that keeps {in_words(list(lost))}, which may be the theme"
            warn(cause, hint="--lock an entry that must stay")
        chosen = {self._task.name(slot) for slot, word in self._targets.items() if word}
        scores = [x.score for repair in repairs for x in repair.changes if x.slot not in chosen]
        if self._lowest is not None and min(scores, default=self._lowest) < self._lowest:
            cause = f"the grid's lowest score falls from {self._lowest} to {min(scores)}"
            warn(f"{cause}, as --min-score allows")

    def _warn_of_losses(self, repairs: Sequence[Repair]) -> None:
        if theme := [slot for slot in self._targets if slot in self._theme]:
            warn(f"the theme loses {self._named(theme)}")
        new = repairs[0].puzzle
        pairs = zip(self._puzzle.entries, new.entries, strict=False)
        unlinked = [
            f"{x.number}-{x.direction}"
            for x, y in pairs
            if x.answer == y.answer and x.clue != y.clue
        ]
        if unlinked:
            warn(f"{in_words(unlinked)} lost a clue that was linked to a changed entry")
        answers = {self._task.name(slot): text_in(new, slot.cells) for slot in new.grid.slots}
        self._task.vocabulary.warn_if_excluded(answers, hint="--replace takes an entry out")

    def _failure(self, goal: Goal, *, proved: bool) -> CwkitError:
        task, targets = self._task, self._named(self._targets)
        if not proved:
            hint = "try --effort thorough, or " + self._remedies()
            return GaveUp(f"no way to replace {targets} was found", hint=hint)
        floor = goal.floor if task.rules.min_score is None else task.rules.min_score
        for number in goal.targets:
            cells = task.problem.slots[number]
            group = task.problem.words.groups.get(len(cells))
            letters = [task.problem.givens.get(cell) for cell in cells]
            places = word_groups.matching(group, letters) if group else ()
            if not group or all(word_groups.word_at(group, at) in goal.banned for at in places):
                return self._no_word_fits(task.slots[number])
        words = "other words"
        if task.listed.scored and floor is not None:
            words += f" that score {floor} or more"
        kept = [
            name
            for name, slots in [("the theme", self._theme), ("the locked entries", self._locked)]
            if slots
        ]
        where = f"round {in_words(kept)}" if kept else "in this grid"
        cause = f"{targets} cannot be replaced: no {words} fit together {where}"
        return Impossible(cause, hint=self._remedies())

    def _no_word_fits(self, slot: Slot) -> Impossible:
        pattern = self._task.pattern(slot)
        cause = f"{self._named([slot])} cannot be replaced: no other word fits {pattern}"
        if crossing := [x for x in self._kept_slots() if not set(x.cells).isdisjoint(slot.cells)]:
            cause += f" where it crosses {self._named(crossing)}, which must stay"
        return Impossible(cause, hint=self._remedies())

    def _remedies(self) -> str:
        rules, groups = self._task.rules, self._task.listed.groups.values()
        floor = self._lowest if rules.min_score is None else rules.min_score
        lower = floor is not None and any(min(group.scores) < floor for group in groups)
        remedies = {
            f"allow words below {floor} with --min-score": lower,
            "--lock fewer entries": self._locked,
            "--exclude fewer words": rules.exclude,
            "loosen --max-shared": rules.max_shared,
            "leave out --distinct-stems": rules.distinct_stems,
            "add words": True,
        }
        return ", or ".join(remedy for remedy, helps in remedies.items() if helps)
