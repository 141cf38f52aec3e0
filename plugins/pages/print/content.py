"""The text and the grid of a sheet or a key, before layout."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Self

from cwkit import Sheet
from cwkit.plugin import PageView

from .clues import list_paragraphs
from .paragraphs import Paragraph, clean

_HEADINGS = ("solution_phrase", "word_bank", "contents", "keys")
_LEADING, _TALL_LEADING = 0.14, 0.42


@dataclass(frozen=True)
class Content:
    """All the wording and the grid of one sheet or key."""

    sheet: Sheet
    page: PageView
    paragraphs: Sequence[Paragraph] = ()
    """The lists: each heading is followed by its lines."""
    is_key: bool = False
    """A key's lists are left out rather than given a page of their own."""

    @classmethod
    def of(cls, sheet: Sheet, page: PageView, is_key: bool = False) -> Self:
        """Make paragraphs of a page's lists."""
        return cls(sheet, page, tuple(list_paragraphs(page.lists, page.solved)), is_key)

    def texts(self) -> Iterator[str]:
        """Yield everything that needs a font."""
        page = self.page
        for square in chain(*page.grid.squares):
            yield from (clean(square.letter), clean(square.label))
        if self.sheet.grid_only:
            return
        yield from map(
            clean, (page.title, page.tag, page.author, page.copyright, page.phrase, *page.bank)
        )
        yield from (*page.blanks, page.phrase_help, *(page.words[name] for name in _HEADINGS))
        for paragraph in (*map(Paragraph.of, (page.notes, page.instructions)), *self.paragraphs):
            yield from (paragraph.label, paragraph.text)

    @property
    def language(self) -> str:
        """The code that typst takes."""
        code = re.match("[a-z]{2,3}(?![a-z])", self.page.language.lower())
        return code[0] if code else "en"

    @property
    def leading(self) -> float:
        """The space between lines, as a share of the type size."""
        page = self.page
        texts = (
            page.title,
            page.author,
            page.notes,
            page.instructions,
            *(x.text for x in self.paragraphs),
        )
        return _TALL_LEADING if is_tall("".join(texts)) else _LEADING


def is_tall(text: str) -> bool:
    """Whether `text` is in a script that reaches well above and below Latin letters."""
    # From Arabic on, except the Latin, Greek and symbol blocks
    return any("\u0600" <= x <= "\u1cff" or "\u2e80" <= x <= "\ud7ff" for x in set(text))
