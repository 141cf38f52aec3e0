"""The toolbar, the bar that shows the current clue, and the dialogs.

A button names its job in `data-action`, for toolbar.js.
"""

from collections.abc import Iterable

from cwkit import Puzzle
from cwkit.plugin import graphemes, translations

from .paths import hides_blocks
from .tags import Markup, own_language, tag

_SCOPES = ("letter", "word", "puzzle")


def toolbar(puzzle: Puzzle, solved: bool) -> Markup:
    """Return the buttons that this puzzle has a use for."""
    words = translations(puzzle.language)

    def menu(action: str) -> Markup:
        scopes = (tag("button", words[x], data_action=action, data_scope=x) for x in _SCOPES)
        return tag("details", tag("summary", words[action]), tag("div", scopes, class_="menu"))

    def switch(action: str, **attributes: bool) -> Markup:
        return tag("button", words[action], data_action=action, aria_pressed="false", **attributes)

    return tag(
        "div",
        map(menu, _menus(puzzle, solved)),
        switch("rebus") if _may_have_rebus(puzzle) and not solved else None,
        switch("whole_grid", hidden=True),
        tag("button", "?", data_action="help", aria_label=words["help"], title=words["help"]),
        id="toolbar",
    )


def clue_bar(puzzle: Puzzle) -> Markup:
    """Return the bar for the current clue and messages, with a live region for screen readers."""
    words = translations(puzzle.language)
    return tag(
        "div",
        tag("button", data_action="previous", aria_label=words["previous_clue"]),
        tag("p", id="current", lang=own_language(puzzle.language)),
        tag("p", id="message", role="status"),
        tag("button", data_action="next", aria_label=words["next_clue"]),
        tag("p", id="speech", aria_live="polite", aria_atomic="true"),
        id="bar",
    )


def dialogs(puzzle: Puzzle, solved: bool) -> list[Markup]:
    """Return the help, and a confirmation for each action that undoes all work."""
    words = translations(puzzle.language)
    topics = ["type", "arrows", "turn", "tab", "escape"]
    topics += ["rebus"] * _may_have_rebus(puzzle) + ["blocks"] * hides_blocks(puzzle, solved)
    tips = tag("ul", (tag("li", words[f"help_{topic}"]) for topic in topics))
    questions = (
        _dialog(
            f"confirm-{action}",
            words[f"confirm_{action}"],
            None,
            [tag("button", words["cancel"]), tag("button", words[action], value="yes")],
        )
        for action in _menus(puzzle, solved)
        if action != "check"
    )
    return [_dialog("help", words["help"], tips, [tag("button", words["close"])]), *questions]


def _dialog(name: str, heading: str, body: Markup | None, buttons: Iterable[Markup]) -> Markup:
    return tag(
        "dialog",
        tag("h2", heading, id=f"{name}-heading"),
        body,
        tag("div", buttons, class_="buttons"),
        id=name,
        aria_labelledby=f"{name}-heading",
    )


def _menus(puzzle: Puzzle, solved: bool) -> list[str]:
    known = any(letter and x not in puzzle.grid.givens for x, letter in puzzle.letters.items())
    offered = {"check": known, "reveal": known and puzzle.sheet.reveal, "clear": True}
    return [action for action, on in offered.items() if on and not solved]


def _may_have_rebus(puzzle: Puzzle) -> bool:
    letters = {puzzle.letters.get(cell, "") for cell in puzzle.grid.open_cells}
    return any(len(graphemes(letter)) != 1 for letter in letters)
