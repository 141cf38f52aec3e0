"""Writes Exolve's clue lists, so that no clue's text is taken for syntax."""

import re
from collections.abc import Iterator, Sequence

from cwkit import Cell, Direction, Emphasis, Entry, Puzzle
from cwkit.plugin import shows_enumerations, to_html

from .clues import LISTS
from .notation import ABBREVIATION, LENGTHS, WORDS, place_of

_SYNTAX = re.compile(
    "|".join(
        [
            rf"(?={LENGTHS.pattern}|{WORDS.pattern}|{ABBREVIATION.pattern})\(",  # a clue's end
            r"\[(?=\])|~(?=\{)|\}(?=~)",  # another end, and the marks of a definition
            r"#(?!\S)",  # a comment
            r"^(?:[,/*_\[]|\.(?!\.)|a(?=nd\s*\d)|e(?=xolve-))",  # a label's end, or a section
        ]
    ),
    re.IGNORECASE,
)
_TRAILING_ENUMERATION = re.compile(rf"(?<=\S) ({LENGTHS.pattern})\Z")


def escaped(text: str, emphasis: Sequence[Emphasis] = ()) -> str:
    """Return `text` as HTML, with a character reference wherever Exolve would see syntax."""
    markup = _SYNTAX.sub(lambda match: f"&#{ord(match[0])};", to_html(text, emphasis))
    return re.sub("^&amp;", "&#38;", markup)  # at the start it would link to another clue


class ListWriter:
    """Puts each slot's clue in its direction's list, and all others among the undirected."""

    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle = puzzle
        self._enumerated = shows_enumerations(puzzle)
        self._slots = {(s.direction, s.cells) for s in puzzle.grid.slots if len(s.cells) > 1}
        starts = sorted({cells[0] for _, cells in self._slots})
        self._inferred = {cell: str(number) for number, cell in enumerate(starts, 1)}
        self._custom = puzzle.numbers != self._inferred
        self._shown = {} if self._custom else dict(self._inferred)
        self.options = ["hide-inferred-numbers"] * self._custom
        self.options += ["ignore-unclued", "ignore-enum-mismatch"]

    def lines(self) -> Iterator[str]:
        """Yield the sections."""
        lists: dict[Direction, list[str]] = {direction: [] for direction in Direction}
        headings = dict.fromkeys(Direction, "")
        vacant = set(self._slots)
        linked = {place for entry in self._puzzle.entries for place in entry.continued}
        placed = []
        for place, entry in enumerate(self._puzzle.entries):
            is_slot = (entry.direction, entry.cells) in vacant
            vacant.discard((entry.direction, entry.cells))
            if (
                entry.clue
                or entry.continued
                or entry.annotation
                or (place in linked and not is_slot)
            ):
                placed.append(
                    (entry.direction if is_slot or not entry.cells else Direction.OTHER, entry)
                )
        for way, entry in sorted(placed, key=lambda item: list(Direction).index(item[0])):
            heading = entry.heading or ("" if way is entry.direction else entry.direction.title())
            if heading != headings[way]:
                headings[way] = heading
                lists[way].append(f"--- {escaped(heading)}".rstrip())
            lists[way].append(self._line(entry, way))
        lists[Direction.OTHER] += self._other_labels()
        for name, direction in LISTS.items():
            if lists[direction]:
                yield from (f"exolve-{name}:", *(f"  {line}" for line in lists[direction]))

    def _line(self, entry: Entry, way: Direction) -> str:
        links = [self._reference(self._puzzle.entries[place]) for place in entry.continued]
        text, lengths = entry.clue, entry.enumeration and f"({entry.enumeration})"
        own = _TRAILING_ENUMERATION.search(text)
        if own and not lengths and self._fits(entry, own[1]):
            text, lengths = text[: own.start()], own[1]
        spans = [span._replace(end=min(span.end, len(text))) for span in entry.emphasis]
        wording = escaped(text, [span for span in spans if span.start < span.end])
        if lengths and not LENGTHS.fullmatch(lengths):
            wording, lengths = f"{wording} {escaped(lengths)}", ""
        if lengths and entry.enumeration and not self._enumerated:
            lengths += "*"
        if len(entry.cells) == 1 and not lengths:
            lengths = "(1)*"  # or the one place would be taken for the start of a longer run
        annotation = entry.annotation and f"[] {escaped(entry.annotation)}"
        return " ".join(
            filter(
                None,
                [
                    ", ".join([self._label(entry, way), *links]),
                    wording,
                    text and lengths,
                    annotation,
                ],
            )
        )

    def _label(self, entry: Entry, way: Direction) -> str:
        """Brackets are kept for labels that need them: Exolve cannot link to a slot by one."""
        if way is Direction.OTHER or not entry.cells:
            return self._label_with_cells(entry.cells, entry.number, _bracketed(entry.number))
        inferred = self._inferred[entry.cells[0]] == entry.number
        if inferred and not self._custom:
            return entry.number
        label = entry.number if inferred else _bracketed(entry.number)
        return self._label_with_cells(entry.cells[:1], entry.number, label)

    def _fits(self, entry: Entry, lengths: str) -> bool:
        """Whether the figures that end a clue count its cells, as a year does not."""
        parts = [entry, *(self._puzzle.entries[place] for place in entry.continued)]
        return sum(map(int, re.findall(r"\d+", lengths))) == sum(len(p.cells) for p in parts)

    def _label_with_cells(self, cells: Sequence[Cell], label: str, written: str) -> str:
        """Return a label with its places. Exolve shows it in the first of them."""
        if cells:
            self._shown[cells[0]] = label
        places = (f"#{place_of(cell, self._puzzle.grid.height)}" for cell in cells)
        return " ".join([*places, written])

    def _reference(self, entry: Entry) -> str:
        if (entry.direction, entry.cells) in self._slots:
            return f"{self._inferred[entry.cells[0]]}{entry.direction[0]}"
        return _bracketed(entry.number)

    def _other_labels(self) -> list[str]:
        """Return a clue without text for each cell that does not yet show what it should."""
        wanted = self._puzzle.numbers
        return [
            self._label_with_cells([cell], wanted.get(cell, ""), _bracketed(wanted.get(cell, "")))
            for cell in sorted({*wanted, *self._shown})
            if wanted.get(cell, "") != self._shown.get(cell, "")
        ]


def _bracketed(label: str) -> str:
    return "[" + re.sub(r"[\[\]]|\.$", lambda match: f"&#{ord(match[0])};", escaped(label)) + "]"
