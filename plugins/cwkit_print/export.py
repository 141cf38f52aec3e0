"""The way from puzzles to files: gather the wording, find fonts, plan the pages, draw them."""

from collections.abc import Sequence

from cwkit import ExportOptions, Paper, Puzzle, warn
from cwkit_print.content import Content, key_content, sheet_content
from cwkit_print.engine import Engine, Format
from cwkit_print.fonts import choose_fonts
from cwkit_print.geometry import MM
from cwkit_print.planner import Plan, plan
from cwkit_print.ruler import Ruler


def write(format: Format, puzzles: Sequence[Puzzle], options: ExportOptions) -> list[bytes]:
    """Return the sheets and then their keys: as one PDF, or as a picture of each page."""
    contents = [sheet_content(puzzle, options.solved) for puzzle in puzzles]
    if not options.solved:
        contents += [key_content(puzzle) for puzzle in puzzles if _has_key(puzzle)]
    texts = {text for content in contents for text in content.texts()}
    with choose_fonts(texts, options.fonts, puzzles[0].language) as fonts:
        engine = Engine(fonts)
        ruler = Ruler(engine)
        plans = [plan(content, ruler) for content in contents]
        files = engine.draw([page for each in plans for page in each.pages], puzzles[0], format)
    _warn_of_small_cells(contents, plans)
    return files


def _has_key(puzzle: Puzzle) -> bool:
    if puzzle.sheet.key and not puzzle.letters:
        warn("the puzzle has no solution, so it gets no key")
    return puzzle.sheet.key and bool(puzzle.letters)


def _warn_of_small_cells(contents: Sequence[Content], plans: Sequence[Plan]) -> None:
    cramped = [
        (each.cell, content.sheet.paper)
        for content, each in zip(contents, plans, strict=True)
        if each.cramped and not content.solved
    ]
    if cramped:
        cell, paper = min(cramped)
        size = int(10 * cell / MM) / 10
        warn(
            f"the grid fits {paper.title()} paper only with cells of {size} mm, "
            "which are hard to write in",
            hint="make a smaller puzzle" if paper is Paper.A3 else "print on A3 with --paper a3",
        )
