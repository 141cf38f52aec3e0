"""Fits an item to an exporter, and lists what that loses."""

from dataclasses import replace
from functools import cache

from cwkit.errors import InputError
from cwkit.extension.records import Exporter
from cwkit.extension.registry import installed
from cwkit.model.features import EVERYTHING, Feature, Loss
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import counted, remark
from cwkit.views.clues import shows_enumerations
from cwkit.writing.losses import cells, clues, quizzes, texts
from cwkit.writing.losses.inventory import DESCRIPTIONS

_IN_CELLS = Feature.ANY_LETTERS | Feature.CELL_STYLES | Feature.VOIDS | Feature.GIVENS
_PARTS = {
    Feature.GRID: _IN_CELLS
    | Feature.CLUE_PLACES
    | Feature.DIAGRAMLESS
    | Feature.WORD_SEARCH
    | Feature.THEME,
    Feature.ANSWERS: Feature.ANY_LETTERS,
    Feature.CLUES: Feature.CLUE_TEXTS
    | Feature.CLUE_PLACES
    | Feature.LINKED_CLUES
    | Feature.LETTER_COUNTS
    | Feature.PICTURES,
    Feature.SHADING: Feature.COLOURS,
    Feature.PHRASE: Feature.NUMBERED_PHRASE,
}
"""What goes without saying when the whole that it is part of is lost."""


def adapt(item: Puzzle | Quiz, exporter: Exporter) -> tuple[Puzzle | Quiz, list[Loss]]:
    """Return the item as the exporter can take it, and what that costs."""
    if isinstance(item, Quiz) and exporter.takes is not Quiz:
        cause = f"{exporter.name} holds a grid, and this quiz has none yet"
        raise InputError(cause, path=item.path, hint="lay it out with `generate` first")
    holds = holdings(exporter)
    if holds == EVERYTHING:
        return item, []
    if isinstance(item, Quiz):
        return quizzes.fit_quiz(item, _lacks(holds))
    if (
        item.kind is Kind.WORD_SEARCH
        and exporter.takes is not Quiz
        and Feature.WORD_SEARCH not in holds
    ):
        cause = f"{exporter.name} holds only crosswords, and this is a word search"
        able = (x.name for x in installed().available(Exporter) if Feature.WORD_SEARCH in x.holds)
        raise InputError(cause, hint=f"choose one of the formats {', '.join(sorted(able))}")
    return _fit_puzzle(item, exporter, holds)


def _fit_puzzle(
    puzzle: Puzzle, exporter: Exporter, holds: Feature
) -> tuple[Puzzle | Quiz, list[Loss]]:
    if exporter.takes is not Quiz and Feature.LETTER_COUNTS in _lacks(holds):
        puzzle = clues.with_letter_counts(puzzle)
    keys = exporter.metadata_keys
    unplaced = {key: text for key, text in puzzle.metadata.items() if key not in keys}
    at_risk = puzzle if unplaced == puzzle.metadata else replace(puzzle, metadata=unplaced)
    found = {
        feature: places
        for feature in _lacks(holds)
        if (
            places := DESCRIPTIONS[feature].find(at_risk if feature is Feature.METADATA else puzzle)
        )
    }
    outcomes = dict.fromkeys(found, "")
    plain = clues.plain_wording(
        texts.simplify(puzzle, outcomes, keys, Feature.NOTES in holds), outcomes
    )
    result: Puzzle | Quiz
    left_out: list[Loss] = []
    if exporter.takes is Quiz:
        result, left_out = quizzes.to_quiz(plain, holds, outcomes)
    else:
        result = clues.simplify(cells.simplify(plain, holds, outcomes), holds, outcomes)
        found.pop(Feature.LETTER_COUNTS, None)  # they are enumerations now
        phrases = found.get(Feature.ENUMERATIONS)
        if phrases and Feature.CLUES in holds and not shows_enumerations(puzzle):
            what = f"the word breaks of {counted(len(phrases), 'phrase')}"
            remark(f"{exporter.name} leaves out {what}, which solvers are not shown")
    found.pop(Feature.ENUMERATIONS, None)  # they are in the clues' text now, or in the answers
    losses = [Loss(what, len(places), places[0], outcomes[what]) for what, places in found.items()]
    return result, losses + left_out


def is_clue_list(item: Puzzle | Quiz, exporter: Exporter) -> bool:
    """Whether the exporter makes a list to write the item's missing clues on."""
    lists_clues = exporter.takes is Quiz and Feature.CLUES in exporter.holds
    return lists_clues and isinstance(item, Puzzle) and quizzes.awaits_clues(item)


def describe(loss: Loss) -> str:
    """Say what is lost, as in "3 circles, such as row 1, column 2"."""
    about = DESCRIPTIONS[loss.feature]
    if about.noun.startswith("the "):
        what = f"{about.noun} of {loss.amount:,} puzzles" if loss.amount > 1 else about.noun
    else:
        what = about.within + counted(loss.amount, about.noun, about.plural)
    example = f"{'such as ' if loss.amount > 1 else ''}{loss.example}"
    return f"{what} ({example}){'; ' if loss.outcome else ''}{loss.outcome}"


def holdings(exporter: Exporter) -> Feature:
    """Return what reaches a file: a quiz has room for less, but its options include aids."""
    if exporter.takes is not Quiz:
        return exporter.holds
    holds = exporter.holds & quizzes.QUIZ_FEATURES
    return holds | Feature.AIDS | Feature.INSTRUCTIONS if Feature.QUIZ_OPTIONS in holds else holds


@cache
def _lacks(holds: Feature) -> tuple[Feature, ...]:
    """Return the features whose loss is worth a report of its own."""
    lacks = EVERYTHING ^ holds
    for whole, parts in _PARTS.items():
        if whole not in holds:
            lacks ^= lacks & parts
    return tuple(lacks)
