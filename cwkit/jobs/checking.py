"""Says what a file is, and what is wrong with it."""

import os
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import TYPE_CHECKING, TypeGuard

from cwkit.errors import CwkitError, InputError
from cwkit.extension.control import Control, Effort
from cwkit.extension.records import Document, ReadOptions
from cwkit.jobs.faults import grid_faults, mismatches, puzzle_faults, quiz_faults, unclued_entries
from cwkit.jobs.folders import is_input, walk
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Kind, Puzzle
from cwkit.model.quiz import Quiz
from cwkit.model.words import WordList
from cwkit.notices import Notice, counted, excerpt, handle_warnings
from cwkit.reading.choosing import KIND_NAMES, check_choices, choose_reader
from cwkit.reading.documents import read
from cwkit.source.opening import open_source
from cwkit.source.source import Source
from cwkit.system.files import StrPath
from cwkit.writing.contradictions import refuse_contradictions

if TYPE_CHECKING:
    from cwkit.model.house_rules import HouseRules
    from cwkit.reviewing.findings import Finding
    from cwkit.reviewing.stats import Stats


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
    """They end with a notice for each of the `findings` that is more than advice."""
    _: KW_ONLY
    findings: "tuple[Finding, ...]" = ()
    """Where it departs from the house rules, if any were given."""
    stats: "Stats | None" = None
    """Its figures, if it was held to house rules, as only a grid or a crossword can be."""


def check(
    file: StrPath | Source | Document,
    *,
    format: str | None = None,
    encoding: str | None = None,
    options: ReadOptions | None = None,
    rules: "HouseRules | StrPath | None" = None,
    words: WordList | str | Sequence[WordList | str] | None = None,
) -> Report:
    """Report the faults of a file, or of a quiz, grid, puzzle or word list, rather than raise.

    A file is read as `read` does, and its warnings count as problems too. With `rules`, which
    may be what `load_rules` takes, a grid or crossword also gets an editor's check, in which the
    lists in `words` tell which entries are weak. A name stands for an installed list.
    """
    check_choices(format, encoding)
    lists = [words] if isinstance(words, WordList | str) else list(words or ())
    if lists and rules is None:
        raise InputError("word lists are used only with house rules", hint="add --rules american")
    if isinstance(rules, str | os.PathLike):
        from cwkit.reviewing.loading import load_rules

        rules = load_rules(rules)
    language = options.language if options else ""
    path = os.fspath(file) if isinstance(file, str | os.PathLike) else ""
    problems: list[Notice] = []
    findings: list[Finding] = []
    name = kind = summary = stats = None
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
            if rules and _is_crossword(document):
                findings, stats = _review(document, problems, language, rules, lists)
            else:
                _examine(document, problems, language)
    except CwkitError as error:
        problems += error.faults
    placed = dict.fromkeys(n._replace(path=n.path or path or None) for n in problems)
    problems = sorted(placed, key=lambda n: n.line or 0)
    problems += [Notice(x.message, path or None, hint=x.hint) for x in findings if not x.advice]
    return Report(path, name, kind, summary, tuple(problems), findings=tuple(findings), stats=stats)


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


def _is_crossword(document: Document) -> TypeGuard[Grid | Puzzle]:
    is_puzzle = isinstance(document, Puzzle) and document.kind is Kind.CROSSWORD
    return is_puzzle or isinstance(document, Grid)


def _review(
    document: Grid | Puzzle,
    problems: list[Notice],
    language: str,
    rules: "HouseRules",
    lists: Sequence[WordList | str],
) -> "tuple[list[Finding], Stats]":
    from cwkit.reviewing.review import review

    if isinstance(document, Grid):
        return review(Puzzle.from_grid(document, language=language), rules, lists, ())
    refuse_contradictions(document)
    problems += mismatches(document)
    puzzle = replace(document, language=language) if language else document
    return review(puzzle, rules, lists, unclued_entries(puzzle))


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
