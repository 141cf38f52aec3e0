"""Lets each clue follow its word: out of the grid onto a shelf, and back."""

from collections.abc import Callable
from dataclasses import replace

from cwkit import Emphasis, Entry, Puzzle
from cwkit.plugin import excerpt, warn

from ..documents import ShelvedClue

Shelf = dict[str, ShelvedClue]


def follow_words(
    before: Puzzle, after: Puzzle, shelf: Shelf, enumeration: Callable[[Entry], str]
) -> tuple[Puzzle, Shelf]:
    """Return the changed puzzle and the shelf. A clue that fits on neither is a warning."""
    old = {entry.cells: _word(entry, before) for entry in before.entries}
    new = {entry.cells: _word(entry, after) for entry in after.entries}
    shelf = dict(shelf)
    for entry in (x for x in before.entries if x.clue and new.get(x.cells) != old[x.cells]):
        if old[entry.cells] and not entry.pictures:
            spans = [(start, end, mark) for start, end, mark in entry.emphasis]
            kept = ShelvedClue(entry.clue, spans, entry.annotation, entry.enumeration)
            shelf[old[entry.cells]] = kept
        elif entry.cells not in new:
            warn(f"the clue {excerpt(entry.clue)} has lost its entry", hint="Undo brings it back")
    entries = []
    for entry in after.entries:
        changed = _moved_on(entry, old.get(entry.cells, ""), new[entry.cells], shelf)
        if new[entry.cells] and new[entry.cells] != old.get(entry.cells) and not entry.continued:
            changed = replace(changed, enumeration=changed.enumeration or enumeration(changed))
        entries.append(changed)
    return replace(after, entries=tuple(entries)), shelf


def _word(entry: Entry, puzzle: Puzzle) -> str:
    """Return a clue's whole answer, through its links, or `""` if a letter is missing."""
    parts = (entry, *(puzzle.entries[place] for place in entry.continued))
    letters = [letter for part in parts for letter in part.answer]
    return "".join(letters) * all(letters)


def _moved_on(entry: Entry, old: str, new: str, shelf: Shelf) -> Entry:
    if old == new or entry.pictures:
        return entry
    if old:
        entry = replace(entry, clue="", emphasis=(), annotation="", enumeration="")
    if entry.clue or not (kept := shelf.pop(new, None)):
        return entry
    return replace(
        entry,
        clue=kept.clue,
        emphasis=tuple(Emphasis(*span) for span in kept.emphasis),
        annotation=kept.annotation,
        enumeration=kept.enumeration,
    )
