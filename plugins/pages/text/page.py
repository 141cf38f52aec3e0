"""Puts a puzzle's title, grid, phrase and lists one below the other."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from cwkit import ExportOptions, Puzzle, Sheet
from cwkit.plugin import ClueList, PageView, key_view, page_view, printable

from .grid import draw_grid, draw_phrase
from .prose import wrap
from .style import BOLD, DIM, Styler, columns

_LEAST_WIDTH = 20
_WIDEST_LABEL = 6  # a longer one, of a linked clue, must not indent its whole list
_NO_BREAK_SPACE = "\xa0"


def write(puzzles: Sequence[Puzzle], options: ExportOptions) -> Iterator[bytes]:
    """Yield one text: all the sheets, then the keys of those that have one."""
    writer = _Writer(max(options.width, _LEAST_WIDTH), Styler(options.colour))
    parts = [writer.lines(options.title, BOLD)]
    for puzzle in puzzles:
        parts += writer.parts(page_view(puzzle, options.solved), puzzle.sheet)
    for puzzle in (x for x in puzzles if x.sheet.key and x.letters and not options.solved):
        key = replace(key_view(puzzle), lists=())
        parts += writer.parts(key, puzzle.sheet, key.words["key"])
    text = "\n\n".join("\n".join(part) for part in parts if part)
    yield f"{text}\n".encode(errors="replace")


class _Writer:
    """Makes the parts of a page, each a list of lines."""

    def __init__(self, width: int, styler: Styler) -> None:
        self._width = width
        self._styler = styler

    def parts(self, page: PageView, sheet: Sheet, remark: str = "") -> Iterator[list[str]]:
        grid = draw_grid(page, sheet.gaps, self._width, self._styler)
        boxes = list(draw_phrase(page.grid, self._width, self._styler))
        if sheet.grid_only:
            yield from (grid, boxes)
            return
        title = " · ".join(filter(None, (page.title, page.version, remark)))
        yield self.lines(title, BOLD) + self.lines(page.author, DIM)
        yield from (self.lines(page.notes), grid)
        if boxes:
            heading = self.lines(page.words["solution_phrase"], BOLD)
            yield [*heading, *self.lines(page.phrase_help, DIM), *boxes]
        yield self.lines(page.instructions, DIM)
        for clues in page.lists:
            if page.lists_words:
                yield self._words(clues.heading, [line.text for line in clues.lines])
            else:
                yield self._clues(clues, page.solved)
        if page.bank:
            yield self._words(page.words["word_bank"], page.bank)
        yield self.lines(page.copyright, DIM)

    def _clues(self, clues: ClueList, solved: bool) -> list[str]:
        labels = [printable(line.label) for line in clues.lines]
        indent = max((n for n in map(columns, labels) if n <= _WIDEST_LABEL), default=0) + 1
        lines = self.lines(clues.heading, BOLD)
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
        return self.lines(heading, BOLD) + [
            "  " + line.replace(_NO_BREAK_SPACE, " ") for line in lines
        ]

    def lines(self, text: str, style: str = "") -> list[str]:
        return [self._styler(line, style) for line in wrap(text, self._width, self._styler)]
