"""The ways in which a sheet's lists can be set: a type size, and a number of columns."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from cwkit import Mark
from cwkit_print.columns import Column, Flow, Spot
from cwkit_print.geometry import GUTTER, Piece
from cwkit_print.paragraphs import Paragraph
from cwkit_print.parts import Parts, text_piece
from cwkit_print.ruler import Block, Setting

_MOST_COLUMNS = 10
_NARROWEST_EMS = 9.5
_LABEL_GAP = 0.5  # ems
_SPACING = 0.14  # ems between clues, beyond the leading
_HEADING_EMS = 1.5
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
        labels = {paragraph.label for paragraph in paragraphs} - {""}
        widths = parts.ruler.ems(Paragraph.marked(label, Mark.BOLD) for label in sorted(labels))
        self._indent = max(widths) + _LABEL_GAP if widths else 0
        lines = [(p, ems) for p, ems in zip(paragraphs, self._ems, strict=True) if not p.heading]
        # A list of single words gets columns as wide as its longest; sentences may wrap.
        are_words = all(len(paragraph.text.split()) == 1 for paragraph, _ in lines)
        longest = max((ems for _, ems in lines), default=0) + 0.1
        is_cased = any(paragraph.text.isupper() for paragraph, _ in lines)
        self._narrowest = max(longest, 6) if are_words and is_cased else _NARROWEST_EMS
        words = {word for paragraph, _ in lines for word in paragraph.words()}
        longest_words = sorted(words, key=lambda word: (-len(word), word))[:_WORDS_MEASURED]
        self._widest_word = max(parts.ruler.ems(map(Paragraph.of, longest_words)), default=0)
        self._estimates: dict[Measure, list[Block]] = {}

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
            blocks = parts.ruler.blocks(self._paragraphs, setting, parts.frame.height / 3)
        else:
            blocks = self._estimate(measure)
        return Flow(blocks, measure.size, (parts.leading + _SPACING) * measure.size, apart)

    def wrapping(self, measure: Measure) -> float:
        """Return about how many lines a clue takes beyond its first."""
        blocks = [block for block in self._estimate(measure) if not block.paragraph.heading]
        extra = sum(block.height / measure.size - 1 for block in blocks)
        return extra / (1 + self._parts.leading) / len(blocks) if blocks else 0

    def breaks_a_word(self, measure: Measure) -> bool:
        """Whether a word is wider than the columns."""
        setting = self._setting(measure)
        return self._widest_word * setting.size > setting.width - setting.indent

    def pieces(self, measure: Measure, flow: Flow, spots: Sequence[Spot]) -> list[Piece]:
        """Return the blocks that have a spot as things to draw."""
        setting = self._setting(measure)
        placed = zip(flow.blocks, spots, strict=False)
        return [text_piece(block, setting, *spot) for block, spot in placed]

    def _setting(self, measure: Measure) -> Setting:
        width = self.pitch(measure) - GUTTER
        return self._parts.setting(measure.size, width, self._indent * measure.size)

    def _estimate(self, measure: Measure) -> list[Block]:
        if measure not in self._estimates:
            size, width, leading, _, indent = self._setting(measure)
            lines = (max(1, ceil(ems * size / (width - indent))) for ems in self._ems)
            self._estimates[measure] = [
                Block(p, size * (_HEADING_EMS if p.heading else count * (1 + leading) - leading))
                for p, count in zip(self._paragraphs, lines, strict=True)
            ]
        return self._estimates[measure]
