"""Rows of cells, as the readers of spreadsheets and flashcards hand them over."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Self

from cwkit import limits
from cwkit.extension.records import ReadOptions
from cwkit.model.picture import Picture
from cwkit.model.quiz import Quiz
from cwkit.reading.tables.outline import Outline, outline, plain_header
from cwkit.reading.tables.questions import find_quiz
from cwkit.reading.tables.richtext import tidy
from cwkit.reading.tables.splitting import Row, best_separator, split_rows
from cwkit.source.source import Source

_SEPARATOR_NAMES = {
    "tab": "\t",
    "\\t": "\t",
    "comma": ",",
    "semicolon": ";",
    "colon": ":",
    "pipe": "|",
    "space": " ",
}


@dataclass(frozen=True)
class Table:
    """Rows that hold a quiz, perhaps with a title, a header and columns of other things."""

    source: Source
    rows: Sequence[Row]
    """Each row's line, and its cells, of which any may be `RichText`."""
    separator: str = ""
    """What the cells were split at, if they come from text."""
    headings: Sequence[str] = ()
    """The columns' names, for a format that keeps them apart from the rows."""
    pictures: Mapping[int, Sequence[Picture]] = field(
        default_factory=dict, kw_only=True, hash=False
    )
    """Those that end the clue on each line."""

    @classmethod
    def from_text(
        cls, source: Source, text: str, separators: Sequence[str], *, quoted: bool = True
    ) -> Self:
        """Split `text` at the best of the separators, which may be names such as `tab`."""
        choices = [_SEPARATOR_NAMES.get(name.lower(), name) for name in separators]
        separator = best_separator(text, choices, quoted=quoted)
        limits.TABLE_CELLS.check(text.count(separator), source.name)
        rows = list(split_rows(text, separator, quoted=quoted))
        # Titles and headers are no answers, so the exact count comes later. This spares the work.
        limits.QUESTIONS.check(
            sum(any(map(str.strip, cells)) for _, cells in rows) // 2, source.name
        )
        return cls(source, rows, separator)

    @property
    def has_header(self) -> bool:
        """Whether one of the first rows names a column of answers and a column of clues."""
        return plain_header(self.rows) is not None

    def to_quiz(self, options: ReadOptions, *, answer_first: bool = False) -> Quiz:
        """Find the answers and clues, and warn of whatever else the rows hold.

        Where either column could be the answers, that is an error, unless the format's custom
        is to put the `answer_first`.
        """
        if self.headings:
            rows = [row for row in self.rows if any(map(tidy, row[1]))]
            parts = Outline("", "", self.headings, rows)
        else:
            named = [name for name in (options.answer_column, options.clue_column) if name]
            parts = outline(self.source, self.rows, named)
        return find_quiz(self.source, parts, self.separator, options, answer_first, self.pictures)
