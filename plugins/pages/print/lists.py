"""The ways in which a sheet's lists can be set: a type size, and a number of columns."""

from collections.abc import Sequence
from typing import NamedTuple

from cwkit import Mark

from .columns import Column, Flow, Spot
from .fixed_parts import Parts, text_piece
from .geometry import GUTTER, Piece
from .paragraphs import Paragraph
from .ruler import Block, Setting

_MOST_COLUMNS = 10
_NARROWEST_FOR_WORDS, _NARROWEST_FOR_SENTENCES = 6, 9  # ems
_LABEL_GAP = 0.5  # ems
_SPACING = 0.14  # ems between clues, beyond the leading
_HEADING_EMS = 1.5
_HIGHEST = 0.25  # of a page, so that a heading and its first two clues always find room
_WORDS_MEASURED = 5


class Measure(NamedTuple):
    """A type size, and the columns' width."""

    size: float
    columns: float
    """How many times a column goes into the frame. Beside a grid that need not be whole."""


class Lists:
    """The lists of one sheet, with their widths."""

    def __init__(self, parts: Parts) -> None:
        self._parts = parts
        self._paragraphs = paragraphs = parts.content.paragraphs
        self._ems = parts.ruler.ems(paragraphs)
        labels = {paragraph.label.removesuffix(",") for paragraph in paragraphs} - {""}
        widths = parts.ruler.ems(Paragraph.marked(label, Mark.BOLD) for label in sorted(labels))
        self._indent = max(widths) + _LABEL_GAP if widths else 0
        lines = [(p, ems) for p, ems in zip(paragraphs, self._ems, strict=True) if not p.heading]
        longest = max((ems for _, ems in lines), default=0) + 0.1
        self._narrowest = min(max(longest, _NARROWEST_FOR_WORDS), _NARROWEST_FOR_SENTENCES)
        words = {word for paragraph, _ in lines for word in paragraph.words()}
        longest_words = sorted(words, key=lambda word: (-len(word), word))[:_WORDS_MEASURED]
        self._widest_word = max(parts.ruler.ems(map(Paragraph.of, longest_words)), default=0)

    def measures(self, size: float, steps: int = 1) -> list[Measure]:
        """Return the measures that are wide enough to read, `steps` for each further column."""
        least = (self._narrowest + self._indent) * size
        most = min(max((self._parts.frame.width + GUTTER) / (least + GUTTER), 1), _MOST_COLUMNS)
        return [Measure(size, count / steps) for count in range(steps, int(most * steps) + 1)]

    def pitch(self, measure: Measure) -> float:
        """Return the distance from one column's start to the next."""
        return (self._parts.frame.width + GUTTER) / measure.columns

    def columns(self, measure: Measure, top: float) -> list[Column]:
        """Return the frame's whole columns."""
        return [Column(place * self.pitch(measure), top) for place in range(int(measure.columns))]

    def flow(self, measure: Measure, exact: bool, apart: bool = False) -> Flow:
        """Return the lists as typst sets them, or a guess that is quicker and never longer."""
        parts = self._parts
        if exact:
            setting = self._setting(measure)
            blocks = parts.ruler.blocks(self._paragraphs, setting, _HIGHEST * parts.frame.height)
        else:
            blocks = self._estimate(measure)
        return Flow(blocks, measure.size, (parts.leading + _SPACING) * measure.size, apart)

    def wrapping(self, measure: Measure) -> float:
        """Return about how many lines a clue takes beyond its first."""
        room = self._room(measure)
        return sum(ems // room for ems in self._ems) / len(self._ems) if self._ems else 0

    def breaks_a_word(self, measure: Measure) -> bool:
        """Whether a word is wider than the columns."""
        return self._widest_word > self._room(measure)

    def pieces(self, measure: Measure, flow: Flow, spots: Sequence[Spot]) -> list[Piece]:
        """Return the blocks that have a spot as things to draw."""
        setting = self._setting(measure)
        placed = zip(flow.blocks, spots, strict=False)
        return [text_piece(block, setting, *spot) for block, spot in placed]

    def _setting(self, measure: Measure) -> Setting:
        width = self.pitch(measure) - GUTTER
        return self._parts.setting(measure.size, width, self._indent * measure.size)

    def _room(self, measure: Measure) -> float:
        """Return the length of a line, in ems."""
        return (self.pitch(measure) - GUTTER) / measure.size - self._indent

    def _estimate(self, measure: Measure) -> list[Block]:
        room, line = self._room(measure), 1 + self._parts.leading
        return [
            Block(p, measure.size * (_HEADING_EMS if p.heading else 1 + ems // room * line))
            for p, ems in zip(self._paragraphs, self._ems, strict=True)
        ]
