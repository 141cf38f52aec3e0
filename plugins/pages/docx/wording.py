"""Turns what a page says into paragraphs."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from typing import Any, NamedTuple, Self

from cwkit import Mark, Picture, Sheet
from cwkit.plugin import ClueLine, PageView, clue_parts, is_emoji, is_right_to_left

from .elements import Xml, clean, one_line
from .geometry import GAP, Scale
from .measuring import ems
from .paragraphs import BOLD, Figure, Paragraph, Part, Span, Style, Tab, directed, plain
from .scripts import Typeface, choose_typeface

_LONGEST_HANGING_LABEL = 4
_WIDEST_PICTURE = 2
"""In times its usual height."""
_EMOJI_FONT = dict.fromkeys(("ascii", "hAnsi", "eastAsia", "cs"), "Segoe UI Emoji")
_EMOJI_SIZE = 0.85
"""The type size that makes an emoji as high as a picture."""
_NAME_SHARE = 0.64
"""Of the line for the name and the date."""


class Listing(NamedTuple):
    """A list's heading and its lines."""

    heading: Paragraph
    lines: list[Paragraph]


@dataclass(frozen=True)
class Wording:
    """The text of one sheet or key."""

    view: PageView
    sheet: Sheet
    face: Typeface
    _lists: dict[tuple[float, float], list[Listing]] = field(default_factory=dict)

    @classmethod
    def of(cls, view: PageView, sheet: Sheet, family: str) -> Self:
        """Choose the fonts for a page, and leave only its grid if the sheet says so."""
        if sheet.grid_only:
            fields = ("title", "tag", "author", "notes", "instructions", "phrase", "copyright")
            nothing: dict[str, Any] = dict.fromkeys(fields, "")
            grid = view.grid._replace(phrase=[])
            view = replace(view, grid=grid, blanks=(), lists=(), bank=(), **nothing)
        lines = (line.text for each in view.lists for line in each.lines)
        letters = (square.letter for square in chain(*view.grid.squares))
        texts = view.title, view.author, view.notes, view.instructions, view.words["across"]
        text = "".join(chain(texts, lines, letters, view.bank))
        return cls(view, sheet, choose_typeface(text, view.language, sheet.large_print, family))

    @cached_property
    def scale(self) -> Scale:
        """The sizes for this kind of sheet."""
        return Scale.of(self.sheet)

    def style(self, name: str, size: float, **rest: Any) -> Style:
        """Return a style in the page's typeface."""
        return Style(name=name, face=self.face, size=size, **rest)

    def text(self, style: Style, text: str) -> Paragraph:
        """Return a paragraph of plain text."""
        return plain(style, text, self.view.right_to_left)

    def head(self, width: float, bookmark: Xml) -> list[Paragraph]:
        """Return all that is above the grid. A title that would take two lines is made smaller."""
        view, size = self.view, self.scale.remarks
        title = one_line(view.title)
        fitting = int(width / (1.1 * self.face.width * ems(title) or 1))
        title_size = max(1.3 * size, min(self.scale.title, fitting))
        byline = " · ".join(filter(None, (view.tag if title else "", one_line(view.author))))
        texts = [
            (
                self.style("Puzzle Title", title_size, bold=True, after=2, level=0),
                title or view.tag,
            ),
            (self.style("Byline", size, after=2), byline),
            (self.style("Instructions", size, after=2), view.notes),
            (self.style("Instructions", size, after=2), view.instructions),
        ]
        paragraphs = [*self._name_line(width), *(self.text(*pair) for pair in texts if pair[1])]
        first = paragraphs[0] if paragraphs else Paragraph(self.style("Spacer", 1, line=1))
        return [replace(first, parts=[bookmark, *first.parts]), *paragraphs[1:]]

    def phrase_heading(self) -> Paragraph:
        """Return what stands above the phrase's boxes."""
        view = self.view
        parts: list[Part] = [Span(view.words["solution_phrase"], BOLD)]
        parts += [Span(f"  {view.phrase_help}")] if view.phrase_help else []
        style = self.style(
            "Phrase Heading",
            self.scale.remarks,
            before=GAP,
            after=4,
            centred=True,
            stays_with_next=True,
        )
        return Paragraph(style, directed(parts, view.right_to_left), view.right_to_left)

    def lists(self, size: float, width: float) -> list[Listing]:
        """Return the lists, for columns of this width. Only pictures and emoji depend on that."""
        key = size, width * self._has_figures
        if key not in self._lists:
            self._lists[key] = self._new_lists(size, width)
        return self._lists[key]

    def heading(self, text: str, size: float, before: float = 0) -> Paragraph:
        """Return the heading of a list."""
        look = {"bold": True, "ruled": True, "stays_with_next": True, "level": 1}
        style = self.style("List Heading", size + 1, before=before, after=0.35 * size, **look)
        return self.text(style, one_line(text))

    def foot(self, size: float) -> list[Paragraph]:
        """Return all that is below the lists."""
        view, paragraphs = self.view, []
        if view.bank:
            words = (one_line(word).replace(" ", "\xa0") for word in view.bank)
            paragraphs += [
                self.heading(view.words["word_bank"], size, before=GAP),
                self.text(self.style("Word Bank", size, proofed=False), "\xa0\xa0·  ".join(words)),
            ]
        if view.copyright:
            style = self.style("Copyright", 0.8 * self.scale.remarks, before=GAP / 2)
            paragraphs.append(self.text(style, view.copyright))
        return paragraphs

    def note(self, line: ClueLine) -> list[Part]:
        """Return a clue's explanation, if it has one and the page is solved."""
        text = line.entries[0].annotation if line.entries and self.view.solved else ""
        return [Span(f" – {clean(text)}", frozenset({Mark.ITALIC}))] if text else []

    @cached_property
    def _has_figures(self) -> bool:
        lines = (line for each in self.view.lists for line in each.lines)
        return any(is_emoji(x.text) or any(entry.pictures for entry in x.entries) for x in lines)

    def _new_lists(self, size: float, width: float) -> list[Listing]:
        lines = [line for each in self.view.lists for line in each.lines]
        labels = [ems(_split_label(line.label)[0]) for line in lines]
        if any(labels):
            number = 1.1 * size * self.face.width * max(labels)
            indent = number + 0.55 * size
            tabs = Tab(number, "right"), Tab(indent)
            style = self.style(
                "Clue", size, after=0.22 * size, indent=indent, hanging=indent, tabs=tabs
            )
        else:
            style = self.style("Listed Word", size, after=0.22 * size)
        return [
            Listing(self.heading(heading, size), [self._line(line, style, width) for line in lines])
            for heading, lines in self.view.lists
        ]

    def _name_line(self, width: float) -> Iterator[Paragraph]:
        if self.view.blanks:
            size, mirrored = self.scale.remarks, self.view.right_to_left
            tabs = (
                Tab(_NAME_SHARE * width, "left", "underscore"),
                Tab(width - 1, "right", "underscore"),
            )
            style = self.style("Name Line", size, before=0.5 * size, after=0.8 * size, tabs=tabs)
            text = "   ".join(f"{blank} \t" for blank in self.view.blanks)
            yield Paragraph(style, [Span(text, right_to_left=mirrored)], mirrored)

    def _line(self, line: ClueLine, style: Style, width: float) -> Paragraph:
        mirrored, room = self.view.right_to_left, width - style.indent - 1
        parts = [self._part(part, room) for part in clue_parts(line)]
        if is_emoji(line.text):
            size = min(_EMOJI_SIZE * self.scale.picture, room / (ems(line.text) * self.face.width))
            parts = [
                Span(
                    clean(line.text),
                    size=max(size, self.scale.picture / 2),
                    extra={"rFonts": _EMOJI_FONT},
                )
            ]
        if line.enumeration:
            # Without the marks, "3,4" would be one number, and so be read from the left.
            comma = ",\u200f" if is_right_to_left(line.text) else ","
            parts.append(Span(f"\xa0{one_line(line.enumeration).replace(',', comma)}"))
        if any(isinstance(part, Figure) for part in parts):  # so that its number is clearly its own
            style = replace(style, name="Picture Clue", after=GAP)
        hanging, rest = _split_label(line.label)
        label = [f"\t{hanging}\t" if style.hanging else "", f"{rest} " if rest else ""]
        spans = [Span(text, BOLD, right_to_left=mirrored) for text in label if text]
        return Paragraph(style, [*spans, *directed(parts + self.note(line), mirrored)], mirrored)

    def _part(self, part: tuple[str, frozenset[Mark]] | Picture, room: float) -> Part:
        if not isinstance(part, Picture):
            return Span(clean(part[0]), part[1])
        shape = max(part.width, 1) / max(part.height, 1)
        height = self.scale.picture
        width = min(height * shape, height * _WIDEST_PICTURE, room)
        return Figure(part, width, width / shape)


def _split_label(label: str) -> tuple[str, str]:
    """Return what hangs in the margin and what has no room there, such as a linked clue's rest."""
    first, comma, rest = one_line(label).partition(", ")
    if len(first) > _LONGEST_HANGING_LABEL:
        return "", one_line(label)
    return first + comma.strip(), rest
