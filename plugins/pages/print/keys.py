"""Puts the keys of several puzzles side by side, on as few pages as they can be read on."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cwkit import Mark

from .content import Content
from .fixed_parts import FixedParts
from .geometry import GAP, MM, Band, Frame, side_by_side, stack
from .pages import Page, PageFiller
from .paragraphs import Paragraph, Run, clean
from .planner import plan
from .ruler import Ruler

_MOST_ABREAST = 3
_LARGEST_CELL = 1.5  # in least cells of a key
_TALLEST = 0.9  # of the frame, so that the first key has room below the heading
_SPACE = 8 * MM  # between two keys
_ANSWERS_SIZE = 0.8  # of the captions' size


class _Key(NamedTuple):
    parts: FixedParts
    most_abreast: int


def shared_keys(keys: Sequence[Content], ruler: Ruler) -> Iterator[Page]:
    """Yield the pages, in the paper and the language of the first key."""
    first = FixedParts(keys[0], Frame.of(keys[0].sheet.paper), ruler)
    filler = PageFiller(first.frame.height)
    filler.add(first.heading(first.page.words["keys"]))
    too_large = []
    for row in _rows([FixedParts(key, first.frame, ruler) for key in keys]):
        pitch = (first.frame.width + _SPACE) / min(key.most_abreast for key in row)
        tiles = [_tile(key.parts, pitch - _SPACE) for key in row]
        too_large += [key.parts.content for key, tile in zip(row, tiles, strict=True) if not tile]
        if any(tiles):
            filler.add([side_by_side([tile for tile in tiles if tile], pitch)])
    if len(too_large) < len(keys):
        yield from (Page(first.frame, pieces, keys[0]) for pieces in filler.pages)
    for key in too_large:
        yield from plan(key, ruler).pages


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
    if cell < sizes.key_cell:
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
