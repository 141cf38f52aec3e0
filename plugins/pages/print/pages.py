"""Planned pages: how they are filled, and what the template gets of them."""

from typing import Any, NamedTuple

from .content import Content
from .geometry import FOOTER_DROP, TOLERANCE, Band, Frame, Piece
from .paragraphs import Paragraph

FOOTER_SIZE = 7.5
_PIECE_LOAD = 3  # what a piece adds to `Page.load`; a square adds 1


class Page(NamedTuple):
    """A planned page."""

    frame: Frame
    pieces: list[Piece]
    """Placed from the side on which the page's columns start."""
    content: Content
    """What gives the page its language and direction."""
    remark: str = ""
    """At the start of the footer."""
    number: str = ""
    """At its end."""

    @property
    def load(self) -> int:
        """About how many things typst has to lay out."""
        stamps = (stamp for piece in self.pieces for stamp in piece.data.get("stamps", ()))
        return sum(len(places) for _, places in stamps) + _PIECE_LOAD * len(self.pieces)

    def data(self) -> dict[str, Any]:
        """Return what the template takes."""
        width, height, margin, bottom_margin = self.frame
        pieces = self.pieces
        if self.remark or self.number:
            footer = {
                "start": Paragraph.of(self.remark)._asdict(),
                "end": self.number,
                "size": FOOTER_SIZE,
            }
            pieces = [*pieces, Piece("footer", 0, height + FOOTER_DROP, width, FOOTER_SIZE, footer)]
        if mirrored := self.content.page.right_to_left:
            pieces = [piece._replace(x=width - piece.x - piece.width) for piece in pieces]
        return {
            "width": width + 2 * margin,
            "height": height + margin + bottom_margin,
            "language": self.content.language,
            "mirrored": mirrored,
            "pieces": [piece.moved(margin, margin)._asdict() for piece in pieces],
        }


class PageFiller:
    """Pages that are filled from the top."""

    def __init__(self, height: float) -> None:
        self.pages: list[list[Piece]] = [[]]
        self.height = height
        self.y = 0.0

    def add(self, bands: list[Band]) -> None:
        """Put each band below the last, or on a new page."""
        for band in bands:
            self.make_room(band.gap, band.height)
            self.pages[-1] += [piece.moved(0, self.y) for piece in band.pieces]
            self.y += band.height

    def make_room(self, gap: float, height: float) -> None:
        """Go down by `gap`, or to a new page if `height` would not fit then."""
        if self.y and self.y + gap + height > self.height + TOLERANCE:
            self.pages.append([])
            self.y = 0
        elif self.y:
            self.y += gap
