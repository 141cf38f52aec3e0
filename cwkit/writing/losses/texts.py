"""Takes out the title, notes and other text that a format cannot hold."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from typing import Any

from cwkit.model.features import Feature
from cwkit.model.markup import plain_text
from cwkit.model.puzzle import Entry, Puzzle
from cwkit.model.quiz import Question
from cwkit.notices import excerpt

Outcomes = dict[Feature, str]
"""The features that are to go. Whoever puts something in a feature's place says so here."""

_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_FIELDS = {
    Feature.TITLE: "title",
    Feature.AUTHOR: "author",
    Feature.COPYRIGHT: "copyright",
    Feature.NOTES: "notes",
    Feature.LANGUAGE: "language",
}
_ENTRY_FIELDS = ("clue", "number", "enumeration", "heading", "annotation")
SPACED = "a space stands for each"
DESCRIBED = "the clue has its description in brackets"


def texts_of(puzzle: Puzzle) -> Iterator[str]:
    """Yield all of a puzzle's text that is not in a cell."""
    yield from (getattr(puzzle, name) for name in _FIELDS.values())
    yield puzzle.sheet.instructions
    yield from puzzle.metadata.values()
    yield from (puzzle.labels or {}).values()
    yield from (getattr(entry, name) for entry in puzzle.entries for name in _ENTRY_FIELDS)


def control_examples(texts: Iterable[str]) -> list[str]:
    """Name each control character in the texts."""
    return [
        f"U+{ord(found):04X} in {excerpt(text)}"
        for text in texts
        if not text.isprintable()
        for found in _CONTROL.findall(text)
    ]


def without_controls(text: str) -> str:
    """Put a space for each control character, so that emphasis keeps its place."""
    return _CONTROL.sub(" ", text)


def emphasis_outcome(clued: Iterable[Entry | Question]) -> str:
    """Say what stands for the emphasis that carries meaning, if these clues have any."""
    changed = any(plain_text(x.clue, x.emphasis) != x.clue for x in clued if x.emphasis)
    return "superscripts and subscripts are written as in x², x^y and H₂O" if changed else ""


def simplify(
    puzzle: Puzzle, outcomes: Outcomes, metadata_keys: Collection[str], has_notes: bool
) -> Puzzle:
    """Return the puzzle without the text that is to go."""
    if Feature.CONTROL_CHARACTERS in outcomes:
        outcomes[Feature.CONTROL_CHARACTERS] = SPACED
        puzzle = replace(
            puzzle,
            entries=tuple(replace(e, **_cleaned(e, _ENTRY_FIELDS)) for e in puzzle.entries),
            metadata={key: without_controls(text) for key, text in puzzle.metadata.items()},
            labels=puzzle.labels and {c: without_controls(t) for c, t in puzzle.labels.items()},
            sheet=replace(puzzle.sheet, **_cleaned(puzzle.sheet, ["instructions"])),
            **_cleaned(puzzle, _FIELDS.values()),
        )
    changes: dict[str, Any] = {name: "" for feature, name in _FIELDS.items() if feature in outcomes}
    if Feature.INSTRUCTIONS in outcomes:
        changes["sheet"] = replace(puzzle.sheet, instructions="")
        if has_notes:
            outcomes[Feature.INSTRUCTIONS] = "they start the notes"
            changes["notes"] = f"{puzzle.sheet.instructions}\n\n{puzzle.notes}".strip()
    if Feature.METADATA in outcomes:
        changes["metadata"] = {k: v for k, v in puzzle.metadata.items() if k in metadata_keys}
    return replace(puzzle, **changes) if changes else puzzle


def _cleaned(item: object, names: Iterable[str]) -> dict[str, Any]:
    return {name: without_controls(getattr(item, name)) for name in names}
