"""The API for laying out a quiz: one puzzle, or several versions that differ."""

import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from cwkit import limits
from cwkit.errors import GaveUp, Impossible, InputError
from cwkit.extension.control import Control, Stage
from cwkit.extension.records import Generator
from cwkit.generating.answers import Answer, needed_letters, spell_answers, spell_phrase
from cwkit.generating.fill_in import make_unique
from cwkit.generating.generators import choose_generator
from cwkit.generating.givens import give_letters, parse_amount
from cwkit.generating.islands import islands
from cwkit.generating.layout import Room, lay_out
from cwkit.generating.phrase import place_phrase
from cwkit.generating.preparing import prepare
from cwkit.generating.sampling import sample
from cwkit.generating.shuffling import shuffled
from cwkit.generating.validating import quiz_errors, quiz_warnings
from cwkit.generating.wordsearch.cautions import ambiguous_answers, without_crossword_aids
from cwkit.generating.wordsearch.hiding import hide
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz, Style
from cwkit.notices import Notice, counted, report, warn

_TRIES_PER_VERSION = 24
_SEED_STEP = 0x9E3779B97F4A7C15  # so that the versions of seeds 1 and 2 do not overlap


def generate(
    quiz: Quiz,
    *,
    rows: int | None = None,
    cols: int | None = None,
    generator: str | None = None,
    strict: bool = False,
    control: Control | None = None,
) -> Puzzle:
    """Lay the quiz out in at most `rows` and `cols`, with its phrase and aids.

    An answer that joins nothing stands apart, and one such as `l'école (f)` is tidied. Each gets
    a warning, or with `strict` is an error.
    """
    one = replace(quiz, versions=1)
    return generate_versions(
        one, rows=rows, cols=cols, generator=generator, strict=strict, control=control
    )[0]


def generate_versions(
    quiz: Quiz,
    *,
    rows: int | None = None,
    cols: int | None = None,
    generator: str | None = None,
    strict: bool = False,
    control: Control | None = None,
) -> list[Puzzle]:
    """Like `generate`, but return `quiz.versions` different puzzles."""
    quiz = prepare(quiz, strict=strict)
    bank = spell_answers(quiz)
    InputError.raise_all(quiz_errors(quiz, bank, rows, cols))
    for notice in quiz_warnings(quiz):
        report(notice)
    if quiz.style is Style.SEARCH:
        quiz = without_crossword_aids(quiz)
    if quiz.versions > 1 and quiz.sheet.key is None:
        quiz = replace(quiz, sheet=replace(quiz.sheet, key=True))
    job = _Job(
        quiz,
        bank,
        (rows, cols),
        choose_generator(generator, quiz.style, pinned=False),
        control or Control(),
    )
    layouts = list(job.layouts())
    apart = dict.fromkeys(notice for layout in layouts for notice in layout.apart)
    if strict:
        InputError.raise_all(apart)
    for notice in apart | dict.fromkeys(n for layout in layouts for n in layout.cautions):
        report(notice)
    puzzles = [job.finish(layout, number) for number, layout in enumerate(layouts, 1)]
    if any(puzzle.grid.givens == puzzle.letters for puzzle in puzzles):
        cause = "every letter is given, so nothing is left to solve"
        hint = "give fewer; --key and --solved show the answers"
        warn(cause, path=quiz.path, line=quiz.option_lines.get("given"), hint=hint)
    return puzzles


class _Layout(NamedTuple):
    puzzle: Puzzle
    apart: list[Notice]
    seed: int
    cautions: Sequence[Notice] = ()

    @property
    def arrangement(self) -> object:
        return tuple((entry.cells, entry.answer) for entry in self.puzzle.entries)


@dataclass
class _Job:
    quiz: Quiz
    bank: Sequence[Answer]
    room: Room
    generator: Generator
    control: Control
    searches: int = 0

    def layouts(self) -> Iterator[_Layout]:
        """Yield one layout for each version, unlike the earlier ones while there are any."""
        seen: set[object] = set()
        tries = _TRIES_PER_VERSION
        for done in range(max(1, self.quiz.versions)):
            layout = self._search(done, Counter())
            if layout.arrangement in seen and tries:
                layout = self._another(done, layout, seen, tries)
                if layout.arrangement in seen:
                    cause = (
                        f"only {counted(len(seen), 'layout')} could be found, so versions repeat"
                    )
                    warn(cause, path=self.quiz.path, hint="add questions, or try --style bars")
                    tries = 0
            seen.add(layout.arrangement)
            yield layout

    def finish(self, layout: _Layout, number: int) -> Puzzle:
        """Add the phrase, the given letters and the version's number."""
        quiz, puzzle, rng = self.quiz, layout.puzzle, Random(layout.seed)
        if not puzzle.phrase and (words := spell_phrase(quiz)):
            puzzle = replace(puzzle, phrase=place_phrase(puzzle, quiz.solution, words, rng))
        puzzle = give_letters(puzzle, parse_amount(quiz), rng)
        if quiz.sheet.fill_in:
            puzzle = make_unique(puzzle, self.control, rng)
        return replace(puzzle, variant=number if quiz.versions > 1 else None)

    def _another(self, done: int, known: _Layout, seen: set[object], tries: int) -> _Layout:
        """Search again. A small quiz has few tightest layouts, so rule out what comes up again.

        Asking for one more cell of a letter than a layout has undoes a crossing on that letter.
        """
        last, reserved = known, Counter[str]()
        for _ in range(tries):
            cells = Counter(last.puzzle.letters.values())
            crossed = Counter(c for entry in last.puzzle.entries for c in entry.answer) - cells
            for letter in shuffled(crossed, Random(self.searches))[:1]:
                reserved[letter] = cells[letter] + 1
            with suppress(GaveUp, Impossible):
                last = self._search(done, reserved)
                if len(last.apart) <= len(known.apart):
                    if last.arrangement not in seen:
                        return last
                    continue
            last, reserved = known, Counter()
        return known

    def _search(self, done: int, reserved: Counter[str]) -> _Layout:
        whole, count = self.control, max(1, self.quiz.versions)
        seed = (whole.seed + self.searches * _SEED_STEP) % 2**64
        self.searches += 1
        # Several versions keep one share of the time back, for searching again.
        shares = count - done + (count > 1)
        stage = Stage(
            whole,
            seed=seed,
            seconds=whole.deadline and (whole.deadline - time.monotonic()) / shares,
            on_progress=lambda share: whole.progress((done + share) / count),
        )
        answers = sample(self.quiz, self.bank, Random(seed))
        if self.quiz.style is Style.SEARCH:
            puzzle, runs = hide(self.quiz, answers, self.room, self.generator, stage)
            return _Layout(puzzle, [], seed, list(ambiguous_answers(self.quiz, answers)))
        supply = Counter(cell for answer in answers for cell in answer.cells)
        needed = needed_letters(self.quiz) | (reserved & supply)
        puzzle, runs = lay_out(self.quiz, answers, needed, self.room, self.generator, stage)
        limits.GRID_SIDE.check(max(puzzle.grid.height, puzzle.grid.width), self.quiz.path)
        return _Layout(puzzle, islands(self.quiz, answers, runs, self.room), seed)
