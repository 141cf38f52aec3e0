"""What can be wrong with a puzzle, grid or quiz that was read without an error."""

import re
from collections.abc import Container, Iterator, Sequence

from cwkit.generating.lines import step_of, stray_words
from cwkit.model.accents import Accents
from cwkit.model.alphabet import Alphabet
from cwkit.model.grid import Cell, Direction, Grid, cell_name
from cwkit.model.puzzle import Entry, Kind, Puzzle
from cwkit.model.quiz import Quiz, Style
from cwkit.model.sheet import SearchList, Sheet
from cwkit.model.spelling import spell, stray_signs
from cwkit.notices import Notice, counted, excerpt
from cwkit.writing.losses.clues import is_written

_MOST_EXAMPLES = 6
_CHANGE_ONE = "change one of the two"
_LENGTHS = re.compile(r"\d[\d ,.'’-]*")


def puzzle_faults(puzzle: Puzzle) -> Iterator[Notice]:
    """Yield one notice for each kind of fault, with examples."""
    if puzzle.kind is Kind.WORD_SEARCH:
        yield from _search_faults(puzzle)
    else:
        yield from grid_faults(puzzle.grid, [cell for e in puzzle.entries for cell in e.cells])
    unclued = [_name(entry) for entry in unclued_entries(puzzle)]
    yield from _fault("entry", "without a clue", unclued, "give each entry a clue")
    yield from mismatches(puzzle)


def mismatches(puzzle: Puzzle) -> Iterator[Notice]:
    """Yield the faults that house rules say nothing of: parts that do not fit the grid."""
    yield from _clue_faults(puzzle)
    yield from _number_faults(puzzle)
    yield from _letter_faults(puzzle)
    yield from _phrase_faults(puzzle)


def grid_faults(grid: Grid, entered: Sequence[Cell] = ()) -> Iterator[Notice]:
    """Yield the faults of a grid, whose `entered` cells are known to be part of some entry."""
    used = {*entered, *grid.givens, *(cell for slot in grid.slots for cell in slot.cells)}
    if not grid.slots and not entered:
        yield Notice("the grid has no room for a word", hint="open two cells side by side")
        return
    alone = [cell_name(cell) for cell in grid.open_cells if cell not in used]
    yield from _fault("cell", "in no entry", alone, "close such a cell, or open one beside it")


def quiz_faults(quiz: Quiz, told: Container[int | None]) -> Iterator[Notice]:
    """Yield the faults that a layout does not mind, but for lines that the reader `told` of."""
    first_lines: dict[object, int | None] = {}
    for question in quiz.questions:
        same = (spell(question.answer), question.clue)
        if same in first_lines:
            cause = f"{excerpt(question.answer)} and its clue are on line {first_lines[same]} too"
            yield Notice(cause, quiz.path, question.line, "remove one of them")
        first_lines.setdefault(same, question.line)
    unclued = [question for question in quiz.questions if not is_written(question.clue)]
    shown = _shows_clues(quiz.sheet, is_search=quiz.style is Style.SEARCH)
    if unclued and unclued[0].line not in told and shown:
        examples = [excerpt(question.answer) for question in unclued]
        yield from _fault("answer", "without a clue", examples, "give each answer a clue")


def _shows_clues(sheet: Sheet, *, is_search: bool) -> bool:
    return sheet.search_list is SearchList.CLUES if is_search else not sheet.fill_in


def _search_faults(puzzle: Puzzle) -> Iterator[Notice]:
    entries = [entry for entry in puzzle.entries if entry.cells and all(entry.answer)]
    bent = [excerpt("".join(entry.answer)) for entry in entries if not step_of(entry.cells)]
    yield from _fault("answer", "not in a straight line", bent, "check the entries' cells")
    alphabet = Alphabet()
    letters = {cell: alphabet.encode([text]) for cell, text in puzzle.letters.items()}
    words = dict.fromkeys(alphabet.encode(entry.answer) for entry in entries)
    strays = stray_words(letters, [entry.cells for entry in entries], words)
    again = [
        f"{excerpt(''.join(alphabet.decode(word)))} from {cell_name(run[0])}"
        for word, run in dict(strays).items()
    ]
    yield from _fault("answer", "also in another place", again, "change a letter there")


def unclued_entries(puzzle: Puzzle) -> list[Entry]:
    """Return the entries that need a clue and have none, and one for each slot without an entry."""
    entries, is_search = puzzle.entries, puzzle.kind is Kind.WORD_SEARCH
    linked = {place for entry in entries for place in entry.continued}
    covered = {
        pair for entry in entries for pair in zip(entry.cells, entry.cells[1:], strict=False)
    }
    unclued = [
        entry
        for place, entry in enumerate(entries)
        if entry.cells and not entry.clue.strip() and place not in linked
    ]
    unclued += [
        Entry(slot.cells, (), number=str(slot.number), direction=slot.direction)
        for slot in (() if is_search else puzzle.grid.slots)
        if slot.cells[1:] and slot.cells[:2] not in covered and slot.cells[1::-1] not in covered
    ]
    return unclued if _shows_clues(puzzle.sheet, is_search=is_search) else []


def _clue_faults(puzzle: Puzzle) -> Iterator[Notice]:
    entries = puzzle.entries
    loose = [f"{_name(e)} {excerpt(e.clue, 24)}" for e in entries if e.clue and not e.cells]
    hint = "check the clues' numbers against the grid"
    yield from _fault("clue", "for no entry of the grid", loose, hint)
    miscounted = [
        f"{_name(entry)} has {counted(len(cells), 'cell')}, not ({entry.enumeration[:40]})"
        for entry in entries
        if (cells := [*entry.cells, *(c for at in entry.continued for c in entries[at].cells)])
        and not _adds_up(entry.enumeration, [puzzle.letters.get(cell, "") for cell in cells])
    ]
    yield from _fault("enumeration", "at odds with the grid", miscounted, "count the letters again")
    garbled = [
        f"{_name(entry)} has {excerpt(entry.enumeration, 24)}"
        for entry in entries
        if entry.enumeration and not _LENGTHS.fullmatch(entry.enumeration)
    ]
    hint = "write the words' lengths, as in 3,4 or 5-3, and anything else in the clue"
    yield from _fault("enumeration", "with more than word lengths", garbled, hint)


def _adds_up(enumeration: str, letters: Sequence[str]) -> bool:
    """Whether the lengths count the cells, or else the letters, as they may for a rebus."""
    if not _LENGTHS.fullmatch(enumeration):
        return True
    total = sum(int(digits[:9]) for digits in re.findall(r"\d+", enumeration))
    return total in (len(letters), sum(len(letter) or 1 for letter in letters))


def _number_faults(puzzle: Puzzle) -> Iterator[Notice]:
    shown, standard = puzzle.numbers, puzzle.grid.numbers
    starts = {entry.cells[0] for entry in puzzle.entries if entry.cells}
    hint = "number the cells in which entries start, in reading order"
    astray = [
        f"{_name(entry)} starts in a cell with {shown.get(entry.cells[0], 'no number')}"
        for entry in puzzle.entries
        if entry.cells and entry.number.isdecimal() and shown.get(entry.cells[0]) != entry.number
    ]
    # Letters for labels, or no labels at all, are deliberate. Numbers out of order are not.
    numbered = {cell: label for cell, label in sorted(shown.items()) if label.isdecimal()}
    in_order = list(numbered.values()) == [str(n) for n in range(1, len(numbered) + 1)]
    if not (in_order and numbered.keys() <= starts):
        astray += [
            f"{cell_name(cell)} has {label} where {standard.get(cell, 'no number')} is due"
            for cell, label in numbered.items()
            if standard.get(cell) != label
        ]
    if astray and shown:
        yield Notice(f"the numbering disagrees with the grid: {_some(astray)}", hint=hint)


def _letter_faults(puzzle: Puzzle) -> Iterator[Notice]:
    letters, grid = puzzle.letters, puzzle.grid
    if letters.keys() - grid.givens.keys():
        unknown = [cell_name(cell) for cell in grid.open_cells if not letters.get(cell)]
        yield from _fault("cell", "without a solution", unknown, "fill in the rest of the solution")
    wrong = [
        f"{cell_name(cell)} shows {given} for {letters[cell]}"
        for cell, given in sorted(grid.givens.items())
        if letters.get(cell, given) != given
    ]
    yield from _fault("given letter", "unlike the solution", wrong, _CHANGE_ONE)


def _phrase_faults(puzzle: Puzzle) -> Iterator[Notice]:
    if not puzzle.phrase:
        return
    held = [puzzle.letters.get(cell, "") for word in puzzle.phrase.words for cell in word]
    spellings = (spell(puzzle.phrase.text, puzzle.language, accents) for accents in Accents)
    meant = ([x for word in words for x in word if not stray_signs([x])] for words in spellings)
    if all(held) and held not in meant:
        text, spelt = excerpt(puzzle.phrase.text), excerpt("".join(held))
        yield Notice(f"the cells of the solution phrase {text} spell {spelt}", hint=_CHANGE_ONE)


def _fault(noun: str, what: str, examples: Sequence[str], hint: str) -> Iterator[Notice]:
    if examples:
        amount = counted(len(examples), noun, "entries" if noun == "entry" else "")
        yield Notice(f"{amount} {what}: {_some(examples)}", hint=hint)


def _some(examples: Sequence[str]) -> str:
    more = len(examples) - _MOST_EXAMPLES
    return "; ".join(examples[:_MOST_EXAMPLES]) + (f"; and {more:,} more" if more > 0 else "")


def _name(entry: Entry) -> str:
    direction = entry.heading if entry.direction is Direction.OTHER else entry.direction
    if entry.number or not entry.cells:
        return f"{entry.number} {direction}".strip()
    return f"{direction} from {cell_name(entry.cells[0])}".strip()
