"""Puts several quizzes or puzzles into one document."""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from cwkit import limits
from cwkit.errors import CwkitError, InputError
from cwkit.extension.records import Exporter, ExportOptions
from cwkit.extension.registry import installed
from cwkit.jobs.conversion import CONVERTIBLE, Conversion
from cwkit.jobs.folders import is_input, walk
from cwkit.model.features import Loss
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.notices import Notice, counted, remark
from cwkit.reading.choosing import check_choices
from cwkit.system.files import StrPath
from cwkit.views.languages import sheet_language, translations
from cwkit.writing.output import write
from cwkit.writing.targets import plan_targets


def write_booklet(
    sources: Sequence[StrPath],
    target: StrPath,
    format: str | None,
    how: Conversion,
    clues: Sequence[str],
) -> list[Loss]:
    """Write the puzzles, numbered and on one size of paper, with their keys unless that is off."""
    check_choices(how.reader, how.encoding)
    [(name, exporter)] = plan_targets([target], format, [*sources, *clues])
    if not exporter.one_file or exporter.takes is not Puzzle:
        able = {end for x in installed().available(Exporter) if x.one_file for end in x.extensions}
        hint = f"make a booklet ({', '.join(sorted(able))}); "
        hint += "or name a folder last, and end a new one's name with /"
        raise InputError(
            f"several puzzles cannot go into one {exporter.name} file", path=name, hint=hint
        )
    paths = [path for source in sources for path in _files(os.fspath(source), [name, *clues], how)]
    if not paths:
        first = os.fspath(sources[0]) if sources else None
        hint = "name the files one by one, or their reader with --from"
        raise InputError("there is no file here for a booklet", path=first, hint=hint)
    limits.BOOKLET.check(len(paths))
    settings = dict(how.settings)
    options = replace(how.options or ExportOptions(), booklet=True)
    options = replace(options, title=settings.pop("title", options.title))
    puzzles = _load(paths, exporter, replace(how, settings=settings).with_clues(clues, shared=True))
    pages = [_in_booklet(puzzle, number, puzzles[0]) for number, puzzle in enumerate(puzzles, 1)]
    return write(
        pages,
        name,
        format=exporter.name,
        options=options,
        strict=how.strict,
        inputs=[*paths, *clues],
    )


def _files(path: str, passed: Sequence[str], how: Conversion) -> Iterator[str]:
    """A folder's files come in the order of their names, with week 2 before week 10."""
    if path == "-" or not os.path.isdir(path):  # noqa: PTH112 (Path.is_dir may raise)
        yield path
        return
    others = []
    for found in sorted(
        walk(path), key=lambda x: re.sub(r"\d+", lambda n: n[0].zfill(20), x.casefold())
    ):
        if os.path.realpath(found) in map(os.path.realpath, passed):
            continue
        if how.reader or is_input(found, CONVERTIBLE, how.encoding):
            yield found
        else:
            others.append(found)
    if others:
        remark(f"{counted(len(others), 'other file')} passed over, such as {others[0]}")


def _load(paths: Sequence[str], exporter: Exporter, how: Conversion) -> list[Puzzle]:
    """Return all the puzzles, or raise one error with every file's faults."""
    puzzles: list[Puzzle] = []
    faults: list[Notice] = []
    for path in paths:
        try:
            puzzles += (item for item in how.load(path, exporter) if isinstance(item, Puzzle))
        except InputError as error:
            faults += (fault._replace(path=fault.path or path) for fault in error.faults)
        except CwkitError as error:
            error.faults = tuple(fault._replace(path=fault.path or path) for fault in error.faults)
            raise
        limits.BOOKLET.check(len(puzzles))
    InputError.raise_all(faults)
    return puzzles


def _in_booklet(puzzle: Puzzle, number: int, first: Puzzle) -> Puzzle:
    """The number tells its key from the others, whatever their titles."""
    words = translations(sheet_language(puzzle))
    title = puzzle.title.strip() or words["crossword"] * (puzzle.kind is Kind.CROSSWORD)
    key = bool(puzzle.letters) if puzzle.sheet.key is None else puzzle.sheet.key
    sheet = replace(puzzle.sheet, paper=first.sheet.paper, key=key)
    return replace(puzzle, title=f"{number}. {title}".strip(), sheet=sheet)
