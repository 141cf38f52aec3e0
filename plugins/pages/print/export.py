"""The way from puzzles to files: gather the wording, find fonts, plan the pages, draw them."""

from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO

from cwkit import ExportOptions, Paper, Puzzle
from cwkit.plugin import warn

from .content import Content, key_content, sheet_content
from .engine import Engine, Format
from .fonts import choose_fonts
from .geometry import MM
from .planner import Page, plan
from .ruler import Ruler

_BATCH_LOAD = 5000  # typst keeps some 15 kB for each thing drawn until the document is done


def write(
    format: Format, puzzles: Sequence[Puzzle], options: ExportOptions, ppi: int | None = None
) -> list[bytes]:
    """Return the sheets and then their keys: as one PDF, or as a picture of each page."""
    contents = [sheet_content(puzzle, options.solved) for puzzle in puzzles]
    if not options.solved:
        contents += [key_content(puzzle) for puzzle in puzzles if _has_key(puzzle)]
    texts = {text for content in contents for text in content.texts()}
    files: list[bytes] = []
    with choose_fonts(texts, options.fonts, puzzles[0].language) as fonts:
        engine = Engine(fonts)
        for batch in _batches(_pages(contents, Ruler(engine))):
            if files:
                engine.forget()
            files += engine.draw([page.data for page in batch], puzzles[0], format, ppi)
    return [_joined(files)] if format == "pdf" and len(files) > 1 else files


def _has_key(puzzle: Puzzle) -> bool:
    if puzzle.sheet.key and not puzzle.letters:
        warn("the puzzle has no solution, so it gets no key")
    return bool(puzzle.sheet.key and puzzle.letters)


def _pages(contents: Sequence[Content], ruler: Ruler) -> Iterator[Page]:
    """Plan one sheet after the other, and at the end warn once of the smallest cells."""
    cramped = []
    for content in contents:
        planned = plan(content, ruler)
        if planned.cramped and not content.solved:
            cramped.append((planned.cell, content.sheet.paper))
        yield from planned.pages
    if cramped:
        cell, paper = min(cramped)
        size = int(10 * cell / MM) / 10
        warn(
            f"the grid fits {paper.title()} paper only with cells of {size} mm, "
            "which are hard to write in",
            hint="make a smaller puzzle" if paper is Paper.A3 else "print on A3 with --paper a3",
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
