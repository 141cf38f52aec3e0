"""The clue lists and the word bank."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator

from cwkit import Emphasis, Kind, Picture, Puzzle
from cwkit.plugin import (
    ClueLine,
    ClueList,
    PageView,
    clue_parts,
    is_emoji,
    is_right_to_left,
    to_html,
)

from .paths import leads_to_grid
from .tags import Markup, classes, direction, own_language, tag

_RIGHT_TO_LEFT_MARK = "\u200f"


def clue_columns(puzzle: Puzzle, page: PageView) -> Markup | None:
    """Return the lists of clues, or of the words of a fill-in puzzle or a word search."""
    if not page.lists:
        return None
    way = direction(page.right_to_left)
    if page.lists_words and puzzle.kind is Kind.CROSSWORD:
        banks = (_bank(puzzle, page, name, (x.text for x in lines)) for name, lines in page.lists)
        return tag("div", banks, class_="banks", dir=way)
    sections = (_clue_list(puzzle, page, clues) for clues in page.lists)
    return tag("div", sections, class_=classes("clues", words=page.lists_words), dir=way)


def word_bank(puzzle: Puzzle, page: PageView) -> Markup | None:
    """Return the word bank, if the sheet has one."""
    return _bank(puzzle, page, page.words["word_bank"], page.bank) if page.bank else None


def _bank(puzzle: Puzzle, page: PageView, heading: str, answers: Iterable[str]) -> Markup:
    can_place = puzzle.kind is Kind.CROSSWORD and not page.solved
    items = (tag("li", tag("button", x) if can_place else x, dir="auto") for x in answers)
    return tag(
        "section",
        tag("h2", heading),
        tag(
            "ul",
            items,
            class_="bank",
            lang=own_language(puzzle.language),
            translate="no",
            tabindex=None if can_place else 0,
        ),
    )


def _clue_list(puzzle: Puzzle, page: PageView, clues: ClueList) -> Markup:
    leads = [leads_to_grid(puzzle, line, page.solved) for line in clues.lines]
    return tag(
        "section",
        tag("h2", clues.heading),
        tag(
            "ol",
            (_clue(page, line, is_button=x) for line, x in zip(clues.lines, leads, strict=True)),
            lang=own_language(page.language),
            translate="no" if page.lists_words else None,
            # A list with no button in it could not be scrolled by keyboard otherwise.
            tabindex=None if any(leads) else 0,
        ),
    )


def _clue(page: PageView, line: ClueLine, *, is_button: bool) -> Markup:
    wording = "".join(part[0] for part in clue_parts(line) if not isinstance(part, Picture))
    right_to_left = is_right_to_left(wording)
    is_mixed = right_to_left or page.right_to_left or is_right_to_left(page.words["across"])
    has_direction = is_mixed and any(map(str.isalpha, wording))  # "3 + 4" takes the page's
    # The mark keeps "3,4" from being one number, which would be read from the left.
    lengths = re.sub("(?<=[,-])", _RIGHT_TO_LEFT_MARK * right_to_left, line.enumeration)
    counts = [" ", tag("bdi", lengths, dir=direction(right_to_left))] if lengths else None
    parts = _parts(page, line)
    body = tag("span", parts, class_="emoji") if is_emoji(line.text) else parts
    return tag(
        "li",
        tag(
            "button" if is_button else "div",
            [tag("span", line.label, class_="label"), " "] if line.label else None,
            tag("span", body, counts, class_="text"),
            class_="clue",
            dir=direction(right_to_left) if has_direction else None,
        ),
    )


def _parts(page: PageView, line: ClueLine) -> Iterator[Markup]:
    """An SVG picture too is an `img`, in which a browser runs and loads nothing."""
    for part in clue_parts(line):
        if isinstance(part, Picture):
            yield tag(
                "img",
                src=f"data:{part.media_type};base64,{b64encode(part.data).decode()}",
                alt=part.description.strip() or page.words["picture"],
                width=part.width,
                height=part.height,
                style=f"--ratio:{part.width / max(part.height, 1):.3f}",
            )
        else:
            text, marks = part
            yield Markup(to_html(text, [Emphasis(0, len(text), mark) for mark in marks]))
