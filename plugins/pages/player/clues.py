"""The clue lists and the word bank."""

import re
from collections.abc import Iterable, Sequence

import cwkit
from cwkit import Puzzle
from cwkit.plugin import ClueLine, ClueList, is_right_to_left, to_html, translations

from .paths import leads_to_grid
from .tags import Markup, direction, own_language, tag

_RIGHT_TO_LEFT_MARK = "\u200f"


def clue_columns(puzzle: Puzzle, lists: Sequence[ClueList], solved: bool) -> Markup | None:
    """Return the lists of clues, or a fill-in puzzle's lists of words."""
    if puzzle.sheet.fill_in:
        help_ = tag("p", translations(puzzle.language)["fill_in_help"], class_="hint")
        banks = (_bank(puzzle, heading, (x.text for x in lines)) for heading, lines in lists)
        return tag("div", help_, banks, class_="banks")
    sections = (_clue_list(puzzle, clues, solved) for clues in lists)
    return tag("div", sections, class_="clues") if lists else None


def word_bank(puzzle: Puzzle) -> Markup | None:
    """Return the word bank, if the sheet has one."""
    answers = cwkit.word_bank(puzzle)
    return _bank(puzzle, translations(puzzle.language)["word_bank"], answers) if answers else None


def _bank(puzzle: Puzzle, heading: str, answers: Iterable[str]) -> Markup:
    items = (tag("li", answer, dir="auto") for answer in answers)
    return tag(
        "section",
        tag("h2", heading),
        tag("ul", items, class_="bank", lang=own_language(puzzle.language), translate="no"),
    )


def _clue_list(puzzle: Puzzle, clues: ClueList, solved: bool) -> Markup:
    leads = [leads_to_grid(puzzle, line, solved) for line in clues.lines]
    return tag(
        "section",
        tag("h2", clues.heading),
        tag(
            "ol",
            map(_clue, clues.lines, leads),
            lang=own_language(puzzle.language),
            # A list with no button in it could not be scrolled by keyboard otherwise.
            tabindex=None if any(leads) else 0,
        ),
    )


def _clue(line: ClueLine, is_button: bool) -> Markup:
    has_letters = any(map(str.isalpha, line.text))  # "3 + 4" takes the page's direction
    right_to_left = is_right_to_left(line.text)
    # The mark keeps "3,4" from being one number, which would be read from the left.
    lengths = re.sub("(?<=[,-])", _RIGHT_TO_LEFT_MARK * right_to_left, line.enumeration)
    counts = [" ", tag("bdi", lengths, dir=direction(right_to_left))] if lengths else None
    return tag(
        "li",
        tag(
            "button" if is_button else "div",
            tag("span", line.label, class_="label"),
            " ",
            tag("span", Markup(to_html(line.text, line.emphasis)), counts, class_="text"),
            class_="clue",
            dir=direction(right_to_left) if has_letters else None,
        ),
    )
