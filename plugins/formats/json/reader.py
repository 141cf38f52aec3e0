"""Reads cwkit's JSON."""

import re
from base64 import b64decode
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from cwkit import (
    Accents,
    Cell,
    Direction,
    Emphasis,
    Entry,
    Grid,
    InputError,
    Kind,
    Mark,
    Notice,
    Phrase,
    Picture,
    Puzzle,
    ReadOptions,
    Sheet,
    Source,
    limits,
    load_picture,
    settings_of,
)
from cwkit.plugin import excerpt, parse_json

from . import VERSION
from .node import Node

_PICTURE_DATA = re.compile(rb'"data": ?"[A-Za-z0-9+/=]{1000,}"')


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle."""
    encoded = sum(found.end() - found.start() for found in _PICTURE_DATA.finditer(source.data))
    limits.DOCUMENT_SIZE.check(len(source.data) - encoded, source.name)
    root = Node(source, parse_json(source))
    if root["format"].get(str, "cwkit") != "cwkit" or root["rows"].value is None:
        raise source.error(
            None, "this JSON is no cwkit puzzle", "cwkit reads its own JSON and ipuz"
        )
    if (version := root["version"].get(int, VERSION)) > VERSION:
        cause = f"this is version {version} of cwkit's JSON, newer than this cwkit knows"
        raise source.error(None, cause, "update cwkit")
    height, width = (root[side].number(1, limits.GRID_SIDE.most) for side in ("height", "width"))
    cells = _Cells(
        height,
        width,
        {
            (r, c): None if cell.value is None else cell.text()
            for r, row in enumerate(root["rows"].items(height))
            for c, cell in enumerate(row.items(width))
        },
    )
    cells.signs = frozenset(map(cells.any, root["number_signs"]))
    entries = list(root["entries"])
    pictures = _pictures(source, root["pictures"], entries)
    phrase, metadata, accents = root["solution_phrase"], root["metadata"], root["accents"]
    puzzle = Puzzle(
        _grid(root, cells),
        {cell: text for cell, text in cells.content.items() if text and not cells.is_closed(cell)},
        tuple(_entry(node, cells, len(entries), pictures) for node in entries),
        title=root["title"].text(),
        author=root["author"].text(),
        copyright=root["copyright"].text(),
        notes=root["notes"].text(),
        language=root["language"].text(),
        metadata={key: metadata[key].text() for key in metadata.get(dict, {})},
        circles=frozenset(map(cells.any, root["circles"])),
        shading=cells.texts(root["shading"], "#[0-9a-fA-F]{6}"),
        labels=None if root["labels"].value is None else cells.texts(root["labels"]),
        phrase=None if phrase.value is None else _phrase(phrase, cells),
        solid_blocks=root["solid_blocks"].get(bool, True),
        diagramless=root["diagramless"].get(bool, False),
        variant=None if root["variant"].value is None else root["variant"].get(int),
        sheet=_sheet(root["sheet"]),
        kind=root["kind"].choice(Kind, Kind.CROSSWORD),
        accents=None if accents.value is None else accents.choice(Accents),
    )
    _check_answers(source, entries, puzzle.entries, options.strict)
    if unread := {key for node in (root, *entries) for key in node.unread_keys()}:
        source.warn(None, f"unknown keys are skipped: {', '.join(sorted(unread))}")
    return puzzle


@dataclass
class _Cells:
    """Reads references to cells, checking them against the rows."""

    height: int
    width: int
    content: dict[Cell, str | None]
    signs: frozenset[Cell] = frozenset()
    """The cells whose "#" is their letter."""

    def is_closed(self, cell: Cell) -> bool:
        return self.content[cell] is None or (self.content[cell] == "#" and cell not in self.signs)

    def any(self, node: Node, length: int = 2) -> Cell:
        row, col, *_ = node.items(length)
        return row.number(0, self.height - 1), col.number(0, self.width - 1)

    def run(self, node: Node) -> tuple[Cell, ...]:
        cells = tuple(map(self.any, node))
        if any(map(self.is_closed, cells)):
            raise node.error("runs through a block or a void")
        return cells

    def texts(self, node: Node, pattern: str = "(?s).*") -> dict[Cell, str]:
        found = {}
        for item in node:
            text = found[self.any(item, 3)] = item.items(3)[2].get(str)
            if not re.fullmatch(pattern, text):
                raise item.error(f"must end in text of the form {pattern}")
        return found


def _grid(root: Node, cells: _Cells) -> Grid:
    givens = cells.texts(root["givens"], ".+")
    if any(map(cells.is_closed, givens)):
        raise root["givens"].error("has a letter on a block or a void")
    return Grid(
        cells.height,
        cells.width,
        blocks=frozenset(cell for cell, text in cells.content.items() if text == "#") - cells.signs,
        voids=frozenset(cell for cell, text in cells.content.items() if text is None),
        bars_right=frozenset(map(cells.any, root["bars"]["right"])),
        bars_below=frozenset(map(cells.any, root["bars"]["below"])),
        givens=givens,
        deferred=frozenset(map(cells.any, root["deferred"])),
        one_cell_slots=root["one_cell_slots"].get(bool, False),
    )


def _entry(node: Node, cells: _Cells, entry_count: int, pictures: Sequence[Picture]) -> Entry:
    run, clue = cells.run(node["cells"]), node["clue"].text()
    answer = tuple(cells.content[cell] or "" for cell in run)
    return Entry(
        run,
        answer,
        clue,
        number=node["number"].label(),
        direction=node["direction"].choice(Direction),
        enumeration=node["enumeration"].text(),
        emphasis=tuple(_emphasis(span, len(clue)) for span in node["emphasis"]),
        continued=tuple(place.number(0, entry_count - 1) for place in node["continued"]),
        spelling=node["spelling"].text(),
        pictures=tuple(pictures[at.number(0, len(pictures) - 1)] for at in node["pictures"]),
        heading=node["heading"].text(),
        annotation=node["annotation"].text(),
        theme=node["theme"].get(bool, False),
    )


def _check_answers(
    source: Source, nodes: Sequence[Node], entries: Sequence[Entry], strict: bool
) -> None:
    faults = []
    for node, entry in zip(nodes, entries, strict=True):
        stated, held = node["answer"].text(), "".join(entry.answer)
        if stated not in ("", held):
            cause = f"the answer {excerpt(stated)} is not what its cells hold"
            hint = 'make the change in "rows" too, or in the quiz and use `generate --keep`'
            faults.append(Notice(cause, source.name, hint=hint))
    if strict:
        InputError.raise_all(faults)
    for fault in faults:
        source.warn(None, f"{fault.cause}, and is skipped", fault.hint)


def _pictures(source: Source, node: Node, entries: Sequence[Node]) -> list[Picture]:
    """Each use of a picture counts towards the limits, as in a quiz."""
    count = len(node.get(list, []))
    listed = [entry["pictures"] for entry in entries]
    limits.PICTURES.check(max(count, sum(len(x.get(list, [])) for x in listed)), source.name)
    uses = Counter(at.number(0, count - 1) for places in listed for at in places)
    pictures, size = [], 0
    for at, picture in enumerate(map(_picture, node)):
        pictures.append(picture)
        size += (uses[at] or 1) * len(picture.data)
        limits.ALL_PICTURES.check(size, source.name)
    return pictures


def _picture(node: Node) -> Picture:
    """The content decides the type, and is checked as that of any picture."""
    description, data = node["description"].text(), node["data"].get(str)
    try:
        return load_picture(b64decode(data), description)
    except ValueError:
        raise node["data"].error("must be base64") from None
    except InputError as error:
        raise node.error(f"is refused: {error.faults[0].cause}") from None


def _emphasis(node: Node, length: int) -> Emphasis:
    start, end, mark = node.items(3)
    return Emphasis(start.number(0, length), end.number(0, length), mark.choice(Mark))


def _phrase(node: Node, cells: _Cells) -> Phrase:
    return Phrase(node["text"].text(), tuple(map(cells.run, node["words"])))


def _sheet(node: Node) -> Sheet:
    values: dict[str, Any] = {}
    for setting in settings_of(Sheet):
        if (member := node[setting.name]).value is not None:
            read = member.choice if setting.choices else member.get
            values[setting.name] = read(setting.kind)
    return Sheet(**values)
