"""Puts a puzzle's title, grid, phrase and lists one below the other."""

from collections.abc import Iterator, Sequence

from cwkit import ExportOptions, Puzzle
from cwkit.plugin import ClueList, clue_lists, grid_view, printable, translations, word_bank

from .grid import draw_grid, draw_phrase
from .prose import wrap
from .style import BOLD, DIM, Styler, columns

_LEAST_WIDTH = 20
_WIDEST_LABEL = 6  # a longer one, of a linked clue, must not indent its whole list
_NO_BREAK_SPACE = "\xa0"


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one text: all the sheets, then the keys of those that have one."""
    writer = _Writer(max(options.width, _LEAST_WIDTH), Styler(options.colour))
    parts = [part for puzzle in puzzles for part in writer.sheet(puzzle, options.solved)]
    if not options.solved:
        keyed = (puzzle for puzzle in puzzles if puzzle.sheet.key and puzzle.letters)
        parts += [part for puzzle in keyed for part in writer.key(puzzle)]
    text = "\n\n".join("\n".join(part) for part in parts if part)
    yield f"{text}\n".encode(errors="replace")


class _Writer:
    """Makes the parts of a page, each a list of lines."""

    def __init__(self, width: int, styler: Styler) -> None:
        self._width = width
        self._styler = styler

    def sheet(self, puzzle: Puzzle, solved: bool) -> Iterator[list[str]]:
        words = translations(puzzle.language)
        yield self._head(puzzle) + self._lines(puzzle.author, DIM)
        yield self._lines(puzzle.notes)
        yield from self._picture(puzzle, solved)
        if puzzle.sheet.fill_in:
            yield self._lines(words["fill_in_help"], DIM)
        for clues in clue_lists(puzzle):
            if puzzle.sheet.fill_in:
                yield self._words(clues.heading, [line.text for line in clues.lines])
            else:
                yield self._clues(clues, solved)
        if bank := word_bank(puzzle):
            yield self._words(words["word_bank"], bank)
        yield self._lines(puzzle.copyright, DIM)

    def key(self, puzzle: Puzzle) -> Iterator[list[str]]:
        yield self._head(puzzle, translations(puzzle.language)["key"])
        yield from self._picture(puzzle, solved=True)

    def _head(self, puzzle: Puzzle, remark: str = "") -> list[str]:
        version = translations(puzzle.language)["version"].format(number=puzzle.variant)
        parts = (puzzle.title, version if puzzle.variant else "", remark)
        return self._lines(" · ".join(filter(None, parts)), BOLD)

    def _picture(self, puzzle: Puzzle, solved: bool) -> Iterator[list[str]]:
        view = grid_view(puzzle, solved)
        if puzzle.grid.height and puzzle.grid.width:
            yield draw_grid(view, self._width, self._styler)
        if any(view.phrase):
            words = translations(puzzle.language)
            advice = words["numbered_help" if puzzle.sheet.numbered_solution else "anagram_help"]
            yield [
                *self._lines(words["solution_phrase"], BOLD),
                *self._lines("" if solved else advice, DIM),
                *draw_phrase(view, self._width, self._styler),
            ]

    def _clues(self, clues: ClueList, solved: bool) -> list[str]:
        labels = [printable(line.label) for line in clues.lines]
        indent = max((n for n in map(columns, labels) if n <= _WIDEST_LABEL), default=0) + 1
        lines = self._lines(clues.heading, BOLD)
        for label, line in zip(labels, clues.lines, strict=True):
            note = line.entries[0].annotation if solved else ""
            text = " ".join(filter(None, (line.text, line.enumeration, note and f"[{note}]")))
            lead = " " * (indent - columns(label)) + self._styler(label, BOLD) + "  "
            margin = max(indent, columns(label)) + 2
            room = max(self._width - margin, _LEAST_WIDTH // 2)
            for part in wrap(text, room, self._styler, line.emphasis):
                lines.append((lead + part).rstrip())
                lead = " " * margin
        return lines

    def _words(self, heading: str, words: Sequence[str]) -> list[str]:
        text = "   ".join(word.replace(" ", _NO_BREAK_SPACE) for word in words)
        lines = wrap(text, self._width - 2, self._styler)
        return self._lines(heading, BOLD) + [
            "  " + line.replace(_NO_BREAK_SPACE, " ") for line in lines
        ]

    def _lines(self, text: str, style: str = "") -> list[str]:
        return [self._styler(line, style) for line in wrap(text, self._width, self._styler)]
