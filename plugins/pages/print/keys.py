"""Puts the keys of several puzzles side by side, on as few pages as they can be read on."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cwkit import Mark

from .content import Content
from .fixed_parts import FixedParts
from .geometry import GAP, MM, TOLERANCE, Band, Frame, side_by_side, stack
from .pages import Page, PageFiller
from .paragraphs import Paragraph, Run, clean
from .planner import plan
from .ruler import Ruler

_MOST_ABREAST = 3
_LARGEST_CELL = 1.6  # in least cells of a key
_TALLEST = 0.9  # of the frame, so that the first key has room below the heading
_SPACE = 8 * MM  # between two keys
_ANSWERS_SIZE = 0.8  # of the captions' size


class _Key(NamedTuple):
    parts: FixedParts
    most_abreast: int


def shared_keys(keys: Sequence[Content], ruler: Ruler) -> Iterator[Page]:
    """Yield the pages, in the paper and the language of the first key. A large one has its own."""
    first = FixedParts(keys[0], Frame.of(keys[0].sheet.paper), ruler)
    heading = first.heading(first.page.words["keys"])
    rows = _bands([FixedParts(key, first.frame, ruler) for key in keys])
    for is_shared, group in groupby(rows, lambda row: isinstance(row, Band)):
        filler = PageFiller(first.frame.height)
        filler.add(heading)
        for row in group:
            if isinstance(row, Band):
                filler.add([row])
            else:
                yield from plan(row, ruler).pages
        yield from (Page(first.frame, pieces, keys[0]) for pieces in filler.pages if is_shared)


def _bands(keys: Sequence[FixedParts]) -> Iterator[Band | Content]:
    """Yield the rows of keys, and between them each key that fits none."""
    for row in _rows(keys):
        pitch = (keys[0].frame.width + _SPACE) / min(key.most_abreast for key in row)
        tiles = [_tile(key.parts, pitch - _SPACE) for key in row]
        if any(tiles):
            yield side_by_side([tile for tile in tiles if tile], pitch)
        yield from (key.parts.content for key, tile in zip(row, tiles, strict=True) if not tile)


def _rows(keys: Sequence[FixedParts]) -> Iterator[list[_Key]]:
    row: list[_Key] = []
    for parts in keys:
        most = (parts.frame.width + _SPACE) // (parts.cols * parts.sizes.key_cell + _SPACE)
        key = _Key(parts, int(min(max(most, 1), _MOST_ABREAST)))
        if row and len(row) >= min(each.most_abreast for each in (*row, key)):
            yield row
            row = []
        row.append(key)
    yield row


def _tile(parts: FixedParts, width: float) -> Band | None:
    """Return a key's caption, grid and phrase, or nothing if it needs a page to itself."""
    page, sizes = parts.page, parts.sizes
    name = " · ".join(filter(None, (clean(page.title), page.version)))
    caption = parts.text(Paragraph.marked(name, Mark.BOLD), sizes.remarks, width, _SPACE)
    size = _ANSWERS_SIZE * sizes.remarks
    below = [
        band for line in _lines_below(parts) for band in parts.text(line, size, width, GAP / 3)
    ]
    room = _TALLEST * parts.frame.height - stack([*caption, *below]).height - GAP
    cell = min(_LARGEST_CELL * sizes.key_cell, parts.largest_cell(width, room))
    if cell < sizes.key_cell - TOLERANCE:
        return None
    grid = parts.grid(cell)
    return stack([*caption, Band([grid], grid.height, GAP / 3), *below])._replace(gap=_SPACE)


def _lines_below(parts: FixedParts) -> Iterator[Paragraph]:
    """The answers are listed only where the grid does not tell all: numbers, or explanations."""
    page, paragraphs = parts.page, parts.content.paragraphs
    if page.phrase:
        heading = Paragraph.marked(f"{page.words['solution_phrase']}\u2002", Mark.BOLD)
        yield heading.followed_by(Paragraph.of(clean(page.phrase)))
    lines = (line for each in page.lists for line in each.lines)
    if page.is_search or any(line.entries[0].annotation for line in lines):
        runs: list[Run] = []
        for each in paragraphs[page.is_search :]:
            if each.heading:
                runs += [Run("\n" * bool(runs)), Run(f"{each.text} ", (Mark.BOLD,))]
            else:
                runs += [Run(f"{each.label}\xa0", (Mark.BOLD,)), *each.runs, Run("\u2002")]
        yield Paragraph(tuple(runs), right_to_left=page.grid.right_to_left)
