"""Reads .puz files."""

import re
from collections.abc import Callable

import puz

from cwkit import Direction, Puzzle, ReadOptions, Source
from cwkit.plugin import Clue, Draft

from . import UNKNOWN
from .loading import decoder, load

_BLOCKS = puz.BLACKSQUARE + puz.BLACKSQUARE2
_REBUS = re.compile(r"(\d{1,3}):(.{0,400}?)(?:;(?= ?\d+:|\s*$)|$)", re.DOTALL)
_WEBDING = re.compile(r"\[\d+\]")


def read(source: Source, options: ReadOptions) -> Puzzle:
    """Return the puzzle. A scrambled or withheld solution is unknown."""
    file = load(source)
    draft = Draft(source, file.height, file.width)
    table = file.extensions.get(puz.Extensions.RebusSolutions, b"").decode("latin-1")
    texts = {key: getattr(file, key) for key in ("title", "author", "copyright", "notes")}
    decode = decoder(source, [*texts.values(), *file.clues, table])
    for key, text in texts.items():
        draft.describe(key, draft.plain(draft.text_or_html(decode(text))))
    draft.diagramless = file.puzzletype == puz.PuzzleType.Diagramless
    _read_cells(source, file, draft)
    if draft.letters:
        _read_rebuses(source, file, draft, decode(table))
    _read_clues(source, file, draft, decode)
    return draft.finish(options)


def _read_cells(source: Source, file: puz.Puzzle, draft: Draft) -> None:
    solution = file.solution.encode("latin-1").decode(_cell_encoding(source, file), "replace")
    for index, letter in enumerate(solution):
        if letter in _BLOCKS:
            draft.blocks.add(divmod(index, file.width))
        else:
            draft.letters[divmod(index, file.width)] = letter
    if file.solution_state & puz.SolutionState.Locked:
        draft.skip("the solution, which is scrambled")
    withheld = puz.SolutionState.Locked | puz.SolutionState.NotProvided
    if file.solution_state & withheld or not solution.strip(_BLOCKS + puz.BLANKSQUARE + UNKNOWN):
        draft.letters.clear()
    if file.fill.strip(_BLOCKS + puz.BLANKSQUARE + " \0"):
        draft.skip("the letters that a solver has filled in")
    for index, flags in enumerate(file.extensions.get(puz.Extensions.Markup, b"")):
        if flags & puz.GridMarkup.Circled:
            draft.circles.add(divmod(index, file.width))


def _cell_encoding(source: Source, file: puz.Puzzle) -> str:
    """A cell is one byte, so it follows the user's encoding only if that is a code page."""
    if source.encoding and not file.solution.isascii():
        sample = bytes(range(0xC0, 0x100)) + b"\xc3\xa9"
        if len(sample.decode(source.encoding, "replace")) == len(sample):
            return source.encoding
    return "cp1252"


def _read_rebuses(source: Source, file: puz.Puzzle, draft: Draft, table: str) -> None:
    rebuses = {int(key) + 1: text for key, text in _REBUS.findall(table)}
    keys = file.extensions.get(puz.Extensions.Rebus, b"")
    for index, key in enumerate(keys):
        if key in rebuses and _WEBDING.fullmatch(rebuses[key]):
            draft.skip("Webdings symbols, for which their cells' letters stand")
        elif rebuses.get(key):
            draft.letters[divmod(index, file.width)] = rebuses[key]
    if set(keys) - {0, *rebuses}:
        cause = "the rebus table is missing or truncated, so some cells have only a first letter"
        source.warn(None, cause, "get a fresh copy of the file")


def _read_clues(
    source: Source, file: puz.Puzzle, draft: Draft, decode: Callable[[str], str]
) -> None:
    slots = sorted(draft.grid().slots, key=lambda s: (s.number, s.direction is Direction.DOWN))
    if file.clues and len(file.clues) != len(slots):
        cause = f"the file has {len(file.clues)} clues for {len(slots)} slots"
        source.warn(None, cause, "check the clues: one too few or too many shifts all after it")
    clues = [draft.text_or_html(decode(text)) for text in file.clues]
    for (number, direction, cells), (text, emphasis) in zip(slots, clues, strict=False):
        draft.add(Clue(text, str(number), direction, cells, emphasis))
    for text, emphasis in clues[len(slots) :]:
        draft.add(Clue(text, cells=(), emphasis=emphasis))
