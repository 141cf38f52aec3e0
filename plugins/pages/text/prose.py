"""Wraps users' text to a given width."""

import re
from collections.abc import Iterator, Sequence

from cwkit import Emphasis, Mark
from cwkit.plugin import graphemes, join_runs, printable, text_runs, written_shifts

from .style import BOLD, ITALIC, STRIKE, UNDERLINE, Styler, columns

_STYLES = {Mark.BOLD: BOLD, Mark.ITALIC: ITALIC, Mark.UNDERLINE: UNDERLINE, Mark.STRIKE: STRIKE}
_SIGNS = {
    Mark.BOLD: "*{}*",
    Mark.ITALIC: "_{}_",
    Mark.UNDERLINE: "_{}_",
    Mark.STRIKE: "~{}~",
}
_WORD_OR_BREAK = re.compile(r"[^ \n]+|\n")


def wrap(text: str, width: int, styler: Styler, emphasis: Sequence[Emphasis] = ()) -> list[str]:
    """Return the lines of `text`. Emphasis that the terminal cannot show is spelt with signs."""
    runs = []
    for run, marks in text_runs(*written_shifts(text, emphasis)):
        shown = "\n".join(map(printable, run.split("\n")))
        for mark in sorted(marks):
            if not (styler.colour and mark in _STYLES):
                shown = _SIGNS.get(mark, "{}").format(shown)
        runs.append((shown, marks))
    text, emphasis = join_runs(runs)
    return [_styled(text, emphasis, start, end, styler) for start, end in _lines(text, width)]


def _styled(text: str, emphasis: Sequence[Emphasis], start: int, end: int, styler: Styler) -> str:
    spans = [
        Emphasis(max(span.start, start) - start, min(span.end, end) - start, span.mark)
        for span in emphasis
        if span.start < end and start < span.end
    ]
    return "".join(
        styler(run, *(_STYLES.get(mark, "") for mark in sorted(marks)))
        for run, marks in text_runs(text[start:end], spans)
    )


def _lines(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Yield where each line starts and ends."""
    start = end = 0
    for piece_start, piece_end in _pieces(text, width):
        if text[piece_start] == "\n":
            yield start, end
            start = end = piece_end
            continue
        if end > start and columns(text[start:piece_end]) > width:
            yield start, end
            start = end
        if start == end:
            start = piece_start
        end = piece_end
    if end > start:
        yield start, end


def _pieces(text: str, width: int) -> Iterator[tuple[int, int]]:
    """Yield the spans that stay whole: words, or the letters of a word longer than a line."""
    for word in _WORD_OR_BREAK.finditer(text):
        start = word.start()
        for piece in [word[0]] if columns(word[0]) <= width else graphemes(word[0]):
            yield start, start + len(piece)
            start += len(piece)
