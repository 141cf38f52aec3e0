"""Fits clues to a format, keeping each with its answer or, failing that, in the notes."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from cwkit.model.features import Feature
from cwkit.model.grid import Direction
from cwkit.model.markup import Run, join_runs, plain_text, text_runs
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.views.clues import clue_lists, shows_enumerations
from cwkit.views.languages import sheet_language, translations
from cwkit.writing.losses.inventory import plain_grid
from cwkit.writing.losses.texts import DESCRIBED, SPACED, Outcomes, emphasis_outcome

FILLER = "-"
_NO_WORDING = re.compile(rf"{FILLER}? ?(\(\d\d?([ ,'-]+\d\d?)*\))?")


def is_written(clue: str) -> bool:
    """Whether a clue is more than the dash for a missing one, or a bare enumeration."""
    return not _NO_WORDING.fullmatch(clue.strip())


def clued_places(puzzle: Puzzle) -> list[int]:
    """Return the places of the entries that take a clue: all but a linked clue's further parts."""
    parts = {place for entry in puzzle.entries for place in entry.continued}
    return [at for at, entry in enumerate(puzzle.entries) if entry.continued or at not in parts]


def unwritten(puzzle: Puzzle) -> list[Entry]:
    """Return the entries whose clues are yet to be written."""
    entries = (puzzle.entries[place] for place in clued_places(puzzle))
    return [entry for entry in entries if len(entry.cells) > 1 and not is_written(entry.clue)]


def plain_wording(puzzle: Puzzle, outcomes: Outcomes) -> Puzzle:
    """Return the puzzle without what is to go of its clues, other than their places."""
    entries = puzzle.entries
    if Feature.CLUES in outcomes:
        entries = tuple(Entry(e.cells, e.answer, "", e.number, e.direction) for e in entries)
    if Feature.EMPHASIS in outcomes:
        outcomes[Feature.EMPHASIS] = emphasis_outcome(entries)
        entries = tuple(
            replace(e, clue=plain_text(e.clue, e.emphasis), emphasis=()) for e in entries
        )
    if Feature.PICTURES in outcomes:
        outcomes[Feature.PICTURES] = DESCRIBED
        entries = tuple(replace(entry, pictures=()) for entry in entries)
    if Feature.LINE_BREAKS in outcomes:
        outcomes[Feature.LINE_BREAKS] = SPACED
        entries = tuple(replace(entry, clue=entry.clue.replace("\n", " ")) for entry in entries)
    if Feature.ANNOTATIONS in outcomes:
        entries = tuple(replace(entry, annotation="") for entry in entries)
    if Feature.CLUE_LISTS in outcomes:
        entries = tuple(replace(entry, heading="") for entry in entries)
    if Feature.THEME in outcomes:
        entries = tuple(replace(entry, theme=False) for entry in entries)
    return puzzle if entries is puzzle.entries else replace(puzzle, entries=entries)


def with_letter_counts(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with the letter counts that its sheet asks for as enumerations."""
    if not puzzle.sheet.letter_counts:
        return puzzle
    lines = (line for clue_list in clue_lists(puzzle) for line in clue_list.lines)
    counts = {line.entries[0]: line.enumeration.strip("()") for line in lines if line.enumeration}
    entries = (replace(e, enumeration=counts.get(e, e.enumeration)) for e in puzzle.entries)
    return replace(puzzle, entries=tuple(entries))


def simplify(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> Puzzle:
    """Return the puzzle with the entries, numbers and links that the format allows."""
    if Feature.ENUMERATIONS in outcomes:
        shown = shows_enumerations(puzzle)
        entries = (
            _with_enumeration(e) if shown else replace(e, enumeration="") for e in puzzle.entries
        )
        puzzle = replace(puzzle, entries=tuple(entries))
    gridded = Feature.GRID in holds
    if gridded and Feature.FREE_ENTRIES not in holds:
        if Feature.CLUES in holds:
            puzzle = replace(puzzle, grid=plain_grid(puzzle.grid))
        puzzle = _one_entry_per_slot(puzzle, holds, outcomes)
    if gridded and Feature.CUSTOM_NUMBERS not in holds:
        puzzle = _renumbered(puzzle, outcomes)
    if Feature.LINKED_CLUES in outcomes:
        outcomes[Feature.LINKED_CLUES] = "the clues name each other in their text"
        puzzle = _unlinked(puzzle)
    if Feature.GRID | Feature.CLUES in holds and Feature.UNCLUED_ENTRIES not in holds:
        puzzle = _all_clued(puzzle, outcomes)
    return puzzle


def _with_enumeration(entry: Entry) -> Entry:
    if not entry.enumeration:
        return entry
    ending = f"({entry.enumeration})"
    bare = entry.clue and not entry.clue.endswith(ending)
    return replace(entry, clue=f"{entry.clue} {ending}" if bare else entry.clue, enumeration="")


def _one_entry_per_slot(puzzle: Puzzle, holds: Feature, outcomes: Outcomes) -> Puzzle:
    """Give each slot the clues of the entries in it. The others move to the notes."""
    slots, old = puzzle.grid.slots, puzzle.entries
    if [entry.cells for entry in old] == [slot.cells for slot in slots] and all(
        entry.direction is slot.direction for entry, slot in zip(old, slots, strict=True)
    ):
        return puzzle
    slot_of = _slot_of_each(puzzle)
    members: dict[int | None, list[Entry]] = defaultdict(list)
    for place, entry in enumerate(old):
        if entry.clue:
            members[slot_of[place]].append(_relinked(entry, slot_of[place], slot_of))
    blank = Puzzle.from_grid(puzzle.grid, puzzle.letters).entries
    entries = tuple(_merged(entry, members[place]) for place, entry in enumerate(blank))
    if outcomes.get(Feature.BARS) and Feature.CLUES in holds:
        outcomes[Feature.BARS] += " and share one clue, under a new number"
    notes = puzzle.notes
    if members[None] and Feature.NOTES in holds:
        lines = [
            f"{_title(e, sheet_language(puzzle))}: {e.clue}".removeprefix(": ")
            for e in members[None]
        ]
        notes = "\n\n".join(filter(None, [notes, "\n".join(lines)]))
    if Feature.FREE_ENTRIES in outcomes:
        rest = "the notes" if Feature.NOTES in holds else "is left out"
        outcomes[Feature.FREE_ENTRIES] = f"each joins the clue of the slot it lies in, or {rest}"
    return replace(puzzle, entries=entries, notes=notes)


def _slot_of_each(puzzle: Puzzle) -> list[int | None]:
    """Return, for each entry, the place of the slot that it is the whole or a stretch of."""
    slots = puzzle.grid.slots
    places = {(slot.direction, cell): n for n, slot in enumerate(slots) for cell in slot.cells}
    slot_of = []
    for entry in puzzle.entries:
        found = {places.get((entry.direction, cell)) for cell in entry.cells}
        slot_of.append(found.pop() if len(found) == 1 else None)
    return slot_of


def _relinked(entry: Entry, own_slot: int | None, slot_of: Sequence[int | None]) -> Entry:
    links = (slot_of[place] for place in entry.continued)
    return replace(entry, continued=tuple(n for n in links if n is not None and n != own_slot))


def _merged(blank: Entry, members: list[Entry]) -> Entry:
    """Return the slot's entry, as in "[1-4] First clue / [6-9] Second clue"."""
    if len(members) == 1 and members[0].cells == blank.cells:
        return members[0]
    runs: list[Run] = []
    members = sorted(members, key=lambda entry: entry.cells)
    for entry in map(_with_enumeration, members):
        first, last = (blank.cells.index(entry.cells[end]) + 1 for end in (0, -1))
        stretch = "" if entry.cells == blank.cells else f"[{first}-{last}] "
        runs += [((" / " if runs else "") + stretch, frozenset())]
        runs += text_runs(entry.clue, entry.emphasis)
    clue, emphasis = join_runs(runs)
    return replace(
        blank,
        clue=clue,
        emphasis=emphasis,
        pictures=tuple(picture for entry in members for picture in entry.pictures),
        continued=tuple(dict.fromkeys(place for entry in members for place in entry.continued)),
        annotation=" / ".join(entry.annotation for entry in members if entry.annotation),
    )


def _renumbered(puzzle: Puzzle, outcomes: Outcomes) -> Puzzle:
    if Feature.CUSTOM_NUMBERS in outcomes:
        outcomes[Feature.CUSTOM_NUMBERS] = "the grid is numbered in the usual way"
    entries = []
    for entry in puzzle.entries:
        number = puzzle.grid.numbers.get(entry.cells[0], "") if entry.cells else entry.number
        entries.append(entry if number == entry.number else replace(entry, number=number))
    return replace(puzzle, labels=None, entries=tuple(entries))


def _unlinked(puzzle: Puzzle) -> Puzzle:
    """Put "[+ 3 Down]" before a linked clue, and "See 5 Across" where it goes on."""
    entries, language = list(puzzle.entries), sheet_language(puzzle)
    for place, head in enumerate(puzzle.entries):
        if head.continued and head.clue:
            rest = ", ".join(_title(entries[part], language) for part in head.continued)
            runs = [(f"[+ {rest}] ", frozenset()), *text_runs(head.clue, head.emphasis)]
            clue, emphasis = join_runs(runs)
            entries[place] = replace(head, clue=clue, emphasis=emphasis)
        for part in head.continued:
            pointer = translations(language)["see"].format(label=_title(head, language))
            entries[part] = replace(entries[part], clue=entries[part].clue or pointer)
    return replace(puzzle, entries=tuple(replace(entry, continued=()) for entry in entries))


def _all_clued(puzzle: Puzzle, outcomes: Outcomes) -> Puzzle:
    if Feature.UNCLUED_ENTRIES in outcomes:
        outcomes[Feature.UNCLUED_ENTRIES] = f'each gets the clue "{FILLER}"'
    entries = (
        e if e.clue.strip() else replace(e, clue=FILLER, emphasis=()) for e in puzzle.entries
    )
    return replace(puzzle, entries=tuple(entries))


def _title(entry: Entry, language: str) -> str:
    way = "" if entry.direction is Direction.OTHER else translations(language)[entry.direction]
    return f"{entry.number} {way}".strip()
