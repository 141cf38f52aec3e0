"""Brings an xd file into the form that the grammar reads, and returns its sections."""

import re
from collections import defaultdict
from dataclasses import dataclass

from lark import Token, Tree

from cwkit import Source
from cwkit.plugin import parse

_HINT = "an xd file has metadata, a grid and clues, parted by two blank lines or by ## headings"
_HEADING = re.compile(r"##[ \t]+(?:metadata|grid|clues)", re.IGNORECASE)
_PICTURE = re.compile(r"(?<=;base64,)[\w+/=]+")
# A line copied from a web page has no-break spaces even where they are syntax.
_PASTED = re.compile(r"^[^\S\n]*(?:##|[A-Za-z]\d+\.?|\d+\.)\xa0.*", re.MULTILINE)
_FIELD_OR_PROSE = re.compile(r"^[A-Za-z][a-z]+:|:$|\s")
_CLUE = re.compile(r"[A-Za-z]?\d+(?:\.(?: |$|.* ~ )| +\^)")


@dataclass
class Sections:
    """The items of each kind of section, joined where a kind occurs twice."""

    items: dict[str, list[Token | Tree[Token]]]
    lines: list[str]
    headed: bool

    def tokens(self, name: str) -> list[Token]:
        """Return a section's rows, styles or heading."""
        return [item for item in self.items[name] if isinstance(item, Token)]

    def records(self, name: str, kind: str) -> list[list[Token]]:
        """Return the parts of each of a section's lines of one kind."""
        trees = (item for item in self.items[name] if isinstance(item, Tree) and item.data == kind)
        return [[part for part in tree.children if isinstance(part, Token)] for tree in trees]


def split(source: Source) -> Sections:
    """Return the file's sections."""
    text = _PICTURE.sub("", source.text).replace("\f", " ")
    text = _PASTED.sub(lambda line: line[0].replace("\xa0", " "), text)
    lines = _uncommented([line.strip() for line in source.lines_of(text)])
    headed = any(map(_HEADING.fullmatch, lines))
    marked = list(lines) if headed else _with_headings(lines)
    first = next((n for n, line in enumerate(marked) if line), 0)
    if not _HEADING.match(marked[first]) and not marked[first].startswith("## "):
        marked[first] = f"## metadata\f{marked[first]}"
    items: dict[str, list[Token | Tree[Token]]] = defaultdict(list)
    for section in parse("xd", source, hint=_HINT, text="\n".join([*marked, ""])).children:
        if isinstance(section, Tree):
            items[str(section.data)] += section.children
    return Sections(items, lines, headed)


def _uncommented(lines: list[str]) -> list[str]:
    """A comment starts a line, and runs to the line that has its end."""
    kept, inside = [], False
    for line in lines:
        inside = inside or line.startswith("<!--")
        kept.append("" if inside else line)
        inside = inside and "-->" not in line
    return kept


def _with_headings(lines: list[str]) -> list[str]:
    """Tell the sections apart by what they hold, since the blank lines are often miscounted."""
    marked, section, gap = [], "metadata", 2
    for line in lines:
        before = section
        if not line or line.startswith("## "):
            section = section if not line else "named"
        elif (section in ("metadata", "grid") and _CLUE.match(line) and " " in line) or (
            section == "grid" and " ~ " in line
        ):
            section = "clues"
        elif section == "metadata" and gap and not _FIELD_OR_PROSE.search(line):
            section = "grid"
        elif section in ("grid", "clues") and gap > 1 and not _CLUE.match(line):
            section = "notes" if section == "clues" or " " in line else section
        implied = section not in (before, "named")
        marked.append(f"## {section}\f{line}" if implied else line)
        gap = 0 if line else gap + 1
    return marked
