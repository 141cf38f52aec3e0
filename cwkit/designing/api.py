"""`cwkit.design`."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from statistics import fmean

from cwkit.designing.drafts import Draft, Drafter
from cwkit.designing.frame import Frame
from cwkit.designing.merit import Scale
from cwkit.designing.search import DesignSearch
from cwkit.designing.seating import Seater
from cwkit.designing.start import read_start
from cwkit.designing.theme import spell_theme
from cwkit.errors import InputError
from cwkit.extension.control import Control
from cwkit.extension.options import configured
from cwkit.extension.problems import DesignProblem
from cwkit.extension.records import Designer, Solver
from cwkit.extension.registry import installed
from cwkit.filling.rules import Repeats, Rules
from cwkit.filling.vocabulary import Vocabulary, Words
from cwkit.model.grid import Grid
from cwkit.model.house_rules import HouseRules
from cwkit.model.puzzle import Puzzle
from cwkit.model.words import WordList
from cwkit.notices import counted, remark
from cwkit.reviewing.loading import load_rules

_SHORTEST_SIDE, _USUAL_SIDE, _LONGEST_SIDE = 5, 15, 23


def design(
    theme: Iterable[str] = (),
    words: Words = None,
    *,
    size: int | tuple[int, int] | None = None,
    rules: HouseRules | None = None,
    max_words: int | None = None,
    max_blocks: int | None = None,
    start: Grid | Puzzle | None = None,
    limit: int = 1,
    min_score: int | None = None,
    max_score: int | None = None,
    exclude: Iterable[str] = (),
    max_shared: int | None = None,
    distinct_stems: bool | None = None,
    language: str = "",
    solver: str | None = None,
    designer: str | None = None,
    control: Control | None = None,
) -> Iterator[Puzzle]:
    """Yield `limit` different filled grids round a theme, as they are asked for.

    `size` is a side, or the rows and columns; by default those of `start`, or 15. The `rules` are
    American by default, and decide what is left at `None`. The blocks, bars, letters and clues of
    `start` stay. The arguments about words are those of `fill`. If no grid is found, or no other,
    this raises `GaveUp`.
    """
    rules = rules or load_rules()
    base = _as_puzzle(start, size)
    frame = Frame(base.grid.height, base.grid.width, rules)
    language = language or base.language
    answers = spell_theme([theme] if isinstance(theme, str) else theme, frame, language)
    seat, waiting = read_start(base, frame, answers)
    seater = Seater(frame, waiting, seat)
    lengths = [len(x.cells) for x in (*seat.answers.values(), *waiting) if x and x.is_theme]
    fill_rules = Rules(
        Repeats.NEVER,
        min_score=min_score,
        max_score=max_score,
        exclude=exclude,
        max_shared=max_shared,
        distinct_stems=rules.distinct_stems if distinct_stems is None else distinct_stems,
        language=language,
    )
    vocabulary = Vocabulary(words, fill_rules.checked())
    usable = _usable_words(vocabulary, frame)
    scale = Scale(usable)
    if max_words is None:
        max_words = rules.word_limit(frame.height, frame.width, themeless=not lengths)
    if max_blocks is None:
        max_blocks = rules.block_limit(frame.height, frame.width)
    problem = DesignProblem(
        outlines=(),
        rules=rules,
        max_words=_at_most(max_words, frame),
        max_blocks=_at_most(None if frame.has_bars else max_blocks, frame),
        longest_across=max(frame.width // 2, min(lengths, default=frame.width + 1) - 1),
        words=usable,
        good_score=scale.good,
        poor_score=scale.poor,
    )
    plugins = installed()
    filler = configured(plugins.get(Solver, solver))
    search = DesignSearch(
        problem,
        seater,
        configured(plugins.get(Designer, designer)),
        Drafter(base, vocabulary, filler, scale, problem.longest_across),
        control or Control(),
    )
    return (_finished(draft, rules, scored=usable.scored) for draft in search.designs(limit))


def _as_puzzle(start: Grid | Puzzle | None, size: int | tuple[int, int] | None) -> Puzzle:
    """Return the start, or an empty grid. A bare grid's letters are no hints for solvers."""
    sides = (size, size) if isinstance(size, int) else size
    if start is None:
        start = Grid(*sides or (_USUAL_SIDE, _USUAL_SIDE))
    grid = start if isinstance(start, Grid) else start.grid
    own = f"{grid.height}x{grid.width}"
    if sides and tuple(sides) != (grid.height, grid.width):
        cause = f"the start grid is {own}, not {sides[0]}x{sides[1]}"
        raise InputError(cause, hint="leave out --size")
    if not all(_SHORTEST_SIDE <= side <= _LONGEST_SIDE for side in (grid.height, grid.width)):
        hint = f"choose sides from {_SHORTEST_SIDE} to {_LONGEST_SIDE}"
        raise InputError(f"a grid of {own} cannot be designed", hint=hint)
    grid = replace(grid, deferred=frozenset(), one_cell_slots=False)
    if isinstance(start, Puzzle):
        return replace(start.with_grid(grid), solid_blocks=True)
    return Puzzle.from_grid(replace(grid, givens={}), grid.givens)


def _at_most(limit: int | None, frame: Frame) -> int:
    """No limit is the number of cells."""
    area = frame.height * frame.width
    return area if limit is None else max(min(limit, area), 0)


def _usable_words(vocabulary: Vocabulary, frame: Frame) -> WordList:
    """A rebus makes a word longer than its slot, so every length may be needed."""
    listed = vocabulary.listed(range(frame.rules.shortest_word, 2 * _LONGEST_SIDE))
    groups = {length: group for length in listed.groups if (group := vocabulary.allowed(length))}
    if not groups:
        cause = f"no word of {frame.rules.shortest_word} or more letters may be used"
        raise InputError(cause, hint="add a word list, or lower --min-score")
    return replace(listed, groups=groups, enumerations={})


def _finished(draft: Draft, rules: HouseRules, *, scored: bool) -> Puzzle:
    """Return the draft's puzzle, and remark on its figures."""
    puzzle, grid = draft.puzzle(), draft.pattern.grid
    threes = sum(len(slot.cells) == 3 for slot in grid.slots)
    facts = [f"{counted(len(grid.slots), 'word')}, {threes} of three letters"]
    if grid.blocks:
        facts.append(counted(len(grid.blocks), "block"))
    if scored and draft.words:
        lowest = min(draft.words, key=lambda word: word.score)
        mean = fmean(word.score for word in draft.words)
        facts.append(f"mean score {mean:.1f}, lowest {lowest.score} ({lowest.text})")
    remark("; ".join(facts))
    if not rules.enumerations:
        return puzzle
    entries = (replace(x, enumeration=x.enumeration or str(len(x.cells))) for x in puzzle.entries)
    return replace(puzzle, entries=tuple(entries))
