"""Puts the page together.

The grid and the clues are plain HTML, so that a mail preview that runs no script still shows
the puzzle. The script only makes them interactive.
"""

import re
from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Puzzle
from cwkit.plugin import clue_lists, grid_view, translations

from . import assets, board, clues, controls
from .data import game_data
from .tags import Markup, classes, own_language, page_language, tag

_VIEWPORT = "width=device-width, initial-scale=1, interactive-widget=resizes-content"
_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one page for each puzzle."""
    for puzzle in puzzles:
        root = tag(
            "html", _head(puzzle), _body(puzzle, options.solved), **page_language(puzzle.language)
        )
        yield _NOT_TEXT.sub(" ", f"<!doctype html>\n{root}\n").encode()


def _head(puzzle: Puzzle) -> Markup:
    return tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", http_equiv="Content-Security-Policy", content=assets.security_policy()),
        tag("meta", name="viewport", content=_VIEWPORT),
        tag("title", " – ".join(filter(None, [_title(puzzle), _version(puzzle)]))),
        # Without an icon, a browser asks the page's server for one.
        tag("link", rel="icon", href="data:,"),
        tag("style", assets.style()),
    )


def _body(puzzle: Puzzle, solved: bool) -> Markup:
    view = grid_view(puzzle, solved)
    lists = clue_lists(puzzle)
    words = translations(puzzle.language)
    side = [
        board.phrase(puzzle, view),
        clues.word_bank(puzzle),
        clues.clue_columns(puzzle, lists, solved),
    ]
    main = tag(
        "main",
        _text("p", puzzle, puzzle.notes, "notes"),
        tag("noscript", tag("p", words["needs_script"], class_="warning")),
        tag("p", words["not_saved"], id="not-saved", class_="warning", hidden=True),
        controls.clue_bar(puzzle),
        tag("div", board.grid(puzzle, view), tag("div", side, class_="side"), class_="play"),
        controls.dialogs(puzzle, solved),
    )
    return tag(
        "body",
        tag("header", _masthead(puzzle), controls.toolbar(puzzle, solved)),
        main,
        _text("footer", puzzle, puzzle.copyright),
        tag("script", game_data(puzzle, view, lists, solved), id="game", type="application/json"),
        tag("script", assets.script(), type="module"),
        class_=classes(large_print=puzzle.sheet.large_print),
        style=f"--rows:{puzzle.grid.height};--columns:{puzzle.grid.width}",
    )


def _masthead(puzzle: Puzzle) -> Markup:
    credits = filter(None, [puzzle.author, puzzle.metadata.get("date"), _version(puzzle)])
    return tag(
        "div",
        _text("h1", puzzle, _title(puzzle)),
        _text("p", puzzle, " · ".join(credits), "byline"),
        class_="masthead",
    )


def _text(element: str, puzzle: Puzzle, text: str, class_: str = "") -> Markup | None:
    """Return the puzzle's own text, if there is any, in its own language and direction."""
    if not text.strip():
        return None
    return tag(element, tag("bdi", text), class_=class_, lang=own_language(puzzle.language))


def _title(puzzle: Puzzle) -> str:
    return puzzle.title.strip() or translations(puzzle.language)["crossword"]


def _version(puzzle: Puzzle) -> str:
    template = translations(puzzle.language)["version"]
    return template.format(number=puzzle.variant) if puzzle.variant else ""
