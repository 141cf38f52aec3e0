"""Puts the page together.

The grid and the clues are plain HTML, so that a mail preview that runs no script still shows
the puzzle. The script only makes them interactive.
"""

import re
from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Kind, Letters, Puzzle
from cwkit.plugin import PageView, page_view

from . import assets, board, clues, controls
from .data import game_data
from .tags import Markup, classes, own_language, page_language, tag

_VIEWPORT = "width=device-width, initial-scale=1, interactive-widget=resizes-content"
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one page for each puzzle."""
    for puzzle in puzzles:
        yield document(puzzle, page_view(puzzle, options.solved))


def document(puzzle: Puzzle, page: PageView, *, scorm: bool = False) -> bytes:
    """Return the page. With `scorm` it keeps its progress on a learning platform."""
    add_ons = ["hand-in"] * controls.hands_in(puzzle, page) + ["scorm"] * scorm
    script = assets.script(puzzle.kind, *add_ons)
    head, body = _head(puzzle, page, script), _body(puzzle, page, script, scorm)
    root = tag("html", head, body, **page_language(page.language))
    return _NOT_TEXT.sub(" ", f"<!doctype html>\n{root}\n").encode()


def full_title(page: PageView) -> str:
    """Return the title, with the version if there are several."""
    return _NOT_TEXT.sub(" ", " – ".join(filter(None, [_title(page), page.tag])))


def _head(puzzle: Puzzle, page: PageView, script: Markup) -> Markup:
    return tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=assets.security_policy(script)),
        tag("meta", name="viewport", content=_VIEWPORT),
        tag("title", full_title(page)),
        # Without an icon, a browser asks the page's server for one.
        tag("link", rel="icon", href="data:,"),
        tag("style", assets.style(puzzle.kind)),
    )


def _body(puzzle: Puzzle, page: PageView, script: Markup, scorm: bool) -> Markup:
    sheet, words = puzzle.sheet, page.words
    keys = controls.letter_keys(puzzle, page)
    is_search = puzzle.kind is Kind.WORD_SEARCH  # where only the phrase is typed
    phrase = board.phrase(puzzle, page)
    lists = [clues.word_bank(puzzle, page), clues.clue_columns(puzzle, page)]
    side = [*lists, phrase, keys] if is_search else [phrase, *lists]
    main = tag(
        "main",
        _text("p", page, page.notes, "notes"),
        _text("p", page, page.instructions, "instructions"),
        tag("noscript", tag("p", words["needs_script"], class_="warning")),
        _warning(words["not_saved"], "not-saved"),
        _warning(words["no_platform"], "no-platform") if scorm else None,
        tag("div", controls.clue_bar(page), None if is_search else keys, id="top"),
        tag("div", board.grid(puzzle, page), tag("div", side, class_="side"), class_="play"),
        controls.dialogs(puzzle, page),
    )
    return tag(
        "body",
        tag("header", _masthead(puzzle, page), controls.toolbar(puzzle, page)),
        main,
        _text("footer", page, page.copyright),
        tag("script", game_data(puzzle, page), id="game", type="application/json"),
        tag("script", script, type="module"),
        class_=classes(
            f"gaps-{sheet.gaps}",
            large_print=sheet.large_print,
            lower_case=sheet.letters is Letters.LOWER,
        ),
        style=f"--rows:{puzzle.grid.height};--columns:{puzzle.grid.width}",
    )


def _masthead(puzzle: Puzzle, page: PageView) -> Markup:
    credits = filter(None, [page.author, puzzle.metadata.get("date"), page.tag])
    return tag(
        "div",
        _text("h1", page, _title(page)),
        _text("p", page, " · ".join(credits), "byline"),
        class_="masthead",
    )


def _warning(text: str, name: str) -> Markup:
    return tag("p", text, id=name, class_="warning", hidden=True)


def _text(element: str, page: PageView, text: str, class_: str = "") -> Markup | None:
    """Return the puzzle's own text, if there is any, in its own language and direction."""
    if not text.strip():
        return None
    return tag(element, tag("bdi", text), class_=class_, lang=own_language(page.language))


def _title(page: PageView) -> str:
    return page.title or board.kind_name(page)
