"""Says what a file is, and what is wrong with it."""

import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from cwkit.errors import CwkitError
from cwkit.extension.control import Control, Effort
from cwkit.extension.records import Document, ReadOptions
from cwkit.jobs.faults import grid_faults, puzzle_faults, quiz_faults
from cwkit.jobs.folders import is_input, walk
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz
from cwkit.notices import Notice, counted, excerpt, handle_warnings
from cwkit.reading.choosing import KIND_NAMES, check_choices, choose_reader
from cwkit.reading.documents import read
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath
from cwkit.writing.contradictions import refuse_contradictions


@dataclass(frozen=True)
class Report:
    """What `check` found."""

    path: str
    """Empty for a value."""
    format: str | None
    """The name of the file's reader, if it has one."""
    kind: str | None
    """`quiz`, `grid`, `puzzle` or `word list`."""
    summary: str | None
    """Its title and size in a few words, if it could be read."""
    problems: tuple[Notice, ...]


def check(
    file: StrPath | Source | Document,
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
) -> Report:
    """Report the faults of a file, or of a quiz, grid, puzzle or word list, rather than raise.

    A file is read as `read` does, and its warnings count as problems too.
    """
    check_choices(format, encoding)
    path = os.fspath(file) if isinstance(file, str | os.PathLike) else ""
    problems: list[Notice] = []
    name = kind = summary = None
    try:
        with handle_warnings(problems.append):
            if isinstance(file, Document):
                document = file
                kind = next(word for each, word in KIND_NAMES.items() if isinstance(file, each))
            else:
                source = file if isinstance(file, Source) else open_source(file, encoding)
                path = source.name
                reader = choose_reader(source, format=format)
                name, kind = reader.name, KIND_NAMES[reader.produces]
                document = read(source, format=name, options=options)
            summary = ", ".join(_facts(document))
            _examine(document, problems, options.language if options else "")
    except CwkitError as error:
        problems += error.faults
    placed = dict.fromkeys(n._replace(path=n.path or path or None) for n in problems)
    return Report(path, name, kind, summary, tuple(sorted(placed, key=lambda n: n.line or 0)))


def find_files(
    paths: Iterable[StrPath], *, format: str | None = None, encoding: str | None = None
) -> Iterator[str]:
    """Yield the paths, with each folder replaced by those of its files that cwkit reads.

    With a reader's name as `format` these are all its files. A folder that has none is yielded
    itself, so that reading it gives an error.
    """
    check_choices(format, encoding)
    for path in (os.fspath(each) for each in paths):
        found = walk(path) if path != "-" and os.path.isdir(path) else ()  # noqa: PTH112
        kinds = tuple(KIND_NAMES)
        yield from [file for file in found if format or is_input(file, kinds, encoding)] or [path]


def _examine(document: Document, problems: list[Notice], language: str) -> None:
    if isinstance(document, Puzzle):
        refuse_contradictions(document)
        problems += puzzle_faults(document)
    elif isinstance(document, Grid):
        problems += grid_faults(document)
    elif isinstance(document, Quiz):
        from cwkit.generating.versions import generate

        told = {notice.line for notice in problems}
        problems += quiz_faults(document, told)
        # A trial layout finds just what the real one would refuse or warn of.
        quiz = replace(document, language=language or document.language)
        generate(quiz, control=Control(effort=Effort.QUICK))


def _facts(document: Document) -> Iterator[str]:
    if isinstance(document, Puzzle | Quiz) and document.title:
        yield excerpt(document.title, 60)
    if isinstance(document, Quiz):
        yield counted(len(document.questions), "question")
    elif isinstance(document, Grid):
        yield f"{_size(document)}, {counted(len(document.slots), 'slot')}"
    elif isinstance(document, Puzzle):
        yield _size(document.grid)
        yield counted(sum(bool(entry.clue) for entry in document.entries), "clue")
        if not document.letters:
            yield "no solution"
    else:
        yield counted(len(document), "word") + (" with scores" if document.scored else "")


def _size(grid: Grid) -> str:
    return f"{counted(grid.height, 'row')} by {counted(grid.width, 'column')}"
