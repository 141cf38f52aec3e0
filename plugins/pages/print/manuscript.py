"""Lays a submission out: the grid's page, then one column of clues with their answers."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cwkit import Mark, Paper

from .content import Content
from .fixed_parts import FixedParts, short_title, text_piece
from .geometry import GAP, GUTTER, MM, Band, Frame, Piece, stack
from .pages import Page, PageFiller
from .paragraphs import Paragraph, clean
from .ruler import Ruler, TextBlock

BLANK = "\u200b"
"""The text of a clue that is yet to be written."""

_MARGIN = 0.09  # of the paper's width, which leaves an editor room for notes
_SIZE, _A5_SIZE = 12, 9
_HEADER_SCALE, _TITLE_SCALE = 0.85, 1.5
_LARGEST_CELL = 14 * MM
_LEAST_GRID = 0.55  # of the frame's height; it is not made smaller for the text beside it
_WIDEST_ANSWERS = 0.42  # of the frame's width
_LEAST_ANSWER_SCALE = 0.65  # an answer that is still too wide wraps
_LABEL_GAP = 0.5  # ems
_BASELINE = 0.78  # ems below a line's top, as type.typ has it


@dataclass(frozen=True, kw_only=True)
class Manuscript:
    """All that one puzzle's submission shows."""

    content: Content
    details: Sequence[Paragraph]
    """The lines below the author's name."""
    figures: Paragraph
    remarks: Sequence[Paragraph]
    """What stands below the grid."""
    answers: Sequence[Paragraph]
    """One for each of the content's paragraphs that is no heading."""

    def texts(self) -> Iterator[str]:
        """Yield everything that needs a font."""
        yield from self.content.texts()
        yield from (x.text for x in (*self.details, self.figures, *self.remarks, *self.answers))


def manuscript_pages(manuscript: Manuscript, ruler: Ruler) -> list[Page]:
    """Return the numbered pages. Each but the first, which has all details, names the author."""
    content, paper = manuscript.content, manuscript.content.sheet.paper
    width, height = (side * MM for side in paper.millimetres)
    margin = _MARGIN * width
    frame = Frame(width - 2 * margin, height - 2 * margin, margin, margin)
    parts = FixedParts(content, frame, ruler)
    size = _A5_SIZE if paper is Paper.A5 else _SIZE
    names = " · ".join(filter(None, (clean(content.page.author), short_title(content.page.title))))
    header = stack(parts.text(Paragraph.of(names), _HEADER_SCALE * size, frame.width, 0)[:1])
    top = header.height + size if names else 0
    room = frame.height - top
    front, clues = PageFiller(room), PageFiller(room)
    front.add(_front(manuscript, parts, size, room))
    clues.add(list(_rows(manuscript, parts, size)))
    first, *others = filter(None, [*front.pages, *clues.pages])
    pages = [first, *([*header.pieces, *(x.moved(0, top) for x in page)] for page in others)]
    return [
        Page(frame, pieces, content, parts.remark(1), f"{number} / {len(pages)}")
        for number, pieces in enumerate(pages, 1)
    ]


def _front(manuscript: Manuscript, parts: FixedParts, size: float, room: float) -> list[Band]:
    page, width = parts.page, parts.frame.width
    lines = [Paragraph.marked(clean(page.author), Mark.BOLD), *manuscript.details]
    title = parts.text(
        Paragraph.marked(clean(page.title), Mark.BOLD), _TITLE_SCALE * size, width, 2 * GAP
    )
    above = [
        *(
            band
            for line in lines
            for band in parts.text(line, size, width, 1.5 * parts.leading * size)
        ),
        *title,
        *parts.text(manuscript.figures, size, width, GAP / 2 if title else 2 * GAP),
    ]
    below = [band for x in manuscript.remarks for band in parts.text(x, 0.9 * size, width, GAP)]
    left = room - GAP - sum(band.gap + band.height for band in (*above, *below))
    cell = min(_LARGEST_CELL, width / parts.cols, max(left, _LEAST_GRID * room) / parts.rows)
    grid = parts.grid(cell)
    return [*above, Band([grid.moved((width - grid.width) / 2, 0)], grid.height, GAP), *below]


def _rows(manuscript: Manuscript, parts: FixedParts, size: float) -> Iterator[Band]:
    """Yield the clues, a line apart, each with its answer beside its first line."""
    ruler, frame, paragraphs = parts.ruler, parts.frame, manuscript.content.paragraphs
    labels = ruler.ems(Paragraph.marked(x.label, Mark.BOLD) for x in paragraphs)
    indent = (max(labels, default=0) + _LABEL_GAP) * size
    widths = [(ems + 0.1) * size for ems in ruler.ems(manuscript.answers)]
    column = min(max(widths, default=0), _WIDEST_ANSWERS * frame.width)
    setting = parts.setting(size, frame.width - column - GUTTER, indent)
    ruler.blocks(paragraphs, setting, frame.height / 3)  # measuring all at once is far quicker
    answers = zip(manuscript.answers, widths, strict=True)
    heading: list[Band] = []
    for paragraph in paragraphs:
        if paragraph.heading:
            heading = parts.text(paragraph, size, frame.width, 2 * size)
            continue
        first, *rest = ruler.blocks([paragraph], setting, frame.height / 3)
        beside = _answer(parts, *next(answers), size, column)
        pieces = [
            text_piece(first, setting),
            *(x.moved(frame.width - column, 0) for x in beside.pieces),
        ]
        if BLANK in (run.text for run in paragraph.runs):
            start = indent + ruler.ems([paragraph])[0] * size
            rule = Piece("list-rule", start, 1.1 * size, setting.width - start, 0, {"size": size})
            pieces += [rule] * (start < setting.width)
        yield stack([*heading, Band(pieces, max(first.height, beside.height), size)])
        yield from (Band([text_piece(x, setting)], x.height, parts.leading * size) for x in rest)
        heading = []


def _answer(parts: FixedParts, answer: Paragraph, width: float, size: float, column: float) -> Band:
    """An answer too wide for the column is made smaller, and keeps its baseline."""
    scale = min(column / width, 1)
    fitted = max(scale, _LEAST_ANSWER_SCALE) * size
    if scale < _LEAST_ANSWER_SCALE:
        bands = parts.text(answer, fitted, column, 0)
    else:
        bands = [
            Band([text_piece(TextBlock(answer, fitted), parts.setting(fitted, column))], fitted)
        ]
    return stack([Band([], _BASELINE * (size - fitted)), *bands])
