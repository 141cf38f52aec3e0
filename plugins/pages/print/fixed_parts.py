"""Makes the fixed parts of a sheet: its head and foot, the grid, the phrase and the word bank."""

from math import ceil

from cwkit import Mark

from .content import Content
from .geometry import (
    FOOTER_DROP,
    GAP,
    GUTTER,
    MM,
    TOLERANCE,
    Band,
    Frame,
    Piece,
    Sizes,
    stack,
)
from .paragraphs import Paragraph
from .ruler import Ruler, Setting, TextBlock
from .squares import WORD_SPACING, PhraseRow, grid_piece, phrase_piece, phrase_rows

_NAME_LINE_EMS = 25
_SHORT_BANK = 24  # words; more are set smaller
_FOOTER_SIZE = 7.5
_LEAST_TITLE_SCALE = 0.6
_LARGEST_BOX = 1.3  # in good cells


def text_piece(block: TextBlock, setting: Setting, x: float = 0, y: float = 0) -> Piece:
    """Return a measured paragraph as something to draw."""
    data = {"paragraph": block.paragraph._asdict(), "setting": setting._asdict()}
    return Piece("paragraph", x, y, setting.width, block.height, data)


class FixedParts:
    """The parts of one sheet, for one frame."""

    def __init__(self, content: Content, frame: Frame, ruler: Ruler) -> None:
        self.content = content
        self.frame = frame
        self.ruler = ruler
        self.sizes = Sizes.of(content.sheet)
        self.leading = content.leading
        self.rows = len(content.view.squares)
        self.cols = len(content.view.horizontal[0])
        self._captions: dict[float, list[Band]] = {}
        copyright_ems = ruler.ems([Paragraph.of(content.copyright)])[0]
        self._copyright_is_short = copyright_ems * _FOOTER_SIZE < 0.8 * frame.width
        self.head = self._head()
        self.bank = self._bank()

    def largest_cell(self, width: float, height: float) -> float:
        """Return the largest cell with which the grid fits a space."""
        return min(self.sizes.largest_cell, width / (self.cols or 1), height / (self.rows or 1))

    def grid(self, cell: float) -> Piece:
        """Return the grid."""
        return grid_piece(self.content, cell)

    def phrase(self, width: float, cell: float, drawn: bool = True) -> list[Band]:
        """Return the phrase's caption and its rows of boxes, or with `drawn` off their heights."""
        words = self.content.view.phrase
        if not any(words):
            return []
        sizes = self.sizes
        box = min(max(cell, sizes.good_cell), _LARGEST_BOX * sizes.good_cell)
        box = max(min(box, width / max(map(len, words))), sizes.least_cell)
        tight = width / (sum(map(len, words)) + WORD_SPACING * (len(words) - 1))
        box = tight if max(sizes.least_cell, 0.75 * box) <= tight < box else box
        bands = [
            Band([self._boxes(row, box, width)] if drawn else [], box, 0.25 * box)
            for row in phrase_rows(words, width / box + TOLERANCE)
        ]
        *caption, last = self._caption(width)
        return [*caption, stack([last, bands[0]]), *bands[1:]]

    def footer(self, number: int, count: int) -> list[Piece]:
        """Return the copyright and, where there are several pages, what keeps them in order."""
        content = self.content
        start = content.copyright if self._copyright_is_short and number == 1 else ""
        if number > 1:
            title = content.title if len(content.title) < 80 else ""
            start = " · ".join(filter(None, (title, content.tag)))
        end = f"{number} / {count}" if count > 1 else ""
        data = {"start": Paragraph.of(start)._asdict(), "end": end, "size": _FOOTER_SIZE}
        y = self.frame.height + FOOTER_DROP
        return [Piece("footer", 0, y, self.frame.width, _FOOTER_SIZE, data)] if start or end else []

    def setting(self, size: float, width: float, indent: float = 0) -> Setting:
        """Return how this sheet's text is set at a size and width."""
        return Setting(size, width, self.leading, self.content.language, indent)

    def _text(self, paragraph: Paragraph, size: float, width: float, gap: float) -> list[Band]:
        if not paragraph.text:
            return []
        setting = self.setting(size, width)
        blocks = self.ruler.blocks([paragraph], setting, self.frame.height / 3)
        return [
            Band([text_piece(block, setting)], block.height, self.leading * size if place else gap)
            for place, block in enumerate(blocks)
        ]

    def _head(self) -> list[Band]:
        content, width, size = self.content, self.frame.width, self.sizes.remarks
        bands = self._title()
        byline = Paragraph.marked(content.author, Mark.ITALIC)
        if content.tag:
            tag = Paragraph.marked(content.tag + (" · " if content.author else ""), Mark.BOLD)
            byline = tag.followed_by(byline)
        bands += self._text(byline, 1.1 * size, width, 2 * self.leading * size)
        if content.title or byline.text:
            bands.append(Band([Piece("rule", 0, 0, width, 0, {})], 0, 1.6 * MM))
        for note in (content.notes, "" if self._copyright_is_short else content.copyright):
            bands += self._text(Paragraph.of(note), size, width, 2.5 * MM)
        return bands

    def _title(self) -> list[Band]:
        """The name line stands beside a title that leaves it room, and else above it."""
        content, width, size = self.content, self.frame.width, self.sizes.title
        title = Paragraph.marked(content.title, Mark.BOLD)
        ems = max(self.ruler.ems([title])[0], 1)
        line_width = _NAME_LINE_EMS * self.sizes.remarks
        room = width - line_width - GUTTER
        beside = bool(content.blanks) and ems * size * 0.8 <= room
        size = max(_LEAST_TITLE_SCALE * size, min(size, 0.99 * (room if beside else width) / ems))
        bands = self._text(title, size, room if beside else width, 3 * MM)
        if not content.blanks:
            return bands
        line_width = max(line_width, min(width - ems * size - 2 * GUTTER, 1.2 * line_width))
        data = {"labels": content.blanks, "size": self.sizes.remarks}
        if beside and bands:
            line = Piece("blanks", width - line_width, 0, line_width, 0.8 * size, data)
            return [bands[0]._replace(pieces=[*bands[0].pieces, line]), *bands[1:]]
        height = 1.2 * self.sizes.remarks
        return [Band([Piece("blanks", 0, 0, width, height, data)], height + 1 * MM), *bands]

    def _caption(self, width: float) -> list[Band]:
        if width not in self._captions:
            content = self.content
            caption = Paragraph.marked(content.phrase_heading, Mark.BOLD)
            if content.phrase_help:
                advice = Paragraph.marked(f"\u2002{content.phrase_help}", Mark.ITALIC)
                caption = caption.followed_by(advice)
            self._captions[width] = self._text(caption, self.sizes.remarks, width, GAP)
        return self._captions[width]

    def _boxes(self, row: PhraseRow, box: float, width: float) -> Piece:
        """The boxes start on the side that the phrase is read from, whichever the page's is."""
        piece = phrase_piece(self.content, row, box)
        is_opposed = self.content.view.right_to_left != self.content.right_to_left
        return piece.moved(width - piece.width, 0) if is_opposed else piece

    def _bank(self) -> list[Band]:
        """The words stand in columns, and the rows are bands so that a long bank can flow on."""
        content, width = self.content, self.frame.width
        if not content.bank:
            return []
        is_compact = len(content.bank) > _SHORT_BANK and not content.sheet.large_print
        size = self.sizes.remarks * (0.85 if is_compact else 1)
        words = [Paragraph.of(word) for word in content.bank]
        widest = max(self.ruler.ems(words)) * size
        count = max(1, int((width + size) // (widest + size)))
        depth = ceil(len(words) / count)
        pitch = (width + size) / ceil(len(words) / depth)
        setting = self.setting(size, pitch - size + 0.1)
        blocks = self.ruler.blocks(words, setting, self.frame.height)
        rows = []
        for row in range(depth):
            cells = blocks[row::depth]
            pieces = [text_piece(block, setting, n * pitch) for n, block in enumerate(cells)]
            rows.append(Band(pieces, max(b.height for b in cells), (self.leading + 0.15) * size))
        heading = Paragraph.of(content.bank_heading)._replace(heading=True)
        return [stack([*self._text(heading, size, width, GAP), rows[0]]), *rows[1:]]
