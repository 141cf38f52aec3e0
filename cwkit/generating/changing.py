"""Gives a finished puzzle other settings, and keeps its layout."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from cwkit.errors import InputError
from cwkit.extension.control import Control
from cwkit.generating.givens import give_letters, parse_amount, with_givens
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.model.quiz import Quiz
from cwkit.model.sheet import Sheet


def with_settings(puzzle: Puzzle, sheet: Sheet, settings: Mapping[str, Any]) -> Puzzle:
    """Return the puzzle with a new sheet and those settings of a quiz that need no new layout.

    A fill-in gets the letters that leave it one solution.
    """
    gives = "given" in settings
    needs_proof = sheet.fill_in and (gives or not puzzle.sheet.fill_in)
    if puzzle.kind is Kind.WORD_SEARCH and (gives or needs_proof):
        cause = "a word search shows all of its letters, so there are none to give or to fill in"
        raise InputError(cause, hint="leave out --given and --fill-in")
    texts = {name: settings[name] for name in ("title", "author") if name in settings}
    puzzle = replace(puzzle, sheet=sheet, **texts)
    if settings.get("markup"):
        from cwkit.generating.markdown import with_markup

        puzzle = replace(puzzle, entries=tuple(map(with_markup, puzzle.entries)))
    if gives:
        puzzle = _with_other_givens(puzzle, settings["given"])
    if needs_proof:
        from cwkit.generating.fill_in import make_unique

        puzzle = make_unique(puzzle, Control(), Random(0))
    return puzzle


def _with_other_givens(puzzle: Puzzle, amount: str) -> Puzzle:
    """A generated sheet's given letters are an aid, but a constructor's are part of the puzzle."""
    if not puzzle.letters:
        cause = "the puzzle has no solution, so no letter can be given"
        raise InputError(cause, hint="use a copy that has the solution, or leave out --given")
    bare = puzzle if puzzle.solid_blocks else with_givens(puzzle, ())
    return give_letters(bare, parse_amount(Quiz((), given=amount)), Random(0))
