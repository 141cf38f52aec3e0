"""The named records that plugins offer through the hooks."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import KW_ONLY, dataclass
from enum import IntEnum
from importlib import import_module
from pathlib import Path
from typing import Annotated, Any, ClassVar, Concatenate, Protocol

from cwkit.extension.control import Control
from cwkit.extension.problems import (
    DesignProblem,
    FillProblem,
    PartSearch,
    Placement,
    WordSearch,
)
from cwkit.model.features import Feature
from cwkit.model.grid import Grid
from cwkit.model.puzzle import Puzzle
from cwkit.model.quiz import Quiz, Style
from cwkit.model.settings import Setting, setting
from cwkit.model.words import WordList
from cwkit.source.source import Source

Document = Quiz | Grid | Puzzle | WordList
"""Whatever a reader can return."""


def lazy(target: str) -> Callable[..., Any]:
    """Return a stand-in for `"module:function"` that imports it at the first call."""
    module, _, name = target.partition(":")

    def call(*args: Any, **kwargs: Any) -> Any:
        return getattr(import_module(module), name)(*args, **kwargs)

    return call


@dataclass(frozen=True)
class Record:
    """What all records have."""

    role: ClassVar[str]
    """The word for this kind of record, such as `solver`."""
    _takes_options: ClassVar[tuple[str, ...]] = ()
    """The fields whose functions get the options."""

    name: str
    _: KW_ONLY
    summary: str = ""
    """One line for `cwkit plugins`."""
    priority: int = 0
    """Of the available records that could do a job, the highest is the default."""
    unavailable: str | None = None
    """Why this cannot be used here and what would mend that, if it cannot."""
    aliases: tuple[str, ...] = ()
    """Former names, which still choose it."""
    options: tuple[Setting, ...] = ()
    """What `--option` can set. The record's functions get each as a keyword argument."""


class Match(IntEnum):
    """How sure a reader is that a file is its own. The extension settles ties."""

    NO = 0
    POSSIBLE = 1
    """Nothing speaks against it."""
    LIKELY = 2
    """It has the format's shape."""
    CERTAIN = 3
    """It has the format's signature, though it may be damaged."""


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """What the user says about a file that does not say it itself. Numbers count from 1."""

    language: Annotated[
        str, setting("The language, such as de, for headings and capitals.", metavar="CODE")
    ] = ""
    answer_column: Annotated[
        str | None, setting("A table's answers, by number or heading.", metavar="COLUMN")
    ] = None
    clue_column: Annotated[
        str | None, setting("A table's clues, by number or heading.", metavar="COLUMN")
    ] = None
    separator: Annotated[str | None, setting("What stands between answer and clue.")] = None
    worksheet: Annotated[
        str | None, setting("A workbook's sheet, by name or number.", metavar="NAME")
    ] = None
    skip_bad: Annotated[bool | None, setting("Leave out the answers that no grid can hold.")] = None
    """If this is unset, the file's own options decide."""
    keeps_bad: bool = False
    """Whether such answers stay in the quiz unremarked, for an editor to show them."""
    needs_clues: bool = True
    """Whether an answer without a clue is worth a warning. For a fill-in it is not."""
    strict: bool = False
    """Whether a file that contradicts itself is an error, where otherwise one part decides."""


@dataclass(frozen=True)
class Reader(Record):
    """Turns a file into a quiz, grid, puzzle or word list."""

    role = "reader"
    _takes_options = ("read",)

    read: Callable[Concatenate[Source, ReadOptions, ...], Document]
    _: KW_ONLY
    sniff: Callable[[Source], Match]
    """Looks at the content, quickly. It is called on files of every kind."""
    produces: type[Document]
    extensions: tuple[str, ...] = ()
    has_pictures: bool = False
    """Whether its files hold pictures. It then checks the rest against `DOCUMENT_SIZE` itself."""


@dataclass(frozen=True)
class Generator(Record):
    """Lays a quiz's words out as a crossword or a word search."""

    role = "generator"
    _takes_options = ("lay_out",)

    lay_out: Callable[Concatenate[Any, Control, ...], Sequence[Placement] | WordSearch]
    """Takes a `LayoutProblem` and returns a placement for each word.

    For `Style.SEARCH` it takes a `SearchProblem` and returns a `WordSearch`.
    """
    _: KW_ONLY
    styles: tuple[Style, ...] = (Style.BLOCKS, Style.BARS)
    """Those that it makes. It is never asked for another."""
    takes_pins: bool = False
    """Whether it heeds a problem's `pins` and `kept`. If not, it is never given any."""


@dataclass(frozen=True)
class Solver(Record):
    """Fills a grid's slots from a word list."""

    role = "solver"
    _takes_options = ("solve", "count", "best", "prepare")

    solve: Callable[Concatenate[FillProblem, Control, ...], Iterator[str]]
    """Yields every fill once. Ending means that there are no more; to give up, raise `GaveUp`."""
    _: KW_ONLY
    count: Callable[Concatenate[FillProblem, Control, ...], int] | None = None
    best: Callable[Concatenate[FillProblem, Control, ...], Iterator[str]] | None = None
    """Like `solve`, but with good fills that differ from each other first."""
    prepare: Callable[Concatenate[FillProblem, ...], PartSearch] | None = None
    """Opts in to threads, checkpoints and clusters."""
    pace: int = 2_000
    """Roughly how many of `prepare`'s steps make a second. Effort is scaled by this."""
    limits_shared: bool = False
    """Whether it heeds `max_shared`. If not, the core drops the fills that break the rule."""


@dataclass(frozen=True)
class Designer(Record):
    """Places the blocks or bars of a grid that is still to be filled."""

    role = "designer"
    _takes_options = ("design",)

    design: Callable[Concatenate[DesignProblem, Control, ...], Iterable[Grid]]
    """Yields grids, the most promising first: each an outline's, with more blocks or bars."""


class RunnerJob(Protocol):
    """What a runner's workers run. It is picklable and big, so send it to each only once."""

    def __call__(self, task: Any) -> Any:
        """Do a task and return its picklable result. Several threads may call this at once."""
        ...

    def cancel(self) -> None:
        """Make this copy's tasks end at once, when no more results are wanted."""
        ...


class Workers(Protocol):
    """Runs one job on many tasks. Only one thread calls these methods."""

    @property
    def turn_seconds(self) -> float:
        """How long a task should last, for its round trip to cost little."""
        ...

    def capacity(self) -> int:
        """Return how many tasks should be under way at once. It may change."""
        ...

    def submit(self, ticket: int, task: Any) -> None:
        """Start the job on a picklable task. It may be run again if a worker is lost."""
        ...

    def collect(self, seconds: float) -> tuple[int, Any] | None:
        """Wait so long for a task to end. Return its ticket and result once, or raise its error."""
        ...


@dataclass(frozen=True)
class Runner(Record):
    """Runs the parts of a long search on a cluster."""

    role = "runner"
    _takes_options = ("start",)

    start: Callable[Concatenate[str, RunnerJob, Control, ...], AbstractContextManager[Workers]]
    """Takes the cluster's address, the job and the search's control."""


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    """What to show and where. Paper and aids are in each puzzle's `sheet`."""

    solved: bool = False
    fonts: tuple[str | Path, ...] = ()
    """Font files, folders of them, or the names of installed families."""
    colour: bool = False
    """Whether text may have terminal colours."""
    width: int = 80
    """The columns that text has."""
    booklet: bool = False
    """Whether the puzzles are one book, whose pages are numbered through."""
    title: str = ""
    """The booklet's own."""


@dataclass(frozen=True)
class Exporter(Record):
    """Turns one or more puzzles, or quizzes, into the bytes of one or more files."""

    role = "exporter"
    _takes_options = ("write",)

    write: Callable[Concatenate[Sequence[Any], ExportOptions, ...], Iterable[bytes]]
    _: KW_ONLY
    holds: Feature
    takes: type[Puzzle] | type[Quiz] = Puzzle
    extensions: tuple[str, ...] = ()
    metadata_keys: tuple[str, ...] = ()
    """The metadata that it has a place for, if it does not hold `Feature.METADATA`."""
    binary: bool = False
    """Whether the output must be kept off a terminal."""
    one_file: bool = False
    """Whether it puts everything into one file, so that a `name-2` is never left from it."""


@dataclass(frozen=True)
class WordSource(Record):
    """A word list that is chosen by name or by language, and needs no file."""

    role = "word list"
    _takes_options = ("load",)

    load: Callable[Concatenate[str, ...], WordList]
    """Takes the language, such as `en` or `pt-BR`."""
    _: KW_ONLY
    languages: tuple[str, ...] = ()
    """The codes, such as `pt`, for which it can be the default. With none it must be named."""


@dataclass(frozen=True)
class Command(Record):
    """A subcommand of `cwkit`."""

    role = "command"

    run: Callable[..., object]
    """typer makes its parameters the arguments and flags, so this cannot be `lazy`."""
