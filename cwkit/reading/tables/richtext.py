"""A cell's text with its emphasis, and the edits that keep the two together."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from typing import Self

from cwkit.model.markup import Run, join_runs, plain_text, runs_between, text_runs
from cwkit.model.puzzle import Emphasis

_ODD_SPACES = re.compile("[\t\xa0\u2007\u202f]")
_UNSEEN = "\u200b\u200e\u200f\u2060\ufeff"


class RichText(str):
    """A table's cell with emphasis. The methods of `str` return plain text."""

    emphasis: tuple[Emphasis, ...]

    def __new__(cls, text: str, emphasis: Iterable[Emphasis] = ()) -> Self:
        """Mark up `text`."""
        self = super().__new__(cls, text)
        self.emphasis = tuple(emphasis)
        return self

    def cut(self, start: int, end: int) -> "RichText":
        """Return `self[start:end]` with its emphasis."""
        return RichText(*join_runs(runs_between(self, self.emphasis, start, end)))


def emphasis_of(cell: str) -> tuple[Emphasis, ...]:
    """Return the emphasis of any cell."""
    return cell.emphasis if isinstance(cell, RichText) else ()


def one_line(cell: str) -> str:
    """Return a cell as an answer or a title is kept: as plain text, with single spaces."""
    return " ".join((plain_text(cell, spans) if (spans := emphasis_of(cell)) else cell).split())


def joined(separator: str, cells: Sequence[str]) -> str:
    """Join cells as `str.join` does."""
    runs: list[Run] = []
    for cell in cells:
        runs += [(separator, frozenset()), *text_runs(cell, emphasis_of(cell))]
    return RichText(*join_runs(runs[1:]))


def tidy(cell: str) -> str:
    """Return a cell with composed accents, plain spaces and nothing around it."""
    if type(cell) is str and cell.isascii() and cell.isprintable():
        return cell.strip()
    if not (spans := emphasis_of(cell)):
        return _normalised(cell.strip().strip(_UNSEEN).strip())
    if cell.isascii() and cell.isprintable() and cell == cell.strip():
        return cell
    text = RichText(*join_runs((_normalised(run), marks) for run, marks in text_runs(cell, spans)))
    core = text.strip().strip(_UNSEEN).strip()
    return text.cut(text.index(core), text.index(core) + len(core))


def _normalised(text: str) -> str:
    return unicodedata.normalize("NFC", _ODD_SPACES.sub(" ", text))
