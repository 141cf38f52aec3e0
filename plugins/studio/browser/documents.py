"""What the page edits, as it is sent and stored. page/script/types.d.ts has the same shapes."""

from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field

import cwkit
from cwkit import Cell, Effort, Mark, Puzzle, Source, Symmetry

Id = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
Value = bool | int | str | None
Spans = list[tuple[int, int, Mark]]
PuzzleJson = dict[str, Any]
"""A puzzle in cwkit's own JSON."""

DEFAULT_LIST = ""
"""Among the names of word lists, the language's default one."""
_LONGEST_TITLE = 200


class RowPicture(Struct):
    """A picture on a row's clue."""

    id: Id
    description: str = ""
    source: str = ""
    """Its path from the opened quiz's folder, if that quiz names it."""


class Row(Struct):
    """An answer and its clue, as typed."""

    id: str
    answer: str = ""
    clue: str = ""
    emphasis: Spans = []
    pictures: list[RowPicture] = []

    @property
    def is_blank(self) -> bool:
        """Whether nothing is in it."""
        return not (self.answer.strip() or self.clue.strip() or self.pictures)


class Place(Struct):
    """Where an answer starts in the grid, and the rows and columns to its second letter."""

    answer: str
    cell: Cell
    step: Cell


class Layout(Struct):
    """The grid that a list has, which later edits keep."""

    puzzle: PuzzleJson
    shape: str
    """The settings under which it can be kept."""
    origin: str = ""
    """A digest of the quiz for which `cwkit generate` gives just this grid, if there is one."""


class ListDocument(Struct, tag="list", tag_field="kind"):
    """A quiz with its layout."""

    rows: list[Row] = []
    settings: dict[str, Value] = {}
    """Those of `Quiz` and `Sheet` that were set, by name."""
    seed: int = 0
    effort: Effort = Effort.QUICK
    """For a new layout. Typing cannot wait for the command's effort, but asking for one can."""
    layout: Layout | None = None
    pins: list[Place] = []


class ShelvedClue(Struct):
    """The clue of a word that has left the grid."""

    clue: str
    emphasis: Spans = []
    annotation: str = ""
    enumeration: str = ""


class GridDocument(Struct, tag="grid", tag_field="kind"):
    """A puzzle in progress, with the words and rules by which it is filled."""

    puzzle: PuzzleJson | None = None
    locked: list[tuple[Cell, ...]] = []
    shelf: dict[str, ShelvedClue] = {}
    """By answer. A word that comes back gets its clue again."""
    symmetry: Symmetry = Symmetry.ROTATIONAL
    rules: str = "american"
    lists: list[str] = field(default_factory=lambda: [DEFAULT_LIST])
    min_score: int = 30
    seed: int = 0
    theme: str = ""
    size: str = "15"
    language: str = ""
    """With the theme and the size, what the first grid is made from."""


Document = ListDocument | GridDocument


def read_puzzle(data: PuzzleJson | None) -> Puzzle:
    """Return the puzzle that a document holds."""
    return cwkit.read(Source("the draft", msgspec.json.encode(data)), Puzzle, format="json")


def puzzle_json(puzzle: Puzzle) -> PuzzleJson:
    """Undo `read_puzzle`."""
    return msgspec.json.decode(cwkit.export(puzzle, "json")[0], type=PuzzleJson)


def digest(value: object) -> str:
    """Return an `Id` for some bytes, or for anything that JSON can hold."""
    data = value if isinstance(value, bytes) else msgspec.json.encode(value, order="sorted")
    return sha256(data).hexdigest()[:32]


def content_digest(document: Document, path: Path) -> str:
    """Return a digest of what saving to a file writes."""
    if isinstance(document, GridDocument):
        return digest(document.puzzle)
    layout = document.layout if path.suffix.lower() == ".json" else None
    rows = [row for row in document.rows if not row.is_blank]
    return digest([rows, document.settings, layout and layout.puzzle.get("rows")])


def title_of(document: Document) -> str:
    """Return the title, or else the first answers, or `""` if the document is blank."""
    if isinstance(document, ListDocument):
        first = [row.answer or row.clue or "…" for row in document.rows if not row.is_blank][:3]
        return str(document.settings.get("title") or ", ".join(first))[:_LONGEST_TITLE]
    puzzle, theme = document.puzzle or {}, ", ".join(document.theme.strip().splitlines())
    size = f"{puzzle.get('height')}×{puzzle.get('width')}" if puzzle else ""
    return str(puzzle.get("title") or theme or size)[:_LONGEST_TITLE]
