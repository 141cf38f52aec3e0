"""Measures text with typst, and caches the results."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from .engine import Engine
from .paragraphs import Paragraph

_WIDEST_LETTER = 1.5  # ems; a word too short to overflow at this width is not measured
_EMPHASIS_ALLOWANCE = 1.15  # words are measured upright and light


class Setting(NamedTuple):
    """How a paragraph is set."""

    size: float
    width: float
    leading: float
    """The space between lines, as a share of the size."""
    language: str
    indent: float = 0
    """The margin in which a label hangs."""


class TextBlock(NamedTuple):
    """A paragraph as it will be drawn, and its height."""

    paragraph: Paragraph
    height: float


class Ruler:
    """Measures many texts at a time, since each call of typst has a cost."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._widths: dict[Paragraph, float] = {}
        self._heights: dict[Setting, dict[Paragraph, float]] = {}

    def ems(self, paragraphs: Iterable[Paragraph]) -> list[float]:
        """Return each paragraph's width without wrapping or label, in ems."""
        return _look_up(paragraphs, self._widths, self._measurer(None))

    def blocks(
        self, paragraphs: Sequence[Paragraph], setting: Setting, most: float
    ) -> list[TextBlock]:
        """Return the paragraphs set so that no word overflows and none is higher than `most`."""
        return self._cut(self._break_wide_words(paragraphs, setting), setting, most)

    def _cut(
        self, paragraphs: Sequence[Paragraph], setting: Setting, most: float
    ) -> list[TextBlock]:
        heights = _look_up(
            paragraphs, self._heights.setdefault(setting, {}), self._measurer(setting)
        )
        blocks = []
        for paragraph, height in zip(paragraphs, heights, strict=True):
            if height > most and len(paragraph.text) > 1:
                blocks += self._cut(paragraph.halves(), setting, most)
            else:
                blocks.append(TextBlock(paragraph, height))
        return blocks

    def _break_wide_words(
        self, paragraphs: Sequence[Paragraph], setting: Setting
    ) -> list[Paragraph]:
        room = (setting.width - setting.indent) / setting.size
        long_words = [
            [word for word in paragraph.words() if len(word) * _WIDEST_LETTER > room]
            for paragraph in paragraphs
        ]
        words = sorted({word for found in long_words for word in found})
        ems = dict(zip(words, self.ems(map(Paragraph.of, words)), strict=True))
        result = []
        for paragraph, found in zip(paragraphs, long_words, strict=True):
            is_plain = not paragraph.heading and not any(run.marks for run in paragraph.runs)
            allowance = 1 if is_plain else _EMPHASIS_ALLOWANCE * (1 + paragraph.heading / 5)
            wide = {word for word in found if ems[word] * allowance > room}
            result.append(paragraph.with_breaks(wide) if wide else paragraph)
        return result

    def _measurer(self, setting: Setting | None) -> Callable[[list[Paragraph]], list[float]]:
        return lambda paragraphs: self._engine.measure(
            paragraphs=[paragraph._asdict() for paragraph in paragraphs],
            setting=setting and setting._asdict(),
        )


def _look_up(
    paragraphs: Iterable[Paragraph],
    known: dict[Paragraph, float],
    measure: Callable[[list[Paragraph]], list[float]],
) -> list[float]:
    """A label takes no room of its own, so a clue is measured once for all versions."""
    keys = [paragraph._replace(label="") for paragraph in paragraphs]
    if new := [key for key in dict.fromkeys(keys) if key not in known]:
        known.update(zip(new, measure(new), strict=True))
    return [known[key] for key in keys]
