"""The clue lists and the word bank, computed once for the terminal, the page and the player."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from itertools import chain
from typing import NamedTuple
from unicodedata import normalize

from cwkit.model.grid import Direction
from cwkit.model.markup import Run, runs_between
from cwkit.model.picture import Picture
from cwkit.model.puzzle import Emphasis, Entry, Kind, Puzzle
from cwkit.model.sheet import Letters, SearchList
from cwkit.model.spelling import graphemes, lower, spell
from cwkit.views.languages import sheet_language, translations

_HEADING_KEYS = {Direction.ACROSS: "across", Direction.DOWN: "down", Direction.OTHER: "other_clues"}
_OWN_ENUMERATION = re.compile(r"\(\d[\d ,.'’-]*\)\s*$")
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\u2600-\u27bf\u2b50\u2b55\u231a\u231b\u23e9-\u23fa]|.\ufe0f"
)
_MOST_EMOJI = 8
_LEAST_CHECKED = 0.9  # of an American grid's cells; a barred grid has some three quarters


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
    """Return Across, Down and any others; a fill-in's words by length; a word search's list.

    Entries that have no clue are left out.
    """
    words = translations(sheet_language(puzzle))
    if puzzle.kind is Kind.WORD_SEARCH:
        return [ClueList(words["search_heading"], _search_lines(puzzle))]
    lists: dict[str, list[ClueLine]] = defaultdict(list)
    if puzzle.sheet.fill_in:
        for entry in sorted(_answered(puzzle), key=lambda e: (len(e.cells), e.answer)):
            count = len(entry.cells)
            heading = words["one_letter" if count == 1 else "letters"].format(count=count)
            lists[heading].append(ClueLine("", in_case(puzzle, "".join(entry.answer))))
        return [ClueList(*item) for item in lists.items()]
    heads = {place: entry for entry in puzzle.entries for place in entry.continued}
    order, enumerated = list(Direction), shows_enumerations(puzzle)
    for place, entry in sorted(
        enumerate(puzzle.entries), key=lambda p: order.index(p[1].direction)
    ):
        heading = entry.heading or words[_HEADING_KEYS[entry.direction]]
        if entry.clue:
            line = _line(puzzle, entry)
            lists[heading].append(line if enumerated else line._replace(enumeration=""))
        elif place in heads:
            text = words["see"].format(label=heads[place].number)
            lists[heading].append(ClueLine(entry.number, text, entries=(entry,)))
    return [ClueList(*item) for item in lists.items()]


def shows_enumerations(puzzle: Puzzle) -> bool:
    """Whether the solver is told the entries' enumerations.

    An American puzzle has none by custom. Those of its phrases only record where words break.
    """
    counted = any(entry.enumeration for entry in puzzle.entries)
    return not counted or puzzle.sheet.letter_counts or not is_american(puzzle)


def is_american(puzzle: Puzzle) -> bool:
    """Whether a newspaper's grid has nearly all cells checked, and enumerates only phrases."""
    counts = [entry.enumeration for entry in puzzle.entries]
    if not puzzle.solid_blocks or all(counts) or any(map(str.isdigit, counts)):
        return False
    uses = Counter(cell for slot in puzzle.grid.slots for cell in slot.cells)
    return sum(count > 1 for count in uses.values()) > _LEAST_CHECKED * len(uses)


def clue_parts(line: ClueLine) -> list[Run | Picture]:
    """Return a line's text as runs with their marks, and its pictures in their places."""
    is_clue = line.entries and line.text == line.entries[0].clue
    parts: list[Run | Picture] = []
    start = 0
    for picture in line.entries[0].pictures if is_clue else ():
        at = line.text.find(picture.placeholder, start)
        parts += [
            *runs_between(line.text, line.emphasis, start, len(line.text) if at < 0 else at),
            picture,
        ]
        start = len(line.text) if at < 0 else at + len(picture.placeholder)
    return [*parts, *runs_between(line.text, line.emphasis, start, len(line.text))]


def is_emoji(text: str) -> bool:
    """Whether a clue is a few emoji, with at most signs between them, and so is shown large."""
    if not _EMOJI.search(text):
        return False
    letters = graphemes(text)
    others = [letter for letter in letters if not _EMOJI.match(letter)]
    return 0 < len(letters) - len(others) <= _MOST_EMOJI and not any(map(str.isalnum, others))


def lists_words(puzzle: Puzzle) -> bool:
    """Whether `clue_lists` has the answers themselves, and no clues."""
    if puzzle.kind is not Kind.WORD_SEARCH:
        return puzzle.sheet.fill_in
    return puzzle.sheet.search_list is SearchList.WORDS or not any(e.clue for e in puzzle.entries)


def in_case(puzzle: Puzzle, text: str) -> str:
    """Return a cell's letters, or an answer, in the case that the sheet asks for."""
    return lower(text, puzzle.language) if puzzle.sheet.letters is Letters.LOWER else text


def word_bank(puzzle: Puzzle) -> list[str]:
    """Return the answers in alphabetical order, if the sheet has a word bank."""
    if not puzzle.sheet.word_bank or lists_words(puzzle):
        return []
    continuations = {puzzle.entries[place] for e in puzzle.entries for place in e.continued}
    starts = (entry for entry in _answered(puzzle) if entry not in continuations)
    return sorted((in_case(puzzle, _whole_answer(puzzle, e)) for e in starts), key=_alphabetical)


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


def _search_lines(puzzle: Puzzle) -> list[ClueLine]:
    """A word without a clue stands for itself, as it could not be found otherwise."""
    entries, as_words = _answered(puzzle), lists_words(puzzle)
    lines = [
        _line(puzzle, entry)
        if entry.clue and not as_words
        else ClueLine(
            "" if as_words else entry.number,
            in_case(puzzle, spaced_answer(entry)),
            entries=(entry,),
        )
        for entry in entries
    ]
    words = {line.text: line for line in lines}  # a repeated answer is hidden once
    return [words[text] for text in sorted(words, key=_alphabetical)] if as_words else lines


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
