"""What a submission to an editor says: the author's details, the filled grid, clues and answers."""

import re
from collections.abc import Sequence
from dataclasses import replace

from cwkit import Entry, ExportOptions, Mark, Paper, Puzzle, Sheet
from cwkit.plugin import (
    ClueLine,
    PageView,
    counted,
    is_right_to_left,
    page_view,
    shows_enumerations,
    warn,
)

from .content import Content
from .export import draw
from .manuscript import BLANK, Manuscript, manuscript_pages
from .paragraphs import Paragraph, clean

_THEME_TINT = "#fff2b3"
_LEFT_TO_RIGHT_MARK = "\u200e"


def write(
    puzzles: Sequence[Puzzle],
    options: ExportOptions,
    *,
    title: str | None,
    author: str | None,
    address: str | None,
    email: str | None,
    paper: Paper | None,
) -> list[bytes]:
    """Return one PDF, in which each puzzle has pages of its own."""
    given = {key: text for key, text in {"address": address, "email": email}.items() if text}
    puzzles = [
        replace(
            puzzle,
            title=title or puzzle.title,
            author=author or puzzle.author,
            metadata={**puzzle.metadata, **given},
            sheet=_sheet(puzzle, paper),
        )
        for puzzle in puzzles
    ]
    _warn_of_gaps(puzzles)
    manuscripts = list(map(_manuscript, puzzles))
    return draw(
        lambda ruler: (page for each in manuscripts for page in manuscript_pages(each, ruler)),
        puzzles,
        {text for each in manuscripts for text in each.texts()},
        options,
        (options.title or puzzles[0].title, puzzles[0].author),
    )


def _sheet(puzzle: Puzzle, paper: Paper | None) -> Sheet:
    """An editor needs no aids. Where most answers have an enumeration, all get one."""
    own, entries = puzzle.sheet, _heads(puzzle)
    most = 2 * sum(bool(entry.enumeration) for entry in entries) > len(entries)
    counts = own.letter_counts or (most and shows_enumerations(puzzle))
    return Sheet(
        paper=paper or own.paper, gaps=own.gaps, letter_counts=counts, instructions=own.instructions
    )


def _heads(puzzle: Puzzle) -> list[Entry]:
    """Return the entries that need a clue: all but the further parts of a linked one."""
    parts = {place for entry in puzzle.entries for place in entry.continued}
    return [e for at, e in enumerate(puzzle.entries) if len(e.cells) > 1 and at not in parts]


def _warn_of_gaps(puzzles: Sequence[Puzzle]) -> None:
    if not all(puzzle.author.strip() for puzzle in puzzles):
        hint = "give --option author=NAME, and likewise address and email"
        warn("the submission names no author", hint=hint)
    if not all(puzzle.is_finished for puzzle in puzzles):
        warn("the submission's grid is not full", hint="`cwkit fill` fills the rest")
    if unclued := sum(not entry.clue.strip() for puzzle in puzzles for entry in _heads(puzzle)):
        cause = f"the submission has a blank for {counted(unclued, 'missing clue')}"
        warn(cause, hint="`cwkit convert` with --clues takes them from a file")


def _manuscript(puzzle: Puzzle) -> Manuscript:
    page = _page(puzzle)
    words, grid, lines = page.words, puzzle.grid, [x for each in page.lists for x in each.lines]
    details = [
        *re.split("[;\n]", puzzle.metadata.get("address", "")),
        puzzle.metadata.get("email", ""),
    ]
    figures = [
        f"{_LEFT_TO_RIGHT_MARK}{grid.width}×{grid.height}",
        words["word_count"].format(count=sum(len(entry.cells) > 1 for entry in puzzle.entries)),
        words["block_count"].format(count=len(grid.blocks))
        * bool(puzzle.solid_blocks and grid.blocks),
    ]
    theme = [
        f"{line.label}\xa0{heading}\xa0{_answer(line).text}"
        for heading, lines in page.lists
        for line in lines
        if line.entries[0].theme
    ]
    remarks = {words["theme"]: " · ".join(theme), words["solution_phrase"]: page.phrase}
    return Manuscript(
        content=Content.of(puzzle.sheet, page),
        details=[Paragraph.of(clean(line.strip())) for line in details if line.strip()],
        figures=Paragraph.of(" · ".join(filter(None, figures)))._replace(
            right_to_left=is_right_to_left(words["across"])
        ),
        remarks=[
            *(_remark(name, text) for name, text in remarks.items() if text),
            *map(Paragraph.of, (page.instructions, page.notes)),
        ],
        answers=list(map(_answer, lines)),
    )


def _page(puzzle: Puzzle) -> PageView:
    """Return the solved page, with a line for every entry and the theme's cells marked.

    A cell's own shading is kept, so the theme's letters are also bold, as given ones are.
    """
    theme = [cell for entry in puzzle.entries if entry.theme for cell in entry.cells]
    bold = {cell: puzzle.letters[cell] for cell in theme if cell in puzzle.letters}
    unclued = {entry for entry in _heads(puzzle) if not entry.clue.strip()}
    entries = (
        replace(
            entry,
            clue=BLANK if entry in unclued else entry.clue,
            enumeration=entry.enumeration * puzzle.sheet.letter_counts,
        )
        for entry in puzzle.entries
    )
    marked = replace(
        puzzle,
        grid=replace(puzzle.grid, givens={**puzzle.grid.givens, **bold}),
        entries=tuple(entries),
        shading={**dict.fromkeys(theme, _THEME_TINT), **puzzle.shading},
    )
    return page_view(marked, solved=True)


def _answer(line: ClueLine) -> Paragraph:
    text = clean(" ".join("".join(x or "?" for x in entry.answer) for entry in line.entries))
    return Paragraph.marked(text, Mark.BOLD) if line.entries[0].theme else Paragraph.of(text)


def _remark(name: str, text: str) -> Paragraph:
    return Paragraph.marked(f"{name}\u2002", Mark.BOLD).followed_by(Paragraph.of(clean(text)))
