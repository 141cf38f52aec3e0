"""The text and the grid of a sheet or a key, before layout."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain

from cwkit import Mark, Puzzle, Sheet
from cwkit.plugin import (
    ClueLine,
    GridView,
    clue_lists,
    grid_view,
    is_right_to_left,
    spaced_answer,
    translations,
    word_bank,
)

from .paragraphs import Paragraph, clean

_LONGEST_HANGING_LABEL = 6
_NO_BREAK_SPACE, _WORD_JOINER, _RIGHT_TO_LEFT_MARK = "\xa0", "\u2060", "\u200f"
# Scripts from Arabic on, except the Latin, Greek and symbol blocks, need more line spacing.
_TALL_SCRIPT = re.compile("[\u0600-\u1cff\u2e80-\ud7ff]")
_LEADING, _TALL_LEADING = 0.14, 0.42


@dataclass(frozen=True)
class Content:
    """All the wording and the grid of one sheet or key."""

    sheet: Sheet
    view: GridView
    solved: bool
    language: str
    title: str
    tag: str
    """Which version this is, and whether it is the key."""
    author: str = ""
    notes: str = ""
    copyright: str = ""
    blanks: tuple[str, ...] = ()
    """What the pupil fills in at the top."""
    phrase_heading: str = ""
    phrase_help: str = ""
    paragraphs: Sequence[Paragraph] = ()
    """The lists: each heading is followed by its lines."""
    lists_are_optional: bool = False
    """Whether the lists are left out rather than given a page of their own."""
    bank_heading: str = ""
    bank: Sequence[str] = ()
    right_to_left: bool = False
    """Whether the page's columns start on the right."""

    def texts(self) -> Iterator[str]:
        """Yield everything that needs a font."""
        yield from (self.title, self.tag, self.author, self.copyright, *self.blanks, *self.bank)
        yield from (self.phrase_heading, self.phrase_help, self.bank_heading)
        for paragraph in (Paragraph.of(self.notes), *self.paragraphs):
            yield from (paragraph.label, paragraph.text)
        for square in chain(*self.view.squares):
            yield from (clean(square.letter), clean(square.label))

    @property
    def leading(self) -> float:
        """The space between lines, as a share of the type size."""
        texts = (
            self.title,
            self.author,
            self.notes,
            *(paragraph.text for paragraph in self.paragraphs),
        )
        return _TALL_LEADING if is_tall("".join(texts)) else _LEADING


def is_tall(text: str) -> bool:
    """Whether `text` is in a script that reaches well above and below Latin letters."""
    return bool(_TALL_SCRIPT.search(text))


def sheet_content(puzzle: Puzzle, solved: bool) -> Content:
    """Return the sheet that is handed out, or the same with the letters filled in."""
    solved = solved and bool(puzzle.letters)
    words = translations(puzzle.language)
    sheet = puzzle.sheet
    paragraphs = []
    for heading, lines in clue_lists(puzzle):
        paragraphs += [_heading(heading), *(_clue(line, solved) for line in lines)]
    notes = (puzzle.notes.strip(), words["fill_in_help"] if sheet.fill_in and not solved else "")
    advice = words["numbered_help" if sheet.numbered_solution else "anagram_help"]
    bank = [clean(word) for word in word_bank(puzzle)]
    is_worksheet = paragraphs and not solved and not puzzle.solid_blocks
    return replace(
        _common_content(puzzle, solved, words, as_key=solved and bool(paragraphs)),
        author=clean(puzzle.author),
        notes="\n".join(filter(None, notes)),
        copyright=clean(puzzle.copyright),
        blanks=(words["name"], words["date"]) if is_worksheet else (),
        phrase_help=advice if puzzle.phrase and not solved else "",
        paragraphs=paragraphs,
        bank_heading=words["word_bank"] if bank else "",
        bank=bank,
    )


def key_content(puzzle: Puzzle) -> Content:
    """Return the answer key: the solved grid, and the answers by number."""
    paragraphs = []
    for heading, lines in [] if puzzle.sheet.fill_in else clue_lists(puzzle):
        answers = [_answer(line) for line in lines if line.entries[0].cells]
        paragraphs += [_heading(heading), *answers] if answers else []
    key = _common_content(puzzle, True, translations(puzzle.language), as_key=True)
    return replace(key, paragraphs=paragraphs, lists_are_optional=True)


def _common_content(
    puzzle: Puzzle, solved: bool, words: Mapping[str, str], as_key: bool
) -> Content:
    version = words["version"].format(number=puzzle.variant) if puzzle.variant else ""
    clues = [entry.clue for entry in puzzle.entries if entry.clue and not puzzle.sheet.fill_in]
    view = grid_view(puzzle, solved)
    mirrored = 2 * sum(map(is_right_to_left, clues)) > len(clues) if clues else view.right_to_left
    language = re.match("[a-z]{2,3}(?![a-z])", puzzle.language.lower())
    return Content(
        sheet=puzzle.sheet,
        view=view,
        solved=solved,
        language=language[0] if language else "en",
        title=clean(puzzle.title).strip(),
        tag=" · ".join(filter(None, (words["key"] if as_key else "", version))),
        phrase_heading=words["solution_phrase"] if puzzle.phrase else "",
        right_to_left=mirrored,
    )


def _heading(text: str) -> Paragraph:
    return Paragraph.of(text)._replace(heading=True)


def _clue(line: ClueLine, solved: bool) -> Paragraph:
    clue = Paragraph.of(line.text, line.emphasis)
    if line.enumeration:
        # The mark keeps "3,4" from being one number, which would be read from the left.
        mark = _RIGHT_TO_LEFT_MARK if clue.right_to_left else ""
        counts = line.enumeration.replace("-", f"-{_WORD_JOINER}{mark}").replace(",", f",{mark}")
        clue = clue.followed_by(Paragraph.of(_NO_BREAK_SPACE + mark + counts))
    return _labelled(_annotated(clue, line) if solved else clue, line.label)


def _answer(line: ClueLine) -> Paragraph:
    answer = Paragraph.of(" ".join(map(spaced_answer, line.entries)))
    return _labelled(_annotated(answer, line), line.label)


def _annotated(paragraph: Paragraph, line: ClueLine) -> Paragraph:
    note = line.entries[0].annotation if line.entries else ""
    return paragraph.followed_by(Paragraph.marked(f" – {note}", Mark.ITALIC)) if note else paragraph


def _labelled(paragraph: Paragraph, label: str) -> Paragraph:
    """Hang the label in the margin. Of a linked clue's numbers, only the first has room there."""
    first, comma, rest = label.partition(", ")
    hanging, inline = (
        (first + comma.strip(), rest) if len(first) <= _LONGEST_HANGING_LABEL else ("", label)
    )
    lead = Paragraph.marked(f"{inline} " if inline else "", Mark.BOLD)
    return paragraph._replace(runs=lead.runs + paragraph.runs, label=clean(hanging))
