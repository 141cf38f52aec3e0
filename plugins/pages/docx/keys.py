"""The keys of several puzzles, side by side in a table that has no lines."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from .document import Block, Document, table, table_cell, table_row
from .elements import Xml, one_line
from .geometry import GAP, GUTTER, MM, Page
from .measuring import height_of
from .paragraphs import BOLD, Paragraph, Part, Span, directed, spacer
from .sheets import squares_of
from .wording import Wording

_LARGEST_SQUARE, _LEAST_SQUARE = 6 * MM, 3.4 * MM
_SHARE_OF_PAGE = 0.46
"""The height of a key that leaves room for another row, and for the heading."""
_TEXT_SIZE = 7.5
_LARGE_PRINT = 1.6


def add_keys(document: Document, keys: Sequence[tuple[str, Wording]], bookmark: Xml) -> None:
    """Add the keys under their captions. One whose squares would be too small takes a whole row."""
    first = keys[0][1]
    page, mirrored = Page.of(first.sheet.paper), first.view.right_to_left
    half = page.column_width(2)
    style = first.style("Keys Heading", first.scale.title, bold=True, after=GAP / 2, level=0)
    heading = first.text(style, first.view.words["keys"])
    rows = []
    for row in _rows(keys, half):
        wide = _is_wide(row[0][1], half)
        width = page.inner_width if wide else half
        contents = [document.xml(_key(document, *key, width, page)) for key in row]
        if wide:
            cells = [table_cell(contents[0], width, {"gridSpan": 3})]
        else:
            empty = document.xml([spacer(first.face, GAP)])
            three = zip(
                [contents[0], empty, [*contents, empty][1]], [half, GUTTER, half], strict=True
            )
            cells = [table_cell(content, room, {}) for content, room in three]
        rows.append(table_row(cells))
    document.start_page(page, mirrored)
    document.add([replace(heading, parts=[bookmark, *heading.parts])])
    document.add([table([half, GUTTER, half], rows, mirrored)])


def _rows(keys: Sequence[tuple[str, Wording]], half: float) -> list[list[tuple[str, Wording]]]:
    rows: list[list[tuple[str, Wording]]] = []
    has_room = False
    for key in keys:
        wide = _is_wide(key[1], half)
        if has_room and not wide:
            rows[-1].append(key)
        else:
            rows.append([key])
        has_room = not wide and len(rows[-1]) == 1
    return rows


def _zoom(wording: Wording) -> float:
    return _LARGE_PRINT if wording.sheet.large_print else 1


def _is_wide(wording: Wording, half: float) -> bool:
    return half / len(wording.view.grid.squares[0]) < _LEAST_SQUARE * _zoom(wording)


def _key(
    document: Document, caption: str, wording: Wording, width: float, page: Page
) -> list[Block]:
    zoom, squares = _zoom(wording), wording.view.grid.squares
    style = wording.style("Key Caption", 10 * zoom, bold=True, after=4, ruled=True, level=1)
    head, view = wording.text(style, caption), wording.view
    widest = min(_LARGEST_SQUARE * zoom, (width - 3) / len(squares[0]))
    all_answers = list(_answers(wording, _TEXT_SIZE * zoom))
    phrase = all_answers[: bool(view.phrase)]
    has_notes = any(wording.note(line) for each in view.lists for line in each.lines)
    # The lists only repeat the grid, so they give way first, unless they have explanations.
    tries = [(1, all_answers), (2, all_answers) if has_notes else (1, phrase), (2, phrase)]
    for halves, answers in tries:
        room = halves * _SHARE_OF_PAGE * page.inner_height - height_of([head, *answers], width)
        side = min(widest, (room - 2 * GAP) / len(squares))
        if side >= min(_LEAST_SQUARE * zoom, widest):
            break
    grid = squares_of(document, wording, max(side, 1)).grid()
    return [head, *grid, spacer(wording.face, GAP / 2), *answers, spacer(wording.face, 1.5 * GAP)]


def _answers(wording: Wording, size: float) -> Iterator[Paragraph]:
    """Yield the phrase, and each list as running text."""
    view, style = wording.view, wording.style("Key Answers", size, after=2, proofed=False)
    if view.phrase:
        solution: list[Part] = [
            Span(f"{view.words['solution_phrase']}: ", BOLD),
            Span(one_line(view.phrase)),
        ]
        yield Paragraph(style, directed(solution, view.right_to_left), view.right_to_left)
    for heading, lines in view.lists:
        parts: list[Part] = [Span(f"{one_line(heading)}:", BOLD)]
        for line in lines:
            parts += [Span(f"  {one_line(line.label)}\xa0", BOLD), Span(one_line(line.text))]
            parts += wording.note(line)
        yield Paragraph(style, directed(parts, view.right_to_left), view.right_to_left)
