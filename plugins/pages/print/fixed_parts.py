"""Makes the fixed parts of a sheet: its head and foot, the grid, the phrase and the word bank."""

from functools import cached_property
from math import ceil

from cwkit import Mark

from .content import Content
from .geometry import (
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
from .pages import FOOTER_SIZE
from .paragraphs import Paragraph, clean
from .ruler import Ruler, Setting, TextBlock
from .squares import WORD_SPACING, PhraseRow, grid_piece, phrase_piece, phrase_rows

_NAME_LINE_EMS = 25
_SHORT_BANK = 24  # words; more are set smaller
_LONGEST_FOOTER_TITLE = 80  # characters
_LEAST_TITLE_SCALE = 0.6
_LARGEST_BOX = 1.3  # in good cells


def short_title(title: str) -> str:
    """Return a title for a footer, or nothing if it is too long for one."""
    return clean(title) if len(title) < _LONGEST_FOOTER_TITLE else ""


def text_piece(block: TextBlock, setting: Setting, x: float = 0, y: float = 0) -> Piece:
    """Return a measured paragraph as something to draw."""
    data = {"paragraph": block.paragraph._asdict(), "setting": setting._asdict()}
    return Piece("paragraph", x, y, setting.width, block.height, data)


class FixedParts:
    """The parts of one sheet, for one frame."""

    def __init__(self, content: Content, frame: Frame, ruler: Ruler) -> None:
        self.content = content
        self.page = page = content.page
        self.frame = frame
        self.ruler = ruler
        self.sizes = Sizes.of(content.sheet)
        self.leading = content.leading
        self.rows = len(page.grid.squares)
        self.cols = len(page.grid.horizontal[0])
        self._captions: dict[float, list[Band]] = {}
        self._banks: dict[float, list[Band]] = {}
        copyright_ems = ruler.ems([Paragraph.of(clean(page.copyright))])[0]
        self._copyright_is_short = copyright_ems * FOOTER_SIZE < 0.8 * frame.width

    def largest_cell(self, width: float, height: float) -> float:
        """Return the largest cell with which the grid fits a space."""
        return min(self.sizes.largest_cell, width / (self.cols or 1), height / (self.rows or 1))

    def grid(self, cell: float) -> Piece:
        """Return the grid."""
        return grid_piece(self.content, cell)

    def phrase(self, width: float, cell: float, drawn: bool = True) -> list[Band]:
        """Return the phrase's caption and its rows of boxes, or with `drawn` off their heights."""
        words = self.page.grid.phrase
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

    def remark(self, number: int) -> str:
        """Return a page's footer: the copyright, and after the first what sheet it belongs to."""
        page = self.page
        if number == 1:
            return clean(page.copyright) if self._copyright_is_short else ""
        return " · ".join(filter(None, (short_title(page.title), page.tag)))

    def setting(self, size: float, width: float, indent: float = 0) -> Setting:
        """Return how this sheet's text is set at a size and width."""
        return Setting(size, width, self.leading, self.content.language, indent)

    def text(self, paragraph: Paragraph, size: float, width: float, gap: float) -> list[Band]:
        """Return a paragraph, in several bands if it is long."""
        if not paragraph.text:
            return []
        setting = self.setting(size, width)
        blocks = self.ruler.blocks([paragraph], setting, self.frame.height / 3)
        return [
            Band([text_piece(block, setting)], block.height, self.leading * size if place else gap)
            for place, block in enumerate(blocks)
        ]

    def heading(self, text: str) -> list[Band]:
        """Return a title and its rule, for a page that is no sheet."""
        width = self.frame.width
        title = self.text(Paragraph.marked(text, Mark.BOLD), self.sizes.title, width, GAP)
        return [*title, self._rule()]

    def _rule(self) -> Band:
        return Band([Piece("rule", 0, 0, self.frame.width, 0, {})], 0, 1.6 * MM)

    @cached_property
    def head(self) -> list[Band]:
        """The name line, the title, and all else that stands above the grid."""
        page, width, size = self.page, self.frame.width, self.sizes.remarks
        bands = self._title()
        byline = Paragraph.marked(clean(page.author), Mark.ITALIC)
        if page.tag:
            tag = Paragraph.marked(page.tag + (" · " if page.author else ""), Mark.BOLD)
            byline = tag.followed_by(byline)
        bands += self.text(byline, 1.1 * size, width, 2 * self.leading * size)
        if page.title or byline.text:
            bands.append(self._rule())
        for note in (
            page.notes,
            page.instructions,
            "" if self._copyright_is_short else clean(page.copyright),
        ):
            bands += self.text(Paragraph.of(note), size, width, 2.5 * MM)
        return bands

    def _title(self) -> list[Band]:
        """The name line stands beside a title that leaves it room, and else above it."""
        page, width, size = self.page, self.frame.width, self.sizes.title
        title = Paragraph.marked(clean(page.title), Mark.BOLD)
        ems = max(self.ruler.ems([title])[0], 1)
        line_width = _NAME_LINE_EMS * self.sizes.remarks
        room = width - line_width - GUTTER
        beside = bool(page.blanks) and ems * size * 0.8 <= room
        size = max(_LEAST_TITLE_SCALE * size, min(size, 0.99 * (room if beside else width) / ems))
        bands = self.text(title, size, room if beside else width, 3 * MM)
        if not page.blanks:
            return bands
        line_width = max(line_width, min(width - ems * size - 2 * GUTTER, 1.2 * line_width))
        data = {"labels": page.blanks, "size": self.sizes.remarks}
        if beside and bands:
            line = Piece("blanks", width - line_width, 0, line_width, 0.8 * size, data)
            return [bands[0]._replace(pieces=[*bands[0].pieces, line]), *bands[1:]]
        height = 1.2 * self.sizes.remarks
        return [Band([Piece("blanks", 0, 0, width, height, data)], height + 1 * MM), *bands]

    def _caption(self, width: float) -> list[Band]:
        if width not in self._captions:
            page = self.page
            caption = Paragraph.marked(page.words["solution_phrase"], Mark.BOLD)
            if page.phrase_help:
                advice = Paragraph.marked(f"\u2002{page.phrase_help}", Mark.ITALIC)
                caption = caption.followed_by(advice)
            self._captions[width] = self.text(caption, self.sizes.remarks, width, GAP)
        return self._captions[width]

    def _boxes(self, row: PhraseRow, box: float, width: float) -> Piece:
        """The boxes start on the side that the phrase is read from, whichever the page's is."""
        piece = phrase_piece(self.content, row, box)
        is_opposed = self.page.grid.right_to_left != self.page.right_to_left
        return piece.moved(width - piece.width, 0) if is_opposed else piece

    def bank(self, clue_size: float) -> list[Band]:
        """Return the word bank. In large print it is as large as the clues."""
        usual = self.sizes.remarks * (0.85 if len(self.page.bank) > _SHORT_BANK else 1)
        size = clue_size if self.content.sheet.large_print else usual
        if size not in self._banks:
            self._banks[size] = self._bank(size) if self.page.bank else []
        return self._banks[size]

    def _bank(self, size: float) -> list[Band]:
        """The words stand in columns, and the rows are bands so that a long bank can flow on."""
        page, width = self.page, self.frame.width
        words = [Paragraph.of(clean(word)) for word in page.bank]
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
        heading = Paragraph.of(page.words["word_bank"])._replace(heading=True)
        return [stack([*self.text(heading, size, width, GAP), rows[0]]), *rows[1:]]
