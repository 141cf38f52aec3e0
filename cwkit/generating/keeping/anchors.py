"""Works out which places a generator must keep and which it should, and reports what moved."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product

from cwkit.extension.problems import Run
from cwkit.generating.answers import Answer
from cwkit.generating.islands import pieces
from cwkit.generating.keeping.earlier import earlier_places, other_letters, placed_entries
from cwkit.generating.keeping.pins import Pin, place_pins
from cwkit.generating.keeping.sketch import Sketch
from cwkit.generating.lines import Room, counted_from, largest_size
from cwkit.model.grid import Cell
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz, Style
from cwkit.notices import counted, excerpt, remark

_MOST_COMPARED = 4
"""How many of the answers that could make way are tried, for what each would cut off."""
_MOST_REPLACED = 50
"""With more removed answers than this, none is taken to have been merely corrected."""


@dataclass(frozen=True, kw_only=True)
class Anchors:
    """Places for answers, by their indexes, in the earlier puzzle's rows and columns."""

    pins: Mapping[int, Run] = field(default_factory=dict)
    kept: Mapping[int, Run] = field(default_factory=dict)
    """With the pins, these keep every rule but that of being joined."""
    before: Mapping[int, Run] = field(default_factory=dict)
    """Where the answers were that no caller has pinned, even if they cannot stay."""
    letters: Mapping[Cell, str] = field(default_factory=dict)
    """The cells of a word search that is kept, as `SearchProblem.kept_letters` has them."""
    unchanged: bool = False
    """Whether these are all the answers, and just the earlier puzzle's."""

    @property
    def runs(self) -> dict[int, Run]:
        """The pinned and the kept places."""
        return {**self.kept, **self.pins}


def find_anchors(
    quiz: Quiz,
    answers: Sequence[Answer],
    earlier: Puzzle | None,
    pins: Sequence[Pin],
    needed: Counter[str],
    room: Room,
) -> Anchors:
    """Place the pins and the earlier puzzle's answers, less those that break a rule there."""
    before = earlier_places(earlier, answers) if earlier else {}
    if not (pins or before):
        return Anchors()
    sketch = place_pins(quiz, answers, pins, before, needed, room)
    pinned = dict(sketch.runs)
    if not (earlier and before):
        return Anchors(pins=pinned)
    for word in before.keys() - pinned.keys():
        sketch.put(word, before[word])
    old_runs = {entry.cells for entry in placed_entries(earlier)}
    if quiz.style is not Style.SEARCH:
        _put_corrections(sketch, sorted(old_runs - set(before.values())), earlier)
    window = _best_window(sketch.runs, pinned, room)
    for word, run in list(sketch.runs.items()):
        if not _inside(run, window):
            sketch.remove(word)
    _make_legal(sketch, pinned, needed)
    letters = other_letters(earlier) if quiz.style is Style.SEARCH else {}
    return Anchors(
        pins=pinned,
        kept={word: run for word, run in sorted(sketch.runs.items()) if word not in pinned},
        before={word: run for word, run in before.items() if word not in pinned},
        letters={cell: letter for cell, letter in letters.items() if _inside([cell], window)},
        unchanged=len(sketch.runs) == len(answers) and set(sketch.runs.values()) == old_runs,
    )


def remark_moved(
    anchors: Anchors, answers: Sequence[Answer], runs: Sequence[Run], origin: Cell
) -> None:
    """Name the answers that are not where they were, in a grid that starts at `origin`."""
    moved = [
        excerpt(answers[word].question.answer)
        for word, run in sorted(anchors.before.items())
        if counted_from(origin, run) != runs[word]
    ]
    if anchors.before:
        stayed = counted(len(anchors.before) - len(moved), "answer")
        rest = f"{len(moved):,} had to move: {', '.join(moved)}" if moved else "none moved"
        remark(f"{stayed} stayed in place, and {rest}")


def _put_corrections(sketch: Sketch, vacated: Sequence[Run], earlier: Puzzle) -> None:
    """Put a new answer where a removed one was, if it crosses all that the removed one did."""
    cells = set(product(range(earlier.grid.height), range(earlier.grid.width)))
    for run in vacated if len(vacated) <= _MOST_REPLACED else ():
        new = [word for word in range(len(sketch.answers)) if word not in sketch.runs]
        crossed = tuple(filter(sketch.letter, run))
        # One that holds others together is worth a larger grid.
        if crossed and not sketch.join(crossed, run, new, cells) and len(crossed) > 1:
            sketch.join(crossed, run, new)


_Window = tuple[range, range]


def _inside(run: Sequence[Cell], window: _Window) -> bool:
    return all(row in window[0] and col in window[1] for row, col in (run[0], run[-1]))


def _best_window(runs: Mapping[int, Run], pinned: Mapping[int, Run], room: Room) -> _Window:
    """Return the rows and columns, within the limits, that hold the pins and the most answers."""
    choices = []
    for axis, most in enumerate(largest_size(room)):
        lines = sorted({cell[axis] for run in runs.values() for cell in (run[0], run[-1])})
        last = lines[-1] - most + 1
        # If all fit, the spare lines go after them, where a kept grid has the rest of its cells.
        firsts = [x for x in lines if x < last] + [max(last, min(lines[0], 0))]
        ranges = (range(first, first + most) for first in firsts)
        choices.append(
            [
                (
                    each,
                    {
                        word
                        for word, r in runs.items()
                        if r[0][axis] in each and r[-1][axis] in each
                    },
                )
                for each in ranges
            ]
        )

    def rating(pair: tuple[tuple[range, set[int]], ...]) -> tuple[bool, int]:
        held = pair[0][1] & pair[1][1]
        return held >= pinned.keys(), len(held)

    (rows, _), (cols, _) = max(product(*choices), key=rating)
    return rows, cols


def _make_legal(sketch: Sketch, pinned: Container[int], needed: Counter[str]) -> None:
    """Take out answers until none is in a conflict, and the phrase has its letters."""
    while True:
        suspects = Counter(conflict.one for conflict in sketch.conflicts(list(sketch.runs)))
        if not suspects and (lacking := sketch.overused(needed)):
            for word in sketch.runs:
                suspects[word] = sum(sketch.letter(c) in lacking for c in sketch.crossings(word))
        movable = [word for word in +suspects if word not in pinned]
        if not movable:
            return
        movable.sort(key=lambda word: (-suspects[word], len(sketch.crossings(word)), word))
        sketch.remove(_least_missed(sketch, movable[:_MOST_COMPARED]))


def _least_missed(sketch: Sketch, words: Iterable[int]) -> int:
    """Return the first of the answers without which the largest piece is left."""

    def largest_piece(without: int) -> int:
        rest = [run for word, run in sketch.runs.items() if word != without]
        return max(map(len, pieces(rest)), default=0)

    return max(words, key=largest_piece)
