"""Makes a document of a file."""

import re
from dataclasses import replace
from pathlib import Path

import cwkit
from cwkit import (
    CwkitError,
    Grid,
    InputError,
    Kind,
    Level,
    Notice,
    Puzzle,
    Question,
    Quiz,
    ReadOptions,
    Style,
    Symmetry,
    WordList,
    limits,
)
from cwkit.plugin import spaced_answer

from ..documents import (
    DEFAULT_LIST,
    Document,
    GridDocument,
    ListDocument,
    content_digest,
    digest,
    puzzle_json,
)
from ..grids.board import RULES, rules_named
from ..grids.editing import is_symmetric
from ..lists.layouts import layout_of
from ..lists.quizzes import document_of
from ..storage.drafts import Draft, SavedFile
from ..studio import Studio

_OPTIONS = ReadOptions(keeps_bad=True, needs_clues=False)
_AS_A_QUIZ = {limits.WORDS: limits.LINES}
"""A word list is opened as a quiz, so a long one is refused unread."""
_COMMENT = re.compile(rb"(?m)^(\xef\xbb\xbf)?[^\S\n]*[#;]")


def first_draft(studio: Studio, notices: list[Notice]) -> Draft:
    """Return the work on the opened file, or without one the last work, or else a blank list."""
    path = studio.file
    drafts = (draft for draft, _ in studio.drafts.latest())
    if path is None:
        return next(drafts, None) or studio.drafts.create(ListDocument())
    earlier = next((x for x in drafts if x.file and x.file.path == str(path)), None)
    if earlier and earlier.file and earlier.file.digest == file_digest(path):
        return earlier
    if earlier and earlier.file and earlier.file.content != content_digest(earlier.document, path):
        cause = "the file has changed since you last worked on it here"
        notices.append(Notice(cause, path.name, hint="what you had not saved is under Open"))
    return draft_of(path, studio, notices)


def draft_of(path: Path, studio: Studio, notices: list[Notice]) -> Draft:
    """Return a new draft of a file as it is now. One that Save can write need not exist."""
    if not path.exists() and path.parent.is_dir() and studio.may_write(path):
        document = ListDocument() if path.suffix.lower() == ".cwf" else blank_grid(studio)
        whole = True
    else:
        document, whole = open_file(path, studio, notices)
    if isinstance(document, ListDocument):
        document.effort = cwkit.Effort.NORMAL
    file = SavedFile(str(path), file_digest(path), content_digest(document, path), whole)
    return studio.drafts.create(document, file)


def file_digest(path: Path) -> str:
    """Return the digest of a file's bytes, or `""` if it cannot be read."""
    try:
        with path.open("rb") as file:
            return digest(file.read(limits.FILE_SIZE.most + 1))
    except OSError:
        return ""


def blank_grid(studio: Studio) -> GridDocument:
    """Return a document that has no grid yet, and uses every word list."""
    return GridDocument(lists=[DEFAULT_LIST, *studio.word_lists.names()])


def open_file(path: Path, studio: Studio, notices: list[Notice]) -> tuple[Document, bool]:
    """Return a file's document, and whether that has all that the file has."""
    content, warnings = _read(path)
    notices += warnings
    if isinstance(content, WordList):
        content = Quiz(tuple(map(Question, content.spellings())))
        limits.QUESTIONS.check(len(content.questions), str(path))
    if isinstance(content, Quiz):
        whole = not warnings and not _COMMENT.search(path.read_bytes())
        return document_of(content, studio.pictures), whole
    if isinstance(content, Grid):
        content = Puzzle.from_grid(replace(content, givens={}), content.givens)
    if not content.solid_blocks or content.kind is Kind.WORD_SEARCH:
        document, whole = _as_list(content, studio)
        if whole or content.kind is Kind.WORD_SEARCH:
            return document, whole and not warnings
    return _as_grid(content, studio), not warnings


def _read(path: Path) -> tuple[Quiz | Grid | Puzzle | WordList, list[Notice]]:
    """Where either column of a table could be the answers, the first is. The page can swap them."""
    errors = []
    for options in (_OPTIONS, replace(_OPTIONS, answer_column="1")):
        warnings: list[Notice] = []
        try:
            with cwkit.handle_warnings(warnings.append), limits.replaced(_AS_A_QUIZ):
                content = cwkit.read(path, options=options)
                if isinstance(content, WordList) and not content.scored:
                    warnings.clear()
                    content = _as_typed(path, options) or content
                return content, warnings
        except InputError as error:
            errors.append(error)
    raise errors[0]


def _as_typed(path: Path, options: ReadOptions) -> Quiz | None:
    """Read bare words as a quiz, which keeps their order, case and spaces."""
    try:
        return cwkit.read(path, Quiz, format="csv", options=options)
    except InputError:
        return None


def _as_list(puzzle: Puzzle, studio: Studio) -> tuple[ListDocument, bool]:
    """Return the list that a puzzle was made from, and whether it gives just that puzzle again."""
    grid, is_search = puzzle.grid, puzzle.kind is Kind.WORD_SEARCH
    style = Style.BARS if grid.bars_right or grid.bars_below else Style.BLOCKS
    starts = {entry.cells[0] for entry in puzzle.entries if entry.cells}
    quiz = Quiz(
        tuple(
            Question(spaced_answer(x), x.clue, emphasis=x.emphasis, pictures=x.pictures)
            for x in puzzle.entries
        ),
        title=puzzle.title,
        author=puzzle.author,
        language=puzzle.language,
        solution=puzzle.phrase.text if puzzle.phrase else "",
        accents=puzzle.accents or cwkit.Accents.KEEP,
        style=Style.SEARCH if is_search else style,
        level=_level(puzzle) if is_search else Level.MEDIUM,
        given="first" if set(grid.givens) == starts else str(len(grid.givens) or ""),
        sheet=puzzle.sheet,
    )
    document = document_of(quiz, studio.pictures)
    document.layout = layout_of(quiz, puzzle, "")
    try:
        with cwkit.handle_warnings(lambda _: None):
            return document, cwkit.generate(quiz, keep=puzzle) == puzzle
    except CwkitError:
        return document, False


def _level(puzzle: Puzzle) -> Level:
    pairs = (entry.cells[:2] for entry in puzzle.entries if entry.cells[1:])
    steps = {(second[0] - first[0], second[1] - first[1]) for first, second in pairs}
    if steps <= {(0, 1), (1, 0)}:
        return Level.EASY
    return Level.HARD if any(step[1] < 0 or step == (-1, 0) for step in steps) else Level.MEDIUM


def _as_grid(puzzle: Puzzle, studio: Studio) -> GridDocument:
    """Give every slot an entry, and choose the rules and the symmetry that fit the grid best."""
    grid, known = puzzle.grid, {entry.cells for entry in puzzle.entries}
    missing = tuple(
        replace(entry, number=puzzle.numbers.get(entry.cells[0], ""))
        for entry in Puzzle.from_grid(grid).entries
        if entry.cells not in known
    )

    def faulty_cells(name: str) -> int:
        findings = cwkit.check(grid, rules=rules_named(name)).findings
        return sum(len(x.cells) or 1 for x in findings if x.rule != "symmetry")

    document = blank_grid(studio)
    document.puzzle = puzzle_json(replace(puzzle, entries=puzzle.entries + missing))
    document.locked = [entry.cells for entry in puzzle.entries if entry.theme]
    document.rules = min(RULES, key=faulty_cells)
    document.symmetry = next(x for x in Symmetry if is_symmetric(grid, x))
    return document
