"""Runs typst: to measure text, and to draw the planned pages."""

import json
import shutil
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import Future, wait
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any, Literal, NamedTuple, TypeVar

import typst

from cwkit import InputError, Picture

from .figures import file_name
from .paragraphs import clean

Format = Literal["pdf", "svg", "png"]
T = TypeVar("T")

_TEMPLATE = Path(__file__).with_name("template")
_RUNS_REMEMBERED = 10
_POLL_SECONDS = 0.1


class Fonts(NamedTuple):
    """The fonts that typst can use, and the families that it tries first, in order."""

    book: typst.Fonts
    families: Sequence[str]


@contextmanager
def template_with(pictures: Collection[Picture]) -> Iterator[Path]:
    """Give a folder with the template and the pictures, since typst reads from only one."""
    if not pictures:
        yield _TEMPLATE
        return
    with TemporaryDirectory() as name:
        for file in _TEMPLATE.iterdir():
            shutil.copyfile(file, Path(name, file.name))
        for picture in pictures:
            Path(name, file_name(picture)).write_bytes(picture.data)
        yield Path(name)


class Engine:
    """The template with a set of fonts."""

    def __init__(self, fonts: Fonts, folder: Path = _TEMPLATE) -> None:
        self._fonts = fonts
        self._folder = folder

    def measure(self, **request: Any) -> list[float]:
        """Return the lengths that measure.typ finds."""
        found = self.compiler("measure.typ", **request).query("<lengths>", field="value", one=True)
        lengths: list[float] = json.loads(found)
        return lengths

    def draw(
        self, pages: list[dict[str, Any]], title: str, author: str, format: Format, ppi: int | None
    ) -> list[bytes]:
        """Return the files. They hold no date, so that they repeat byte for byte."""
        names = {"title": clean(title), "author": clean(author)}
        compiler = self.compiler("sheet.typ", pages=pages, **names)
        try:
            result = _interruptibly(
                lambda: compiler.compile(format=format, ppi=ppi, timestamp=0, pdf_tags=False)
            )
        except (RuntimeError, typst.TypstError) as error:
            if not any(self._folder.glob("*.svg")):
                raise
            cause = f"an SVG drawing cannot be printed: {error}"
            raise InputError(cause, hint="save the clues' drawings as PNG") from error
        assert result is not None  # only when typst writes the file itself
        return result if isinstance(result, list) else [result]

    def forget(self) -> None:
        """Free what typst remembers of earlier pages. It lets go only as further runs pass."""
        for _ in range(_RUNS_REMEMBERED + 1):
            typst.Compiler(b"", font_paths=self._fonts.book).compile(format="svg")

    def compiler(self, name: str, **data: Any) -> typst.Compiler:
        """Return a compiler for one of the template's files, which finds `data` as JSON."""
        inputs = {"data": json.dumps(data), "fonts": json.dumps(self._fonts.families)}
        return typst.Compiler(
            self._folder / name, root=self._folder, font_paths=self._fonts.book, sys_inputs=inputs
        )


def _interruptibly(work: Callable[[], T]) -> T:
    """Wait for `work` in another thread, as Python holds Ctrl-C back while typst runs in this one.

    An executor's thread would not do: Python waits for those before it exits.
    """
    outcome: Future[T] = Future()

    def run() -> None:
        try:
            outcome.set_result(work())
        except Exception as error:
            outcome.set_exception(error)
        except BaseException as panic:  # of Rust, which no caller would catch
            outcome.set_exception(RuntimeError(f"typst gave up: {panic}"))

    Thread(target=run, daemon=True).start()
    while not wait([outcome], _POLL_SECONDS).done:  # on Windows no signal ends a wait
        pass
    return outcome.result()
