"""Every size limit on input. docs/general/limits.md lists them for users."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from cwkit.errors import InputError


class Limit(NamedTuple):
    """The most of something that cwkit takes."""

    what: str
    most: int
    unit: str
    hint: str

    def check(self, amount: int, path: str | None = None, line: int | None = None) -> None:
        """Raise `InputError` if `amount` is past this limit."""
        limit = in_force(self) if _replaced.get() else self
        if amount > limit.most:
            raise limit.error(path, line)

    def error(self, path: str | None = None, line: int | None = None) -> InputError:
        """Return the error for input past this limit."""
        cause = f"{self.what} is past the limit of {self.most:,} {self.unit}"
        return InputError(cause, path=path, line=line, hint=self.hint)


_replaced: ContextVar[Mapping[Limit, Limit] | None] = ContextVar("limits", default=None)


def in_force(limit: Limit) -> Limit:
    """Return the limit, or the one that stands in for it."""
    return (_replaced.get() or {}).get(limit, limit)


@contextmanager
def replaced(others: Mapping[Limit, Limit]) -> Iterator[None]:
    """Let other limits stand in for some, for what this thread reads within the block."""
    token = _replaced.set(others)
    try:
        yield
    finally:
        _replaced.reset(token)


_WRONG_FILE = "check that this is the right file"

FILE_SIZE = Limit("the size of a file", 64 << 20, "bytes", _WRONG_FILE)
DOCUMENT_SIZE = Limit("the size of a quiz, grid or puzzle", 8 << 20, "bytes", _WRONG_FILE)
UNPACKED_SIZE = Limit("the unpacked size", 64 << 20, "bytes", _WRONG_FILE)
LINE_LENGTH = Limit("the length of a line", 20_000, "characters", "check the file's line ends")
LINES = Limit("the length of a quiz, grid or puzzle", 50_000, "lines", _WRONG_FILE)
TABLE_CELLS = Limit("the size of a table", 500_000, "cells", "delete unused rows and columns")
NESTING = Limit("the nesting", 64, "levels", _WRONG_FILE)
QUESTIONS = Limit("the length of a quiz", 20_000, "questions", "split the quiz")
CLUE_LINES = Limit("the length of a file for --clues", 500_000, "lines", "split the file")
CLUE_CELLS = Limit(
    "the size of a table for --clues",
    3_000_000,
    "cells",
    "delete unused columns, or split the file",
)
ANSWERS = Limit(
    "the size of one crossword", 2_000, "answers", "draw some with --pick, or split the quiz"
)
ANSWER_LENGTH = Limit("the length of an answer", 100, "cells", "check which side is the answer")
GRID_SIDE = Limit("the side of a grid", 255, "cells", "check the grid's size")
ENTRY_CELLS = Limit("the length of all entries", 500_000, "cells", _WRONG_FILE)
TAGS = Limit("the markup of one text", 10_000, "tags", _WRONG_FILE)
MARKDOWN_SIGNS = Limit("the Markdown in a file", 100_000, "signs or cells", "split the file")
ELEMENTS = Limit("the length of an XML file", 500_000, "elements", _WRONG_FILE)
WORDS = Limit("the length of a word list", 4_000_000, "lines", "drop the lowest-scoring words")
SCORE = Limit("the size of a score", 1_000_000_000, "points", "scale the scores down")
LINKS = Limit("the table of the dlx solver", 20_000_000, "links", "use another --solver")
ALPHABET = Limit("the alphabet", 20_000, "letters", "check the file's encoding")
EXPORTED_FILLS = Limit(
    "the number of fills in a format other than bare rows", 1_000, "fills", "write a .txt file"
)
_SMALLER = "save the picture at a smaller size"
PICTURE_SIZE = Limit("the size of a picture", 32 << 20, "bytes", _SMALLER)
JPEG_PIXELS = Limit("the area of a JPEG picture", 65_000_000, "pixels", _SMALLER)
PICTURE_PIXELS = Limit(
    "the area of a PNG, GIF or WebP picture", 25_000_000, "pixels", f"{_SMALLER}, or as JPEG"
)
PICTURE_SCANS = Limit(
    "the number of scans or packed chunks in a picture", 100, "parts", "save the picture again"
)
_AS_PNG = "save the drawing as PNG"
DRAWING_SIZE = Limit("the size of an SVG drawing", 2 << 20, "bytes", _AS_PNG)
DRAWING_ELEMENTS = Limit("the length of an SVG drawing", 50_000, "elements", _AS_PNG)
PICTURES = Limit("the number of pictures in a quiz", 500, "pictures", "split the quiz")
ALL_PICTURES = Limit("the size of all scaled pictures", 40 << 20, "bytes", "split the quiz")
CHECKPOINT_SIZE = Limit("the size of a checkpoint", 256 << 20, "bytes", _WRONG_FILE)
RULES_SIZE = Limit("the size of a file of house rules", 64 << 10, "bytes", _WRONG_FILE)
BOOKLET = Limit("the length of a booklet", 500, "puzzles", "make several booklets")
VERSIONS = Limit("the number of versions", 500, "versions", "print them in several batches")
RESULTS = Limit(
    "the number of results or files to mark", 10_000, "items", "mark one class at a time"
)
RESULT_SIZE = Limit("the size of a pupil's result", 2 << 20, "bytes", _WRONG_FILE)
MAIL_LINES = Limit("the length of a mail or mailbox", 1_000_000, "lines", "save each mail apart")
PUPIL_NAME = Limit("the length of a pupil's name", 500, "characters", "ask for the result again")
REQUEST_VALUES = Limit(
    "the length of a request to the studio", 2_000_000, "values", "split the work"
)
