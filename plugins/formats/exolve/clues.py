"""Reads Exolve's clue lists."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lark import Token, Tree

from cwkit import Cell, Direction
from cwkit.plugin import Clue, Draft

from .lights import Lights, read_label
from .notation import split_clue
from .sections import Section

LISTS = {"across": Direction.ACROSS, "down": Direction.DOWN, "nodir": Direction.OTHER}

_FULL_STOP = re.compile(r"\s*\.(?!\.)")
_DEFINITION = re.compile(r"~\{(?:\{[^{}]*\})?|\}~")
_LEADING_BRACKETS = re.compile(r"\s*\[([^\]]*)\]")
_BLANKS = re.compile(r"\s*(?:\[\]\s*)?(?:_[_\s]*(?:\[[^\]]*\])?)?")


class _Line(NamedTuple):
    clue: Clue
    links: list[str]


class ClueReader:
    """Adds the clues to a draft whose cells are read, and the labels that they put in cells."""

    def __init__(self, draft: Draft, lights: Lights) -> None:
        self._draft = draft
        self._lights = lights
        self._labelled: dict[str, Clue] = {}
        self.hidden: set[tuple[Cell, ...]] = set()
        """The cells of the clues whose enumerations the solver is not to see."""
        # Without its blocks and solution, a diagramless has no slots to put clues in.
        self._placeless = draft.diagramless and not (draft.blocks or draft.letters)

    def read(self, sections: list[Section]) -> None:
        """Read all lists before adding any clue, since a link may point to a later one."""
        lines = [line for section in sections for line in self._lines(section)]
        with_lengths = {clue.cells for clue, _ in lines if clue.enumeration}
        for clue, labels in lines:
            links: list[Clue] = []
            for label in labels:
                taken = {clue.cells, *(link.cells for link in links)}
                choices = [c for c in self._targets(label, clue.direction) if c.cells not in taken]
                links += sorted(choices, key=lambda choice: choice.cells in with_lengths)[:1]
                if not choices:
                    self._draft.skip("links to clues that are not there", clue.line)
            self._draft.add(clue._replace(continued=tuple(links)))

    def _targets(self, text: str, own_direction: Direction) -> Iterator[Clue]:
        label, direction = read_label(text)
        if label in self._labelled:
            target = self._labelled[label]
            yield Clue(number=target.number, direction=target.direction, cells=target.cells)
            return
        ways = sorted([Direction.ACROSS, Direction.DOWN], key=lambda way: way is not own_direction)
        for way in [direction] if direction else ways:
            if cells := self._lights.numbered(label, way):
                yield Clue(number=label, direction=way, cells=cells)

    def _lines(self, section: Section) -> Iterator[_Line]:
        draft = self._draft
        heading = draft.html(section.value)[0] if section.name == "nodir" else ""
        for item in section.items:
            if not isinstance(item, Tree):
                continue
            tokens = [token for token in item.children if isinstance(token, Token)]
            if item.data == "heading":
                heading = draft.html(tokens[0].lstrip("-"))[0].strip()
            elif item.data == "aside":
                draft.skip("hints and short forms of clues", tokens[0].line)
            elif item.data == "filler":
                draft.skip("lines among the clues that have no number", tokens[0].line)
            elif line := self._line(tokens, LISTS[section.name], heading):
                yield line

    def _line(self, tokens: list[Token], direction: Direction, heading: str) -> _Line | None:
        draft, at = self._draft, tokens[0].line
        places, labels, rest = (
            [str(token) for token in tokens if token.type in kinds]
            for kinds in (["PLACE"], ["LABEL", "LINKED"], ["VALUE"])
        )
        body = "".join(rest)
        if stop := _FULL_STOP.match(body):
            body = body[stop.end() :]
        if body.strip() == "*":  # the light is to have no clue
            return None
        label = read_label(labels[0])[0]
        number = draft.html(label.strip("[] ").removesuffix("."))[0]
        wording, lengths, annotation = split_clue(body)
        given = self._listed_cells(places, at)
        if given:
            draft.labels[given[0]] = number
        if not wording.strip() and len(given) == 1 and direction is Direction.OTHER:
            return None  # it only labels a cell
        cells = self._cells(given, label, direction, "(1)" in body)
        if not cells and (match := _LEADING_BRACKETS.match(annotation)):
            runs = [self._lights.named(name) for name in match[1].split()]
            if runs and all(runs):  # a jigsaw's clue names its cells for when it is revealed
                cells, annotation = tuple(c for run in runs for c in run), annotation[match.end() :]
        if lengths.endswith("*"):
            self.hidden.add(cells or ())
            lengths = lengths[:-1]
        text, emphasis = draft.html(_DEFINITION.sub("", wording), at)
        annotation = draft.plain(draft.html(_BLANKS.sub("", annotation, count=1), at), at)
        clue = Clue(text, number, direction, cells, emphasis, lengths, (), heading, annotation, at)
        if label.startswith("["):
            self._labelled.setdefault(label, clue)
        return _Line(clue, labels[1:])

    def _listed_cells(self, places: list[str], line: int | None) -> tuple[Cell, ...]:
        cells = [self._lights.cell(place[1:].strip()) for place in places]
        if None in cells:
            hint = "columns count from a at the left, and rows from 1 at the bottom"
            self._draft.fault(line, f"{places[cells.index(None)].strip()} is not in the grid", hint)
        return tuple(cell for cell in cells if cell)

    def _cells(
        self, given: tuple[Cell, ...], label: str, direction: Direction, one_cell: bool
    ) -> tuple[Cell, ...] | None:
        if len(given) > 1 or (given and one_cell and direction is Direction.OTHER):
            return given
        if self._placeless or direction is Direction.OTHER:
            return ()
        if given:
            return self._lights.starting_at.get((direction, given[0]), ())
        return () if label.startswith("[") else self._lights.numbered(label, direction) or None
