"""The clue lists and the word bank, computed once for the terminal, the page and the player."""

import re
from collections import defaultdict
from dataclasses import replace
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from cwkit.model.grid import Direction
from cwkit.model.puzzle import Emphasis, Entry, Puzzle
from cwkit.model.spelling import spell
from cwkit.views.languages import translations

_HEADING_KEYS = {Direction.ACROSS: "across", Direction.DOWN: "down", Direction.OTHER: "other_clues"}
_OWN_ENUMERATION = re.compile(r"\(\d[\d ,.'’-]*\)\s*$")


class ClueLine(NamedTuple):
    """One line of a list, ready to show."""

    label: str
    """The number, several for a linked clue, or none for a word of a fill-in puzzle."""
    text: str
    emphasis: tuple[Emphasis, ...] = ()
    enumeration: str = ""
    """What follows the text, with its brackets, if anything."""
    entries: tuple[Entry, ...] = ()
    """The entries that the answer runs through."""


class ClueList(NamedTuple):
    """Lines under a heading in the puzzle's language."""

    heading: str
    lines: list[ClueLine]


def clue_lists(puzzle: Puzzle) -> list[ClueList]:
    """Return Across, Down and any other lists, or a fill-in puzzle's words by length.

    Entries that have no clue are left out.
    """
    words = translations(puzzle.language)
    lists: dict[str, list[ClueLine]] = defaultdict(list)
    if puzzle.sheet.fill_in:
        for entry in sorted(_answered(puzzle), key=lambda e: (len(e.cells), e.answer)):
            heading = words["letters"].format(count=len(entry.cells))
            lists[heading].append(ClueLine("", "".join(entry.answer)))
        return [ClueList(*item) for item in lists.items()]
    heads = {place: entry for entry in puzzle.entries for place in entry.continued}
    order = list(Direction)
    for place, entry in sorted(
        enumerate(puzzle.entries), key=lambda p: order.index(p[1].direction)
    ):
        heading = entry.heading or words[_HEADING_KEYS[entry.direction]]
        if entry.clue:
            lists[heading].append(_line(puzzle, entry))
        elif place in heads:
            text = words["see"].format(label=heads[place].number)
            lists[heading].append(ClueLine(entry.number, text, entries=(entry,)))
    return [ClueList(*item) for item in lists.items()]


def word_bank(puzzle: Puzzle) -> list[str]:
    """Return the answers in alphabetical order, if the sheet has a word bank."""
    if not puzzle.sheet.word_bank or puzzle.sheet.fill_in:
        return []
    continuations = {puzzle.entries[place] for e in puzzle.entries for place in e.continued}
    starts = (entry for entry in _answered(puzzle) if entry not in continuations)
    return sorted((_whole_answer(puzzle, entry) for entry in starts), key=_alphabetical)


def spaced_answer(entry: Entry) -> str:
    """Return the answer as it is written: with its spaces, hyphens and apostrophes."""
    if entry.spelling and "".join(chain(*spell(entry.spelling))) == "".join(entry.answer):
        return entry.spelling
    parts = re.findall(r"(\d{1,4})(\D*)", entry.enumeration)
    if sum(int(length) for length, _ in parts) != len(entry.answer):
        return "".join(entry.answer)
    text, start = "", 0
    for length, gap in parts:
        sign = next((sign for sign in "-'" if sign in gap), " ")
        text += "".join(entry.answer[start : start + int(length)]) + sign
        start += int(length)
    return text[:-1]


def _whole_answer(puzzle: Puzzle, entry: Entry) -> str:
    """Return the answer of a clue, through all the entries that it is linked to."""
    if not entry.continued:
        return spaced_answer(entry)
    parts = (entry, *(puzzle.entries[place] for place in entry.continued))
    letters = tuple(letter for part in parts for letter in part.answer)
    counts = entry.enumeration or ",".join(str(len(part.answer)) for part in parts)
    return spaced_answer(replace(entry, answer=letters, enumeration=counts))


def _alphabetical(word: str) -> tuple[str, str]:
    return "".join(filter(str.isalnum, normalize("NFD", word))), word


def _answered(puzzle: Puzzle) -> list[Entry]:
    return [entry for entry in puzzle.entries if entry.cells and all(entry.answer)]


def _line(puzzle: Puzzle, entry: Entry) -> ClueLine:
    entries = (entry, *(puzzle.entries[place] for place in entry.continued))
    counts = entry.enumeration
    if not counts and puzzle.sheet.letter_counts and not _OWN_ENUMERATION.search(entry.clue):
        counts = ",".join(str(len(part.cells)) for part in entries if part.cells)
    label = ", ".join(part.number for part in entries if part.number)
    return ClueLine(label, entry.clue, entry.emphasis, f"({counts})" if counts else "", entries)
