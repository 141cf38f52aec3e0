"""Reads Exolve puzzles, bare or from a web page."""

import re
from dataclasses import replace

from cwkit import Puzzle, ReadOptions, Source
from cwkit.plugin import Draft, shows_enumerations

from . import CREDITS, SECTIONS
from .cells import read_grid
from .clues import LISTS, ClueReader
from .lights import Lights
from .notation import UNKNOWN_LANGUAGE
from .sections import Section, split

_KEYS = {name: key for key, name in SECTIONS.items()} | {
    "title": "title",
    "setter": "author",
    "copyright": "copyright",
    "credits": "credits",
    "preamble": "notes",
    "prelude": "notes",
    "postscript": "notes",
}
_SKIPPED = {
    "nina": "ninas",
    "question": "questions",
    "alternatives": "a cell's second solution",
    "submit": "the address for sending in solutions",
}


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the file's first puzzle."""
    sections = split(source)
    last = {section.name: section for section in sections}
    draft = _blank_draft(source, last)
    flags = _words(sections, "option")
    language = _words(sections, "language")
    most_signs = "".join(language[2:3]) or ("5" if language[1:2] == ["Devanagari"] else "1")
    unnumbered = read_grid(
        last["grid"],
        draft,
        spaced="rebus-cells" in flags or most_signs != "1",
        zero_is_digit=any(re.match("allow-digits|allow-chars:.*0", flag) for flag in flags),
    )
    lights = Lights(draft.grid(), unnumbered, _words(sections, "reversals"))
    if "hide-inferred-numbers" not in flags:
        draft.labels.update(lights.numbers)
    clues = ClueReader(draft, lights)
    clues.read([section for section in sections if section.name in LISTS])
    if language and language[0] != UNKNOWN_LANGUAGE:
        draft.describe("language", language[0])
    for section in sections:
        if section.name in _KEYS:
            _describe(section, draft)
        elif section.name in ("colour", "color"):
            _shade(section, lights, draft)
        elif section.name in _SKIPPED:
            draft.skip(_SKIPPED[section.name], section.line)
    puzzle = draft.finish(options)
    if not clues.hidden or not shows_enumerations(puzzle):
        return puzzle
    entries = (replace(e, enumeration="") if e.cells in clues.hidden else e for e in puzzle.entries)
    return replace(puzzle, entries=tuple(entries))


def _blank_draft(source: Source, sections: dict[str, Section]) -> Draft:
    if "3d" in sections:
        cause = "this is a 3-D crossword"
        raise source.error(sections["3d"].line, cause, "cwkit reads flat grids only")
    for name in ("width", "height", "grid"):
        if name not in sections:
            raise source.error(None, f"there is no exolve-{name}", "every Exolve puzzle needs one")
    size = []
    for section in (sections["height"], sections["width"]):
        if not (match := re.match("[0-9]{1,99}", section.value)):
            hint = f"write it as in exolve-{section.name}: 15"
            raise source.error(section.line, f"the {section.name} is no number", hint)
        size.append(int(match[0]))
    return Draft(source, size[0], size[1], sections["width"].line)


def _words(sections: list[Section], name: str) -> list[str]:
    return [word for section in sections if section.name == name for word in section.value.split()]


def _describe(section: Section, draft: Draft) -> None:
    markup = " ".join([section.value, *section.lines])
    key, text = _KEYS[section.name], draft.plain(draft.html(markup, section.line), section.line)
    name, _, rest = text.partition(":")
    if key == "credits" and name.lower() in CREDITS:
        key, text = name, rest
    elif key == "copyright" and text.strip():
        text = f"© {text.strip().removeprefix('©').strip()}"  # Exolve adds the sign
    draft.describe(key, "\n".join(line.strip() for line in text.split("\n")))


def _shade(section: Section, lights: Lights, draft: Draft) -> None:
    """The colour may stand anywhere among the cells."""
    runs = {word: lights.named(word) for word in section.value.split()}
    others = [word for word, cells in runs.items() if not cells]
    cells = {cell for run in runs.values() for cell in run}
    for cell in cells:
        if not any(draft.shade(cell, word) for word in others[:3]):
            draft.shade(cell)
    if len(others) > 1 or not cells:
        draft.skip("colours for things other than cells", section.line)
