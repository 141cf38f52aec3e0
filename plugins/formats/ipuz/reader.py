"""Reads ipuz files."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any

from cwkit import Puzzle, ReadOptions, Source
from cwkit.plugin import Draft, parse_json

from . import fields
from .cells import CellReader
from .clues import read_clues
from .fields import as_list, as_object, as_text

_WRAPPER = re.compile(r"\A(\s*)\w+\(")
_KIND = re.compile(r"(?<![\w-])([\w-]++)(?:#\d*)?$")
_OTHER_GAMES = ("acrostic", "coded")
_SKIPPED = {
    "zones": "zones",
    "answer": "the final answer",
    "answers": "the final answer",
    "misses": "hints for wrong answers",
}


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle."""
    text, wrapped = _WRAPPER.subn(r"\1", source.text)
    document = parse_json(source, text.rstrip("); \t\n") if wrapped else text)
    root = as_object(fields.with_integers(document))
    kinds = _kinds(source, root)
    size = [as_text(as_object(root.get("dimensions")).get(side)) for side in ("height", "width")]
    if not all(re.fullmatch("[0-9]{1,99}", side) for side in size):
        cause = "this is no ipuz crossword: it has no dimensions with a width and a height"
        raise source.error(None, cause, "check that this is the right file")
    draft = Draft(source, int(size[0]), int(size[1]))
    draft.diagramless = any("diagramless" in kind for kind in kinds)
    _describe(root, draft)
    cells = CellReader(root, draft)
    cells.read()
    read_clues(root, draft, cells.marks)
    return draft.finish(options)


def _kinds(source: Source, root: dict[str, Any]) -> list[str]:
    given = root.get("kind")
    kinds = [as_text(kind)[-200:].lower() for kind in as_list(given) or [given] if as_text(kind)]
    names = [match[1] for kind in kinds if (match := _KIND.search(kind))]
    foreign = [name for name in names if name in _OTHER_GAMES]
    if foreign or (kinds and not any("/crossword" in k or k == "crossword" for k in kinds)):
        cause = f'this puzzle is of the kind "{[*foreign, *names, *kinds][0]}", not a crossword'
        raise source.error(None, cause, "cwkit reads crosswords only")
    return kinds


def _describe(root: dict[str, Any], draft: Draft) -> None:
    for field, key in fields.HTML_FIELDS.items():
        draft.describe(key, draft.plain(draft.html(as_text(root.get(field)))))
    for field, key in fields.TEXT_FIELDS.items():
        draft.describe(key, as_text(root.get(field)))
    date = as_text(root.get("date"))
    with suppress(ValueError):
        date = datetime.strptime(date, fields.DATE_FORMAT).date().isoformat()
    draft.describe("date", date)
    draft.describe("language", as_text(root.get(fields.LANGUAGE) or root.get("language")))
    for key, text in as_object(root.get(fields.METADATA)).items():
        draft.describe(key, as_text(text))
    for field, what in _SKIPPED.items():
        if root.get(field):
            draft.skip(what)
