"""A builder that a reader fills with cells and clues, and that makes a `Puzzle` of them."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from cwkit import limits
from cwkit.errors import InputError
from cwkit.extension.records import ReadOptions
from cwkit.model.grid import Cell, Direction, Grid
from cwkit.model.markup import from_html, looks_like_html, plain_text
from cwkit.model.puzzle import GREY, Emphasis, Entry, Puzzle
from cwkit.model.spelling import upper
from cwkit.notices import Notice, counted, excerpt
from cwkit.reading.drafts import tidying
from cwkit.reading.drafts.placing import Clue, Placer
from cwkit.source.source import Source

Side = Literal["top", "right", "bottom", "left"]

_ONE_LINE_FIELDS = ("title", "author", "copyright", "language")
_WHITE, _BLACK = "#ffffff", "#000000"
_NOT_TEXT = {"pictures": re.compile("<img\\s", re.I), "web links": re.compile("<a\\s", re.I)}


class Draft:
    """Collects cells, clues and faults, and builds a normalised puzzle from them.

    It upper-cases letters, tidies text, finds each clue's slot and enforces the size limits, so
    that a reader need only say what its file says.
    """

    def __init__(self, source: Source, height: int, width: int, line: int | None = None) -> None:
        limits.GRID_SIDE.check(max(height, width), source.name, line)
        if min(height, width) < 1:
            raise source.error(line, "the grid has no cells", "check the grid's size")
        self.height, self.width = height, width
        self.blocks: set[Cell] = set()
        self.voids: set[Cell] = set()
        self.circles: set[Cell] = set()
        self.letters: dict[Cell, str] = {}
        self.givens: dict[Cell, str] = {}
        self.labels: dict[Cell, str] = {}
        """What the cells' corners show. Left empty, numbered clues get the usual numbers."""
        self.theme: set[tuple[Cell, ...]] = set()
        """The cells of each answer of the theme, which may run through linked entries."""
        self.diagramless = False
        self._source = source
        self._last_grid = Grid(height, width)
        """Kept so that its slots are worked out only once."""
        self._bars: dict[str, set[Cell]] = {"right": set(), "bottom": set()}
        self._shading: dict[Cell, str] = {}
        self._texts: dict[str, dict[str, None]] = {}
        self._clues: list[Clue] = []
        self._clue_cells = 0
        self._faults: list[Notice] = []
        self._skipped: Counter[str] = Counter()
        self._first_skipped: dict[str, int | None] = {}

    def grid(self) -> Grid:
        """Return the grid as it stands, without its given letters."""
        grid = Grid(
            self.height,
            self.width,
            frozenset(self.blocks - self.voids),
            frozenset(self.voids),
            frozenset(self._bars["right"]),
            frozenset(self._bars["bottom"]),
        )
        if grid != self._last_grid:
            self._last_grid = grid
        return self._last_grid

    def bar(self, cell: Cell, side: Side) -> None:
        """Put a bar on one side of a cell. Those on the grid's top and left edge are its frame."""
        row, col = cell
        owner = {"top": (row - 1, col), "left": (row, col - 1)}.get(side, cell)
        if min(owner) >= 0:
            self._bars["right" if side in ("left", "right") else "bottom"].add(owner)

    def shade(self, cell: Cell, colour: str = GREY) -> bool:
        """Give a cell a CSS or hexadecimal colour. Return whether it is one."""
        if tone := tidying.colour(colour):
            self._shading[cell] = tone
        return tone is not None

    def describe(self, key: str, text: str) -> None:
        """Set `title`, `author`, `copyright`, `notes`, `language` or any metadata, or add to it."""
        key, text = tidying.tidy(key).lower(), tidying.tidy(text)
        if text:
            self._texts.setdefault(key, {})[text] = None

    def html(self, markup: str, line: int | None = None) -> tuple[str, tuple[Emphasis, ...]]:
        """Return the text and emphasis of a clue in HTML, naming what else it has as skipped."""
        if "<" in markup:
            limits.TAGS.check(markup.count("<"), self._source.name, line)
            for what, pattern in _NOT_TEXT.items():
                if pattern.search(markup):
                    self.skip(what, line)
        return from_html(markup)

    def text_or_html(self, text: str, line: int | None = None) -> tuple[str, tuple[Emphasis, ...]]:
        """Like `html`, for a format whose texts are plain, but in which publishers put HTML."""
        return self.html(text, line) if looks_like_html(text) else (text, ())

    def plain(self, marked: tuple[str, tuple[Emphasis, ...]], line: int | None = None) -> str:
        """Return the text alone, for a place in which the model has no emphasis."""
        if marked[1]:
            self.skip("emphasis outside clues", line)
        return plain_text(*marked)

    def add(self, clue: Clue) -> None:
        """Add a clue. The clues of a list keep their order."""
        limits.LINE_LENGTH.check(len(clue.text) + len(clue.number), self._source.name, clue.line)
        for part in (clue, *clue.continued):
            self._clue_cells += len(part.cells or ()) + 1
        limits.ENTRY_CELLS.check(self._clue_cells, self._source.name, clue.line)
        clue = tidying.tidy_clue(clue)
        if clue.text or clue.enumeration or clue.continued or clue.annotation:
            self._clues.append(clue)  # a slot has its entry even without one

    def skip(self, what: str, line: int | None = None) -> None:
        """Note one more of a kind of thing, such as "pictures", that the model cannot store."""
        self._skipped[what] += 1
        self._first_skipped.setdefault(what, line)

    def fault(self, line: int | None, cause: str, hint: str = "") -> None:
        """Note a fault. `check` and `finish` raise all of them at once."""
        self._faults.append(Notice(cause, self._source.name, line, hint))
        if len(self._faults) >= limits.GRID_SIDE.most:
            self.check()

    def check(self) -> None:
        """Raise the faults so far, if there are any."""
        InputError.raise_all(self._faults)

    def finish(self, options: ReadOptions) -> Puzzle:
        """Return the puzzle, and warn once of each kind of thing that was skipped."""
        self.check()
        metadata = {key: "\n\n".join(texts) for key, texts in self._texts.items()}
        title, author, copyright, language = (
            re.sub(r"\n+", " ", metadata.pop(key, "")) for key in _ONE_LINE_FIELDS
        )
        language = language or options.language
        notes = metadata.pop("notes", "")
        grid = self.grid()
        givens = self._cell_texts(self.givens, grid, language)
        if givens:
            grid = replace(grid, givens=givens)
        letters = givens | self._cell_texts(self.letters, grid, language)
        labels = self._custom_labels(grid)
        placer = Placer(grid, grid.numbers if labels is None else labels)
        entries = placer.entries(self._clues_inside(grid), letters)
        self._warn(placer.unplaced)
        return Puzzle(
            grid,
            letters,
            _with_theme(entries, self.theme) if self.theme else entries,
            title,
            author,
            copyright,
            notes,
            language,
            metadata,
            circles=frozenset(filter(grid.is_open, self.circles)),
            shading={
                cell: tone
                for cell, tone in self._shading.items()
                if tone != _WHITE and cell not in grid.voids
                if tone != _BLACK or cell not in grid.blocks
            },
            labels=labels,
            diagramless=self.diagramless,
        )

    def _cell_texts(self, texts: dict[Cell, str], grid: Grid, language: str) -> dict[Cell, str]:
        if not texts:
            return {}
        usable = {text: _cell_text(text, language) for text in set(texts.values())}
        limits.ANSWER_LENGTH.check(max(map(len, usable.values())), self._source.name)
        return {c: letters for c in grid.open_cells if (letters := usable.get(texts.get(c, "")))}

    def _custom_labels(self, grid: Grid) -> dict[Cell, str] | None:
        tidied = {cell: tidying.one_line(text) for cell, text in self.labels.items()}
        labels = {cell: text for cell, text in sorted(tidied.items()) if text}
        if labels:
            return None if labels == grid.numbers else labels
        clues = [clue for clue in self._clues if clue.text]
        numbered = any(clue.number[:1].isdigit() for clue in clues)
        return None if numbered or not clues or not grid.numbers else {}

    def _clues_inside(self, grid: Grid) -> list[Clue]:
        """Some programs let an entry run over blocks, which are no part of its answer."""
        inside = set(grid.open_cells)

        def trimmed(clue: Clue) -> Clue:
            if clue.continued:
                clue = clue._replace(continued=tuple(map(trimmed, clue.continued)))
            if clue.cells and not inside.issuperset(clue.cells):
                clue = clue._replace(cells=tuple(cell for cell in clue.cells if cell in inside))
            return clue

        return [trimmed(clue) for clue in self._clues]

    def _warn(self, unplaced: list[Clue]) -> None:
        for what, count in self._skipped.items():
            times = f" ({count:,} times)" if count > 1 else ""
            self._source.warn(self._first_skipped[what], f"skipped: {what}{times}")
        if unplaced:
            first = unplaced[0]
            way = "" if first.direction is Direction.OTHER else f" {first.direction}"
            cause = f"the grid has no slot for {counted(len(unplaced), 'clue number')}"
            example = f"{'such as ' * (len(unplaced) > 1)}{excerpt(first.number + way)}"
            self._source.warn(first.line, f"{cause} ({example})", "check the numbering")


def _with_theme(entries: Sequence[Entry], runs: set[tuple[Cell, ...]]) -> tuple[Entry, ...]:
    marked: set[int] = set()
    for place, entry in enumerate(entries):
        chain = (place, *entry.continued)
        if entry.cells in runs or tuple(c for at in chain for c in entries[at].cells) in runs:
            marked.update(chain)
    return tuple(replace(entry, theme=place in marked) for place, entry in enumerate(entries))


def _cell_text(text: str, language: str) -> str:
    """Return a cell's letters in upper case, without spaces or invisible controls."""
    if text.isascii() and text.isupper() and text.isalpha():
        return text
    letters = "".join(tidying.tidy(text).split())
    return upper(re.sub("[\x00-\x1f\x7f-\x9f\ufffe\uffff]", "", letters), language)
