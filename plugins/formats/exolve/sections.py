"""Cuts the puzzle out of its page, and returns its sections."""

import re
from typing import NamedTuple

from lark import Token, Tree

from cwkit import Source
from cwkit.plugin import parse

_BEGIN = re.compile(r"exolve-begin[^\S\n]*(?:#.*)?$", re.MULTILINE | re.IGNORECASE)
_END = re.compile(r"^[^\S\n]*exolve-end\b", re.MULTILINE | re.IGNORECASE)
_GRID = re.compile(r"^[^\S\n]*exolve-grid\b", re.MULTILINE | re.IGNORECASE)
_COMMENT = re.compile(r"(?<!\S)#(?!\S).*")
_PICTURE = re.compile(r"(?<=;base64,)[\w+/=]+")
# A clue copied from a web page has no-break spaces even where they are syntax.
_PASTED = re.compile(r"^[^\S\n]*[#a-z]{0,2}\d+[a-z]{0,6}[,.]?\xa0.*", re.MULTILINE | re.IGNORECASE)
_HINT = "after exolve-begin, each section starts with its name, as in exolve-width: 15"


class Section(NamedTuple):
    """A section's name without `exolve-`, the rest of that line, and what stands below it."""

    name: str
    value: str
    line: int | None
    items: list[Token | Tree[Token]]

    @property
    def lines(self) -> list[Token]:
        """The lines below a section that is no clue list."""
        return [item for item in self.items if isinstance(item, Token)]


def split(source: Source) -> list[Section]:
    """Return the sections of the file's first puzzle."""
    before, body = _first_puzzle(source)
    body = _PASTED.sub(lambda line: line[0].replace("\xa0", " "), _PICTURE.sub("", body))
    lines = source.lines_of("\n" * before + body)
    text = "".join(f"{_COMMENT.sub('', line).strip()}\n" for line in lines)
    sections = []
    for node in parse("exolve", source, hint=_HINT, text=text).children:
        if isinstance(node, Tree) and isinstance(head := node.children[0], Token):
            items = node.children[1:]
            valued = items and isinstance(items[0], Token) and items[0].type == "VALUE"
            value = str(items.pop(0)).strip() if valued else ""
            name = head.lower().removeprefix("exolve-").strip(": \t")
            sections.append(Section(name, value, head.line, items))
    return sections


def _first_puzzle(source: Source) -> tuple[int, str]:
    """Return the number of lines before the puzzle's text, and that text."""
    text = source.text
    grid = _GRID.search(text)
    begins = [
        match.end() for match in _BEGIN.finditer(text, 0, grid.start() if grid else len(text))
    ]
    start = begins[-1] if begins else 0
    end = _END.search(text, start)
    if begins and not end:
        cause = "the file is truncated: it has no exolve-end"
        raise source.error(text.rstrip().count("\n") + 1, cause, "add it, or get a fresh copy")
    if end and (later := _GRID.findall(text, end.end())):
        cause = f"skipped: all but the first of {len(later) + 1} puzzles"
        source.warn(text.count("\n", 0, end.end()) + 1, cause, "save each in a file of its own")
    return text.count("\n", 0, start), text[start : end.start() if end else len(text)]
