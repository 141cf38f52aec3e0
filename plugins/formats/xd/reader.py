"""Reads xd files."""

import re
from collections import defaultdict
from collections.abc import Mapping

from lark import Token

from cwkit import Direction, Puzzle, ReadOptions, Source
from cwkit.plugin import Clue, Draft

from . import cells, xdown
from .answers import Answers, Readings
from .sections import Sections, split

SYNTAX_FIELDS = ("rebus", "special", "cluegroup", "splitcharacter", "origin")
"""Fields that are about the file, not about the puzzle."""

_PLACEHOLDERS = ("N/A", "Not set")
_GROUPS = {"A": Direction.ACROSS, "D": Direction.DOWN}
_BEFORE_ANSWER = re.compile(r"(?<!\S)~(?!\S)")


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle."""
    sections = split(source)
    rows = sections.tokens("grid")
    if not rows:
        cause = "there is no grid, so the file is truncated or is no xd"
        hint = 'put the grid under "## Grid", or two blank lines below the metadata'
        raise source.error(len(sections.lines), cause, hint)
    draft = Draft(source, len(rows), len("".join(rows[0].split())), rows[0].line)
    if _ends_in_mid_line(source, sections):
        raise source.error(len(sections.lines), "the file is truncated", "get a fresh copy")
    syntax = _describe(sections, draft)
    rebuses = cells.rebus_table(syntax["rebus"], draft)
    keys = cells.read_grid(rows, rebuses, syntax["special"], draft)
    cells.read_givens(sections.tokens("givens"), rebuses, draft)
    cells.read_design(sections.tokens("design"), draft)
    draft.check()
    _ClueReader(source, sections, draft, syntax, Readings(draft, rebuses, keys)).read()
    return draft.finish(options)


def _ends_in_mid_line(source: Source, sections: Sections) -> bool:
    """Whether the last line lacks its line end, and also what the lines before it have."""
    if source.text.endswith("\n"):
        return False
    last, rows = len(sections.lines), sections.tokens("grid")
    if rows[-1].line == last:
        return len(rows[-1]) < len(rows[0])
    lines = [*sections.records("clues", "clue"), *sections.records("clues", "stray")]
    bare = [first.line for first, *rest in lines if not _BEFORE_ANSWER.search("".join(rest))]
    return bare == [last] and len(lines) > 1


def _describe(sections: Sections, draft: Draft) -> Mapping[str, str]:
    """Pass the metadata and the notes on, and return the fields that shape the reading."""
    syntax: dict[str, str] = defaultdict(str)
    fields = [
        (key[:-1].strip().lower(), "".join(rest).strip(), key.line)
        for key, *rest in sections.records("metadata", "field")
    ]
    notes = [line for [line] in sections.records("notes", "stray")]
    has_notes = notes or any(key == "notes" and value for key, value, _ in fields)
    for key, value, line in fields:
        if key in SYNTAX_FIELDS:
            syntax[key] = f"{syntax[key]} {value}".strip()
        elif value not in _PLACEHOLDERS and (key, value) != ("form", "barred"):
            text = draft.plain(xdown.decode(value, draft, line), line)
            draft.describe("notes" if key == "description" and not has_notes else key, text)
    for [line_of_text] in sections.records("metadata", "stray"):
        draft.describe("notes", line_of_text)
    if notes:
        text = "".join(
            ("\n" if sections.lines[(line.line or 0) - 2] else "\n\n") + line for line in notes
        )
        draft.describe("notes", draft.plain(xdown.decode(text, draft, notes[0].line)))
    for heading in sections.tokens("other"):
        draft.skip(f'the section "{heading[2:42].strip()}"', heading.line)
    return syntax


class _ClueReader:
    def __init__(
        self,
        source: Source,
        sections: Sections,
        draft: Draft,
        syntax: Mapping[str, str],
        readings: Readings,
    ) -> None:
        self._source = source
        self._sections = sections
        self._draft = draft
        self._split = syntax["splitcharacter"]
        self._headings = dict(re.findall(r"\b([A-Z])=(.*?)(?=,? [A-Z]=|$)", syntax["cluegroup"]))
        self._slots = {(slot.direction, str(slot.number)): slot for slot in draft.grid().slots}
        self._readings = readings
        self._answers: list[Answers] = []

    def read(self) -> None:
        sections, draft = self._sections, self._draft
        for [line] in sections.records("clues", "stray"):
            draft.skip("lines among the clues that are not like A1. Clue ~ ANSWER", line.line)
        annotations = {}
        alternatives = defaultdict(list)
        for key, *rest in sections.records("clues", "clue_field"):
            reference, _, name = key[:-1].partition("^")
            if name.strip().lower() in ("explanation", "revealer"):
                marked = xdown.decode("".join(rest), draft, key.line)
                annotations[reference.strip().upper()] = draft.plain(marked, key.line)
            elif re.fullmatch(r"alt\d*", name.strip().lower()):
                alternatives[reference.strip().upper()].append("".join(rest))
            elif (name.strip().lower(), "".join(rest).strip().lower()) == ("theme", "true"):
                direction = _GROUPS.get(reference[0].upper(), Direction.OTHER)
                if slot := self._slots.get((direction, reference[1:].strip().lstrip("0"))):
                    draft.theme.add(slot.cells)
            elif name.strip().lower() != "refs":  # they repeat what the clue says
                draft.skip("hints and other fields of clues", key.line)
        for token, *rest in sections.records("clues", "clue"):
            name = token[:-1].upper()
            self._add(token, "".join(rest), annotations.get(name, ""), alternatives[name])
        self._readings.settle(self._source, self._answers)

    def _words(self, segment: str) -> list[str]:
        """Return the words of the answer that follows a tilde."""
        answer = "".join(segment.split()[:1])
        return answer.split(self._split) if self._split else [answer]

    def _add(self, token: Token, body: str, annotation: str, alternatives: list[str]) -> None:
        group = token[0].upper() if token[0].isalpha() else ""
        number, direction = token[len(group) : -1], _GROUPS.get(group, Direction.OTHER)
        number = number.lstrip("0") or number
        text, *answers = _BEFORE_ANSWER.split(body)
        slot = self._slots.get((direction, number))
        if not self._sections.headed:  # version 3 has one answer, and tildes may be in the clue
            first = max(len(answers) - 1, 0)
            while (
                first and slot and self._readings.spelling(slot.cells, answers[first - 1].strip())
            ):
                first -= 1
            text, answers = "~".join([text, *answers[:first]]), answers[first:]
        if not self._sections.headed and "{\\" not in text:
            text = re.sub(r" ?\\ ?", "\n", text)
        plain, emphasis = xdown.decode(text, self._draft, token.line)
        clue = Clue(
            plain, number, direction, None, emphasis, annotation=annotation, line=token.line
        )
        if not group:  # one clue for both of a number's slots
            slots = [self._slots.get((way, number)) for way in _GROUPS.values()]
            clue = clue._replace(cells=tuple(c for one in slots if one for c in one.cells))
        elif direction is Direction.OTHER:
            clue = clue._replace(cells=(), heading=self._headings.get(group, group))
        elif slot and answers:
            words = self._words(answers[0])
            spelling = self._readings.spelling(slot.cells, "".join(words))
            if spelling and len(words) > 1 and len(spelling) == len("".join(words)):
                clue = clue._replace(enumeration=",".join(str(len(word)) for word in words))
            texts = ["".join(self._words(segment)) for segment in answers + alternatives]
            self._answers.append(Answers(token, slot.cells, list(filter(None, texts))))
        self._draft.add(clue)
