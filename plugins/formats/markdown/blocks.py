"""Parses Markdown into a title and the pieces of text that may be questions."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.tree import SyntaxTreeNode as Node
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from cwkit import Source
from cwkit.plugin import RichText, from_html, plain_text

from .measuring import check_size
from .sniffing import is_rule

Row = tuple[int, list[RichText]]
"""A line, and its cells. A list's item or a line of a paragraph is one cell until it is split."""

_BAR = re.compile(r"(?<!\\)\|")
_TIMES = re.compile(r"(`[^`]*`)|(?<=\d)\*(?=\d)")
_COMMENT = re.compile(r"<!--(?:(?!<!--).)*?-->", re.DOTALL)
_BULLET = re.compile(r"^(?:•|\[[ xX]\])\s+")
_ITEM = re.compile(r"( *)(?:[-*+]|\d{1,4}[.)]) ")
_LISTS = ("bullet_list", "ordered_list")
_LINES_IN_A_REFERENCE = 5
_PARSER = (
    MarkdownIt("commonmark")
    .enable(["table", "strikethrough"])
    .disable(["code", "lheading", "html_block"])  # which would swallow lines that were pasted
    .use(deflist_plugin)
    .use(front_matter_plugin)
)
_PARSER.add_render_rule("link_open", lambda *_: "<a>")  # a long address may be used many times
_PARSER.add_render_rule("image", lambda *_: "<img>")


def _short_reference(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """Looking for the end of an unclosed title in `[a]: b "c` would take quadratic time."""
    last, state.lineMax = state.lineMax, min(state.lineMax, line + _LINES_IN_A_REFERENCE)
    found = reference(state, line, end, silent)
    state.lineMax = last
    return found


_PARSER.block.ruler.at("reference", _short_reference)


@dataclass
class Blocks:
    """What a document holds."""

    title: str = ""
    tables: dict[tuple[str, ...], list[Row]] = field(default_factory=lambda: defaultdict(list))
    """The rows of the tables with each header, which is the first of them."""
    items: list[Row] = field(default_factory=list)
    lines: list[Row] = field(default_factory=list)
    others: list[tuple[int, str]] = field(default_factory=list)
    """Whatever can be no question."""


def parse_blocks(source: Source) -> Blocks:
    """Parse the file."""
    lines = [line.replace("\xa0", " ") for line in source.lines]
    indent = min((len(match[1]) for match in map(_ITEM.match, lines) if match), default=0)
    lines = list(_mended([line.removeprefix(" " * indent) for line in lines]))
    check_size(lines, source.name)
    text = _COMMENT.sub(lambda match: "\n" * match[0].count("\n"), "\n".join(lines))
    tokens = _PARSER.parse(text)
    blocks = Blocks()
    for token in (token for token in tokens if token.type == "inline"):
        spans, token.children = token.children or [], None  # a tree of them could be any depth
        for span in (span for span in spans if span.type == "text"):
            span.content = span.content.replace("\n", " ")  # &#10; ends no line of the file
        token.content = _PARSER.renderer.render(spans, _PARSER.options, {})
        if token.map:
            images = (span for span in spans if span.type == "image")
            blocks.others += [(token.map[0] + 1, f"![{image.content}]") for image in images]
    for node in Node(tokens).children:
        _add(blocks, node, lines)
    return blocks


def _mended(lines: Sequence[str]) -> Iterator[str]:
    """Redraw each table's rule as Markdown wants it, and keep 2*3*4 from turning into 234."""
    in_table = False
    for above, line in zip(["", *lines], lines, strict=False):
        if not is_rule(line):
            in_table &= "|" in line
            yield _TIMES.sub(lambda match: match[1] or r"\*", line)
        elif in_table:
            yield "| |"
        else:
            in_table = "|" in above
            yield "|---" * len(_raw_cells(above)) + "|" if in_table else ""


def _raw_cells(line: str) -> list[str]:
    return _BAR.split(line.strip().removeprefix("|").removesuffix("|"))


def _add(blocks: Blocks, node: Node, lines: Sequence[str]) -> None:
    line = _line(node)
    is_first = not (blocks.title or blocks.tables or blocks.items)
    if node.type == "heading" and is_first:
        title = _text(node)
        blocks.title = " ".join(plain_text(title, title.emphasis).split())
    elif node.type == "table":
        _add_table(blocks, node, lines)
    elif node.type in _LISTS:
        blocks.items += _items(blocks, node, lines)
    elif node.type == "dl":
        blocks.items += _definitions(node)
    elif node.type == "paragraph":
        blocks.lines += _paragraph(node)
    elif node.type != "hr":
        blocks.others.append((line, " ".join(lines[line - 1 : node.map[1] if node.map else line])))


def _add_table(blocks: Blocks, node: Node, lines: Sequence[str]) -> None:
    rows = [
        (_line(row), [*map(_text, row.children)]) for part in node.children for row in part.children
    ]
    for line, cells in rows:
        if excess := "|".join(_raw_cells(lines[line - 1])[len(cells) :]).strip("| "):
            blocks.others.append((line, excess))
    table = blocks.tables[tuple(rows[0][1])]
    table += rows[bool(table) :]


def _items(blocks: Blocks, node: Node, lines: Sequence[str]) -> Iterator[Row]:
    """Yield a list's items. Below a bare item may stand its clue, or the items of its topic."""
    for item in node.children:
        rest = list(item.children)
        if rest and rest[0].type == "paragraph":
            cells = [_text(rest.pop(0))]
            is_bare = not re.search(r"[:–—=]\s*\w|\s-\s", cells[0])
            below = rest[0] if is_bare and len(rest) == 1 else None
            if below and len(below.children) == 1:
                cells.append(_text(rest.pop()))
            yield _line(item), cells
            if below and rest and below.type in _LISTS:
                yield from _items(blocks, rest.pop(), lines)
        for child in rest:
            blocks.others.append((_line(child), lines[_line(child) - 1]))


def _definitions(node: Node) -> list[Row]:
    terms: list[tuple[Node, list[Node]]] = []
    for child in node.children:
        if child.type == "dt":
            terms.append((child, []))
        else:
            terms[-1][1].append(child)
    return [(_line(term), [_text(term), _text(*meanings)]) for term, meanings in terms]


def _paragraph(node: Node) -> Iterator[Row]:
    """Yield each line. What follows a line with a bold term, and has none, is more of its clue."""
    cards: list[tuple[int, list[str]]] = []
    for line, html in enumerate(_html(node).split("\n"), _line(node)):
        if cards and cards[-1][1][0].startswith("<strong>") and not html.startswith("<strong>"):
            cards[-1][1].append(html)
        else:
            cards.append((line, [html]))
    return ((line, [RichText(*from_html(" ".join(parts)))]) for line, parts in cards)


def _line(node: Node) -> int:
    return node.map[0] + 1 if node.map else 1


def _text(*nodes: Node) -> RichText:
    return RichText(*from_html("<br>".join(_html(node).replace("\n", " ") for node in nodes)))


def _html(node: Node) -> str:
    """Render the text in a block, with its line ends where they were typed."""
    rendered = [child.content for child in node.walk() if child.type == "inline"]
    lines = "<br>".join(rendered).replace("<br />\n", "\n").split("\n")
    return "\n".join(_BULLET.sub("", line) for line in lines)
