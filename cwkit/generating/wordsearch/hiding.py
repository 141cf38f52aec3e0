"""Runs a generator for a word search, verifies its grid, and makes a puzzle of it."""

from collections.abc import Sequence
from functools import partial
from itertools import islice, product

from cwkit.errors import Impossible, InputError
from cwkit.extension.control import Control
from cwkit.extension.problems import SearchProblem, WordSearch
from cwkit.extension.records import Generator
from cwkit.generating.answers import Answer, spell_phrase
from cwkit.generating.assembling import Assembled, with_clue, with_heading
from cwkit.generating.generators import WrongLayout, verifying
from cwkit.generating.keeping.anchors import Anchors
from cwkit.generating.keeping.pins import MOVE_ONE
from cwkit.generating.lines import (
    STEPS,
    Room,
    counted_from,
    direction_of,
    largest_size,
    step_of,
    stray_words,
)
from cwkit.generating.wordsearch.letters import banned_words, spare_letters
from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell, Grid, cell_name
from cwkit.model.puzzle import Entry, Kind, Phrase, Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import excerpt

_MOST_WORDS_IN_A_CELL = 4
"""One along each line through it."""


def hide(
    quiz: Quiz,
    answers: Sequence[Answer],
    room: Room,
    anchors: Anchors,
    generator: Generator,
    control: Control,
) -> Assembled:
    """Return the word search, with its phrase.

    A repeated answer is hidden once, and its entries share their cells.
    """
    alphabet = Alphabet()
    problem = _problem(quiz, answers, room, anchors, alphabet)
    _check_pins(problem, alphabet)
    with verifying(generator, quiz.path):
        found = generator.lay_out(problem, control)
        if not isinstance(found, WordSearch):
            raise WrongLayout("it returned no WordSearch")
        _verify_words(problem, found)
        _verify_other_letters(problem, found)
    (top, left), (bottom, right) = min(found.letters), max(found.letters)
    shifted = partial(counted_from, (top, left))
    cells = sorted(found.letters)
    text = alphabet.decode("".join([found.letters[cell] for cell in cells]))
    run_of = dict(zip(problem.words, map(shifted, found.runs), strict=True))
    runs = [run_of[alphabet.encode(answer.cells)] for answer in answers]
    entries = [
        with_clue(
            Entry(run, answer.cells, number=str(number), direction=direction_of(run)),
            quiz,
            answer.question,
        )
        for number, (run, answer) in enumerate(zip(runs, answers, strict=True), 1)
    ]
    unused = iter(shifted(_unused(found)))
    words = tuple(tuple(islice(unused, len(word))) for word in spell_phrase(quiz))
    puzzle = Puzzle(
        Grid(bottom - top + 1, right - left + 1),
        dict(zip(shifted(cells), text, strict=True)),
        tuple(entries),
        labels={},
        phrase=Phrase(quiz.solution, words) if words else None,
        kind=Kind.WORD_SEARCH,
    )
    return Assembled(with_heading(puzzle, quiz), runs, (top, left))


def _problem(
    quiz: Quiz, answers: Sequence[Answer], room: Room, anchors: Anchors, alphabet: Alphabet
) -> SearchProblem:
    words = tuple(dict.fromkeys(alphabet.encode(answer.cells) for answer in answers))
    phrase = [cell for word in spell_phrase(quiz) for cell in word]
    own = {cell for answer in answers for cell in answer.cells}
    spare = spare_letters(own)
    rows, cols = largest_size(room)
    needed = max(sum(map(len, words)) // _MOST_WORDS_IN_A_CELL, len(own)) + len(phrase)
    if needed > rows * cols:
        cause = f"the answers need at least {needed} cells, and {rows} by {cols} is {rows * cols}"
        hint = "raise --rows or --cols, or leave some answers out"
        raise Impossible(cause, path=quiz.path, hint=hint)
    index = {word: at for at, word in enumerate(words)}
    pins, kept = (
        {index[alphabet.encode(answers[at].cells)]: run for at, run in runs.items()}
        for runs in (anchors.pins, anchors.kept)
    )
    letters = {*own, *phrase, *spare, *anchors.letters.values()}
    return SearchProblem(
        words=words,
        steps=STEPS[quiz.level],
        max_rows=rows,
        max_cols=cols,
        phrase=alphabet.encode(phrase),
        banned=tuple(map(alphabet.encode, banned_words(quiz.language, letters))),
        spare_letters=alphabet.encode(spare),
        pins=pins,
        kept=kept,
        kept_letters={cell: x and alphabet.encode([x]) for cell, x in anchors.letters.items()},
    )


def _check_pins(problem: SearchProblem, alphabet: Alphabet) -> None:
    """Refuse pins whose letters, where they meet, spell an answer or an offensive word."""
    runs = problem.pins
    letters = {
        c: x for at, run in runs.items() for c, x in zip(run, problem.words[at], strict=True)
    }
    unwanted = [*(problem.words[at] for at in runs), *problem.banned] if runs else []
    for word, run in stray_words(letters, list(runs.values()), unwanted):
        what = f"{excerpt(''.join(alphabet.decode(word)))} once more"
        what = what if word in problem.words else "an offensive word"
        cause = f"the pinned answers spell {what}, from {cell_name(run[0])}"
        raise InputError(cause, hint=MOVE_ONE)


def _verify_words(problem: SearchProblem, found: WordSearch) -> None:
    letters = found.letters
    (top, left), (bottom, right) = min(letters), max(letters)
    if bottom - top >= problem.max_rows or right - left >= problem.max_cols:
        raise WrongLayout("its rows and columns are past the limits")
    if letters.keys() != set(product(range(top, bottom + 1), range(left, right + 1))):
        raise WrongLayout("its cells are no rectangle")
    if len(found.runs) != len(problem.words):
        raise WrongLayout(f"it placed {len(found.runs)} of {len(problem.words)} words")
    for place, (word, run) in enumerate(zip(problem.words, found.runs, strict=True)):
        if [letters.get(cell) for cell in run] != list(word):
            raise WrongLayout("a word is not what its cells hold")
        if tuple(run) != problem.pins.get(place, tuple(run)):
            raise WrongLayout("it moved a pinned word")
        stayed = place in problem.pins or tuple(run) == problem.kept.get(place)
        if not stayed and step_of(run) not in problem.steps:
            raise WrongLayout("a word runs in a way that the level does not allow")


def _verify_other_letters(problem: SearchProblem, found: WordSearch) -> None:
    cells = _unused(found)
    unused = [found.letters[cell] for cell in cells]
    if unused[: len(problem.phrase)] != list(problem.phrase):
        raise WrongLayout("its first unused letters are not the phrase")
    allowed = set("".join([*problem.words, problem.spare_letters, *problem.kept_letters.values()]))
    if not allowed.issuperset(unused[len(problem.phrase) :]):
        raise WrongLayout("it has letters that the words lack")
    phrase = set(cells[: len(problem.phrase)])
    for word, run in stray_words(found.letters, found.runs, [*problem.words, *problem.banned]):
        if not (phrase.issuperset(run) and run[0][0] == run[-1][0]):
            twice = word in problem.words
            raise WrongLayout("a word can be found twice" if twice else "it spells a banned word")


def _unused(found: WordSearch) -> list[Cell]:
    return sorted(found.letters.keys() - {cell for run in found.runs for cell in run})
