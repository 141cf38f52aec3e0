"""Draws squares with box-drawing characters. A cell's number stands in the line above it."""

from collections.abc import Iterator, Sequence
from itertools import chain

from cwkit import Cell, Gaps
from cwkit.plugin import Edge, GridView, PageView, Square, is_right_to_left, printable

from .style import BOLD, DIM, Styler, columns, shade_colour, word_colour

# Indexed by the weights of the arms going up, right, down and left, as a number in base 3.
_JOINTS = " ╴╸╷┐┑╻┒┓╶─╾┌┬┭┎┰┱╺╼━┍┮┯┏┲┳╵┘┙│┤┥╽┧┪└┴┵├┼┽┟╁╅┕┶┷┝┾┿┢╆╈╹┚┛╿┦┩┃┨┫┖┸┹┞╀╃┠╂╉┗┺┻┡╄╇┣╊╋"
_WEIGHT = {Edge.NONE: 0, Edge.THIN: 1, Edge.OUTLINE: 1, Edge.WALL: 2}
_SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
_USUAL_WIDTH, _NARROW_WIDTH = 3, 2
# Keeps a terminal that knows right-to-left text from reversing a row of the grid.
_LEFT_TO_RIGHT_MARK = "\u200e"


def draw_grid(page: PageView, gaps: Gaps, room: int, styler: Styler) -> list[str]:
    """Return the grid's lines: with narrow cells if it is too wide, and failing that in strips."""
    view = page.grid._replace(squares=_as_drawn(page, gaps))
    if not any(view.squares):
        return []
    for least in (_USUAL_WIDTH, _NARROW_WIDTH):
        widths = _column_widths(view, least)
        if sum(widths) + len(widths) < room:
            return list(_draw(view, widths, range(len(widths)), styler))
    widths = _column_widths(view, _USUAL_WIDTH)
    lines = []
    for strip in _strips(widths, room, view.right_to_left):
        ends = (strip[0], strip[-1])
        first, last = sorted(len(widths) - end if view.right_to_left else end + 1 for end in ends)
        lines += [
            styler(f"[{first}–{last}/{len(widths)}]", DIM),
            *_draw(view, widths, strip, styler),
            "",
        ]
    return lines[:-1]


def draw_phrase(view: GridView, room: int, styler: Styler) -> Iterator[str]:
    """Yield the phrase's boxes, as many words to a row as fit."""
    width = max([_USUAL_WIDTH, *(columns(_content(box)) for box in chain(*view.phrase))])
    most = max(1, (room - 1) // (width + 1))
    rows: list[list[Square]] = [[]]
    for word in view.phrase:
        for start in range(0, len(word), most):
            part = word[start : start + most]
            if rows[-1] and len(rows[-1]) + 1 + len(part) > most:
                rows.append([])
            rows[-1] += [Square(), *part] if rows[-1] else part
    for row in filter(None, rows):
        boxes = row[::-1] if view.right_to_left else row
        tops = [Edge.THIN if box.open else Edge.NONE for box in boxes]
        sides = list(map(max, [Edge.NONE, *tops], [*tops, Edge.NONE]))
        strip = GridView([boxes], [tops, tops], [sides], [], view.right_to_left)
        yield from _draw(strip, [width] * len(boxes), range(len(boxes)), styler)


def _as_drawn(page: PageView, gaps: Gaps) -> list[list[Square]]:
    """Text cannot ring a word, so a solved word search has each of its letters in a circle."""
    ringed = {cell for ring in page.rings for cell in ring.cells}

    def drawn(square: Square, cell: Cell) -> Square:
        if square.unused and gaps is not Gaps.GREY:
            return square._replace(unused=False, solid=gaps is Gaps.BLACK)
        return square._replace(circled=True) if cell in ringed else square

    rows = enumerate(page.grid.squares)
    return [[drawn(square, (row, col)) for col, square in enumerate(line)] for row, line in rows]


def _column_widths(view: GridView, least: int) -> list[int]:
    """Return each column's width. A label leaves room to see a wall that it stands in."""
    walled = any(Edge.WALL in line for line in view.horizontal)
    return [
        max(least, *(max(columns(_content(s)), columns(_label(s)) + walled) for s in column))
        for column in zip(*view.squares, strict=True)
    ]


def _strips(widths: Sequence[int], room: int, right_to_left: bool) -> list[range]:
    """Cut the columns into the fewest strips of about one width that fit, in reading order."""
    total = len(widths)
    for count in range(1, total + 1):
        strips = [range(total * n // count, total * (n + 1) // count) for n in range(count)]
        if all(sum(widths[col] + 1 for col in strip) < room for strip in strips):
            break
    return strips[::-1] if right_to_left else strips


def _draw(view: GridView, widths: Sequence[int], cols: range, styler: Styler) -> Iterator[str]:
    for row in range(len(view.squares) + 1):
        parts = [_joint(view, row, col) + _top(view, row, col, widths[col], styler) for col in cols]
        yield ("".join(parts) + _joint(view, row, cols.stop)).rstrip()
        if row < len(view.squares):
            sides = [" │┃"[_WEIGHT[edge]] for edge in view.vertical[row]]
            parts = [
                sides[col] + _inside(view.squares[row][col], widths[col], styler) for col in cols
            ]
            yield ("".join(parts) + sides[cols.stop]).rstrip()


def _joint(view: GridView, row: int, col: int) -> str:
    height, width = len(view.squares), len(view.squares[0])
    up = _WEIGHT[view.vertical[row - 1][col]] if row else 0
    right = _WEIGHT[view.horizontal[row][col]] if col < width else 0
    down = _WEIGHT[view.vertical[row][col]] if row < height else 0
    left = _WEIGHT[view.horizontal[row][col - 1]] if col else 0
    return _JOINTS[27 * up + 9 * right + 3 * down + left]


def _top(view: GridView, row: int, col: int, width: int, styler: Styler) -> str:
    label = _label(view.squares[row][col]) if row < len(view.squares) else ""
    line = " ─━"[_WEIGHT[view.horizontal[row][col]]] * (width - columns(label))
    label = styler(_isolated(label), BOLD)
    return line + label if view.right_to_left else label + line


def _label(square: Square) -> str:
    return printable(square.label)


def _content(square: Square) -> str:
    """Return the letter with its circle and its mark, as narrow as they can be."""
    text = printable(square.letter)
    if square.circled:
        text = f"({text or ' '})"
    if square.place is not None:
        return (text or " ") + str(square.place).translate(_SUBSCRIPTS)
    return text if square.word is None else (text or " ") + square.symbol


def _inside(square: Square, width: int, styler: Styler) -> str:
    if square.solid:
        return "█" * width
    if square.unused or square.enclosed:
        sign = "·" * width if square.enclosed else "·"
        return sign.center(width).replace(sign, styler(sign, DIM))
    text = _content(square)
    spare = width - columns(text)
    before = (spare + (square.word is not None)) // 2  # a mark must not push the letter aside
    text = " " * before + _isolated(text) + " " * (spare - before)
    if square.word is not None:
        return styler(text, BOLD, word_colour(square.word))
    if square.shade and not styler.colour:
        return text.replace(" ", "░")
    return styler(text, BOLD if square.letter else "", square.shade and shade_colour(square.shade))


def _isolated(text: str) -> str:
    """Keep right-to-left text from changing the order of what is around it."""
    if not is_right_to_left(text):
        return text
    return _LEFT_TO_RIGHT_MARK + text + _LEFT_TO_RIGHT_MARK
