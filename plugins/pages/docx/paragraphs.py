"""Paragraphs and their named styles, as values that can be measured and then written."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cwkit import Mark, Picture
from cwkit.plugin import is_right_to_left

from .elements import Properties, Xml, clean, element, twips
from .scripts import Typeface


class Tab(NamedTuple):
    """A tab stop."""

    position: float
    align: str = "left"
    leader: str = "none"


@dataclass(frozen=True, kw_only=True)
class Style:
    """A paragraph style. Lengths are in points."""

    name: str
    face: Typeface
    size: float
    bold: bool = False
    before: float = 0
    after: float = 0
    line: float | None = None
    """The exact height of a line, if the font is not to decide it."""
    indent: float = 0
    hanging: float = 0
    tabs: tuple[Tab, ...] = ()
    centred: bool = False
    ruled: bool = False
    """Whether it has a line below it."""
    stays_with_next: bool = False
    level: int | None = None
    """A heading's depth in Word's navigation pane, from 0."""
    proofed: bool = True

    @property
    def paragraph_properties(self) -> Properties:
        """Those apart from the tab stops."""
        rule = element("bottom", val="single", sz=4, space=1, color="000000")
        return {
            "keepNext": self.stays_with_next,
            "keepLines": True,
            "pBdr": self.ruled and rule,
            "spacing": {
                "before": twips(self.before),
                "after": twips(self.after),
                "line": max(1, twips(self.line)) if self.line else 240,
                "lineRule": "exact" if self.line else "auto",
            },
            "ind": {"left": twips(self.indent), "hanging": twips(self.hanging)},
            "jc": self.centred and "center",
            "outlineLvl": self.level,
        }

    @property
    def run_properties(self) -> Properties:
        """Those apart from the typeface."""
        return {"b": self.bold, "bCs": self.bold, "noProof": not self.proofed, **sized(self.size)}


class Span(NamedTuple):
    """Clean text. A tab or a line feed in it is one in Word."""

    text: str
    marks: frozenset[Mark] = frozenset()
    size: float | None = None
    right_to_left: bool = False
    """The direction of the whole that it is a part of."""
    extra: Properties | None = None


class Figure(NamedTuple):
    """A picture within a line."""

    picture: Picture
    width: float
    height: float


Part = Span | Figure | Xml
BOLD = frozenset({Mark.BOLD})


@dataclass(frozen=True)
class Paragraph:
    """Some parts in a style."""

    style: Style
    parts: Sequence[Part] = ()
    right_to_left: bool = False
    extra: Properties = field(default_factory=dict)


def plain(style: Style, text: str, right_to_left: bool) -> Paragraph:
    """Return a paragraph of a user's text, on a page that runs in the given direction."""
    return Paragraph(style, directed([Span(clean(text))], right_to_left), right_to_left)


def directed(parts: list[Part], page_right_to_left: bool) -> list[Part]:
    """Let the parts run as their text does. Against the page, marks hold its signs in place."""
    text = "".join(part.text for part in parts if isinstance(part, Span))
    own = is_right_to_left(text) if any(map(str.isalpha, text)) else page_right_to_left
    if own != page_right_to_left:
        mark = Span("\u200f" if own else "\u200e")
        parts = [mark, *parts, mark]
    return [x._replace(right_to_left=own) if isinstance(x, Span) else x for x in parts]


def spacer(face: Typeface, height: float, *drawings: Xml) -> Paragraph:
    """Return an empty paragraph, which Word needs after a table and to anchor a drawing."""
    return Paragraph(Style(name="Spacer", face=face, size=1, line=height), drawings)


def sized(points: float) -> Properties:
    """Return the properties for a type size, which Word counts in half points."""
    return dict.fromkeys(("sz", "szCs"), max(2, int(2 * points)))
