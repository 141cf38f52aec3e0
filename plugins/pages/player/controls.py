"""The toolbar, the bar that shows the current clue, the keys for special letters, the dialogs.

A button names its job in `data-action`, for toolbar.js.
"""

from collections.abc import Iterable

from cwkit import Kind, Puzzle
from cwkit.plugin import PageView, graphemes

from .alphabets import special_letters
from .paths import hides_blocks
from .tags import Content, Markup, own_language, tag

_SCOPES = ("letter", "word", "puzzle")
_LONGEST_NAME = 100


def toolbar(puzzle: Puzzle, page: PageView) -> Markup:
    """Return the buttons that this puzzle has a use for."""
    words = page.words

    def menu(action: str) -> Markup:
        if action == "clear" and puzzle.kind is Kind.WORD_SEARCH:
            return tag("button", words[action], data_action=action, data_scope="puzzle")
        scopes = (tag("button", words[x], data_action=action, data_scope=x) for x in _SCOPES)
        return tag("details", tag("summary", words[action]), tag("div", scopes, class_="menu"))

    def switch(action: str, **attributes: bool) -> Markup:
        return tag("button", words[action], data_action=action, aria_pressed="false", **attributes)

    return tag(
        "div",
        map(menu, _menus(puzzle, page)),
        switch("rebus") if _may_have_rebus(puzzle) and not page.solved else None,
        switch("whole_grid", hidden=True),
        tag("button", words["hand_in"], data_action="hand_in") if hands_in(puzzle, page) else None,
        tag("button", "?", data_action="help", aria_label=words["help"], title=words["help"]),
        id="toolbar",
    )


def clue_bar(page: PageView) -> Markup:
    """Return the bar for the current clue and messages, with a live region for screen readers."""
    return tag(
        "div",
        tag("button", data_action="previous", aria_label=page.words["previous_clue"]),
        tag(
            "div",
            tag("p", id="current", class_="current", lang=own_language(page.language)),
            tag("p", id="message", role="status"),
        ),
        tag("button", data_action="next", aria_label=page.words["next_clue"]),
        tag("p", id="speech", aria_live="polite", aria_atomic="true"),
        id="bar",
    )


def letter_keys(puzzle: Puzzle, page: PageView) -> Markup | None:
    """Return a button for each letter that a keyboard may lack, if there is anything to type."""
    is_typed = puzzle.kind is Kind.CROSSWORD or puzzle.phrase
    letters = special_letters(puzzle) if is_typed and not page.solved else ""
    if not letters:
        return None
    return tag(
        "div",
        (tag("button", letter) for letter in letters),
        id="keys",
        role="group",
        aria_label=page.words["special_letters"],
        lang=own_language(puzzle.language),
        translate="no",
    )


def dialogs(puzzle: Puzzle, page: PageView) -> Content:
    """Return the help, the form for handing in, and a confirmation of what undoes all work."""
    words = page.words
    tips = tag("ul", (tag("li", words[f"help_{topic}"]) for topic in _help_topics(puzzle, page)))
    questions = (
        _dialog(
            f"confirm-{action}",
            words[f"confirm_{action}"],
            None,
            [_closer(words["cancel"]), _closer(words[action], "yes")],
        )
        for action in _menus(puzzle, page)
        if action != "check"
    )
    return [
        _dialog("help", words["help"], tips, [_closer(words["close"])]),
        _hand_in_form(page) if hands_in(puzzle, page) else None,
        questions,
    ]


def hands_in(puzzle: Puzzle, page: PageView) -> bool:
    """Whether the page offers to save a result."""
    return puzzle.sheet.hand_in and not page.solved


def _hand_in_form(page: PageView) -> Markup:
    words = page.words
    name = tag("input", id="name", required=True, maxlength=_LONGEST_NAME, dir="auto")
    body = [
        tag("p", words["hand_in_help"]),
        tag("label", words["name"], name),
        tag("textarea", id="result", readonly=True, dir="ltr", aria_label=words["result"]),
        tag("p", id="handed-in", role="status"),
    ]
    buttons = [
        _closer(words["close"]),
        tag("button", words["copy"], id="copy"),
        tag("button", words["save_file"], id="save", class_="main"),
    ]
    return _dialog("hand_in", words["hand_in"], body, buttons)


def _closer(text: str, value: str = "no") -> Markup:
    return tag("button", text, value=value, class_="main" * (value == "yes"))


def _dialog(name: str, heading: str, body: Content, buttons: Iterable[Markup]) -> Markup:
    return tag(
        "dialog",
        tag("h2", heading, id=f"{name}-heading"),
        body,
        tag("div", buttons, class_="buttons"),
        id=name,
        aria_labelledby=f"{name}-heading",
    )


def _help_topics(puzzle: Puzzle, page: PageView) -> list[str]:
    if puzzle.kind is Kind.WORD_SEARCH:
        return ["drag", "search_keys", *["unmark"] * (not puzzle.sheet.check), "escape"]
    optional = {
        "bank": page.bank or page.lists_words,
        "rebus": _may_have_rebus(puzzle),
        "blocks": hides_blocks(puzzle, page.solved),
    }
    return ["type", "arrows", "turn", "tab", "escape", *filter(optional.get, optional)]


def _menus(puzzle: Puzzle, page: PageView) -> list[str]:
    is_search = puzzle.kind is Kind.WORD_SEARCH  # where each mark is checked as it is made
    hidden = (text for cell, text in puzzle.letters.items() if cell not in puzzle.grid.givens)
    known = puzzle.sheet.check and (is_search or any(hidden))
    offered = {"check": known and not is_search, "reveal": known and puzzle.sheet.reveal}
    return [] if page.solved else [*filter(offered.get, offered), "clear"]


def _may_have_rebus(puzzle: Puzzle) -> bool:
    letters = {puzzle.letters.get(cell, "") for cell in puzzle.grid.open_cells}
    return puzzle.kind is Kind.CROSSWORD and any(len(graphemes(x)) != 1 for x in letters)
