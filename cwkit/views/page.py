"""All that a sheet or its key shows, whatever it is printed with."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cwkit.model.puzzle import Kind, Puzzle
from cwkit.views.clues import (
    ClueLine,
    ClueList,
    clue_lists,
    in_case,
    lists_words,
    spaced_answer,
    word_bank,
)
from cwkit.views.grid import GridView, grid_view
from cwkit.views.languages import is_right_to_left, sheet_language, translations, wording
from cwkit.views.overlays import Ring, WordBreak, rings, word_breaks


@dataclass(frozen=True, kw_only=True)
class PageView:
    """The parts of a page, from its top down. A part that the page lacks is empty."""

    language: str
    """That of the headings, or `""` for English by default."""
    words: Mapping[str, str]
    """The `translations` for that language."""
    right_to_left: bool
    """Whether the page's columns start on the right. The grid has its own direction."""
    solved: bool
    is_search: bool
    blanks: tuple[str, ...] = ()
    """What the pupil fills in at the top."""
    title: str = ""
    version: str = ""
    tag: str = ""
    """Whether this is a key, and its `version`."""
    author: str = ""
    notes: str = ""
    instructions: str = ""
    grid: GridView
    word_breaks: Sequence[WordBreak] = ()
    rings: Sequence[Ring] = ()
    phrase: str = ""
    """The solution phrase as it was typed, once it is solved."""
    phrase_help: str = ""
    lists: Sequence[ClueList] = ()
    lists_words: bool = False
    """Whether the lists have bare answers in place of numbered clues."""
    bank: Sequence[str] = ()
    copyright: str = ""


def page_view(puzzle: Puzzle, solved: bool = False) -> PageView:
    """Return the sheet that is handed out, or the same with its solution."""
    solved = solved and bool(puzzle.letters)
    sheet, lists = puzzle.sheet, clue_lists(puzzle)
    page = _figure(puzzle, solved, as_key=solved and bool(lists))
    words, is_search = page.words, page.is_search
    usual = words["search_help"] if is_search else words["fill_in_help"] * sheet.fill_in
    advice = words["numbered_help" if sheet.numbered_solution else "anagram_help"]
    is_worksheet = lists and not solved and not puzzle.solid_blocks
    return replace(
        page,
        blanks=(words["name"], words["date"]) if is_worksheet and sheet.name_line else (),
        author=puzzle.author,
        notes=puzzle.notes.strip(),
        instructions=sheet.instructions.strip() or usual * (not solved),
        phrase_help=(words["leftover_help"] if is_search else advice)
        * bool(puzzle.phrase and not solved),
        lists=lists,
        lists_words=lists_words(puzzle),
        bank=word_bank(puzzle),
        copyright=puzzle.copyright,
    )


def key_view(puzzle: Puzzle) -> PageView:
    """Return the answer key: the solved grid, and the answers by number."""
    lists = (
        ClueList(heading, [_answer(puzzle, line) for line in lines if line.entries[0].cells])
        for heading, lines in ([] if lists_words(puzzle) else clue_lists(puzzle))
    )
    return replace(_figure(puzzle, True, as_key=True), lists=[x for x in lists if x.lines])


def _figure(puzzle: Puzzle, solved: bool, as_key: bool) -> PageView:
    language = sheet_language(puzzle)
    words, grid = translations(language), grid_view(puzzle, solved)
    version = words["version"].format(number=puzzle.variant) if puzzle.variant else ""
    clues = [] if lists_words(puzzle) else [wording(entry) for entry in puzzle.entries]
    ways = [is_right_to_left(clue) for clue in clues if any(map(str.isalpha, clue))]
    return PageView(
        language=language,
        words=words,
        right_to_left=2 * sum(ways) > len(ways) if ways else grid.right_to_left,
        solved=solved,
        is_search=puzzle.kind is Kind.WORD_SEARCH,
        title=puzzle.title.strip(),
        version=version,
        tag=" · ".join(filter(None, (words["key"] if as_key else "", version))),
        grid=grid,
        word_breaks=word_breaks(puzzle, grid.right_to_left),
        phrase=puzzle.phrase.text if puzzle.phrase and solved else "",
        rings=rings(puzzle, grid.right_to_left) if solved else (),
    )


def _answer(puzzle: Puzzle, line: ClueLine) -> ClueLine:
    text = in_case(puzzle, " ".join(map(spaced_answer, line.entries)))
    return ClueLine(line.label, text, entries=line.entries)
