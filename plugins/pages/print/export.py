"""The way from puzzles to files: gather the wording, find fonts, plan the pages, draw them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from io import BytesIO
from typing import Any

from cwkit import ExportOptions, Paper, Puzzle
from cwkit.plugin import key_view, page_view, warn

from .booklet import bound
from .content import Content
from .engine import Engine, Format, template_with
from .fonts import choose_fonts
from .geometry import MM
from .keys import shared_keys
from .pages import Page
from .paragraphs import clean
from .planner import Plan, plan
from .ruler import Ruler

_BATCH_LOAD = 5000  # typst keeps some 15 kB for each thing drawn until the document is done
_LARGER_PAPER = {Paper.A5: Paper.A4, Paper.A4: Paper.A3, Paper.LETTER: Paper.A3}


def write(
    format: Format, puzzles: Sequence[Puzzle], options: ExportOptions, ppi: int | None = None
) -> list[bytes]:
    """Return the sheets and then their keys: as one PDF, or as a picture of each page."""
    sheets = [Content.of(puzzle.sheet, page_view(puzzle, options.solved)) for puzzle in puzzles]
    keyed = [] if options.solved else [(puzzle.sheet, key_view(puzzle)) for puzzle in puzzles]
    keys = [Content.of(sheet, key, is_key=True) for sheet, key in keyed if key]
    texts = {
        clean(options.title),
        *(text for content in (*sheets, *keys) for text in content.texts()),
    }
    about = (options.title, "") if options.booklet else (puzzles[0].title, puzzles[0].author)
    planner = partial(_pages, sheets, keys, options)
    return draw(planner, puzzles, texts, options, about, format, ppi)


def draw(
    planner: Callable[[Ruler], Iterable[Page]],
    puzzles: Sequence[Puzzle],
    texts: Iterable[str],
    options: ExportOptions,
    about: tuple[str, str],
    format: Format = "pdf",
    ppi: int | None = None,
) -> list[bytes]:
    """Return the planner's pages, in fonts that have `texts`. `about` is the title and author."""
    is_large = any(puzzle.sheet.large_print for puzzle in puzzles)
    pictures = {
        picture for puzzle in puzzles for entry in puzzle.entries for picture in entry.pictures
    }
    files: list[bytes] = []
    with (
        choose_fonts(texts, options.fonts, puzzles[0].language, is_large) as fonts,
        template_with(pictures) as folder,
    ):
        engine = Engine(fonts, folder)
        for batch in _batches(planner(Ruler(engine))):
            if files:
                engine.forget()
            pages = [page.data() for page in batch]
            drawn = engine.draw(pages, *about, format, ppi)
            files += map(_with_grid_view, drawn, pages) if format == "svg" else drawn
    return [_joined(files)] if format == "pdf" and len(files) > 1 else files


def _with_grid_view(svg: bytes, page: dict[str, Any]) -> bytes:
    """Name the place of the page's first grid, so that `sheet.svg#grid` shows it alone."""
    for piece in page["pieces"]:
        if piece["kind"] == "grid":
            box = " ".join(f"{piece[name]:.2f}" for name in ("x", "y", "width", "height"))
            return svg.replace(b">", f'><view id="grid" viewBox="{box}"/>'.encode(), 1)
    return svg


def _pages(
    sheets: Sequence[Content], keys: Sequence[Content], options: ExportOptions, ruler: Ruler
) -> list[Page]:
    plans = [plan(sheet, ruler) for sheet in sheets]
    _warn_of_small_cells(plans)
    is_cropped = any(sheet.sheet.grid_only for sheet in sheets)
    if len(keys) > 1 and not is_cropped:
        key_pages = list(shared_keys(keys, ruler))
    else:
        key_pages = [page for key in keys for page in plan(key, ruler).pages]
    if options.booklet and not is_cropped:
        return bound([each.pages for each in plans], key_pages, options.title, ruler)
    return [*(page for each in plans for page in each.pages), *key_pages]


def _warn_of_small_cells(plans: Sequence[Plan]) -> None:
    cramped = [each for each in plans if each.cramped and not each.pages[0].content.page.solved]
    if cramped:
        smallest = min(cramped, key=lambda each: each.cell)
        paper = smallest.pages[0].content.sheet.paper
        size, larger = int(10 * smallest.cell / MM) / 10, _LARGER_PAPER.get(paper)
        warn(
            f"the grid fits {paper.title()} paper only with cells of {size} mm, "
            "which are hard to write in",
            hint=f"print on {larger.title()} with --paper {larger}"
            if larger
            else "make a smaller puzzle",
        )


def _batches(pages: Iterable[Page]) -> Iterator[list[Page]]:
    """Group the pages so that memory stays flat, however many there are."""
    batch: list[Page] = []
    for page in pages:
        if batch and page.load + sum(earlier.load for earlier in batch) > _BATCH_LOAD:
            yield batch
            batch = []
        batch.append(page)
    yield batch


def _joined(parts: Sequence[bytes]) -> bytes:
    from pypdf import PdfWriter

    writer = PdfWriter(clone_from=BytesIO(parts[0]))
    for part in parts[1:]:
        writer.append(BytesIO(part))
    whole = BytesIO()
    writer.write(whole)
    return whole.getvalue()
