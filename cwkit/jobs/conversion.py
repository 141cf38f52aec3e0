"""Reads a file, and makes of it what an exporter takes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Any, Self

from cwkit.errors import InputError
from cwkit.extension.records import Exporter, ExportOptions, ReadOptions
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.model.words import WordList
from cwkit.reading.documents import read
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath

if TYPE_CHECKING:
    from cwkit.jobs.cluing.sources import ClueSource

CONVERTIBLE = (Quiz, Grid, Puzzle)
_SETTINGS = ("title", "author", "given", "markup")
"""Those of a quiz that a finished puzzle can take too."""


@dataclass(frozen=True)
class Conversion:
    """How to convert, whatever the file. It can be sent to another process."""

    reader: str | None = None
    encoding: str | None = None
    read_options: ReadOptions = field(default_factory=ReadOptions)
    options: ExportOptions | None = None
    sheet: Mapping[str, Any] = field(default_factory=dict)
    strict: bool = False
    settings: Mapping[str, Any] = field(default_factory=dict)
    clues: Sequence["ClueSource"] = ()
    shares_clues: bool = False
    """Whether the `clues` are for several files."""

    def __post_init__(self) -> None:
        if others := sorted(self.settings.keys() - _SETTINGS):
            hint = f"only {', '.join(_SETTINGS)} can be set; `generate` takes the others"
            raise InputError(f"converting cannot change {', '.join(others)}", hint=hint)

    def with_clues(self, paths: Sequence[StrPath], *, shared: bool = False) -> Self:
        """Read the files whose clues every puzzle is to take."""
        if not paths:
            return self
        from cwkit.jobs.cluing.sources import clue_source

        markup = self.settings.get("markup")
        clues = [clue_source(x, self.encoding, self.read_options, markup) for x in paths]
        return replace(self, clues=clues, shares_clues=shared)

    def load(self, path: StrPath, exporter: Exporter) -> Sequence[Quiz | Puzzle]:
        """Read a file, and make of it what the exporter takes."""
        source = open_source(path, self.encoding)
        items = self._load(source, exporter)
        if not self.clues:
            return items
        if isinstance(items[0], Quiz):
            cause = "this is a quiz, and --clues puts clues into a grid"
            raise source.error(None, cause, "choose a puzzle format, or leave out --clues")
        from cwkit.jobs.cluing.api import take_clues

        puzzles = (item for item in items if isinstance(item, Puzzle))
        return [
            take_clues(x, self.clues, source.name, strict=self.strict, shared=self.shares_clues)
            for x in puzzles
        ]

    def _load(self, source: Source, exporter: Exporter) -> Sequence[Quiz | Puzzle]:
        how = replace(self.read_options, strict=self.strict or self.read_options.strict)
        if self.sheet.get("fill_in") or self.clues:
            how = replace(how, needs_clues=False)
        document = read(source, format=self.reader, options=how)
        if isinstance(document, WordList):
            cause = "this reads as a word list, which has neither a grid nor clues to convert"
            hint = "`cwkit fill GRID WORDS` makes a puzzle of it; --from names another reader"
            raise source.error(None, cause, hint)
        item = Puzzle.from_grid(document) if isinstance(document, Grid) else document
        if isinstance(item, Puzzle) and exporter.takes is Quiz and not _has_answers(item):
            cause = f"there are no answers in this grid, and {exporter.name} holds only quizzes"
            raise source.error(None, cause, "choose a puzzle format, or run `cwkit fill` first")
        if self.sheet or self.settings or self.read_options.language:
            item = self._changed(item)
        if isinstance(item, Puzzle) or exporter.takes is Quiz:
            return [item]
        from cwkit.generating.versions import generate_versions

        return generate_versions(item, strict=self.strict)

    def _changed(self, item: Quiz | Puzzle) -> Quiz | Puzzle:
        item = replace(item, language=self.read_options.language or item.language)
        sheet = replace(item.sheet, **self.sheet)
        if isinstance(item, Quiz):
            lines = {x: line for x, line in item.option_lines.items() if x not in self.settings}
            return replace(item, sheet=sheet, option_lines=lines, **self.settings)
        from cwkit.generating.changing import with_settings

        return with_settings(item, sheet, self.settings)


def _has_answers(puzzle: Puzzle) -> bool:
    return any(entry.answer and all(entry.answer) for entry in puzzle.entries)
