"""Turns a file of one format into a file of another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any

from cwkit.extension.control import Control
from cwkit.extension.records import Exporter, ExportOptions, ReadOptions
from cwkit.model.features import Loss
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.model.sheet import Sheet
from cwkit.model.words import WordList
from cwkit.reading.documents import read
from cwkit.source.opening import open_source
from cwkit.system.files import StrPath
from cwkit.writing.output import write
from cwkit.writing.targets import plan_targets


def convert(
    source: StrPath,
    target: StrPath,
    *,
    reader: str | None = None,
    format: str | None = None,
    encoding: str | None = None,
    read_options: ReadOptions | None = None,
    options: ExportOptions | None = None,
    sheet: Mapping[str, Any] | None = None,
    strict: bool = False,
) -> list[Loss]:
    """Read `source`, write it to `target`, and return what the target's format lost.

    A quiz is laid out if the format needs a grid. `sheet` has the fields of `Sheet` that are
    to differ from the file's own. The other arguments are those of `read` and `write`.
    """
    how = read_options or ReadOptions()
    conversion = Conversion(reader, encoding, how, options, sheet or {}, strict)
    return conversion.run(source, target, format)


@dataclass(frozen=True)
class Conversion:
    """How to convert, whatever the file. It can be sent to another process."""

    reader: str | None = None
    encoding: str | None = None
    read_options: ReadOptions = field(default_factory=ReadOptions)
    options: ExportOptions | None = None
    sheet: Mapping[str, Any] = field(default_factory=dict)
    strict: bool = False

    def run(self, source: StrPath, target: StrPath, format: str | None) -> list[Loss]:
        """Convert one file."""
        [(_, exporter)] = plan_targets([target], format, [source])
        return write(
            self.load(source, exporter),
            target,
            format=exporter.name,
            options=self.options,
            strict=self.strict,
            inputs=[source],
        )

    def load(self, path: StrPath, exporter: Exporter) -> Sequence[Quiz | Puzzle]:
        """Read a file, and make of it what the exporter takes."""
        source = open_source(path, self.encoding)
        how = self.read_options
        if self.sheet.get("fill_in"):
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
        if self.sheet or self.read_options.language:
            language = self.read_options.language or item.language
            item = _with_sheet(replace(item, language=language), replace(item.sheet, **self.sheet))
        if isinstance(item, Puzzle) or exporter.takes is Quiz:
            return [item]
        from cwkit.generating.versions import generate_versions

        return generate_versions(item, strict=self.strict)


def _with_sheet(item: Quiz | Puzzle, sheet: Sheet) -> Quiz | Puzzle:
    """A puzzle that becomes a fill-in gets the letters that leave it one solution."""
    if isinstance(item, Puzzle) and sheet.fill_in and not item.sheet.fill_in:
        from cwkit.generating.fill_in import make_unique

        item = make_unique(item, Control(), Random(0))
    return replace(item, sheet=sheet)


def _has_answers(puzzle: Puzzle) -> bool:
    return any(entry.answer and all(entry.answer) for entry in puzzle.entries)
