"""The ways of setting the lists in columns. In none is a continued list level with a heading."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from .elements import element
from .geometry import GAP, Page
from .measuring import height_of, width_of
from .paragraphs import Figure, Paragraph
from .wording import Listing, Wording

_MOST_COLUMNS = 6
_NARROWEST_PROSE = 14
"""In ems: a narrower column takes only lines that need no breaking."""
_NARROWEST_COLUMN = 8
_NARROWEST_PICTURE_COLUMN = 1.4
"""In times a picture's height."""
_COLUMN_BREAK = element("r", element("br", type="column"))


class Band(NamedTuple):
    """Paragraphs that share a number of columns."""

    paragraphs: list[Paragraph]
    columns: int
    height: float


class Arrangement(NamedTuple):
    """All the lists at one size."""

    bands: list[Band]
    size: float
    side_by_side: bool
    """Whether every list stays within one column, which suits only a single page."""

    @property
    def height(self) -> float:
        """The room that it is estimated to need."""
        return sum(band.height for band in self.bands)


def arrangements(wording: Wording, size: float, page: Page) -> Iterator[Arrangement]:
    """Yield the ways that are fit to read, which are at least one."""
    for count in range(1, _MOST_COLUMNS + 1):
        width = page.column_width(count)
        lists = wording.lists(size, width)
        if count > 1 and not _is_wide_enough(wording, lists, size, width):
            return
        yield Arrangement(list(_stacked(lists, count, page)), size, side_by_side=False)
        if 1 < count <= len(lists) and all(width_of(x.heading) <= width for x in lists):
            yield Arrangement([_side_by_side(lists, count, width)], size, side_by_side=True)


def in_one_column(wording: Wording, size: float, width: float) -> Arrangement | None:
    """Return the lists one below the other, if a column of this width is fit for them."""
    lists = wording.lists(size, width) if width >= _NARROWEST_COLUMN * size else []
    if not lists or not _is_wide_enough(wording, lists, size, width):
        return None
    return Arrangement([_side_by_side(lists, 1, width)], size, side_by_side=False)


def in_next_column(paragraph: Paragraph) -> Paragraph:
    """Return a paragraph that starts a column."""
    return replace(paragraph, parts=[_COLUMN_BREAK, *paragraph.parts])


def _is_wide_enough(wording: Wording, lists: Sequence[Listing], size: float, width: float) -> bool:
    lines = [line for each in lists for line in each.lines]
    has_pictures = any(isinstance(part, Figure) for line in lines for part in line.parts)
    if has_pictures and width < _NARROWEST_PICTURE_COLUMN * wording.scale.picture:
        return False
    if width >= _NARROWEST_PROSE * size:
        return True
    return bool(lines) and all(width_of(line) <= width for line in lines)


def _stacked(lists: Sequence[Listing], count: int, page: Page) -> Iterator[Band]:
    """Each heading spans the page, and Word balances the columns below it."""
    for place, (heading, lines) in enumerate(lists):
        title = [_spaced(heading, GAP / 2) if place else heading]
        yield Band(title, 1, height_of(title, page.inner_width))
        heights = [height_of([line], page.column_width(count)) for line in lines]
        yield Band(lines, count, _tallest(heights, _balanced(heights, count)))


def _side_by_side(lists: Sequence[Listing], count: int, width: float) -> Band:
    heights = [height_of([heading, *lines], width) + GAP / 2 for heading, lines in lists]
    starts = _balanced(heights, count)
    paragraphs: list[Paragraph] = []
    for place, (kept, lines) in enumerate(lists):
        # LibreOffice cannot balance columns with both a break and "keep with next".
        heading = replace(kept, extra={"keepNext": "0"})
        if place and place in starts:
            paragraphs.append(in_next_column(heading))
        else:
            paragraphs.append(_spaced(heading, GAP / 2) if place else heading)
        paragraphs += lines
    # Word gives a column break a line of its own, at the foot of the column that it ends.
    return Band(paragraphs, count, _tallest(heights, starts) + lists[0].heading.style.size)


def _spaced(heading: Paragraph, before: float) -> Paragraph:
    return replace(heading, style=replace(heading.style, before=before))


def _balanced(heights: Sequence[float], count: int) -> list[int]:
    """Return where each column starts, so that the tallest is as short as it can be."""

    def starts_within(limit: float) -> list[int]:
        starts, used = [0], 0.0
        for place, height in enumerate(heights):
            if used and used + height > limit:
                starts.append(place)
                used = 0
            used += height
        return starts

    low, high = max(heights, default=0), sum(heights) + 1
    while high - low > 0.5:
        middle = (low + high) / 2
        low, high = (low, middle) if len(starts_within(middle)) <= count else (middle, high)
    return starts_within(high)


def _tallest(heights: Sequence[float], starts: list[int]) -> float:
    ends = [*starts[1:], len(heights)]
    return max(sum(heights[start:end]) for start, end in zip(starts, ends, strict=True))
