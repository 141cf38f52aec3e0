"""Reads Across Lite's text format."""

import re
from textwrap import dedent
from typing import NamedTuple

from lark import Token

from cwkit import Direction, Puzzle, ReadOptions, Source
from cwkit.plugin import Clue, Draft, parse

from . import BLOCK, HIDDEN_BLOCK, UNKNOWN, WITHHELD

_SIZE = re.compile(r"([0-9]{1,99}) ?[x×] ?([0-9]{1,99})", re.IGNORECASE)
_MARKER = re.compile(r"(.):(.+?)(?::(.))?;?")
_WEBDING = re.compile(r"\[\d+\]")
_ORDER = "start with <ACROSS PUZZLE>, then give <SIZE>, <GRID> and each other tag its own line"


class _Section(NamedTuple):
    line: int
    lines: list[tuple[int, str]]
    """With their numbers, and with the blank ones."""

    @property
    def filled(self) -> list[tuple[int, str]]:
        return [(number, text) for number, text in self.lines if text]


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle."""
    sections, notes = _sections(source)
    for tag in ("SIZE", "GRID", "ACROSS", "DOWN"):
        if tag not in sections:
            cause = f"there is no <{tag}>, so the file is truncated or incomplete"
            raise source.error(len(source.lines), cause, _ORDER)
    size = _SIZE.fullmatch(" ".join(text for _, text in sections["SIZE"].filled))
    if not size:
        hint = "give the columns, then the rows, as in 15x15"
        raise source.error(sections["SIZE"].line, "the size cannot be read", hint)
    draft = Draft(source, int(size[2]), int(size[1]), sections["SIZE"].line)
    for tag in ("TITLE", "AUTHOR", "COPYRIGHT"):
        for number, text in sections[tag].filled if tag in sections else ():
            draft.describe(tag, draft.plain(draft.text_or_html(text, number), number))
    draft.describe("notes", draft.plain(draft.text_or_html(notes)))
    _read_grid(sections["GRID"], sections.get("REBUS", _Section(0, [])), draft)
    draft.check()
    for direction in (Direction.ACROSS, Direction.DOWN):
        _read_clues(source, sections[direction.name], direction, draft)
    return draft.finish(options)


def _sections(source: Source) -> tuple[dict[str, _Section], str]:
    lines = [line.strip() for line in source.lines]
    tree = parse("acrosstext", source, hint=_ORDER, text="\n".join([*lines, ""]))
    sections: dict[str, _Section] = {}
    for node in tree.find_data("section"):
        tag, *items = (item for item in node.children if isinstance(item, Token))
        name = tag.strip("<>\n").upper()
        if name in sections:
            raise source.error(tag.line, f"there is a second <{name}>", "keep one puzzle to a file")
        sections[name] = _Section(tag.line or 0, [(item.line or 0, item[:-1]) for item in items])
    note_count = sum(len(node.children) for node in tree.find_data("notepad"))
    return sections, dedent("\n".join(source.lines[len(lines) - note_count :]))


def _read_rebuses(section: _Section, draft: Draft) -> tuple[dict[str, str], bool]:
    """Return what each marker stands for, and whether small letters are circled."""
    rebuses, marked = {}, False
    for number, text in section.filled:
        if match := _MARKER.fullmatch(text):
            marker, full, short = match.groups()
            if short and _WEBDING.fullmatch(full):
                draft.skip("Webdings symbols, for which their cells' letters stand", number)
                full = short
            rebuses[marker] = full
        elif text.upper().strip("; ") == "MARK":
            marked = True
        else:
            draft.fault(number, "this is no rebus", "write MARK; or a line such as 1:HEART:H")
    return rebuses, marked


def _read_grid(section: _Section, rebus_section: _Section, draft: Draft) -> None:
    rebuses, marked = _read_rebuses(rebus_section, draft)
    rows = [(number, "".join(text.split())) for number, text in section.filled]
    hint = "make <GRID> agree with <SIZE>, which is columns by rows"
    if len(rows) != draft.height:
        draft.fault(section.line, f"the grid has {len(rows)} rows, not {draft.height}", hint)
    for r, (number, row) in enumerate(rows[: draft.height]):
        if len(row) != draft.width:
            draft.fault(number, f"this row has {len(row)} cells, not {draft.width}", hint)
        for c, sign in enumerate(row[: draft.width]):
            if sign in (BLOCK, HIDDEN_BLOCK):
                draft.blocks.add((r, c))
                draft.diagramless |= sign == HIDDEN_BLOCK
            else:
                draft.letters[r, c] = rebuses.get(sign, sign)
                if marked and sign.islower():
                    draft.circles.add((r, c))
    signs = {sign for _, row in rows for sign in row} - {BLOCK, HIDDEN_BLOCK}
    if signs <= {WITHHELD, WITHHELD.lower()} - set(rebuses) or signs <= {UNKNOWN} - set(rebuses):
        draft.letters.clear()


def _read_clues(source: Source, section: _Section, direction: Direction, draft: Draft) -> None:
    """Blank lines are layout, unless the clues fit their slots only by counting them."""
    slots = [slot for slot in draft.grid().slots if slot.direction is direction]
    lines = section.filled
    if len(lines) < len(slots) == len(section.lines):
        lines = section.lines
    if len(lines) < len(slots) and section.line + len(section.lines) == len(source.lines):
        cause = (
            f"the file is truncated: it has {len(lines)} {direction} clues for {len(slots)} slots"
        )
        draft.fault(len(source.lines), cause, "add the missing clues, or get a fresh copy")
    elif len(lines) != len(slots):
        cause = f"there are {len(lines)} {direction} clues for {len(slots)} slots"
        source.warn(section.line, cause, "one too few or too many shifts all the clues after it")
    clues = [(number, *draft.text_or_html(text, number)) for number, text in lines]
    for slot, (number, text, emphasis) in zip(slots, clues, strict=False):
        draft.add(Clue(text, str(slot.number), direction, slot.cells, emphasis, line=number))
    for number, text, emphasis in clues[len(slots) :]:
        draft.add(Clue(text, "", direction, (), emphasis, line=number))
