"""The ways in which a sheet's lists can be set: a type size, and a number of columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cwkit import Mark

from .columns import Column, Flow, Position
from .fixed_parts import FixedParts, text_piece
from .geometry import GUTTER, Piece
from .paragraphs import Paragraph
from .ruler import Setting, TextBlock

_MOST_COLUMNS = 10
_NARROWEST_FOR_WORDS, _NARROWEST_FOR_SENTENCES = 6, 9  # ems
_LABEL_GAP = 0.5  # ems
_SPACING = 0.14  # ems between clues, beyond the leading
_HEADING_EMS = 1.5
_TALLEST_BLOCK = 0.25  # of a page, so that a heading and its first two clues always fit
_WORDS_MEASURED = 5


class ColumnStyle(NamedTuple):
    """A type size, and the columns' width."""

    size: float
    columns: float
    """How many times a column goes into the frame. Beside a grid that need not be whole."""


class Lists:
    """The lists of one sheet, with their widths."""

    def __init__(self, parts: FixedParts) -> None:
        self._parts = parts
        self._paragraphs = paragraphs = parts.content.paragraphs
        self._ems = parts.ruler.ems(paragraphs)
        self._figures = [paragraph.figure_height for paragraph in paragraphs]
        labels = {paragraph.label.removesuffix(",") for paragraph in paragraphs} - {""}
        widths = parts.ruler.ems(Paragraph.marked(label, Mark.BOLD) for label in sorted(labels))
        self._indent = max(widths) + _LABEL_GAP if widths else 0
        lines = [(p, ems) for p, ems in zip(paragraphs, self._ems, strict=True) if not p.heading]
        longest = max((ems for _, ems in lines), default=0) + 0.1
        self._narrowest = min(max(longest, _NARROWEST_FOR_WORDS), _NARROWEST_FOR_SENTENCES)
        words = {word for paragraph, _ in lines for word in paragraph.words()}
        longest_words = sorted(words, key=lambda word: (-len(word), word))[:_WORDS_MEASURED]
        self._widest_word = max(parts.ruler.ems(map(Paragraph.of, longest_words)), default=0)

    def styles(self, size: float, steps: int = 1) -> list[ColumnStyle]:
        """Return the styles whose columns are wide enough, with `steps` widths per added column."""
        least = (self._narrowest + self._indent) * size
        most = min(max((self._parts.frame.width + GUTTER) / (least + GUTTER), 1), _MOST_COLUMNS)
        return [ColumnStyle(size, count / steps) for count in range(steps, int(most * steps) + 1)]

    def pitch(self, style: ColumnStyle) -> float:
        """Return the distance from one column's start to the next."""
        return (self._parts.frame.width + GUTTER) / style.columns

    def columns(self, style: ColumnStyle, top: float) -> list[Column]:
        """Return the frame's whole columns."""
        return [Column(place * self.pitch(style), top) for place in range(int(style.columns))]

    def flow(self, style: ColumnStyle, exact: bool, separate_lists: bool = False) -> Flow:
        """Return the lists as typst sets them, or an estimate that is quicker and never longer."""
        parts = self._parts
        if exact:
            setting = self._setting(style)
            blocks = parts.ruler.blocks(
                self._paragraphs, setting, _TALLEST_BLOCK * parts.frame.height
            )
        else:
            blocks = self._estimate(style)
        return Flow(blocks, style.size, (parts.leading + _SPACING) * style.size, separate_lists)

    def wrapped_lines(self, style: ColumnStyle) -> float:
        """Return about how many lines a clue takes beyond its first."""
        room = self._room(style)
        return sum(ems // room for ems in self._ems) / len(self._ems) if self._ems else 0

    def breaks_a_word(self, style: ColumnStyle) -> bool:
        """Whether a word is wider than the columns."""
        return self._widest_word > self._room(style)

    def pieces(self, style: ColumnStyle, flow: Flow, positions: Sequence[Position]) -> list[Piece]:
        """Return the blocks that have a position as things to draw."""
        setting = self._setting(style)
        placed = zip(flow.blocks, positions, strict=False)
        rules = [(x, rule) for x, _, rule in positions if rule is not None]
        return [
            *(text_piece(block, setting, x, y) for block, (x, y, _) in placed),
            *(Piece("list-rule", x, y, setting.width, 0, {"size": style.size}) for x, y in rules),
        ]

    def _setting(self, style: ColumnStyle) -> Setting:
        width = self.pitch(style) - GUTTER
        return self._parts.setting(style.size, width, self._indent * style.size)

    def _room(self, style: ColumnStyle) -> float:
        """Return the length of a line, in ems."""
        return (self.pitch(style) - GUTTER) / style.size - self._indent

    def _estimate(self, style: ColumnStyle) -> list[TextBlock]:
        room, line = self._room(style), 1 + self._parts.leading
        return [
            TextBlock(
                p, style.size * (_HEADING_EMS if p.heading else max(1 + ems // room * line, least))
            )
            for p, ems, least in zip(self._paragraphs, self._ems, self._figures, strict=True)
        ]
