"""Users' text as paragraphs. Typst gets them as data, so they can never become markup."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple, Self

from cwkit import Emphasis, Mark
from cwkit.plugin import graphemes, is_right_to_left, printable, text_runs

from .figures import Figure

# Thai, Lao, Tibetan, Burmese, Khmer, Chinese and Japanese have no spaces; typst breaks them.
_WORD = re.compile("[^ \n\u200b\u0e00-\u109f\u1780-\u17ff\u2e80-\u9fff\uff00-\uffef]+")
_UNWRITABLE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_LONGEST_LETTER = 32
"""Characters, which is more than any script stacks. typst takes quadratic memory for one letter."""
_RUN_OF_MARKS = re.compile(rf"[^\w\x00-\x7f]{{{_LONGEST_LETTER}}}")
_SOFT_HYPHEN, _ZERO_WIDTH_SPACE = "\xad", "\u200b"


def clean(text: str) -> str:
    """Return `text` as one line that has only characters which can be printed."""
    if _RUN_OF_MARKS.search(text):
        text = "".join(letter[:_LONGEST_LETTER] for letter in graphemes(text))
    return printable(_UNWRITABLE.sub(" ", text))


class Run(NamedTuple):
    """Text with one emphasis, or a figure."""

    text: str
    marks: tuple[Mark, ...] = ()
    figure: Figure | None = None

    @classmethod
    def of(cls, text: str, marks: Iterable[Mark] = ()) -> Self:
        """Make a run that has only line breaks and characters which can be printed."""
        return cls("\n".join(map(clean, re.split("\r\n|[\r\n]", text))), tuple(sorted(marks)))


class Paragraph(NamedTuple):
    """A clue, a heading, a title or a note."""

    runs: tuple[Run, ...]
    label: str = ""
    """The number that is set in the margin."""
    heading: bool = False
    right_to_left: bool = False
    page_number: str = ""
    """For a line of the contents, what dots lead to at the far margin."""

    @classmethod
    def of(cls, text: str, emphasis: Sequence[Emphasis] = (), label: str = "") -> Self:
        """Make a paragraph that runs the way its text does."""
        runs = tuple(Run.of(*run) for run in text_runs(text, emphasis))
        return cls(runs, clean(label), right_to_left=is_right_to_left(text))

    @classmethod
    def marked(cls, text: str, mark: Mark) -> Self:
        """Make a paragraph that is all bold, or all italic."""
        return cls.of(text, [Emphasis(0, len(text), mark)])

    @property
    def text(self) -> str:
        """The wording without its emphasis."""
        return "".join(run.text for run in self.runs)

    @property
    def figure_height(self) -> float:
        """The height of its tallest figure, in ems."""
        return max((run.figure.height for run in self.runs if run.figure), default=0)

    def words(self) -> list[str]:
        """Return the pieces of text that may have no place for a line break."""
        return _WORD.findall(self.text)

    def followed_by(self, other: "Paragraph") -> Self:
        """Return this paragraph with another's text at its end."""
        return self._replace(runs=self.runs + other.runs)

    def halves(self) -> tuple[Self, "Paragraph"]:
        """Cut the paragraph in two near its middle, between words if it has several."""
        text = self.text
        cut = max(text.rfind(space, len(text) // 4, len(text) // 2) for space in " \n")
        if cut > 0:
            end, start = cut, cut + 1
        else:
            letters = graphemes(text)
            end = start = len("".join(letters[: len(letters) // 2] or text[: len(text) // 2]))
        rest = self._replace(runs=tuple(self._slice(start, len(text))), label="")
        return self._replace(runs=tuple(self._slice(0, end)), page_number=""), rest

    def with_breaks(self, words: set[str]) -> Self:
        """Return the paragraph with a possible line break between all letters of `words`."""
        runs: list[Run] = []
        start = 0
        for word in _WORD.finditer(self.text):
            if word[0] in words:
                runs += self._slice(start, word.start())
                runs += [x._replace(text=_breakable(x.text)) for x in self._slice(*word.span())]
                start = word.end()
        return self._replace(runs=(*runs, *self._slice(start, len(self.text))))

    def _slice(self, start: int, end: int) -> Iterator[Run]:
        offset = 0
        for run in self.runs:
            if part := run.text[max(0, start - offset) : max(0, end - offset)]:
                yield run._replace(text=part)
            offset += len(run.text)


def _breakable(word: str) -> str:
    letters = graphemes(word)
    return "".join(
        letter
        + (_SOFT_HYPHEN if following and (letter + following).isalpha() else _ZERO_WIDTH_SPACE)
        for letter, following in zip(letters, [*letters[1:], ""], strict=True)
    )
