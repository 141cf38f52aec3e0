"""What each feature is called, and where a puzzle has it."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import NamedTuple

from cwkit.model.features import Feature
from cwkit.model.grid import Cell, Direction, Grid, cell_name
from cwkit.model.puzzle import Entry, Kind, Puzzle
from cwkit.model.spelling import graphemes
from cwkit.notices import excerpt
from cwkit.writing.losses.texts import control_examples, texts_of

Finder = Callable[[Puzzle], list[str]]


class Description(NamedTuple):
    """A feature's name in a report. One that starts with "the" is not counted."""

    find: Finder
    """Names each place in which a puzzle has the feature."""
    noun: str
    plural: str = ""
    within: str = ""
    """What stands before the count, where the loss is a part of what is counted."""


def plain_grid(grid: Grid) -> Grid:
    """Return the grid as puzzle formats number it, with no slots of one cell."""
    return replace(grid, one_cell_slots=False) if grid.one_cell_slots else grid


def is_rebus(letters: str) -> bool:
    """Whether a cell holds more than one letter."""
    return len(letters) > 1 and len(graphemes(letters)) > 1


def is_latin(letters: str) -> bool:
    """Whether Latin-1 has all of a cell's letters."""
    return letters.isascii() or max(letters) <= "\xff"


def entry_name(entry: Entry) -> str:
    """Return `5 across`, or failing a number the start of the clue or the answer."""
    if not entry.number:
        return excerpt(entry.clue or "".join(letter or "?" for letter in entry.answer))
    if entry.direction is Direction.OTHER:
        return f"clue {entry.number}"
    return f"{entry.number} {entry.direction}"


def _cells(pick: Callable[[Puzzle], Iterable[Cell]]) -> Finder:
    return lambda puzzle: [cell_name(cell) for cell in sorted(pick(puzzle))]


def _letters(test: Callable[[str], bool]) -> Finder:
    return lambda puzzle: [
        f"{excerpt(text)} at {cell_name(cell)}"
        for cell, text in puzzle.letters.items()
        if test(text)
    ]


def _entries(test: Callable[[Entry], object]) -> Finder:
    return lambda puzzle: [entry_name(entry) for entry in puzzle.entries if test(entry)]


def _text(pick: Callable[[Puzzle], str]) -> Finder:
    return lambda puzzle: [excerpt(pick(puzzle))] if pick(puzzle) else []


def _aid(setting: str) -> Finder:
    return lambda puzzle: [f"--{setting.replace('_', '-')}"] * bool(getattr(puzzle.sheet, setting))


def _phrase_numbers(puzzle: Puzzle) -> list[str]:
    return _aid("numbered_solution")(puzzle) if puzzle.phrase else []


def _size(puzzle: Puzzle) -> list[str]:
    return [f"{puzzle.grid.width} by {puzzle.grid.height} cells"]


def _answers(puzzle: Puzzle) -> list[str]:
    answers = [excerpt("".join(entry.answer)) for entry in puzzle.entries if any(entry.answer)]
    return answers or [excerpt(letter) for letter in puzzle.letters.values()]


def _partial_solution(puzzle: Puzzle) -> list[Cell]:
    """Return the known cells, if there are others."""
    known, grid = puzzle.letters, puzzle.grid
    return [] if len(known) >= len(grid.open_cells) else list(known)


def _colours(puzzle: Puzzle) -> list[str]:
    """One tone of grey is plain shading; several may mean several things."""
    tones = set(puzzle.shading.values())
    if len(tones) == 1 and all(tone[1:3] == tone[3:5] == tone[5:] for tone in tones):
        return []
    return [f"{tone} at {cell_name(cell)}" for cell, tone in sorted(puzzle.shading.items())]


def _bars(puzzle: Puzzle) -> list[str]:
    sides = (("right of", puzzle.grid.bars_right), ("below", puzzle.grid.bars_below))
    return [f"{side} {cell_name(cell)}" for side, cells in sides for cell in sorted(cells)]


def _custom_numbers(puzzle: Puzzle) -> list[str]:
    shown, usual = puzzle.numbers, plain_grid(puzzle.grid).numbers
    changed = [
        f"{excerpt(shown[cell]) if cell in shown else 'none'} at {cell_name(cell)}"
        for cell in sorted({*shown, *usual})
        if shown.get(cell) != usual.get(cell)
    ]
    clued = (e for e in puzzle.entries if e.clue and e.cells and e.direction is not Direction.OTHER)
    return changed or [
        entry_name(entry) for entry in clued if usual.get(entry.cells[0]) != entry.number
    ]


def _unclued_entries(puzzle: Puzzle) -> list[str]:
    linked = {place for entry in puzzle.entries for place in entry.continued}
    return [
        entry_name(entry)
        for place, entry in enumerate(puzzle.entries)
        if not entry.clue and len(entry.cells) > 1 and place not in linked
    ]


def _free_entries(puzzle: Puzzle) -> list[str]:
    vacant = {(slot.direction, slot.cells) for slot in plain_grid(puzzle.grid).slots}
    found = []
    for entry in puzzle.entries:
        if (entry.direction, entry.cells) in vacant:
            vacant.remove((entry.direction, entry.cells))
        elif entry.clue:
            found.append(entry_name(entry))
    return found


def _headings(puzzle: Puzzle) -> list[str]:
    return [excerpt(text) for text in dict.fromkeys(e.heading for e in puzzle.entries) if text]


DESCRIPTIONS = {
    Feature.GRID: Description(_size, "the grid"),
    Feature.ANSWERS: Description(_answers, "answer"),
    Feature.CLUES: Description(lambda p: [excerpt(e.clue) for e in p.entries if e.clue], "clue"),
    Feature.TITLE: Description(_text(lambda p: p.title), "the title"),
    Feature.AUTHOR: Description(_text(lambda p: p.author), "the author"),
    Feature.COPYRIGHT: Description(_text(lambda p: p.copyright), "the copyright"),
    Feature.NOTES: Description(_text(lambda p: p.notes), "the notes"),
    Feature.METADATA: Description(
        lambda p: [f"{key}: {excerpt(value)}" for key, value in p.metadata.items()],
        "metadata field",
    ),
    Feature.LANGUAGE: Description(_text(lambda p: p.language), "the language"),
    Feature.CONTROL_CHARACTERS: Description(
        lambda p: control_examples(texts_of(p)), "control character"
    ),
    Feature.REBUSES: Description(_letters(is_rebus), "rebus", "rebuses"),
    Feature.NON_LATIN_CELLS: Description(
        _letters(lambda text: not is_latin(text)), "non-Latin letter"
    ),
    Feature.PARTIAL_SOLUTION: Description(
        _cells(_partial_solution),
        "letter of an incomplete solution",
        "letters of an incomplete solution",
    ),
    Feature.CIRCLES: Description(_cells(lambda p: p.circles), "circle"),
    Feature.SHADING: Description(_cells(lambda p: p.shading), "shaded cell"),
    Feature.COLOURS: Description(_colours, "cell colour"),
    Feature.BARS: Description(_bars, "bar"),
    Feature.VOIDS: Description(_cells(lambda p: p.grid.voids), "void cell"),
    Feature.GIVENS: Description(_cells(lambda p: p.grid.givens), "given letter"),
    Feature.CUSTOM_NUMBERS: Description(_custom_numbers, "custom number"),
    Feature.DIAGRAMLESS: Description(
        lambda p: _size(p) if p.diagramless else [], "the diagramless flag"
    ),
    Feature.PHRASE: Description(
        _text(lambda p: p.phrase.text if p.phrase else ""), "the solution phrase"
    ),
    Feature.ENUMERATIONS: Description(_entries(lambda e: e.enumeration), "enumeration"),
    Feature.EMPHASIS: Description(_entries(lambda e: e.emphasis), "clue", within="emphasis in "),
    Feature.LINE_BREAKS: Description(
        _entries(lambda e: "\n" in e.clue), "clue", within="line breaks in "
    ),
    Feature.LINKED_CLUES: Description(_entries(lambda e: e.continued), "linked clue"),
    Feature.UNCLUED_ENTRIES: Description(_unclued_entries, "unclued entry", "unclued entries"),
    Feature.FREE_ENTRIES: Description(
        _free_entries, "clue that is not for one slot", "clues that are not for one slot"
    ),
    Feature.CLUE_LISTS: Description(_headings, "list heading"),
    Feature.ANNOTATIONS: Description(_entries(lambda e: e.annotation), "annotation"),
    Feature.QUIZ_OPTIONS: Description(lambda _puzzle: [], "quiz option"),
    Feature.WORD_BANK: Description(_aid("word_bank"), "the word bank"),
    Feature.LETTER_COUNTS: Description(_aid("letter_counts"), "the letter counts"),
    Feature.FILL_IN: Description(_aid("fill_in"), "the list of words to fill in"),
    Feature.NUMBERED_PHRASE: Description(_phrase_numbers, "the numbers of the solution phrase"),
    Feature.INSTRUCTIONS: Description(_text(lambda p: p.sheet.instructions), "the instructions"),
    Feature.PICTURES: Description(
        lambda p: [entry_name(entry) for entry in p.entries for _ in entry.pictures], "picture"
    ),
    Feature.WORD_SEARCH: Description(
        lambda p: _size(p) if p.kind is Kind.WORD_SEARCH else [], "the word search"
    ),
    Feature.THEME: Description(
        _entries(lambda e: e.theme), "entry", "entries", within="the theme mark of "
    ),
}
