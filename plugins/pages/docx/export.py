"""The way from puzzles to a document: the title page, the sheets, and then their keys."""

from collections.abc import Sequence

from cwkit import ExportOptions, InputError, Paper, Puzzle
from cwkit.plugin import PageView, excerpt, key_view, page_view, warn

from .contents import Chapter, add_title_page, bookmark
from .document import Document
from .elements import Xml, one_line
from .fitting import Plan, least_side, plan
from .geometry import MM
from .keys import add_keys
from .scripts import family_of
from .sheets import add_bare_grid, add_sheet
from .squares import MOST_COLUMNS
from .wording import Wording


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> list[bytes]:
    """Return one document with all the puzzles."""
    for puzzle in puzzles:
        _refuse_if_too_wide(puzzle)
    family = family_of(options.fonts)
    sheets = [Wording.of(page_view(x, options.solved), x.sheet, family) for x in puzzles]
    captions = [
        _caption(x, sheet.view, place)
        for place, (x, sheet) in enumerate(zip(puzzles, sheets, strict=True), 1)
    ]
    keys = [
        (caption, Wording.of(key_view(puzzle), puzzle.sheet, family))
        for puzzle, caption in zip(puzzles, captions, strict=True)
        if _gets_key(puzzle, options)
    ]
    document = Document(sheets[0].face)
    is_bare = all(puzzle.sheet.grid_only for puzzle in puzzles)
    if is_bare:
        for wording in (*sheets, *(key for _, key in keys)):
            add_bare_grid(document, wording)
    else:
        _add_pages(document, list(zip(captions, sheets, strict=True)), keys, options)
    document.package.describe(
        title=options.title or _shared([puzzle.title for puzzle in puzzles]),
        author=_shared([puzzle.author for puzzle in puzzles]),
        language=_shared([sheet.view.language for sheet in sheets]),
    )
    numbered = options.booklet and not is_bare
    return [document.save(page_numbers=numbered, title_page=numbered and bool(options.title))]


def _add_pages(
    document: Document,
    sheets: Sequence[tuple[str, Wording]],
    keys: Sequence[tuple[str, Wording]],
    options: ExportOptions,
) -> None:
    planned = [(wording, plan(wording)) for _, wording in sheets]
    _warn_if_cramped(planned)
    if options.booklet and options.title:
        first = sheets[0][1]
        chapters = [Chapter(x, how.pages) for (x, _), (_, how) in zip(sheets, planned, strict=True)]
        chapters += [Chapter(keys[0][1].view.words["keys"], 1)] if keys else []
        add_title_page(document, first, options.title, chapters)
    for place, (wording, how) in enumerate(planned):
        add_sheet(document, wording, how, bookmark(place))
    if keys and (len(sheets) > 1 or options.booklet):
        add_keys(document, keys, bookmark(len(sheets)))
    elif keys:
        key = keys[0][1]
        add_sheet(document, key, plan(key, lists_are_optional=True), Xml())


def _refuse_if_too_wide(puzzle: Puzzle) -> None:
    if puzzle.grid.width > MOST_COLUMNS:
        grid = f"the grid of {excerpt(puzzle.title)}" if puzzle.title else "the grid"
        cause = f"{grid} has {puzzle.grid.width} columns, and a table in Word holds {MOST_COLUMNS}"
        hint = f"lay the quiz out with --cols {MOST_COLUMNS}, or write a PDF"
        raise InputError(cause, hint=hint)


def _gets_key(puzzle: Puzzle, options: ExportOptions) -> bool:
    wanted = bool(puzzle.sheet.key) and not options.solved
    if wanted and not puzzle.letters:
        warn("the puzzle has no solution, so it gets no key")
    return wanted and bool(puzzle.letters)


def _caption(puzzle: Puzzle, view: PageView, place: int) -> str:
    """Name a puzzle in the contents and above its key, if need be by its place in the file."""
    return " · ".join(filter(None, (one_line(puzzle.title), view.version))) or str(place)


def _shared(values: Sequence[str]) -> str:
    return values[0] if len(set(values)) == 1 else ""


def _warn_if_cramped(planned: Sequence[tuple[Wording, Plan]]) -> None:
    cramped = [(how.side, x.sheet.paper) for x, how in planned if how.side < least_side(x)]
    if cramped:
        side, paper = min(cramped)
        cause = f"on {paper.title()} paper the squares are only {int(10 * side / MM) / 10} mm wide"
        larger = "a4" if paper is Paper.A5 else "a3"
        warn(cause, hint="make a smaller puzzle" if paper is Paper.A3 else f"try --paper {larger}")
