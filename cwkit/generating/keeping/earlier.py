"""What an earlier puzzle has that a new one can keep."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random

from cwkit.errors import InputError
from cwkit.extension.problems import Run
from cwkit.generating.answers import Answer, Cells
from cwkit.generating.givens import give_letters, parse_amount, phrase_cells, with_givens
from cwkit.generating.lines import STEPS, counted_from, step_of
from cwkit.model.grid import Cell
from cwkit.model.puzzle import Entry, Kind, Phrase, Puzzle
from cwkit.model.quiz import Level, Quiz, Style
from cwkit.notices import counted, warn


def check_keepable(quiz: Quiz, earlier: Puzzle, bank: Sequence[Answer]) -> None:
    """Refuse a puzzle whose layout the quiz's options rule out, and warn if it is of no use."""
    if quiz.versions > 1:
        cause = f"one layout is to be kept, but {quiz.versions} different versions are to be made"
        hint = "add --versions 1, or leave out --keep"
        raise InputError(cause, path=quiz.path, line=quiz.option_lines.get("versions"), hint=hint)
    if earlier.kind is Kind.WORD_SEARCH:
        what, styles = "is a word search", [Style.SEARCH]
    elif earlier.grid.bars_right or earlier.grid.bars_below:
        what, styles = "has bars", [Style.BARS]
    else:
        what, styles = "is a crossword", [Style.BLOCKS, Style.BARS]
    if quiz.style not in styles:
        cause = f"the puzzle to keep {what}, but the quiz's style is {quiz.style}"
        hint = f"add --style {styles[0]}, or leave out --keep"
        raise InputError(cause, path=quiz.path, line=quiz.option_lines.get("style"), hint=hint)
    runs = earlier_places(earlier, bank).values()
    if not runs:
        cause = "the puzzle to keep has none of the quiz's answers, so the layout is new"
        warn(cause, path=quiz.path, hint="check that it is this quiz's, and has its solution")
    harder = sum(step_of(run) not in STEPS[quiz.level] for run in runs)
    if harder:
        cause = f"the level {quiz.level} has no such direction as {counted(harder, 'answer')} had"
        hint = "they stay as they are; raise --level, or leave out --keep for a new layout"
        warn(f"{cause} in the puzzle to keep", path=quiz.path, hint=hint)


def placed_entries(earlier: Puzzle) -> list[Entry]:
    """Return the entries that run in a way that a generated one can."""
    steps = STEPS[Level.HARD if earlier.kind is Kind.WORD_SEARCH else Level.EASY]
    return [entry for entry in earlier.entries if step_of(entry.cells) in steps]


def earlier_places(earlier: Puzzle, answers: Sequence[Answer]) -> dict[int, Run]:
    """Return where answers were. Repeated ones go by their clues, and in a word search are one."""
    entries: defaultdict[Cells, list[Entry]] = defaultdict(list)
    for entry in placed_entries(earlier):
        entries[entry.answer].append(entry)
    if earlier.kind is Kind.WORD_SEARCH:
        firsts = {answer.cells: word for word, answer in reversed(list(enumerate(answers)))}
        return {word: entries[cells][0].cells for cells, word in firsts.items() if entries[cells]}
    places: dict[int, Run] = {}
    for any_clue in (False, True):
        for word, (cells, question) in enumerate(answers):
            same = [entry for entry in entries[cells] if any_clue or entry.clue == question.clue]
            if same and word not in places:
                entries[cells].remove(same[0])
                places[word] = same[0].cells
    return places


def other_letters(earlier: Puzzle) -> dict[Cell, str]:
    """Return a word search's cells, with their letters where those are no answer's or phrase's."""
    used = phrase_cells(earlier).union(*(entry.cells for entry in earlier.entries))
    cells = earlier.grid.open_cells
    return {cell: "" if cell in used else earlier.letters.get(cell, "") for cell in cells}


def earlier_phrase(earlier: Puzzle | None, origin: Cell) -> Run:
    """Return the cells of the phrase's letters, in a grid that starts at `origin`."""
    words = ((earlier and earlier.phrase) or Phrase("", ())).words
    return counted_from(origin, (cell for word in words for cell in word))


def give_letters_again(
    puzzle: Puzzle, quiz: Quiz, earlier: Puzzle | None, origin: Cell, rng: Random
) -> Puzzle:
    """Give as many letters as the quiz asks for, and the earlier ones first where they hold.

    A fill-in that was one before keeps them all, since they left it one solution.
    """
    amount = parse_amount(quiz)
    fresh = give_letters(puzzle, amount, rng)
    if not earlier:
        return fresh
    before = earlier.grid.givens
    givens = zip(counted_from(origin, before), before.values(), strict=True)
    in_phrase = phrase_cells(puzzle) - set(earlier_phrase(earlier, origin))
    held = [cell for cell, x in givens if puzzle.letters.get(cell) == x and cell not in in_phrase]
    count = len(fresh.grid.givens)
    cells = list(fresh.grid.givens if amount.first else dict.fromkeys([*held, *fresh.grid.givens]))
    is_fill_in = quiz.sheet.fill_in and earlier.sheet.fill_in
    return with_givens(puzzle, {*cells[:count], *(held if is_fill_in else ())})
